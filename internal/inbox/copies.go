package inbox

import (
	"slices"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
)

// other is someone whom the customer's mail also went to.
type other struct {
	Name, Address string
	Kept          bool
}

// Others lists those whom this person may keep in copy, or take out again.
func (o opened) Others() (all []other) {
	e := o.P.Revision.Envelope
	if e == nil || !o.MayAttach() {
		return nil
	}
	for _, a := range e.Others {
		all = append(all, other{card.Clip(a.Name, 60), a.Address, slices.Contains(e.Cc, a)})
	}
	return all
}

// setCopy adds one address to a reply's Cc, or removes one. It is an edit, so
// the header is frozen and approved with the rest.
func (in *Inbox) setCopy(v *visit) error {
	o, err := v.open()
	if err != nil {
		return err
	}
	var cc []string
	if e := o.P.Revision.Envelope; e != nil {
		for _, a := range e.Cc {
			cc = append(cc, a.Address)
		}
	}
	cc = slices.DeleteFunc(append(cc, v.form("keep")), func(address string) bool { return address == "" || address == v.form("remove") })
	p, err := v.editFromCard(o, gate.Edit{Cc: &cc, Digest: v.form("digest"), Open: v.openFor()})
	return v.answered(p, err, "The Cc has changed. The reply needs approval as it now stands.")
}
