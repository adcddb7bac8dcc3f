package gate_test

import (
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/upkeep"
)

const creditPolicy = `
version: 1
owners: { lead: sam@shop.example }
actions:
  give_credit:
    tier: auto
    target: customer
    amount: cents
    fields: { customer: { from: any }, cents: { from: any }, note: {} }
    rules: [{ when: "args.cents > 900", tier: review }]
    limits: [{ per: target, within: 24h, total: 1000 }, { per: action, within: 24h, count: 3 }]
  reboot:
    tier: auto
    fields: { host: {} }
    rules: [{ when: "args.host == 'db'", tier: review }]
  greet: { tier: auto, target: name, fields: { name: { from: any } } }
`

func (s shop) refuseForGood(request string) *approval.Proposal {
	s.t.Helper()
	return s.Must(s.Decline(s.t.Context(), identity.Person(sam), s.ask(request).ID, gate.No{Final: true}))
}

func TestStopsAndTotalsSurviveAnyRenaming(t *testing.T) {
	for name, edits := range map[string][][]string{
		"an effect":          {{"    tier: auto\n    target", "    effect: refund\n    tier: auto\n    target", "    fields: { host", "    effect: restart\n    fields: { host"}},
		"the actions":        {{"give_credit", "issue_credit", "reboot", "restart"}},
		"the fields":         {{"customer", "account", "cents", "sum", "host", "machine"}},
		"actions and fields": {{"give_credit", "issue_credit", "customer", "account", "reboot", "restart", "host", "machine"}},
		"twice":              {{"give_credit", "issue_credit", "reboot", "restart"}, {"issue_credit", "pay_back", "restart", "bounce"}},
		"a currency":         {{"cents: {", "cents: { currency: USD,"}},
		"a target":           {{"    fields: { host: {}", "    target: host\n    fields: { host: { from: any }", "target: customer", "target: note", "note: {}", "note: { from: any }"}},
	} {
		t.Run(name, func(t *testing.T) {
			inShop(t, func(s shop) {
				edited := func(text string) string { return text }
				credit := func(customer, cents string) string {
					return edited(`{"action":"give_credit","args":{"customer":"` + customer + `","cents":` + cents + `,"note":"` + customer + `"}}`)
				}
				const reboot = `{"action":"reboot","args":{"host":"db"}}`
				s.Write("policy.yaml", creditPolicy)
				erased := s.refuseForGood(credit("c1", "950"))
				refused(s.t, "")(s.Erase(s.t.Context(), identity.Operator, upkeep.Selection{Proposals: []string{erased.ID}}))
				s.refuseForGood(reboot)
				s.run(s.ask(credit("c2", "800")), "")
				s.run(s.ask(credit("c3", "1")), "")

				for _, edit := range edits {
					before := edited
					edited = func(text string) string { return strings.NewReplacer(edit...).Replace(before(text)) }
					s.Advance(time.Minute)
					s.Write("policy.yaml", edited(creditPolicy))
					s.is(s.ask(credit("c1", "5")), approval.Blocked)
					s.is(s.ask(edited(reboot)), approval.Blocked)
				}
				s.Restart()
				s.is(s.ask(credit("c1", "5")), approval.Blocked)
				s.is(s.ask(`{"action":"greet","args":{"name":"c1"}}`), approval.Approved)
				s.is(s.ask(credit("c2", "300")), approval.Pending)
				s.is(s.ask(credit("c4", "1")), approval.Pending) // the fourth of the action
			})
		})
	}
}

func TestActionsThatNoLongerShareAnEffectKeepOnlyTheOldStops(t *testing.T) {
	inShop(t, func(s shop) {
		s.No(s.ask(refund("ch_7", 1800)), sam, "no")
		s.Advance(time.Minute)
		s.Write("policy.yaml", strings.Replace(gatetest.ShopPolicy, "tier: auto\n    approver: support_lead\n    effect: refund", "tier: auto\n    effect: credit", 1))
		s.is(s.ask(credit("ch_7", 1)), approval.Blocked)
		s.Advance(time.Minute)
		s.No(s.ask(refund("ch_8", 1800)), sam, "no")
		s.is(s.ask(credit("ch_8", 1)), approval.Approved)
	})
}

func TestGoingBackToAnEarlierPolicyKeepsTheStopsMadeSince(t *testing.T) {
	inShop(t, func(s shop) {
		s.Write("policy.yaml", creditPolicy)
		s.ask(`{"action":"greet","args":{"name":"c1"}}`)
		s.Advance(time.Minute)
		s.Write("policy.yaml", strings.ReplaceAll(creditPolicy, "give_credit", "issue_credit"))
		s.refuseForGood(`{"action":"issue_credit","args":{"customer":"c1","cents":950}}`)
		s.Advance(time.Minute)
		s.Write("policy.yaml", creditPolicy)
		s.is(s.ask(`{"action":"give_credit","args":{"customer":"c1","cents":5}}`), approval.Blocked)
	})
}

func TestCurrenciesAreNeverAddedUpOrTakenForEachOther(t *testing.T) {
	inShop(t, func(s shop) {
		s.Write("policy.yaml", `
version: 1
owners: { lead: sam@shop.example }
actions:
  pay:
    tier: auto
    amount: sum
    fields: { sum: { currency: USD, from: any }, currency: {} }
    limits: [{ per: action, within: 24h, total: 100 }, { per: action, within: 24h, total: 90, currency: EUR }]
`)
		for _, c := range []struct {
			args string
			want approval.Status
		}{
			{`"sum":99,"currency":"KWD"`, approval.Pending}, {`"sum":1,"currency":"gold bars"`, approval.Pending},
			{`"sum":60,"currency":"usd"`, approval.Approved}, {`"sum":60,"currency":"EUR"`, approval.Approved},
			{`"sum":40`, approval.Approved}, {`"sum":1,"currency":"USD"`, approval.Pending}, {`"sum":31,"currency":"EUR"`, approval.Pending},
		} {
			p := s.is(s.ask(`{"action":"pay","args":{`+c.args+`}}`), c.want)
			if p.Status == approval.Pending {
				s.Yes(p, sam)
			}
		}
	})
}

func TestALookupThatReplacesAPaymentInheritsNoStop(t *testing.T) {
	s := openShop(t)
	s.Write("policy.yaml", creditPolicy)
	s.refuseForGood(`{"action":"give_credit","args":{"customer":"c1","cents":950}}`)
	head, _, _ := strings.Cut(creditPolicy, "  give_credit")
	s.Write("policy.yaml", strings.Replace(head, "1", "2", 1)+"  look_up: { risk: { reversible: true, blast_radius: one, cost: none, external: false }, target: id, fields: { id: { from: any } } }\n")
	s.is(s.ask(`{"action":"look_up","args":{"id":"c1"}}`), approval.Approved)
}
