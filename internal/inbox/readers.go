package inbox

import (
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
)

func (in *Inbox) restrict(v *visit) error {
	moved, err := mailroom.Restrict(v.ctx(), in.Gate, v.caller, v.r.PathValue("id"))
	return v.moved(moved, err, "Restricted to ")
}

func (in *Inbox) handOver(v *visit) error {
	moved, err := mailroom.HandOver(v.ctx(), in.Gate, v.caller, v.r.PathValue("id"), v.form("owner"))
	return v.moved(moved, err, "Handed to ")
}

// moved leads to the mail's card or, if that is no longer this person's to see, to the queue.
func (v *visit) moved(m mailroom.Moved, err error, done string) error {
	if err != nil {
		return v.answered(nil, err, "")
	}
	next := "/"
	if m.ID != "" {
		next = cardPath(m.ID)
	}
	return v.redirect(next, done+card.Words(m.Owner)+".")
}

// Readers says who can see a mail.
func (o opened) Readers() string {
	if len(o.P.Restricted) == 0 {
		return "Everyone who uses this inbox."
	}
	readers := "Only " + card.Words(card.List(o.P.Restricted, "and")) + "."
	if len(o.P.Hidden) > 0 {
		readers += " It is hidden from " + card.List(o.P.Hidden, "and") + "."
	}
	return readers
}

func (o opened) Triage() string { return o.pol.Triage.Owners[0] }

// Takers returns the owners to whom this person can hand a mail.
func (o opened) Takers() []string {
	if o.P.Desk == "" {
		return nil
	}
	has := o.P.Responsible(o.pol)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(o.pol.Owners)), func(owner string) bool {
		return slices.Equal(has, []string{owner}) || len(o.P.Members(o.pol, owner)) == 0 || !o.who.MayHandTo(o.P, o.pol, owner)
	})
}

// ToDownload reports an approved draft that is kept out of the shared mailbox.
func (o opened) ToDownload() bool {
	return o.P.Status == approval.Executed && o.P.Draft && len(o.P.Restricted) > 0 && o.whole()
}
