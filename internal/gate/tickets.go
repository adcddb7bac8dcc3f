package gate

import (
	"context"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

// IssueTicket stores a session or a sign-in link. Like Authenticate, the calls
// on tickets come before there is a caller, and are for identity.Sessions alone.
func (g *Gate) IssueTicket(ctx context.Context, t identity.Ticket, life time.Duration, atMost int) error {
	return g.Do(ctx, System, func(tx *Tx) error {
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
		return tx.logTicket(t)
	})
}

// logTicket leaves out a requester, who can decide nothing and whose address must stay erasable.
func (tx *Tx) logTicket(t identity.Ticket) error {
	switch {
	case t.Kind == identity.MailedLink || !approval.Who(tx.Policy, t.Address, nil, tx.Now).Known():
		return nil
	case t.Kind == identity.PrintedLink:
		return tx.as(Operator, func() error { return tx.Log(audit.LinkPrinted, audit.Data{Subject: t.Address}) })
	}
	return tx.as(Person(t.Address).Via("inbox"), func() error { return tx.Log(audit.SignedIn, audit.Data{Subject: t.Address, Code: t.From}) })
}

// Ticket finds an unexpired ticket.
func (g *Gate) Ticket(ctx context.Context, hash string) (identity.Ticket, bool, error) {
	t, found, err := g.store.Read(ctx).Ticket(hash)
	if !found || !g.roughlyNow().Before(t.Expires) {
		return identity.Ticket{}, false, err
	}
	return identity.Ticket{Hash: t.Hash, Kind: identity.Kind(t.Kind), Address: t.Address, Next: t.Next}, true, nil
}

// SpendTicket reports whether this very call ended an unexpired ticket.
func (g *Gate) SpendTicket(ctx context.Context, hash string) (spent bool, err error) {
	err = g.store.Write(ctx, func(tx *store.Tx) (err error) {
		spent, err = tx.DeleteTicket(hash)
		return err
	})
	return spent && err == nil, err
}

// EndTickets ends every session and link of an address.
func (g *Gate) EndTickets(ctx context.Context, address string) error {
	return g.store.Write(ctx, func(tx *store.Tx) error { return tx.DeleteTicketsOf(address) })
}

var _ identity.Tickets = (*Gate)(nil)
