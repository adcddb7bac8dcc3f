package gate_test

import (
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/upkeep"
)

const nestedPolicy = `
version: 1
owners: { lead: sam@shop.example }
actions:
  mail:
    tier: review
    target: message.to[].address
    fields: { message: { fields: { to: { items: { fields: { address: {} } } } } } }
  text: { tier: review, effect: mail, target: to, fields: { to: {} } }
  close: { tier: review, target: [owner, repo, number], fields: { owner: {}, repo: {}, number: {} } }
  close_all: { tier: review, effect: close, target: [org, name, ids], fields: { org: {}, name: {}, ids: { items: {} } } }
  pay:
    tier: auto
    target: payouts[].to
    amount: payouts[].cents
    fields: { payouts: { from: any, items: { fields: { to: {}, cents: {} } } } }
    limits: [{ per: target, within: 24h, total: 1000 }]
  credit:
    tier: review
    risk: { reversible: true, blast_radius: one, cost: low, external: false }
    target: lines[].to
    amount: lines[].cents
    fields: { lines: { items: { fields: { to: {}, cents: { required: false } } } } }
  void:
    tier: auto
    target: charge
    amount: cents
    fields: { charge: { from: any }, cents: { required: false, from: any } }
    limits: [{ per: target, within: 24h, total: 1000 }]
`

func inNestedShop(t *testing.T, test func(s shop)) {
	inShop(t, func(s shop) {
		s.Write("policy.yaml", nestedPolicy)
		test(s)
	})
}

func calling(action, args string) string { return `{"action":"` + action + `","args":` + args + `}` }

func (s shop) redeemWith(p *approval.Proposal, args string) (*approval.Proposal, error) {
	given := gatetest.Request(s.t, calling(p.Action, args)).Payload().Args()
	return s.Redeem(s.t.Context(), s.bot, p.Grant().ID, gate.Redemption{Action: p.Action, Args: given})
}

func TestANoOnAListHoldsForEachItemEvenAfterErasure(t *testing.T) {
	mail := func(names ...string) string {
		return calling("mail", `{"message":{"to":[{"address":"`+strings.Join(names, `@x.example"},{"address":"`)+`@x.example"}]}}`)
	}
	inNestedShop(t, func(s shop) {
		dead := s.refuseForGood(mail("a", "b"))
		refused(s.t, "")(s.Erase(s.t.Context(), identity.Operator, upkeep.Selection{Proposals: []string{dead.ID}}))
		if left := string(proposal.Encode(s.Latest(dead).Revision)); strings.Contains(left, "x.example") {
			s.t.Errorf("erasure left %s", left)
		}
		for _, retry := range []string{mail("b", "a"), mail("a"), mail("c", "A"), calling("text", `{"to":"b@x.example"}`)} {
			s.is(s.ask(retry), approval.Blocked)
		}
		if g := s.Yes(s.ask(mail("c", "d")), sam).Grant(); g.Resource != `["c@x.example","d@x.example"]` {
			s.t.Errorf("the resource is %s", g.Resource)
		}
	})
}

func TestATargetOfSeveralFieldsIsOneThing(t *testing.T) {
	hidden := `"[hidden:` + strings.Repeat("a", 32)
	inNestedShop(t, func(s shop) {
		s.refuseForGood(calling("close", `{"owner":"acme","repo":"web","number":12}`))
		s.is(s.ask(calling("close", `{"owner":"Acme ","repo":"web","number":"12"}`)), approval.Blocked)
		s.is(s.ask(calling("close_all", `{"org":"acme","name":"web","ids":[11,12]}`)), approval.Blocked)
		s.is(s.ask(calling("close", `{"owner":"web","repo":"acme","number":12}`)), approval.Pending)
		s.is(s.ask(calling("close", `{"owner":"acme","repo":"web1","number":2}`)), approval.Pending)
		if g := s.Yes(s.ask(calling("close", `{"owner":"acme","repo":"api","number":12}`)), sam).Grant(); g.Resource != `{"number":12,"owner":"acme","repo":"api"}` {
			s.t.Errorf("the resource is %s", g.Resource)
		}
		s.refuseForGood(calling("close", `{"owner":`+hidden+strings.Repeat("b", 32)+`]","repo":"web","number":1}`))
		s.is(s.ask(calling("close", `{"owner":`+hidden+strings.Repeat("c", 32)+`]","repo":"web","number":1}`)), approval.Blocked)
	})
}

func TestAmountsInAListAreSummedAndEachMayBeLower(t *testing.T) {
	inNestedShop(t, func(s shop) {
		p := s.is(s.ask(calling("pay", `{"payouts":[{"to":"a","cents":900},{"to":"b","cents":200}]}`)), approval.Approved)
		if g := p.Grant(); g.MaxAmount != "1100" {
			s.t.Errorf("the largest amount is %s", g.MaxAmount)
		}
		for _, payouts := range []string{
			`{"to":"a","cents":100},{"to":"b","cents":201}`, `{"to":"a","cents":900},{"to":"b","cents":-1}`, `{"to":"a","cents":900}`,
			`{"to":"a","cents":800},{"to":"c","cents":200}`, `{"to":"a","cents":800},{"to":"b"}`, `{"to":"a","cents":800,"x":1},{"to":"b","cents":200}`,
		} {
			refused(s.t, "payload_mismatch")(s.redeemWith(p, `{"payouts":[`+payouts+`]}`))
		}
		if used := s.Must(s.redeemWith(p, `{"payouts":[{"cents":800,"to":"a"},{"to":"b","cents":200}]}`)).Outcome.Amount; used != "1000" {
			s.t.Errorf("it used %s", used)
		}
		s.is(s.ask(calling("pay", `{"payouts":[{"to":"b","cents":800}]}`)), approval.Approved)
		s.is(s.ask(calling("pay", `{"payouts":[{"to":"c","cents":1},{"to":"a","cents":101}]}`)), approval.Pending)
	})
}

