package approval

import (
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
)

// Person is someone's standing under the policy in force. It is worked out for
// every call, so that whoever leaves the policy loses their rights at once.
type Person struct {
	Address string
	Owners  []string
	// Covers lists, by owner, the members whose deputy this person is now.
	Covers  map[string][]string
	Admin   bool
	Auditor bool
	// Guest says that the policy does not name them, and has approvers from data, of whom they may be one.
	Guest bool
}

// Deputy lets one person answer for another during a stated period.
type Deputy struct {
	ID     string    `json:"id"`
	For    string    `json:"for"`
	Deputy string    `json:"deputy"`
	From   time.Time `json:"from"`
	Until  time.Time `json:"until"`
}

// Who works out the standing of the person at an address.
func Who(pol *policy.Policy, address string, deputies []Deputy, now time.Time) Person {
	address = strings.ToLower(address)
	who := Person{
		Address: address,
		Owners:  pol.OwnersOf(address),
		Admin:   slices.Contains(pol.Admins, address),
		Auditor: slices.Contains(pol.Auditors, address),
	}
	if !who.Known() {
		who.Guest = pol.AsksFromData()
		return who // only someone whom the policy names can be a deputy
	}
	for _, d := range deputies {
		if d.Deputy != address || now.Before(d.From) || !now.Before(d.Until) || who.ReadOnly() {
			continue
		}
		for _, owner := range pol.OwnersOf(d.For) {
			if who.Covers == nil {
				who.Covers = map[string][]string{}
			}
			who.Covers[owner] = append(who.Covers[owner], d.For)
		}
	}
	return who
}

// Known reports whether the policy names the person at all.
func (w Person) Known() bool { return len(w.Owners) > 0 || w.Admin || w.Auditor }

// ReadOnly reports whether the person is an auditor and nothing else.
func (w Person) ReadOnly() bool { return w.Auditor && !w.Admin && len(w.Owners) == 0 }

// MaySee is the one rule of who may see a proposal. Everyone whom the policy
// names may, and so may its requester and whoever data names on it, unless it is InDoubt;
// but a restricted one is for its owners' own members alone, not their deputies, admins, auditors or anyone whom it names.
func (w Person) MaySee(p *Proposal) bool {
	if len(p.Restricted) > 0 {
		return !slices.Contains(p.Hidden, w.Address) && slices.ContainsFunc(p.Restricted, func(owner string) bool { return slices.Contains(w.Owners, owner) })
	}
	return w.Known() || w.Address != "" && w.Address == p.Requester() || w.NamedInData(p) && !p.InDoubt()
}

// Seat is a person's right to answer for an owner.
type Seat struct {
	Owner string `json:"owner"`
	// Member is whose answer it counts as: the person's own, or for a deputy
	// the absent member's.
	Member string `json:"member"`
	// Backup is the owner that Member belongs to, where that is not Owner.
	Backup string `json:"backup,omitempty"`
}

// seats returns every way in which the person may answer for one owner.
func (w Person) seats(p *Proposal, owner string) []Seat {
	if len(p.Restricted) > 0 && !w.MaySee(p) {
		return nil
	}
	var seats []Seat
	if slices.Contains(w.Owners, owner) || slices.Contains(p.People()[owner], w.Address) && (w.Known() || !p.InDoubt()) {
		seats = append(seats, Seat{Owner: owner, Member: w.Address})
	}
	if len(p.Restricted) > 0 {
		return seats
	}
	for _, member := range w.Covers[owner] {
		seats = append(seats, Seat{Owner: owner, Member: member})
	}
	if backup, asked := p.Backups[owner]; asked && slices.Contains(w.Owners, backup) {
		seats = append(seats, Seat{Owner: owner, Member: w.Address, Backup: backup})
	}
	return seats
}

// AnswersFor returns those of the owners for whom the person may answer on p.
func (w Person) AnswersFor(p *Proposal, owners []string) []string {
	return slices.DeleteFunc(slices.Clone(owners), func(owner string) bool { return len(w.seats(p, owner)) == 0 })
}

// Responsible returns the owners who look after a proposal: those who were
// asked and may see it, else those to whom it is restricted, else the default
// approver. Once it has ended, it is for the keeper of its thread, and never
// for an approver from data.
func (p *Proposal) Responsible(pol *policy.Policy) []string {
	return p.responsible(pol, p.Status.Open())
}

// Asked is Responsible, with the approvers from data even after the end.
func (p *Proposal) Asked(pol *policy.Policy) []string { return p.responsible(pol, true) }

func (p *Proposal) responsible(pol *policy.Policy, withPeople bool) []string {
	if !p.Status.Open() && pol.Owners[p.Keeper] != nil {
		return []string{p.Keeper}
	}
	var owners []string
	for _, a := range p.Approvers {
		exists := pol.Owners[a.Owner] != nil || withPeople && len(p.People()[a.Owner]) > 0
		if exists && (len(p.Restricted) == 0 || slices.Contains(p.Restricted, a.Owner)) {
			owners = append(owners, a.Owner)
		}
	}
	switch {
	case len(owners) > 0:
		return owners
	case len(p.Restricted) > 0:
		return p.Restricted
	}
	return []string{pol.DefaultApprover}
}

// Members returns those of an owner's members from whom the proposal is not hidden.
func (p *Proposal) Members(pol *policy.Policy, owner string) []string {
	return slices.DeleteFunc(append([]string{}, p.membersOf(pol, owner)...), func(member string) bool { return slices.Contains(p.Hidden, member) })
}

// MayHandTo reports whether the person may give a mail to an owner. Nobody gains
// a say by it: only someone who answers for the mail may name their own owner.
func (w Person) MayHandTo(p *Proposal, pol *policy.Policy, owner string) bool {
	own := slices.Contains(w.Owners, owner) || len(w.Covers[owner]) > 0
	responsible := p.Responsible(pol)
	return !own || len(w.AnswersFor(p, responsible)) == len(responsible)
}
