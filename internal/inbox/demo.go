package inbox

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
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
		{"GET " + DemoStart, signedIn, in.startDemo},
		{"POST /demo/person", signedIn, in.actAs},
		{"GET /demo/mail", signedIn, showing(in.demoMailPage)},
		{"POST /demo/mail", signedIn, posting(in.deliverDemoMail, in.demoMailPage)},
		{"GET /demo/outbox", signedIn, in.showOutbox},
	}
}

// DemoStart is the address at which a visitor begins.
const DemoStart = "/demo/start"

// startDemo opens the quotation that waits for the visitor and for the fewest others.
func (in *Inbox) startDemo(v *visit) error {
	waiting, _, err := in.Gate.List(v.ctx(), v.caller, gate.Query{Place: approval.Queue, Desk: in.Demo.Desk, Mine: true})
	if err != nil {
		return err
	}
	waiting = slices.DeleteFunc(waiting, func(p *approval.Proposal) bool { return p.Revision.Decision.Quotation == nil })
	if len(waiting) == 0 {
		return v.redirect("/demo/mail?example", "No price request waits for you, so send one.")
	}
	simplest := slices.MinFunc(waiting, func(a, b *approval.Proposal) int {
		return cmp.Or(cmp.Compare(len(a.Approvers), len(b.Approvers)), cmp.Compare(a.ID, b.ID))
	})
	return v.redirect(cardPath(simplest.ID)+"?welcome", "")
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