func TestTheSamePaymentsInAnotherOrderAreARepeat(t *testing.T) {
	inNestedShop(t, func(s shop) {
		first := s.run(s.ask(calling("pay", `{"payouts":[{"to":"a","cents":1},{"to":"b","cents":2}]}`)), "")
		s.run(s.is(s.ask(calling("pay", `{"payouts":[{"to":"a","cents":2},{"to":"b","cents":1}]}`)), approval.Approved), "")
		if again := s.is(s.ask(calling("pay", `{"payouts":[{"cents":"2","to":"B"},{"to":"a","cents":1.0}]}`)), approval.Pending); again.Twin != first.ID {
			s.t.Errorf("its twin is %q", again.Twin)
		}
	})
}

func TestAGrantWithNoAmountCannotBeRedeemedWithOne(t *testing.T) {
	inNestedShop(t, func(s shop) {
		for charge, approved := range map[string]string{"ch_1": ``, "ch_2": `,"cents":null`} {
			args := func(more string) string { return `{"charge":"` + charge + `"` + more + `}` }
			p := s.Yes(s.is(s.ask(calling("void", args(approved))), approval.Pending), sam)
			if g := p.Grant(); g.MaxAmount != "" {
				s.t.Errorf("the largest amount is %s", g.MaxAmount)
			}
			refused(s.t, "payload_mismatch")(s.redeemWith(p, args(`,"cents":1`)))
			s.run(p, "")
			s.is(s.ask(calling("void", args(`,"cents":1`))), approval.Pending) // it may have been the whole total
		}
		p := s.is(s.ask(calling("void", `{"charge":"ch_3","cents":5}`)), approval.Approved)
		refused(s.t, "payload_mismatch")(s.redeemWith(p, `{"charge":"ch_3"}`))
		refused(s.t, "payload_mismatch")(s.redeemWith(p, `{"charge":"ch_3","cents":null}`))
	})
}

func TestAStandingGrantMustCoverEveryItemAndTheirSum(t *testing.T) {
	inNestedShop(t, func(s shop) {
		refused(s.t, "")(rights.Of(s.Gate).GrantStanding(s.t.Context(), identity.Person(sam), approval.Standing{
			Agent: "bot", Action: "credit", Scope: map[string][]string{"lines[].to": {"a", "b"}}, MaxAmount: "100", Until: s.Clock().Add(time.Hour),
		}))
		for _, lines := range []string{`{"to":"a","cents":50},{"to":"b","cents":51}`, `{"to":"a","cents":1},{"to":"c","cents":1}`, `{"to":"a","cents":1},{"to":"b"}`} {
			p := s.is(s.ask(calling("credit", `{"lines":[`+lines+`]}`)), approval.Pending)
			s.run(s.Yes(p, sam), "")
		}
		s.is(s.ask(calling("credit", `{"lines":[{"to":"a","cents":50},{"to":"b","cents":50}]}`)), approval.Approved)
	})
}

func TestStopsAndTotalsSurviveATargetThatGainsParts(t *testing.T) {
	const flat = `
version: 1
owners: { lead: sam@shop.example }
actions:
  bounty:
    tier: auto
    target: number
    amount: cents
    fields: { repo: { from: any }, number: { from: any }, cents: { from: any } }
    limits: [{ per: target, within: 24h, total: 1000 }]
  mail: { tier: review, target: to, fields: { to: {} } }
`
	inShop(t, func(s shop) {
		s.Write("policy.yaml", flat)
		s.refuseForGood(calling("bounty", `{"repo":"web","number":1,"cents":2000}`))
		s.refuseForGood(calling("mail", `{"to":[{"id":"u1"},{"id":"u2"}]}`))
		s.run(s.ask(calling("bounty", `{"repo":"web","number":2,"cents":900}`)), "")
		s.Advance(time.Minute)
		s.Write("policy.yaml", strings.NewReplacer("target: number", "target: [repo, number]",
			"target: to, fields: { to: {} }", `target: "to[].id", fields: { to: { items: { fields: { id: {} } } } }`).Replace(flat))
		s.is(s.ask(calling("bounty", `{"repo":"web","number":1,"cents":1}`)), approval.Blocked)
		s.is(s.ask(calling("mail", `{"to":[{"id":"u2"}]}`)), approval.Blocked)
		s.is(s.ask(calling("bounty", `{"repo":"web","number":2,"cents":101}`)), approval.Pending)
		s.is(s.ask(calling("bounty", `{"repo":"web","number":3,"cents":900}`)), approval.Approved)
		s.is(s.ask(calling("bounty", `{"repo":"api","number":3,"cents":900}`)), approval.Approved)
	})
}
