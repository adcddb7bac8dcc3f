package approval

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
)

// Answer is one person's yes to one revision.
type Answer struct {
	By     string    `json:"by"`
	Seats  []Seat    `json:"seats"`
	Digest string    `json:"digest"`
	At     time.Time `json:"at"`
}

// Why a person's yes is not taken.
var (
	ErrNotAsked  = errors.New("you were not asked")
	ErrAnswered  = errors.New("your answer is already counted")
	ErrRequester = errors.New("you asked for this, so someone else must approve it")
)

// Answer returns the yes that the person can give now: one seat for each owner
// who is still missing answers, and for whom they may answer.
func (p *Proposal) Answer(pol *policy.Policy, who Person, now time.Time) (Answer, error) {
	if len(who.AnswersFor(p, p.Revision.Decision.Owners())) == 0 {
		return Answer{}, ErrNotAsked
	}
	barred := p.barred(pol)
	if slices.Contains(barred, who.Address) {
		return Answer{}, ErrRequester
	}
	answer := Answer{By: who.Address, Digest: p.Digest, At: now}
	for _, missing := range p.Missing(pol) {
		taken := p.answered(pol, missing.Owner)
		if slices.Contains(taken, who.Address) {
			continue
		}
		for _, seat := range who.seats(p, missing.Owner) {
			if !slices.Contains(taken, seat.Member) && !slices.Contains(barred, seat.Member) {
				answer.Seats = append(answer.Seats, seat)
				break
			}
		}
	}
	if len(answer.Seats) == 0 {
		return Answer{}, ErrAnswered
	}
	return answer, nil
}

// barred returns who may not approve because they asked.
func (p *Proposal) barred(pol *policy.Policy) []string {
	action := pol.Actions[p.Action]
	if action == nil {
		return nil
	}
	if action.NotRequester || slices.ContainsFunc(action.Steps, func(s *policy.Step) bool { return s.Action.NotRequester }) {
		return []string{p.Requester(), p.Agent}
	}
	return nil
}

// counted calls fn for each yes that counts for an owner: one given to this
// digest, in the seat of someone whom the policy still names.
func (p *Proposal) counted(pol *policy.Policy, owner string, fn func(Answer, Seat)) {
	for _, a := range p.Answers {
		for _, seat := range a.Seats {
			if seat.Owner == owner && a.Digest == p.Digest && slices.Contains(pol.Owners[cmp.Or(seat.Backup, owner)], seat.Member) {
				fn(a, seat)
			}
		}
	}
}

// answered returns everyone who has spoken for an owner, or been spoken for. A
// quorum takes different people, so a member and their deputy count once.
func (p *Proposal) answered(pol *policy.Policy, owner string) []string {
	var people []string
	p.counted(pol, owner, func(a Answer, seat Seat) { people = append(people, a.By, seat.Member) })
	return people
}

// Missing returns the owners who have still to answer, each with the number of
// people that it takes.
func (p *Proposal) Missing(pol *policy.Policy) []policy.Approver {
	var missing []policy.Approver
	for _, a := range p.Approvers {
		a.Quorum = max(a.Quorum, 1)
		p.counted(pol, a.Owner, func(Answer, Seat) { a.Quorum-- })
		if a.Quorum > 0 {
			missing = append(missing, a)
		}
	}
	return missing
}

// ApprovedBy returns the people who have said yes to this revision.
func (p *Proposal) ApprovedBy() []string {
	people := make([]string, 0, len(p.Answers))
	for _, a := range p.Answers {
		if !slices.Contains(people, a.By) {
			people = append(people, a.By)
		}
	}
	return people
}

// Unwritten returns the fields that their owners must write or remove before
// anyone can approve.
func (p *Proposal) Unwritten() []string {
	var names []string
	for _, f := range p.Revision.Decision.Fields {
		if f.MustWrite {
			names = append(names, f.Name)
		}
	}
	for _, m := range p.Revision.Decision.Marks {
		if m.MustWrite {
			names = append(names, m.Field)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
