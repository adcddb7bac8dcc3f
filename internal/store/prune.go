package store

import (
	"context"
	"errors"
	"time"
)

// Cutoffs are the times before which each kind of row no longer matters.
type Cutoffs struct{ Guards, Runs, Tallies, RunValues time.Time }

// Prune deletes the guards, runs, tallies, values of runs and unsaved edits that nothing reads any more.
// It finds them outside a transaction and deletes a few at a time, so no writer waits long.
func (s *Store) Prune(ctx context.Context, before Cutoffs) error {
	return errors.Join(s.pruneGuards(ctx, before.Guards), s.pruneRuns(ctx, before.Runs), s.pruneTallies(ctx, before.Tallies),
		s.pruneRunValues(ctx, before.RunValues), s.pruneUnsavedEdits(ctx))
}

// A keyed row is one to delete, with the key at which the search for more goes on.
type keyed struct {
	key    string
	remove func(*Tx) error
}

// prune deletes what a query finds, in order from the key $1 on, with the cutoff $2.
func (s *Store) prune(ctx context.Context, query string, before time.Time, scan func(scanner) (keyed, error)) error {
	const batch = 100
	for from := ""; ; {
		dead, err := collect(s.Read(ctx), query+` LIMIT $3`, []any{from, micros(before), batch}, scan)
		if len(dead) == 0 || err != nil {
			return err
		}
		err = s.Write(ctx, func(tx *Tx) (err error) {
			for i := 0; i < len(dead) && err == nil; i++ {
				err = dead[i].remove(tx)
			}
			return err
		})
		if len(dead) < batch || err != nil {
			return err
		}
		from = dead[len(dead)-1].key
	}
}

// pruneGuards leaves a wait that is overdue, which has yet to become a stop.
func (s *Store) pruneGuards(ctx context.Context, before time.Time) error {
	return s.prune(ctx, `SELECT key, kind, until, proposal FROM guards WHERE key >= $1 AND until < $2 AND kind <> 'waiting' ORDER BY key`, before,
		func(row scanner) (keyed, error) {
			var key, kind, proposal string
			var until int64
			err := row.Scan(&key, &kind, &until, &proposal)
			return keyed{key, func(tx *Tx) error {
				return ProposalTx{tx}.RemoveGuard([]string{key}, Guard{GuardKind(kind), fromMicros(until), proposal})
			}}, err
		})
}

// pruneRuns deletes each key's runs up to the first that is unfinished or has
// lately changed. A retry of that one must still learn what has run since.
func (s *Store) pruneRuns(ctx context.Context, before time.Time) error {
	return s.prune(ctx, `SELECT key, event FROM runs r WHERE key >= $1 AND NOT EXISTS (
			SELECT 1 FROM runs earlier JOIN proposals p ON p.id = earlier.proposal WHERE earlier.key = r.key AND earlier.event <= r.event
			AND (p.status IN ('executing', 'unknown') OR (SELECT at FROM events WHERE proposal = p.id ORDER BY seq DESC LIMIT 1) >= $2))
		ORDER BY key, event`, before,
		func(row scanner) (keyed, error) {
			var key string
			var event int64
			err := row.Scan(&key, &event)
			return keyed{key, func(tx *Tx) error { return tx.do(`DELETE FROM runs WHERE key = $1 AND event = $2`, key, event) }}, err
		})
}

// pruneTallies leaves those of mail threads, whose count of automatic replies has no window.
func (s *Store) pruneTallies(ctx context.Context, before time.Time) error {
	err := s.prune(ctx, `SELECT `+tallyColumns+` FROM tallies WHERE key >= $1 AND at < $2
		AND NOT EXISTS (SELECT 1 FROM proposals p WHERE p.id = tallies.proposal AND p.thread <> '') ORDER BY key`, before,
		func(row scanner) (keyed, error) {
			t, err := scanTally(row)
			return keyed{t.key, func(tx *Tx) error { return tx.removeTally(t) }}, err
		})
	return errors.Join(err, s.prune(ctx, `SELECT key, span FROM running_totals WHERE key >= $1 AND since + span < $2 ORDER BY key`, before,
		func(row scanner) (keyed, error) {
			var key string
			var span int64
			err := row.Scan(&key, &span)
			return keyed{key, func(tx *Tx) error {
				return tx.do(`DELETE FROM running_totals WHERE key = $1 AND span = $2`, key, span)
			}}, err
		}))
}
