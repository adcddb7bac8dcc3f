package store

import (
	"time"
)

// Ticket is a session or a sign-in link, stored under the hash of its secret.
type Ticket struct {
	Hash, Kind, Address, Next string
	Expires                   time.Time
}

const ticketColumns = "hash, kind, address, next, expires_at"

func scanTicket(row scanner) (t Ticket, err error) {
	var expires int64
	err = row.Scan(&t.Hash, &t.Kind, &t.Address, &t.Next, &expires)
	t.Expires = fromMicros(expires)
	return t, err
}

// Ticket returns one ticket, expired or not, and whether there is one.
func (q Queries) Ticket(hash string) (Ticket, bool, error) {
	t, err := only(collect(q, `SELECT `+ticketColumns+` FROM tickets WHERE hash = $1`, []any{hash}, scanTicket))
	return t, err == nil, optional(err)
}

// CountTickets returns how many unexpired tickets of a kind an address has.
func (tx *Tx) CountTickets(address, kind string) (n int, err error) {
	err = tx.row(`SELECT count(*) FROM tickets WHERE address = $1 AND kind = $2 AND expires_at > $3`, []any{address, kind, micros(tx.Now)}, &n)
	return n, err
}

// AddTicket stores a new ticket, and drops those that have expired.
func (tx *Tx) AddTicket(t Ticket) error {
	if err := tx.do(`DELETE FROM tickets WHERE expires_at <= $1`, micros(tx.Now)); err != nil {
		return err
	}
	return tx.do(`INSERT INTO tickets (`+ticketColumns+`) VALUES ($1, $2, $3, $4, $5)`, t.Hash, t.Kind, t.Address, storable(t.Next), micros(t.Expires))
}

// DeleteTicket reports whether this call removed an unexpired ticket. Of any
// number of calls at once, at most one does.
func (tx *Tx) DeleteTicket(hash string) (bool, error) {
	n, err := tx.exec(`DELETE FROM tickets WHERE hash = $1 AND expires_at > $2`, hash, micros(tx.Now))
	return n == 1, err
}

// DeleteTicketsOf removes every ticket of an address.
func (tx *Tx) DeleteTicketsOf(address string) error {
	return tx.do(`DELETE FROM tickets WHERE address = $1`, storable(address))
}
