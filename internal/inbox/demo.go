package inbox

import (
	"io/fs"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
)

// Demo adds pages on which whoever is signed in acts as any owner, delivers
// mail and reads the outbox. No configuration can turn it on: it is for a
// project that holds nothing real.
type Demo struct {
	// Desk gets the visitor's mail, at Address, from a server that calls itself AuthservID.
	Desk, Address, AuthservID string
	Outbox                    fs.FS
}

func (in *Inbox) demoRoutes() []route {
	if in.Demo == nil {
		return nil
	}
	return []route{
		{"POST /demo/person", signedIn, in.actAs},
		{"GET /demo/mail", signedIn, in.showDemoMail},
		{"POST /demo/mail", signedIn, in.deliverDemoMail},
		{"GET /demo/outbox", signedIn, in.showOutbox},
	}
}

// persona is someone whom a visitor can be.
type persona struct{ Address, Owner string }

func (v *visit) personas() ([]persona, error) {
	pol, err := v.in.Gate.Policy(v.ctx())
	if v.in.Demo == nil || err != nil {
		return nil, err
	}
	var all []persona
	for _, owner := range slices.Sorted(maps.Keys(pol.Owners)) {
		for _, address := range pol.Owners[owner] {
			all = append(all, persona{address, card.Words(owner)})
		}
	}
	return all, nil
}

func (in *Inbox) actAs(v *visit) error {
	pol, err := in.Gate.Policy(v.ctx())
	if err != nil {
		return err
	}
	address := v.form("address")
	if len(pol.OwnersOf(address)) == 0 {
		return refuse(gate.Invalid, "The demo has no such person.")
	}
	if err := in.Sessions.Start(v.w, v.r, address); err != nil {
		return err
	}
	return v.redirect(identity.LocalPath(v.form("next")), "")
}
