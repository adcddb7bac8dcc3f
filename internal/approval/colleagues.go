package approval

import (
	"errors"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
)

// Note is what one colleague wrote for the others. It decides nothing.
type Note struct {
	Text string `json:"note"`
}

// MayReadNotes reports whether the person reads the notes on p. Its requester never
// does, even one whom the policy names.
func (w Person) MayReadNotes(p *Proposal) bool {
	return w.Known() && w.MaySee(p) && w.Address != p.Requester()
}

// MayWriteNotes is MayReadNotes for anyone but an auditor, while p's content stands.
func (w Person) MayWriteNotes(p *Proposal) bool {
	return w.MayReadNotes(p) && !w.ReadOnly() && !p.Erased && !p.Tampered
}

// CodeInvited is the reason that keeps an invited owner among the approvers of later revisions.
const CodeInvited = "invited"

// Why an owner cannot be invited.
var (
	ErrAskedAlready = errors.New("they are asked already")
	ErrOwnOwner     = errors.New("you answer for them yourself, so your own yes would do")
	ErrNotAReader   = errors.New("this is restricted, and they may not read it")
	ErrNobodyToAsk  = errors.New("none of them could approve it")
)

// MayInvite says why the person cannot add an owner to those who must approve p, or returns nil.
func (w Person) MayInvite(p *Proposal, pol *policy.Policy, owner string) error {
	switch {
	case !w.Known() || len(w.AnswersFor(p, p.Responsible(pol))) == 0:
		return ErrNotAsked
	case slices.ContainsFunc(p.Approvers, func(a policy.Approver) bool { return a.Owner == owner }):
		return ErrAskedAlready
	case len(p.Restricted) > 0 && !slices.Contains(p.Restricted, owner):
		return ErrNotAReader
	case len(w.seats(p, owner)) > 0:
		return ErrOwnOwner
	case p.voices(pol, owner, "") == 0:
		return ErrNobodyToAsk
	}
	return nil
}

// Invitable returns the owners whom the person can invite to approve p now.
func (w Person) Invitable(p *Proposal, pol *policy.Policy) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(pol.Owners)), func(owner string) bool {
		return p.Status != Pending || w.MayInvite(p, pol, owner) != nil
	})
}

// Invite adds an owner to those who must approve. The payload stays as it is, and so does every yes to it.
func (p *Proposal) Invite(owner string) {
	p.ask(policy.Approver{Owner: owner, Quorum: 1})
	p.Invited, p.Revision.Decision.Approvers = Union(p.Invited, []string{owner}), p.Approvers
}
