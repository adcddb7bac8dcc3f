package approval_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/proposal"
)

func TestAGrantAllowsWhatWasApprovedOrALowerAmount(t *testing.T) {
	s := tell(t, smallRefund, approves("sam"))
	for _, c := range []struct{ action, args, lower, refusal string }{
		{"refund", `{"charge": "ch_1", "amount": 18.5}`, "", ""},
		{"refund", `{"charge": "ch_1", "amount": 9.25}`, "9.25", ""},
		{"refund", `{"charge": "ch_1", "amount": 18.51}`, "", "at most 18.50"},
		{"refund", `{"charge": "ch_1", "amount": 9.255}`, "", "no more decimals"},
		{"refund", `{"charge": "ch_1", "amount": 0}`, "", "above zero"},
		{"refund", `{"charge": "ch_1", "amount": "9"}`, "", "must be a number"},
		{"refund", `{"charge": "ch_2", "amount": 18.50}`, "", `"charge" differs`},
		{"refund", `{"amount": 18.50}`, "", `"charge" is missing`},
		{"refund", `{"charge": "ch_1", "amount": 18.50, "to": "eve"}`, "", `"to" is not in the approved payload`},
		{"credit", `{"charge": "ch_1", "amount": 18.50}`, "", `for the action "refund"`},
	} {
		lower, err := s.Allows(c.action, proposal.Value(c.args).Members())
		if string(lower) != c.lower || (err == nil) != (c.refusal == "") || !strings.Contains(fmt.Sprint(err), c.refusal) {
			t.Errorf("%s %s: got %q, %v", c.action, c.args, lower, err)
		}
	}
}

func TestAGrantLastsFromTheYesUntilAStop(t *testing.T) {
	s := tell(t, smallRefund)
	if g := s.Grant(); g != nil {
		t.Fatalf("before any yes: %+v", g)
	}
	approves("sam")(s)
	s.Status, s.GrantUntil = approval.Approved, morning.Add(time.Hour)
	if g := s.Grant(); approval.ProposalOf(g.ID) != s.ID || g.Resource != `"ch_1"` || g.MaxAmount != "18.50" || g.ApprovedBy[0] != at("sam") {
		t.Errorf("once approved: %+v", g)
	}
	if s.Status = approval.Cancelled; s.Grant() != nil {
		t.Error("a cancelled proposal has a grant")
	}
}

func TestAStandingGrantGivesOnlyTheRoutineYesOfItsGiver(t *testing.T) {
	credit := func(customer string, amount int) string {
		return fmt.Sprintf(`{"action": "credit", "args": {"customer": %q, "amount": %d}}`, customer, amount)
	}
	asGiven := func(*approval.Standing) {}
	for name, c := range map[string]struct {
		request string
		change  func(*approval.Standing)
		covered bool
	}{
		"at its ceiling":             {credit("c_1", 20), asGiven, true},
		"above its ceiling":          {credit("c_1", 21), asGiven, false},
		"outside its scope":          {credit("c_2", 5), asGiven, false},
		"where a rule asks":          {credit("c_disputed", 5), asGiven, false},
		"for another agent":          {credit("c_1", 5), func(g *approval.Standing) { g.Agent = "other" }, false},
		"for another tenant":         {credit("c_1", 5), func(g *approval.Standing) { g.Tenant = "acme" }, false},
		"once it has ended":          {credit("c_1", 5), func(g *approval.Standing) { g.Until = morning }, false},
		"for more than a week":       {credit("c_1", 5), func(g *approval.Standing) { g.Until = morning.AddDate(0, 0, 8) }, false},
		"from someone without a say": {credit("c_1", 5), func(g *approval.Standing) { g.By = at("ana") }, false},
		"for what cannot be undone":  {smallRefund, func(g *approval.Standing) { g.Action, g.Scope = "refund", nil }, false},
	} {
		s := tell(t, c.request)
		grant := approval.Standing{
			Agent: "bot", Action: "credit", Scope: map[string][]string{"customer": {"c_1", "c_disputed"}}, MaxAmount: "20",
			By: at("sam"), Until: morning.Add(time.Hour),
		}
		c.change(&grant)
		if _, covered := grant.Answer(s.policy, s.Proposal, morning); covered != c.covered {
			t.Errorf("%s: covered is %v", name, covered)
		}
	}
}
