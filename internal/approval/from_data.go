package approval

import (
	"slices"
	"strconv"

	"github.com/countersign-project/countersign/internal/policy"
)

// People returns those whom data names as approvers of this revision. Their
// addresses are personal content, so an erased proposal has none.
func (p *Proposal) People() policy.People { return p.Revision.Decision.People }

// NamedInData reports whether the person is one of the proposal's People.
func (w Person) NamedInData(p *Proposal) bool { return len(p.People().Of(w.Address)) > 0 }

// AsksFromData reports whether any of its approvers is not one of the policy's owners.
func (p *Proposal) AsksFromData(pol *policy.Policy) bool {
	return slices.ContainsFunc(p.Approvers, func(a policy.Approver) bool { return pol.FromData(a.Owner) })
}

// isFromData tells an approver from data from a former owner who had such a name.
func (p *Proposal) isFromData(pol *policy.Policy, owner string) bool {
	return pol.FromData(owner) && (p.Erased || len(p.People()[owner]) > 0)
}

// membersOf returns the people who make up an owner, or an approver from data.
func (p *Proposal) membersOf(pol *policy.Policy, owner string) []string {
	if people := p.People()[owner]; len(people) > 0 {
		return people
	}
	return pol.Owners[owner]
}

// AwaitedPeople returns those of the People who have still to answer.
func (p *Proposal) AwaitedPeople(pol *policy.Policy) (people []string) {
	if p.Status != Pending || len(p.People()) == 0 || p.InDoubt() {
		return nil
	}
	for _, missing := range p.Missing(pol) {
		people = append(people, p.People()[missing.Owner]...)
	}
	return Union(people, nil)
}

// Decliners returns whose no a declined proposal is: its StopOwners, and any approver from data who gave it.
func (p *Proposal) Decliners(pol *policy.Policy) []string {
	fromData := slices.DeleteFunc(slices.Clone(p.End.Owners), func(owner string) bool { return !pol.FromData(owner) })
	if len(fromData) > 0 && len(fromData) == len(p.End.Owners) {
		return fromData
	}
	return append(p.StopOwners(pol), fromData...)
}

// StandIns maps the address of each of the People whom the policy does not name to the
// words that stand for them wherever nothing is ever erased, such as "requester".
func (p *Proposal) StandIns(pol *policy.Policy) map[string]string {
	words := map[string]string{}
	for _, address := range p.People().All() {
		if approver := p.People().Of(address)[0]; !Who(pol, address, nil, p.CreatedAt).Known() {
			words[address] = standIn(approver, slices.Index(p.People()[approver], address))
		}
	}
	return words
}

func standIn(approver string, place int) string {
	if place == 0 {
		return approver
	}
	return approver + " #" + strconv.Itoa(place+1)
}

// StoredState returns the State with StandIns in place of addresses.
func (p *Proposal) StoredState(pol *policy.Policy) *State {
	if len(p.People()) == 0 {
		return &p.State
	}
	return new(p.renamed(p.StandIns(pol)))
}

// ReadWithPeople undoes StoredState, for a revision that was just read from the log.
func (p *Proposal) ReadWithPeople() {
	if len(p.People()) == 0 {
		return
	}
	addresses := map[string]string{}
	for approver, people := range p.People() {
		for i, address := range people {
			addresses[standIn(approver, i)] = address
		}
	}
	p.State = p.renamed(addresses)
}

func (s State) renamed(names map[string]string) State {
	rename := func(name *string) {
		if other, ok := names[*name]; ok {
			*name = other
		}
	}
	rename(&s.End.By)
	s.Answers = slices.Clone(s.Answers)
	for i := range s.Answers {
		a := &s.Answers[i]
		rename(&a.By)
		a.Seats = slices.Clone(a.Seats)
		for j := range a.Seats {
			rename(&a.Seats[j].Member)
		}
	}
	return s
}
