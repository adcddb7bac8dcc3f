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
	// Key is the hash of the API key that it came through, if any.
	Key string `json:"key,omitempty"`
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
	if slices.Contains(p.barred(pol), who.Address) {
		return Answer{}, ErrRequester
	}
	answer := Answer{By: who.Address, Digest: p.Digest, At: now}
	for _, missing := range p.Missing(pol) {
		taken := p.Answered(pol, missing.Owner)
		if slices.Contains(taken, who.Address) {
			continue
		}
		for _, seat := range who.seats(p, missing.Owner) {
			if !slices.Contains(taken, seat.Member) && p.holds(pol, who.Address, seat) {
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
	if action := pol.Actions[p.Action]; action != nil && action.BarsRequester() {
		return []string{p.Requester(), p.Agent}
	}
	return nil
}

// holds reports whether the policy still gives a seat to the person who took it.
func (p *Proposal) holds(pol *policy.Policy, by string, seat Seat) bool {
	if by != seat.Member {
		if deputy := Who(pol, by, nil, time.Time{}); !deputy.Known() || deputy.ReadOnly() {
			return false
		}
	}
	barred := p.barred(pol)
	return slices.Contains(p.membersOf(pol, cmp.Or(seat.Backup, seat.Owner)), seat.Member) &&
		(seat.Backup == "" || seat.Backup == pol.Backups[seat.Owner]) &&
		!slices.Contains(barred, by) && !slices.Contains(barred, seat.Member)
}

// counted calls fn for each yes that counts for an owner: one given to this
// digest, in a seat that still holds, by and for someone who is not yet counted.
func (p *Proposal) counted(pol *policy.Policy, owner string, fn func(Answer, Seat)) {
	var counted []string
	for _, a := range p.Answers {
		for _, seat := range a.Seats {
			fresh := !slices.Contains(counted, a.By) && !slices.Contains(counted, seat.Member)
			if seat.Owner == owner && a.Digest == p.Digest && fresh && p.holds(pol, a.By, seat) {
				counted = append(counted, a.By, seat.Member)
				fn(a, seat)
			}
		}
	}
}

// DropVoidAnswers forgets the yeses that no longer count, so that no card or
// grant names them. The log keeps them.
func (p *Proposal) DropVoidAnswers(pol *policy.Policy) {
	var kept []Answer
	for _, a := range p.Answers {
		a.Seats = slices.DeleteFunc(slices.Clone(a.Seats), func(seat Seat) bool { return !p.holds(pol, a.By, seat) })
		if len(a.Seats) > 0 {
			kept = append(kept, a)
		}
	}
	p.Answers = kept
}

// Answered returns everyone who has spoken for an owner, or been spoken for. A
// quorum takes different people, so a member and their deputy count once.
func (p *Proposal) Answered(pol *policy.Policy, owner string) []string {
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

// ApprovedByRequester reports whether it has a yes from, or in the name of, someone who may not approve because they asked.
func (p *Proposal) ApprovedByRequester(pol *policy.Policy) bool {
	barred := p.barred(pol)
	return slices.ContainsFunc(p.Answers, func(a Answer) bool {
		return slices.Contains(barred, a.By) || slices.ContainsFunc(a.Seats, func(s Seat) bool { return slices.Contains(barred, s.Member) })
	})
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
