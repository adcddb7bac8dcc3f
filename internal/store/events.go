package store

import (
	"fmt"

	"github.com/countersign-project/countersign/internal/audit"
)

const eventColumns = `seq, at, kind, proposal, actor, status, digest, data, content_digest, salt, payload, content`

// Append adds an event to the log, and sets its Seq, At and ContentDigest.
func (tx ProposalTx) Append(e *audit.Event) error {
	e.At = tx.Now
	if len(e.Content) > 0 {
		e.ContentDigest = audit.Sum(e.Salt, e.Content)
	}
	tx.wrote = true
	if e.Proposal == "" {
		tx.changed = append(tx.changed, Anything)
	}
	const insert = `INSERT INTO events (at, kind, proposal, actor, status, digest, data, content_digest, salt, payload, content)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`
	args := []any{micros(e.At), string(e.Kind), e.Proposal, e.Actor, string(e.Status), e.Digest, string(e.Data),
		e.ContentDigest, e.Salt, string(e.Payload), string(e.Content)}
	lite, isLite := tx.store.engine.(*sqlite)
	if !isLite {
		return tx.row(insert+` RETURNING seq`, args, &e.Seq)
	}
	if len(e.Payload) > 0 && len(e.Payload)+len(e.Content) <= maxRecentBytes {
		tx.store.recent.slot(e.Proposal).Store(&revisionBytes{e.Proposal, e.Payload, e.Content})
	}
	err := tx.do(insert, args...) // RETURNING would cost SQLite a temporary table
	e.Seq = lite.conn.LastInsertRowID()
	return err
}

// EventsOf returns a proposal's events, oldest first.
func (q Queries) EventsOf(proposal string) ([]audit.Event, error) {
	return collect(q, `SELECT `+eventColumns+` FROM events WHERE proposal = $1 ORDER BY seq`, []any{proposal}, scanEvent)
}

// Event returns one event.
func (q Queries) Event(seq int64) (audit.Event, error) {
	return only(collect(q, `SELECT `+eventColumns+` FROM events WHERE seq = $1`, []any{seq}, scanEvent))
}

func scanEvent(row scanner) (e audit.Event, err error) {
	var at int64
	err = row.Scan(&e.Seq, &at, (*string)(&e.Kind), &e.Proposal, &e.Actor, (*string)(&e.Status), &e.Digest, &e.Data,
		&e.ContentDigest, &e.Salt, &e.Payload, &e.Content)
	if err != nil {
		return e, fmt.Errorf("event %d: %w", e.Seq, err)
	}
	e.At = fromMicros(at)
	return e, nil
}

// only returns the first of the rows, or ErrNotFound.
func only[T any](rows []T, err error) (first T, _ error) {
	if err != nil {
		return first, err
	}
	if len(rows) == 0 {
		return first, ErrNotFound
	}
	return rows[0], nil
}
