package store

import (
	"slices"
	"time"
)

// Viewers returns the addresses of those who have a card open at that time.
func (q Queries) Viewers(proposal string, now time.Time) ([]string, error) {
	return collect(q, `SELECT address FROM viewers WHERE proposal = $1 AND until > $2 ORDER BY address`, []any{proposal, micros(now)}, scanText)
}

// SetViewer says for how long someone counts as having a card open. With no time, they have
// left. Open pages are woken only when someone comes or goes.
func (tx *Tx) SetViewer(proposal, address string, stay time.Duration) error {
	if err := tx.Lock("viewers"); err != nil { // two sweeps of the old rows could wait for each other
		return err
	}
	present, err := tx.Viewers(proposal, tx.Now)
	if err != nil {
		return err
	}
	if slices.Contains(present, address) != (stay > 0) {
		tx.changed = append(tx.changed, Anything)
	}
	err = tx.do(`INSERT INTO viewers (proposal, address, until) VALUES ($1, $2, $3)
		ON CONFLICT (proposal, address) DO UPDATE SET until = excluded.until`, proposal, address, micros(tx.Now.Add(stay)))
	if err != nil {
		return err
	}
	return tx.do(`DELETE FROM viewers WHERE until <= $1`, micros(tx.Now))
}
