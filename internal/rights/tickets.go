package rights

import (
	"context"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

// IssueTicket stores a session or a sign-in link. Like Authenticate, the calls
// on tickets come before there is a caller, and are for identity.Sessions alone.
func (r Registry) IssueTicket(ctx context.Context, t identity.Ticket, life time.Duration, atMost int) error {
	c, kind, from := identity.Person(t.Address).Via("inbox"), audit.SignedIn, t.From
	switch t.Kind {
	case identity.PrintedLink:
		c, kind, from = identity.Operator, audit.LinkPrinted, ""
	case identity.Pairing:
		from = string(t.Kind)
	}
	return r.gate.Do(ctx, c, func(tx *gate.Tx) error {
		if atMost > 0 {
			if err := tx.Store.Lock("tickets " + t.Address); err != nil {
				return err
			}
			if n, err := tx.Store.CountTickets(t.Address, string(t.Kind)); err != nil {
				return err
			} else if n >= atMost {
				return identity.ErrTooMany
			}
		}
		row := store.Ticket{Hash: t.Hash, Kind: string(t.Kind), Address: t.Address, Next: t.Next, Expires: tx.Now.Add(life)}
		if err := tx.Store.AddTicket(row); err != nil {
			return err
		}
		// Anyone whom the policy does not name is left out, since their address must stay erasable.
		if t.Kind == identity.MailedLink || !approval.Who(tx.Policy, t.Address, nil, tx.Now).Known() {
			return nil
		}
		return tx.Log(kind, audit.Data{Subject: t.Address, Code: from})
	})
}

// Ticket finds an unexpired ticket.
func (r Registry) Ticket(ctx context.Context, hash string) (identity.Ticket, bool, error) {
	t, found, err := r.gate.Store().Read(ctx).Ticket(hash)
	if !found || !r.gate.Store().RoughlyNow().Before(t.Expires) {
		return identity.Ticket{}, false, err
	}
	return identity.Ticket{Hash: t.Hash, Kind: identity.Kind(t.Kind), Address: t.Address, Next: t.Next}, true, nil
}

// SpendTicket reports whether this very call ended an unexpired ticket.
func (r Registry) SpendTicket(ctx context.Context, hash string) (spent bool, err error) {
	err = r.gate.Store().Write(ctx, func(tx *store.Tx) (err error) {
		spent, err = tx.DeleteTicket(hash)
		return err
	})
	return spent && err == nil, err
}

// EndTickets ends every session and link of an address.
func (r Registry) EndTickets(ctx context.Context, address string) error {
	return r.gate.Store().Write(ctx, func(tx *store.Tx) error { return tx.DeleteTicketsOf(address) })
}
