package store

import (
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/proposal"
)

// A Trace is a proposal that a key leads to.
type Trace struct {
	Key, ID string
	Status  approval.Status
}

// Trail returns what has waited or run under the keys: for each key, at most the
// latest so many guards of each kind, aliases and runs. A proposal may come twice.
func (q Queries) Trail(keys []string, latest int) ([]Trace, error) {
	used, err := collect(q, `SELECT DISTINCT value FROM `+q.eachKey()+` WHERE EXISTS (SELECT 1 FROM guards g WHERE g.key = value)
		OR EXISTS (SELECT 1 FROM aliases a WHERE a.key = value) OR EXISTS (SELECT 1 FROM runs r WHERE r.key = value)`,
		[]any{string(proposal.Encode(keys))}, scanText)
	if err != nil {
		return nil, err
	}
	var all []Trace
	for _, key := range used {
		found, err := collect(q, `SELECT id, status FROM proposals WHERE id IN (
			SELECT * FROM (SELECT proposal FROM guards WHERE key = $1 AND kind = 'waiting' ORDER BY until DESC LIMIT $2) AS w
			UNION ALL SELECT * FROM (SELECT proposal FROM guards WHERE key = $1 AND kind = 'stopped' ORDER BY until DESC LIMIT $2) AS s
			UNION ALL SELECT * FROM (SELECT proposal FROM aliases WHERE key = $1 ORDER BY proposal DESC LIMIT $2) AS a
			UNION ALL SELECT * FROM (SELECT proposal FROM runs WHERE key = $1 ORDER BY event DESC LIMIT $2) AS r)`,
			[]any{key, latest}, func(row scanner) (Trace, error) {
				t := Trace{Key: key}
				err := row.Scan(&t.ID, (*string)(&t.Status))
				return t, err
			})
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	return all, nil
}

// Granted returns those of the latest approved proposals that guarded one of the keys,
// which are sorted. One that needed nobody has left no trail until it starts.
func (q Queries) Granted(keys []string, latest int) (all []Trace, _ error) {
	err := q.each(`SELECT id, state FROM proposals WHERE status = 'approved' ORDER BY id DESC LIMIT $1`, []any{latest}, func(row scanner) error {
		var id string
		var text []byte
		var state struct {
			Guards []string `json:"guards"`
		}
		if err := row.Scan(&id, &text); err != nil {
			return err
		}
		err := proposal.DecodeQuickly(text, &state)
		for _, key := range state.Guards {
			if _, has := slices.BinarySearch(keys, key); has {
				all = append(all, Trace{key, id, approval.Approved})
			}
		}
		return err
	})
	return all, err
}

// Successor returns the id of the proposal that took p's place, or "". Where p's row
// names none, a later correction in its chain did, which the chain's first has logged.
func (q Queries) Successor(p *approval.Proposal) (string, error) {
	if p.Next != "" || p.Corrected == 0 || !p.Revivable() {
		return p.Next, nil
	}
	first := p.Root
	if first == "" {
		first = p.ID
	}
	events, err := q.EventsOf(first)
	for _, e := range events {
		if next := audit.Member(e.Data, "subject"); e.Kind == audit.Superseded && next > p.ID {
			return next, err
		}
	}
	return "", err
}
