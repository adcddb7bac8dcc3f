package gate_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/view"
)

const twoSteps = `{"action":"refund_and_tell","args":{"refund_charge":{"charge":"ch_7","amount_cents":100,"reason":"damaged"},
	"send_email":{"to":"a@buyer.example","body":"Refunded"}}}`

// shown returns a proposal's card and its JSON, as text.
func (s shop) shown(p *approval.Proposal) string {
	s.t.Helper()
	pol, err := s.Policy(s.t.Context())
	refused(s.t, "")(nil, err)
	return card.Of(p, pol).Text() + string(proposal.Encode(view.Of(p, pol, "")))
}

// says checks that the record, the card or the JSON has each phrase, and none has one that starts with "!".
func (s shop) says(p *approval.Proposal, phrases ...string) {
	s.t.Helper()
	record, err := s.Record(s.t.Context(), identity.Operator, p.ID)
	refused(s.t, "")(nil, err)
	text := record.Text(time.UTC) + s.shown(s.Latest(p))
	for _, phrase := range phrases {
		if bare, absent := strings.CutPrefix(phrase, "!"); strings.Contains(text, bare) == absent {
			s.t.Fatalf("want %q in:\n%s", phrase, text)
		}
	}
}

func TestALateAnswerReplacesTheWordsThatNoResultCame(t *testing.T) {
	inShop(t, func(s shop) {
		byAgent, byPerson := s.Must(s.redeem(s.ask(credit("ch_7", 1)))), s.Must(s.redeem(s.ask(credit("ch_8", 1))))
		byExecutor := s.Must(s.Claim(s.t.Context(), identity.System, s.ask(`{"action":"lookup_order","args":{"order_id":1}}`).ID))
		s.Advance(time.Hour)
		s.Must(s.Result(s.t.Context(), s.bot, byAgent.ID, true, ""))
		s.Must(s.Resolve(s.t.Context(), identity.Person(sam), byPerson.ID, true, ""))
		s.Must(s.Finish(s.t.Context(), identity.System, byExecutor.ID, gate.Report{Status: approval.Executed}))
		for _, p := range []*approval.Proposal{byAgent, byPerson, byExecutor} {
			if text := s.shown(s.is(p, approval.Executed)); strings.Contains(text, "no result came") {
				s.t.Error(text)
			}
		}
	}, gatetest.Executing("lookup_order"))
}

func TestWhatAPersonFoundOfOneStepIsRecordedOfThatStep(t *testing.T) {
	for happened, phrases := range map[bool][]string{
		true:  {"recorded that the step refund_charge happened. The later steps did not run.", `"message":"The step refund_charge happened`, "Partly done", "!it failed", "!as failed"},
		false: {"recorded that the step refund_charge did not happen."},
	} {
		t.Run(phrases[0], func(t *testing.T) {
			inShop(t, func(s shop) {
				p := s.Must(s.Claim(s.t.Context(), identity.System, s.Yes(s.ask(twoSteps), sam).ID))
				s.Advance(time.Minute)
				s.says(s.Must(s.Resolve(s.t.Context(), identity.Person(sam), p.ID, happened, "")), phrases...)
			}, gatetest.Executing("refund_charge", "send_email"))
		})
	}
}

func TestAStandingGrantIsNotToldAsAReview(t *testing.T) {
	inShop(t, func(s shop) {
		grant, err := s.GrantStanding(s.t.Context(), identity.Person(sam),
			approval.Standing{Agent: "bot", Action: "tag_order", Scope: map[string][]string{"tag": {"vip"}}, Until: s.Clock().Add(time.Hour)})
		refused(s.t, "")(nil, err)
		p := s.run(s.ask(`{"action":"tag_order","args":{"order_id":1,"tag":"vip"}}`), "")
		s.says(p, "Done. A standing grant from "+sam+" covered it", `"standing":"`+grant.ID, "!Approved by")
		if _, err := s.approve(p, sam); !strings.HasPrefix(err.Error(), "A standing grant") {
			s.t.Fatal(err)
		}
	})
}

func TestADeputysAnswerNamesTheAbsentPerson(t *testing.T) {
	inShop(t, func(s shop) {
		s.deputize(sam, olu)
		const both = olu + " (as deputy for " + sam + ")"
		edited := s.Must(s.edit(s.ask(refund("ch_7", 100)), olu, "amount_cents", "90"))
		s.says(s.run(s.Yes(edited, olu), ""),
			both+" edited", both+" approved revision 2", "payload that "+both, "Approved by "+both, `"deputy_for":{"`+olu+`":["`+sam)
		s.says(s.No(s.ask(refund("ch_8", 100)), olu, "no"), both+" declined revision 1", "Declined by "+both, both+" declined this")
		s.says(s.Yes(s.ask(`{"action":"restart_service","args":{"name":"db"}}`), olu), "!deputy")
	})
}

func TestALowerRedemptionIsToldBeforeAnyResult(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.Yes(s.ask(refund("ch_7", 4000)), sam)
		args := p.Payload.Args()
		args["amount_cents"] = "1500"
		s.Must(s.Redeem(s.t.Context(), s.bot, p.Grant().ID, gate.Redemption{Action: p.Action, Args: args, NoResult: true}))
		s.says(p, "ch_7 · USD 15.00", "used USD 15.00 of the USD 40.00", `"used_amount":1500`)
	})
}

func TestARequesterNeverReadsAReviewersReason(t *testing.T) {
	inShop(t, func(s shop) {
		ctx, requester := s.t.Context(), identity.Person(kim)
		declined := s.No(s.ask(askedBy(refund("ch_7", 100), kim)), sam, "Kim is under investigation")
		blocked := s.is(s.ask(askedBy(credit("ch_7", 1), kim)), approval.Blocked)
		seen, _, err := s.Requests(ctx, requester, rights.RequestPage{Limit: gate.MaxPage})
		refused(s.t, "")(nil, err)
		_, err = s.approve(blocked, kim)
		refusal, _ := errors.AsType[*gate.Error](err)
		for _, p := range append(seen, s.Must(s.Get(ctx, requester, declined.ID)), s.Must(s.Get(ctx, requester, blocked.ID)), refusal.Proposal) {
			if text := s.shown(p); strings.Contains(text, "investigation") {
				s.t.Error(text)
			}
		}
		refused(s.t, "not_asked")(s.Events(ctx, requester, declined.ID))
		for _, c := range []gate.Caller{s.bot, identity.Person(ana)} {
			if text := s.shown(s.Must(s.Get(ctx, c, declined.ID))); !strings.Contains(text, "investigation") {
				s.t.Errorf("%s is told:\n%s", c.Name(), text)
			}
		}
	})
}
