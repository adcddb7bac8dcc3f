package card

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Precedent is another proposal on the same target, as a line of a card.
type Precedent struct {
	Card
	// What is a reply's subject, or else the action, with its target if that is spelt another way.
	What string
	// Answer says who said yes or no, or whom it waits for.
	Answer string
	// At is when it ended, or else when it was proposed.
	At time.Time
}

// PrecedentsOf returns a Precedent for each of the others on one proposal's target.
func PrecedentsOf(one *approval.Proposal, others []*approval.Proposal, pol *policy.Policy) []Precedent {
	all := make([]Precedent, len(others))
	for i, p := range others {
		c := Of(p, pol)
		if target := targetOf(p); target != "" && target == targetOf(one) {
			c.Title = Clip(Label(p.Action), 60)
		}
		all[i] = Precedent{Card: c, What: cmp.Or(Clip(p.Payload.Subject, 80), c.Title), Answer: answerTo(p, c), At: cmp.Or(p.End.At, p.CreatedAt)}
	}
	return all
}

func targetOf(p *approval.Proposal) proposal.Value { return p.Resource() }

func answerTo(p *approval.Proposal, c Card) string {
	switch {
	case p.Status == approval.Pending:
		return "waiting for " + c.WaitingFor()
	case p.Status == approval.Declined:
		return "declined by " + Line(p.End.By)
	case !p.NeededPerson():
		return "with no review"
	case p.GrantUntil.IsZero():
		return "not approved in time"
	}
	return "approved by " + Line(List(p.ApprovedBy(), "and"))
}

// Caution says in one sentence why p, while it may still run, might do something a
// second time. It is empty if the others give no such reason. Writing to
// someone again, or changing again what can be changed back, is none.
func Caution(p *approval.Proposal, others []*approval.Proposal, pol *policy.Policy) string {
	has := func(is func(*approval.Proposal) bool) bool { return slices.ContainsFunc(others, is) }
	var target string
	if a := pol.Actions[p.Action]; p.Action == proposal.Reply {
		target = "this address"
	} else if a != nil && a.Target == "to" {
		target = "this recipient"
	} else if a != nil && len(a.Targets) == 1 {
		target = "this " + Line(a.Targets[0].Label)
	} else {
		target = "the same thing"
	}
	switch {
	case !p.Status.Open() && !p.Revivable():
	case has(func(o *approval.Proposal) bool { return o.Status == approval.Unknown }):
		return "Nobody knows yet whether another request for " + target + " went through. Find that out first."
	case p.Action == proposal.Reply || pol.Actions[p.Action].Reversible():
	case has(func(o *approval.Proposal) bool { return o.Ran() || o.Status == approval.Executing }):
		return "Something has already been done for " + target + ". This would come on top of it."
	case has(func(o *approval.Proposal) bool { return o.Status.Open() }):
		return "Another request for " + target + " is still open. Both could go through."
	}
	return ""
}

// mostPrecedentsInText is how many CautionText lists.
const mostPrecedentsInText = 3

// CautionText is the Caution and the first of the others, to go above a card's Text.
func CautionText(p *approval.Proposal, others []*approval.Proposal, pol *policy.Policy) string {
	caution := Caution(p, others, pol)
	if caution == "" {
		return ""
	}
	var t text
	t.line(caution)
	for _, other := range PrecedentsOf(p, others[:min(len(others), mostPrecedentsInText)], pol) {
		parts := []string{other.State.Label, other.What, other.Amount, other.At.UTC().Format("2 Jan 2006, 15:04 MST")}
		t.line("  - " + strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · "))
	}
	t.line("")
	return t.String()
}
