package audit

import (
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
)

// The phrases in this file are shared by the record and the card's timeline, so
// that the two cannot tell different stories.

// Who names the actor, and in whose place they acted.
func (d Data) Who(actor string) string {
	who := approval.Acting(actor, d.For)
	if len(d.BackedUp) > 0 {
		who += " (as backup)"
	}
	return who
}

// Resolution says what a person found out about a run whose outcome was unknown,
// in words that follow "recorded that".
func Resolution(p *approval.Proposal) string {
	if p.Status == approval.Executed {
		return "it happened"
	}
	for _, step := range slices.Backward(p.Steps) {
		switch step.Status {
		case approval.Executed:
			return "the step " + step.Name + " happened. The later steps did not run"
		case approval.Failed:
			return "the step " + step.Name + " did not happen"
		}
	}
	return "it did not happen"
}

// Failure says how far a failed proposal got, in words that follow "reported that".
func Failure(p *approval.Proposal) string {
	i := slices.IndexFunc(p.Steps, func(s approval.Step) bool { return s.Status != approval.Executed })
	switch {
	case i <= 0:
		return "it failed"
	case p.Steps[i].Status == "":
		return "the step " + p.Steps[i-1].Name + " ran, and the later steps did not"
	}
	return "the step " + p.Steps[i].Name + " failed, after earlier steps had run"
}

// Expiry says why an Expired event ended the wait.
func (d Data) Expiry(p *approval.Proposal) string {
	if d.Code == TooFewPeople {
		return "It expired early, because the policy no longer named enough people in " + card.Words(card.List(d.Owners, "and"))
	}
	if len(p.Answers) > 0 {
		return "It expired before it had every approval"
	}
	return "It expired with no answer"
}

// Reassignment says what a Reassigned event changed.
func (d Data) Reassignment() string {
	if d.Code == approval.EndRevoked {
		return "A key that had approved it was revoked, so that yes no longer counts"
	}
	var moves []string
	for _, gone := range slices.Sorted(maps.Keys(d.Heirs)) {
		moves = append(moves, card.Words(d.Heirs[gone])+" took the place of "+card.Words(gone))
	}
	if len(moves) == 0 {
		return "The policy changed who answers for it"
	}
	return "The policy changed, and " + strings.Join(moves, " and ")
}
