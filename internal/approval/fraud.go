package approval

import (
	"time"

	"github.com/countersign-project/countersign/internal/policy"
)

// Fraud is a person's finding that a hard stop was right.
type Fraud struct {
	By string    `json:"by"`
	At time.Time `json:"at"`
	// DoubtedBy is the first of the two people whom it takes to reopen it.
	DoubtedBy string `json:"doubted_by,omitempty"`
}

// HardStopped reports whether it was blocked because it looks like fraud.
func (p *Proposal) HardStopped() bool {
	return p.Status == Blocked && p.Revision.Decision.Has(policy.CodeHardStop)
}

// MayCloseAsFraud reports whether the person answers for a hard stop that nobody has dismissed or closed as fraud.
func (w Person) MayCloseAsFraud(p *Proposal, pol *policy.Policy) bool {
	return p.HardStopped() && p.Next == "" && p.Fraud == nil && len(w.AnswersFor(p, p.Responsible(pol))) > 0
}

// MayReopen reports whether the person can be the next of the two who reopen a fraud.
// The first must answer for it. The second is any other owner who can see it.
func (w Person) MayReopen(p *Proposal, pol *policy.Policy) bool {
	switch {
	case p.Fraud == nil:
		return false
	case p.Fraud.DoubtedBy == "":
		return len(w.AnswersFor(p, p.Responsible(pol))) > 0
	}
	return w.Address != p.Fraud.DoubtedBy && len(w.Owners) > 0 && w.MaySee(p)
}
