package approval

import (
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
)

// InDoubt reports whether an owner has still to settle a doubt. Until then, the
// thing may be another tenant's, and its approvers from data neither read nor answer.
func (p *Proposal) InDoubt() bool { return p.inDoubtAfter(p.Answers) }

// JustSettled reports whether the latest yes ended the doubt.
func (p *Proposal) JustSettled() bool {
	return len(p.Answers) > 0 && p.inDoubtAfter(p.Answers[:len(p.Answers)-1]) && !p.InDoubt()
}

func (p *Proposal) inDoubtAfter(answers []Answer) bool {
	return len(p.People().All()) > 0 && slices.ContainsFunc(p.Revision.Decision.Reasons, func(r policy.Reason) bool {
		return r.Doubt && p.yesesFor(r.Owner, answers) < p.quorumOf(r.Owner)
	})
}

func (p *Proposal) yesesFor(owner string, answers []Answer) (n int) {
	for _, a := range answers {
		if a.Digest == p.Digest && slices.ContainsFunc(a.Seats, func(s Seat) bool { return s.Owner == owner }) {
			n++
		}
	}
	return n
}

func (p *Proposal) quorumOf(owner string) int {
	if i := slices.IndexFunc(p.Approvers, func(a policy.Approver) bool { return a.Owner == owner }); i >= 0 {
		return max(p.Approvers[i].Quorum, 1)
	}
	return 1
}
