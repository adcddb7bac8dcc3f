package policy

import (
	"cmp"
	"slices"
)

// Triage says who reads the restricted mail that no category gives to anyone.
type Triage struct {
	// Owners are in the order in which they are turned to: the triage owner, the
	// second owner, and then every other, for a mail that names those before.
	Owners []string
	// Names gives, by address, what people call someone whose address does not show it.
	Names map[string][]string
}

// Readers are the only people who may see a restricted mail: the members of
// some owners, but for those whom it is hidden from. Other mail has none.
type Readers struct {
	Owners []string
	Hidden []string // addresses
	// triaged says that neither a category nor a flag chose the owners.
	triaged bool
	// moved says that the mail names someone who would have read it.
	moved bool
}

// Private reports whether a desk takes a restricted category. Its mail is
// restricted unless it is recognised as routine.
func (p *Policy) Private(desk string) bool {
	d := p.Desks[desk]
	return slices.ContainsFunc(p.Categories, func(c *Category) bool {
		return c.Restricted && (d == nil || d.Categories == nil || slices.Contains(d.Categories, c.Name))
	})
}

// Grievance returns the restricted category that outranks every other: the one
// of that name, or else the triage owner's first. It is nil if there is none.
func (p *Policy) Grievance() *Category {
	if c := p.Category("grievance"); c != nil && c.Restricted {
		return c
	}
	if i := slices.IndexFunc(p.Categories, func(c *Category) bool { return c.Restricted && c.Approver == p.Triage.Owners[0] }); i >= 0 {
		return p.Categories[i]
	}
	return nil
}

// ReadersOf works out who alone may see a mail. A decision adds the owners of
// the commitments in its reply.
func (p *Policy) ReadersOf(mail *MailFacts) Readers {
	if mail.Private && p.Unnamed(mail.Keeper, mail.Named) > 0 {
		return Readers{Owners: []string{mail.Keeper}, Hidden: mail.Named, triaged: true}
	}
	r := Readers{Owners: p.restrictedTo(mail), Hidden: mail.Named}
	switch _, kept := p.Owners[mail.Keeper]; {
	case mail.Private && kept:
		r.Owners, r.triaged = []string{mail.Keeper}, true
	case len(r.Owners) > 0:
	case mail.Private || mail.Unrecognised:
		r.Owners, r.triaged = []string{p.Triage.Owners[0]}, true
	default:
		return Readers{}
	}
	if !slices.ContainsFunc(r.Owners, func(owner string) bool { return p.Unnamed(owner, mail.Named) < len(p.Owners[owner]) }) {
		return r
	}
	second := p.secondOwner(mail.Named)
	r.Owners, r.triaged, r.moved = []string{second}, true, true
	if p.Unnamed(second, mail.Named) == 0 { // it names everyone, and somebody has to answer
		r.Hidden = slices.DeleteFunc(slices.Clone(r.Hidden), func(address string) bool { return slices.Contains(p.Owners[second], address) })
	}
	return r
}

// restrictedTo returns the owners of a mail's restricted category and flags.
func (p *Policy) restrictedTo(mail *MailFacts) (owners []string) {
	nearest := p.Triage.Owners[0]
	if c := p.Category(mail.Category); c != nil && c.Restricted {
		owners, nearest = []string{c.Approver}, c.Approver
	} else if c != nil && !p.Private(mail.Desk) {
		nearest = c.Approver
	}
	for _, name := range mail.RiskFlags {
		if flag := p.riskFlag(name); flag != nil && flag.Restricted {
			owners = appendNew(owners, cmp.Or(flag.Approver, nearest))
		}
	}
	return owners
}

// Unnamed counts the members of an owner who are not among the named.
func (p *Policy) Unnamed(owner string, named []string) (n int) {
	for _, member := range p.Owners[owner] {
		if !slices.Contains(named, member) {
			n++
		}
	}
	return n
}

// secondOwner returns who gets a mail that names one of its readers. A named
// person's colleagues in triage come before an owner who reads no such mail.
func (p *Policy) secondOwner(named []string) string {
	all := p.Triage.Owners
	first := all[:min(len(all), 2)]
	if i := slices.IndexFunc(first, func(owner string) bool { return p.Unnamed(owner, named) == len(p.Owners[owner]) }); i >= 0 {
		return first[i]
	}
	if i := slices.IndexFunc(all, func(owner string) bool { return p.Unnamed(owner, named) > 0 }); i >= 0 {
		return all[i]
	}
	return first[len(first)-1]
}

// restrict runs before any reason is added, so that none of them asks someone
// who may not read the mail.
func (d *decider) restrict(mail *MailFacts) {
	d.readers = d.p.ReadersOf(mail)
	d.out.Restricted, d.out.Hidden = slices.Clone(d.readers.Owners), d.readers.Hidden
	// A click that restricts a mail on an ordinary desk takes no commitment from its owner.
	byPolicy := d.p.Private(mail.Desk) || len(d.p.restrictedTo(mail)) > 0
	d.standIn = byPolicy && len(d.readers.Owners) > 0 && !slices.Contains(d.readers.Owners, d.p.DefaultApprover)
}

// amongReaders returns the owner, unless asking them would open a restricted mail to them.
func (d *decider) amongReaders(owner string) string {
	if len(d.readers.Owners) > 0 && !slices.Contains(d.readers.Owners, owner) {
		return d.nearest()
	}
	return owner
}

// checkReaders says why a mail is with an owner whom its category does not name.
func (d *decider) checkReaders(mail *MailFacts) {
	if mail.Unrecognised && len(d.p.restrictedTo(mail)) == 0 {
		d.hold(CodeNotRoutine, d.p.Lines["triage"], "The mail was not recognised as routine, so it is restricted.")
	}
	if d.readers.moved && !d.facts.Interim {
		d.hold(CodeNamesReader, d.p.Lines["triage"], "The mail names someone who would have read it, so it comes to another owner.")
	}
}
