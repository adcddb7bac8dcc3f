package approval

import (
	"time"

	"github.com/countersign-project/countersign/internal/policy"
)

// Asks reports whether the proposal waits for something that this person can do.
func (p *Proposal) Asks(pol *policy.Policy, who Person) bool {
	switch {
	case !who.MaySee(p):
		return false
	case p.Status == Pending:
		_, err := p.Answer(pol, who, time.Time{})
		return err == nil
	case p.Place == NeedsPerson, p.Place == HardStops, p.Place == Unknowns:
		return len(who.AnswersFor(p, p.Responsible(pol))) > 0
	}
	return false
}

// Concerns reports whether the proposal, as it stands, deserves a message to
// this person: it asks for them, or it ran out while they were on either side of it.
func (p *Proposal) Concerns(pol *policy.Policy, who Person) bool {
	if p.Status == Expired && len(p.Approvers) > 0 && p.Next == "" && who.MaySee(p) {
		return who.Address == p.Requester() || len(who.AnswersFor(p, p.Asked(pol))) > 0
	}
	return p.Asks(pol, who)
}
