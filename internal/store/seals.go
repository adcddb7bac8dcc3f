package store

import (
	"context"
	"errors"
	"time"

	"github.com/countersign-project/countersign/internal/audit"
)

const selectSeal = `SELECT start, peaks, leaves, checkpoint, signer FROM seals `

func scanSeal(row scanner) (audit.Seal, error) {
	var start int64
	var peaks, leaves []byte
	var checkpoint, signer string
	err := row.Scan(&start, &peaks, &leaves, &checkpoint, &signer)
	s := audit.Unpack(start, peaks, leaves)
	s.Checkpoint, s.Signer = checkpoint, signer
	return s, err
}

// LastSeal returns the seal that ends the tree, or the zero Seal.
func (q Queries) LastSeal() (audit.Seal, error) {
	s, err := only(collect(q, selectSeal+`ORDER BY start DESC LIMIT 1`, nil, scanSeal))
	return s, optional(err)
}

// SealOf returns the first seal that ends at or after an event, or the zero Seal.
func (q Queries) SealOf(seq int64) (audit.Seal, error) {
	s, err := only(collect(q, selectSeal+`WHERE last_event >= $1 ORDER BY last_event LIMIT 1`, []any{seq}, scanSeal))
	return s, optional(err)
}

// Seals calls each, in order, for every seal that has at least from leaves before it. each may run queries.
func (q Queries) Seals(from int64, each func(audit.Seal) error) error {
	const page = 64
	for {
		seals, err := collect(q, selectSeal+`WHERE start >= $1 ORDER BY start LIMIT $2`, []any{from, page}, scanSeal)
		for _, s := range seals {
			if err == nil {
				from, err = s.Before.Size+1, each(s)
			}
		}
		if err != nil || len(seals) < page {
			return err
		}
	}
}

// PutSeals stores what extends the tree, if last still ends it. Otherwise it returns ErrChanged.
func (tx *Tx) PutSeals(last audit.Seal, seals []audit.Seal) error {
	if err := tx.Lock("seals"); err != nil {
		return err
	}
	if now, err := tx.LastSeal(); err != nil {
		return err
	} else if now.Checkpoint != last.Checkpoint {
		return ErrChanged
	}
	for _, s := range seals {
		peaks, leaves := s.Pack()
		err := tx.do(`INSERT INTO seals (start, last_event, peaks, leaves, checkpoint, signer) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (start) DO UPDATE SET last_event = excluded.last_event, leaves = excluded.leaves,
				checkpoint = excluded.checkpoint, signer = excluded.signer`, s.Before.Size, s.Last(), peaks, leaves, s.Checkpoint, s.Signer)
		if err != nil {
			return err
		}
	}
	return nil
}

// AwaitWriters returns once every transaction that is now adding to the log has
// ended. No event can then appear below a number that was seen before the call.
//
// PostgreSQL commits numbers out of order. But an INSERT takes its lock on the
// table before it draws a number, and holds it to the end, so those who hold
// that lock are all there is to wait for. They never wait for the caller.
func (s *Store) AwaitWriters(ctx context.Context) error {
	if !s.Shared() {
		return nil
	}
	const writers = `SELECT virtualtransaction FROM pg_locks WHERE relation = 'events'::regclass AND mode = 'RowExclusiveLock'
		AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`
	q := s.Read(ctx)
	open, err := collect(q, writers, nil, scanText)
	for wait := time.Millisecond; len(open) > 0 && err == nil; wait = min(2*wait, 250*time.Millisecond) {
		if !sleep(ctx, wait) {
			return errors.Join(errors.New("a transaction that writes to the log is still open"), ctx.Err())
		}
		open, err = collect(q, writers+` AND virtualtransaction = ANY($1)`, []any{open}, scanText)
	}
	return err
}
