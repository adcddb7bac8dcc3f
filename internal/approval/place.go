package approval

import (
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
)

// DuePlace returns where a proposal that has just got its status asks for attention.
func (p *Proposal) DuePlace() Place {
	d := p.Revision.Decision
	switch p.Status {
	case Pending:
		if p.HasNoReply() {
			return NeedsPerson
		}
		return Queue
	case Unknown:
		return Unknowns
	case Blocked:
		switch {
		case p.Awaited && d.Rung == policy.RungObserve:
			return ""
		case d.Has(policy.CodeHardStop):
			return HardStops
		case d.Has(CodeAutomated):
			return Automated
		case p.Awaited && d.Rung == policy.RungSuggest:
			return Suggestions
		case p.Awaited:
			return NeedsPerson
		}
	case Declined:
		if p.Awaited { // a no to the draft is no answer to whoever waits
			return NeedsPerson
		}
	case Expired, Failed, Cancelled:
		// A yes that came to nothing returns to whoever gave it.
		wasted := len(p.Answers) > 0 && !p.GrantUntil.IsZero() && p.Standing == ""
		settled := p.End.By != "" && p.Status == Cancelled || slices.Contains([]string{EndCancelled, EndAnswered, EndRevoked}, p.End.Code)
		if !settled && (p.Awaited || wasted || p.End.Code == EndTampered) {
			return NeedsPerson
		}
	}
	return ""
}

// HasNoReply reports an awaited reply that has no text or no recipient.
func (p *Proposal) HasNoReply() bool {
	return p.Awaited && (p.Payload.Mail == nil || p.Revision.Decision.Has(policy.CodeNoReply))
}

// WaitingOn returns the owners whose attention a proposal asks for.
func (p *Proposal) WaitingOn(pol *policy.Policy) []string {
	if p.Place == "" {
		return nil
	}
	if p.Status != Pending {
		return p.Responsible(pol)
	}
	var owners []string
	for _, missing := range p.Missing(pol) {
		owners = append(owners, missing.Owner)
		if backup := p.Backups[missing.Owner]; backup != "" {
			owners = append(owners, backup)
		}
	}
	slices.Sort(owners)
	return slices.Compact(owners)
}
