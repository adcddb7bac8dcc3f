package load

import (
	"cmp"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
)

// triage reads who gets the restricted mail that no category gives to anyone.
func (l *loader) triage(s section) {
	p := l.p
	first, second := s.owner("owner"), s.owner("second")
	if second != "" && second == first {
		l.fail(s.values["second"], "name another owner", "%s cannot be their own second owner", first)
	}
	usual := byDiscretion(p)
	if first == "" {
		first = usual[max(0, slices.IndexFunc(usual, func(owner string) bool { return owner != second }))]
	}
	if second == "" { // the second owner is there for a mail about the first
		apart := slices.IndexFunc(usual, func(owner string) bool { return owner != first && p.Unnamed(owner, p.Owners[first]) > 0 })
		second = usual[max(apart, 0)]
	}
	for _, owner := range append([]string{first, second}, usual...) {
		if !slices.Contains(p.Triage.Owners, owner) {
			p.Triage.Owners = append(p.Triage.Owners, owner)
		}
	}
	p.Triage.Names = map[string][]string{}
	for _, e := range l.entries(s.values["names"], "names") {
		address := l.address(e.key, "names")
		if address != "" && len(p.OwnersOf(address)) == 0 {
			l.fail(e.key, "use an address that is under owners", "%s is no owner's member", address)
		}
		p.Triage.Names[address] = l.texts(e.value, "the names of "+e.name, l.scalar)
	}
}

// byDiscretion returns all owners, those first who are trusted with the most
// private mail: grievances, legal matters, then anything restricted. The smaller
// owner comes before the larger. With nothing restricted, the default approver leads.
func byDiscretion(p *policy.Policy) []string {
	bySize := func(a, b string) int { return cmp.Compare(len(p.Owners[a]), len(p.Owners[b])) }
	var named, trusted []string
	for _, name := range []string{"grievance", "legal"} {
		if c := p.Category(name); c != nil && c.Restricted {
			named = append(named, c.Approver)
		}
	}
	for _, flag := range p.RiskFlags {
		if flag.Restricted && flag.Approver != "" {
			trusted = append(trusted, flag.Approver)
		}
	}
	for _, c := range p.Categories {
		if c.Restricted {
			trusted = append(trusted, c.Approver)
		}
	}
	if len(trusted) == 0 {
		trusted = []string{p.DefaultApprover}
	}
	rest := sortedNames(p.Owners)
	slices.SortStableFunc(trusted, bySize)
	slices.SortStableFunc(rest, bySize)
	return slices.Concat(named, trusted, rest)
}
