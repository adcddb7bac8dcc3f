package approval

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
)

// Heirs maps each owner whom the policy no longer has to the one who took their place.
type Heirs map[string]string

func (h Heirs) of(owner string) string { return cmp.Or(h[owner], owner) }

func (h Heirs) ofAll(owners []string) (all []string) {
	for _, owner := range owners {
		if owner = h.of(owner); !slices.Contains(all, owner) {
			all = append(all, owner)
		}
	}
	return all
}

// GoneOwners returns the owners whom the proposal names and the policy does not have.
func (p *Proposal) GoneOwners(pol *policy.Policy) []string {
	named := slices.Concat(p.Restricted, p.End.Owners, slices.Collect(maps.Values(p.Backups)))
	if p.Keeper != "" {
		named = append(named, p.Keeper)
	}
	for _, a := range p.Approvers {
		named = append(named, a.Owner)
	}
	slices.Sort(named)
	return slices.DeleteFunc(slices.Compact(named), func(owner string) bool { return len(pol.Owners[owner]) > 0 || p.isFromData(pol, owner) })
}

// Heir returns who takes the place of an owner whom the policy was had, and pol
// has not: the same people under a new name, or else whoever pol asks for the
// same reason. now is pol's decision on the proposal. A restricted proposal stays
// among its readers where it can, goes to no other owner than one to whom pol
// restricts it, and may have no heir.
func (p *Proposal) Heir(gone string, was, pol *policy.Policy, now policy.Decision) string {
	asked := p.askedInstead(gone, pol, now)
	candidates := slices.Concat(asked, slices.Sorted(maps.Keys(pol.Owners)))
	within := func(these, those []string) bool {
		return len(these) > 0 && !slices.ContainsFunc(these, func(member string) bool { return !slices.Contains(those, member) })
	}
	hidden := func(owner string) bool { return len(p.Members(pol, owner)) == 0 || pol.FromData(owner) }
	asked, candidates = slices.DeleteFunc(asked, hidden), slices.DeleteFunc(candidates, hidden)
	for _, owner := range candidates {
		if was.Owners[owner] == nil && within(pol.Owners[owner], was.Owners[gone]) && within(was.Owners[gone], pol.Owners[owner]) {
			return owner
		}
	}
	for _, owner := range candidates {
		if len(p.Restricted) > 0 && within(pol.Owners[owner], was.Owners[gone]) {
			return owner
		}
	}
	return cmp.Or(asked...)
}

// KeepReaders hides a restricted proposal from the members of an heir who could
// not read it under was, as long as the heir has a member who could. It comes before Inherit.
func (p *Proposal) KeepReaders(gone, heir string, was, pol *policy.Policy) {
	isNew := func(member string) bool { return !Who(was, member, nil, time.Time{}).MaySee(p) }
	members := p.Members(pol, heir)
	newcomers := slices.DeleteFunc(slices.Clone(members), func(member string) bool { return !isNew(member) })
	if slices.Contains(p.Restricted, gone) && len(newcomers) > 0 && len(newcomers) < len(members) {
		p.Hidden, p.Keeper = append(p.Hidden, newcomers...), cmp.Or(p.Keeper, heir)
	}
}

// askedInstead returns the owners whom pol gives the proposal, those first who
// have a reason that gone had.
func (p *Proposal) askedInstead(gone string, pol *policy.Policy, now policy.Decision) (owners []string) {
	for _, old := range p.Revision.Decision.Reasons {
		for _, r := range now.Reasons {
			if old.Owner == gone && r.Code == old.Code && r.Field == old.Field && r.Path == old.Path {
				owners = append(owners, r.Owner)
			}
		}
	}
	owners = append(owners, now.Owners()...)
	readers := now.Restricted
	if c := pol.Category(p.Category); c != nil {
		if owners = append(owners, c.Approver); c.Restricted {
			readers = append(slices.Clip(readers), c.Approver)
		}
	}
	if a := pol.Actions[p.Action]; a != nil {
		owners = append(owners, a.Approver)
	}
	return slices.DeleteFunc(slices.Concat(owners, readers, []string{pol.DefaultApprover}), func(owner string) bool {
		return owner == "" || len(p.Restricted) > 0 && !slices.Contains(readers, owner)
	})
}

// Inherit puts each heir wherever the proposal names the owner who has gone. A yes
// moves with its seat, and counts there only if it was given for one of the heir's members.
func (p *Proposal) Inherit(heirs Heirs) {
	p.Restricted, p.End.Owners, p.Keeper = heirs.ofAll(p.Restricted), heirs.ofAll(p.End.Owners), heirs.of(p.Keeper)
	p.Invited = heirs.ofAll(p.Invited)
	approvers := p.Approvers
	p.Approvers = nil
	for _, a := range approvers {
		p.ask(policy.Approver{Owner: heirs.of(a.Owner), Quorum: a.Quorum})
	}
	for _, a := range p.Answers {
		for i, seat := range a.Seats {
			a.Seats[i].Owner, a.Seats[i].Backup = heirs.of(seat.Owner), heirs.of(seat.Backup)
		}
	}
	for owner, backup := range maps.Clone(p.Backups) {
		delete(p.Backups, owner)
		p.Backups[heirs.of(owner)] = heirs.of(backup)
	}
	all := maps.Clone(heirs)
	for first, heir := range p.Heirs {
		all[first] = heirs.of(heir)
	}
	p.Revision.inherit(heirs, p.Approvers)
	p.Heirs = all
}

// ReadWithHeirs makes a revision that was just read from the log name the owners of today.
func (p *Proposal) ReadWithHeirs() { p.Revision.inherit(p.Heirs, p.Approvers) }

func (r *Revision) inherit(heirs Heirs, approvers []policy.Approver) {
	d := &r.Decision
	if d.Approvers = approvers; len(heirs) == 0 {
		return
	}
	d.Restricted = heirs.ofAll(d.Restricted)
	if mail := r.Facts.Mail; mail != nil {
		mail.Keeper = heirs.of(mail.Keeper)
	}
	for i := range d.Reasons {
		d.Reasons[i].Owner = heirs.of(d.Reasons[i].Owner)
	}
	for i := range d.Fields {
		d.Fields[i].Owner = heirs.of(d.Fields[i].Owner)
	}
	for i := range d.Marks {
		d.Marks[i].Owner = heirs.of(d.Marks[i].Owner)
	}
	for i := range r.Facts.Asks {
		r.Facts.Asks[i].Owner = heirs.of(r.Facts.Asks[i].Owner)
	}
}
