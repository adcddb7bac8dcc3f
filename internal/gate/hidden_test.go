package gate_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
)

// hidden returns a mark whose loose and exact digests repeat these digits.
func hidden(loose, exact string) string {
	return "[hidden:" + strings.Repeat(loose, 32) + strings.Repeat(exact, 32) + "]"
}

func TestAnExecutorIsNeverHandedADigest(t *testing.T) {
	inShop(t, func(s shop) {
		mark := hidden("a", "1")
		for _, request := range []string{
			email("pat@buyer.example", mark),
			`{"action":"send_email","args":{"to":"pat@buyer.example","body":{"parts":["pay ` + mark + `"]}}}`,
			`{"action":"send_email","args":{"to":"pat@buyer.example","body":"\u005b` + mark[1:] + `"}}`,
		} {
			if stop := s.is(s.ask(request), approval.Blocked).Stop(); stop.Code != policy.CodeHidden {
				s.t.Errorf("%s: %+v", request, stop)
			}
		}
		waiting := s.is(s.ask(email("pat@buyer.example", "Hello")), approval.Pending)
		edit := gate.Edit{Digest: waiting.Digest}
		edit.Args = gatetest.Request(s.t, email("pat@buyer.example", mark)).Args
		refused(s.t, "edit_blocked")(s.Edit(s.t.Context(), identity.Person(sam), waiting.ID, edit))
	}, gatetest.Executing("send_email"))
}

func TestOnlyAgentsGetTheHidingKeyAndItNeverChanges(t *testing.T) {
	inShop(t, func(s shop) {
		first, err := s.HidingKey(s.t.Context(), s.bot)
		s.Restart()
		if other, _ := s.HidingKey(s.t.Context(), s.Agent("other")); err != nil || len(first) != 32 || !bytes.Equal(first, other) {
			s.t.Fatalf("%x, then %x: %v", first, other, err)
		}
		for _, reader := range []gate.Caller{identity.Person(sam), identity.Person(ida), {}} {
			if key, err := s.HidingKey(s.t.Context(), reader); err == nil || key != nil {
				s.t.Errorf("%q got the key", reader.Name())
			}
		}
	})
}

func TestAStopOnAHiddenTargetHoldsForAnyAgentAndSpelling(t *testing.T) {
	inShop(t, func(s shop) {
		s.No(s.ask(email(hidden("a", "1"), "Hello")), sam, "Not them.")
		s.is(s.Ask(s.Agent("other"), email(hidden("a", "2"), "Hello")), approval.Blocked)
		s.is(s.ask(email(hidden("b", "3"), "Hello")), approval.Pending)
	})
}

const wires = `version: 1
owners: { finance: ana@shop.example }
actions:
  wire:
    tier: auto
    target: iban
    fields: { iban: { from: any }, payee: {}, memo: { prose: true } }
    rules: [{ when: "has(args.payee) && args.payee.iban.startsWith('XX')", tier: never }]
`

func TestACheckThatCannotReadAHiddenValueAsksAPerson(t *testing.T) {
	r := gatetest.New(t, map[string]string{"policy.yaml": wires})
	for i, c := range []struct{ args, code string }{
		{`"payee":{"iban":"DE1"}`, ""},
		{`"payee":{"iban":"` + hidden("c", "1") + `"}`, policy.CodeRuleFailed},
		{`"memo":"` + hidden("c", "1") + `"`, policy.CodeHidden},
	} {
		p := r.Ask(r.Agent(fmt.Sprint("bot", i)), fmt.Sprintf(`{"action":"wire","args":{"iban":%q,%s}}`, hidden(fmt.Sprint(i), "f"), c.args))
		if asks := p.Status == approval.Pending; asks != (c.code != "") || asks && !p.Revision.Decision.Has(c.code) {
			t.Errorf("%s is %s: %+v", c.args, p.Status, p.Revision.Decision.Reasons)
		}
		pol, _ := r.Policy(t.Context())
		if text := card.Of(p, pol).Text(); strings.Contains(text, "[hidden:") || !strings.Contains(text, "•••••• (hidden value ffffff)") {
			t.Errorf("the card reads:\n%s", text)
		}
	}
}

func TestAnAgentsErrorLeavesTheOutcomeToAPerson(t *testing.T) {
	inShop(t, func(s shop) {
		ctx, p := s.t.Context(), s.Yes(s.ask(refund("ch_7", 1800)), sam)
		refused(s.t, "approved")(s.ResultUnknown(ctx, s.bot, p.ID, "504"))
		s.Must(s.redeem(p))
		refused(s.t, "not_found")(s.ResultUnknown(ctx, s.Agent("other"), p.ID, "504"))
		for range 2 {
			p = s.is(s.Must(s.ResultUnknown(ctx, s.bot, p.ID, "504 from the bank"+strings.Repeat("é", 5000))), approval.Unknown)
		}
		if message := p.Outcome.Message; !strings.Contains(message, "504 from the bank") || len(message) > 2100 || p.Place != approval.Unknowns {
			s.t.Fatalf("it is in %q, and says %.100s in %d bytes", p.Place, message, len(message))
		}
		if p = s.Must(s.Resolve(ctx, identity.Person(sam), p.ID, true, "")); p.Outcome.Output != "" {
			s.t.Fatalf("a retry would get %s", p.Outcome.Output)
		}
	})
}
