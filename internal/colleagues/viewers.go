package colleagues

import (
	"context"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

// viewLasts is how long a page's word holds that it is open. Its script repeats that every 15 seconds.
const viewLasts = 40 * time.Second

// SetViewing says whether a person has a card open. Every node sees it, and the log does not.
func SetViewing(ctx context.Context, g *gate.Gate, c identity.Caller, id string, open bool) error {
	if err := gate.MustBePerson(c); err != nil {
		return err
	}
	if _, err := g.MayRead(ctx, c); err != nil {
		return err
	}
	p, err := g.Get(ctx, c, id)
	if err != nil {
		return err
	}
	var stay time.Duration
	if open {
		stay = viewLasts
	}
	return g.Store().Write(ctx, func(tx *store.Tx) error { return tx.SetViewer(p.ID, c.Name(), stay) })
}

// OtherViewers returns who else has p's card open.
func OtherViewers(ctx context.Context, g *gate.Gate, c identity.Caller, p *approval.Proposal) ([]string, error) {
	who, err := g.MayRead(ctx, c)
	if err != nil {
		return nil, err
	}
	if err := gate.Admit(c, who, p); err != nil {
		return nil, err
	}
	now, err := g.Now(ctx)
	if err != nil {
		return nil, err
	}
	all, err := g.Store().Read(ctx).Viewers(p.ID, now)
	return slices.DeleteFunc(all, func(address string) bool { return address == c.Name() }), err
}
