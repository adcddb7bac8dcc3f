package store

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/proposal"
)

// RunValue is the keyed hash of a value that a run returned or, with no Kind, that its agent supplied.
type RunValue struct {
	Key, Kind, Action, Path, Proposal string
	At, Until                         time.Time
}

// AddRunValues stores values, each in place of an earlier one from the same place in the same action.
func (tx ProposalTx) AddRunValues(values []RunValue) error {
	slices.SortFunc(values, func(a, b RunValue) int { // so that two runs lock rows in one order
		return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Path, b.Path))
	})
	for _, v := range values {
		err := tx.do(`INSERT INTO run_values (key, kind, action, path, proposal, at, until) VALUES ($1, $2, $3, $4, $5, $6, $7)
			ON CONFLICT (key, kind, action, path) DO UPDATE SET proposal = excluded.proposal, at = excluded.at, until = excluded.until`,
			v.Key, v.Kind, v.Action, v.Path, v.Proposal, micros(v.At), micros(v.Until))
		if err != nil {
			return err
		}
	}
	return nil
}

// RunValues returns those under any of the keys that have not ended.
func (q Queries) RunValues(keys []string, now time.Time) ([]RunValue, error) {
	if len(keys) == 0 {
		return nil, nil
	}
	return collect(q, `SELECT key, kind, action, path, proposal, at, until FROM run_values
		WHERE key IN (SELECT value FROM `+q.eachKey()+`) AND until > $2 ORDER BY at DESC, key, kind, action, path`,
		[]any{string(proposal.EncodeQuickly(keys)), micros(now)}, func(row scanner) (v RunValue, err error) {
			var at, until int64
			err = row.Scan(&v.Key, &v.Kind, &v.Action, &v.Path, &v.Proposal, &at, &until)
			v.At, v.Until = fromMicros(at), fromMicros(until)
			return v, err
		})
}

func (s *Store) pruneRunValues(ctx context.Context, before time.Time) error {
	return s.prune(ctx, `SELECT key FROM run_values WHERE key >= $1 AND until < $2 ORDER BY key`, before,
		func(row scanner) (keyed, error) {
			var key string
			err := row.Scan(&key)
			return keyed{key, func(tx *Tx) error {
				return tx.do(`DELETE FROM run_values WHERE key = $1 AND until < $2`, key, micros(before))
			}}, err
		})
}
