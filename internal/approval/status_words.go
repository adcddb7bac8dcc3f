package approval

import "strings"

// StatusInWords tells someone who came too early or too late how far p has got.
func (p *Proposal) StatusInWords() string {
	var state string
	switch p.Status {
	case Pending:
		state = "It is still waiting for an answer."
	case Approved:
		state = "It is approved, and has not run yet."
	case Executing:
		state = "It is running already."
	case Executed, Redeemed:
		state = "It has run already."
	case Failed:
		if state = "It was tried, and failed."; p.Ran() {
			state = "Only some of its steps ran."
		}
	case Unknown:
		state = "Nobody knows yet whether it happened."
	case Declined:
		state = Acting(p.End.By, p.End.For) + " has declined it."
	case Expired:
		state = "It has expired. A person can propose it again."
	case Cancelled:
		state = strings.TrimSpace("It was cancelled. " + p.Outcome.Message)
	default:
		if state = "The policy blocked it, so nobody can approve it."; p.Fraud != nil {
			state = p.Fraud.By + " closed it as fraud. It takes two people to reopen it."
		}
	}
	if by := p.Signatures(); p.Standing != "" && p.Grant() != nil {
		state = "A standing grant from " + strings.Join(by, " and ") + " covered it. " + state
	} else if len(by) > 0 && p.Grant() != nil {
		state = strings.Join(by, " and ") + " approved it first. " + state
	}
	return state
}
