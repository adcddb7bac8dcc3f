package store

import (
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/proposal"
)

// GuardKind is why a proposal holds something over an effect and a target.
type GuardKind string

// The kinds of guard.
const (
	Waiting   GuardKind = "waiting"
	Stopped   GuardKind = "stopped"
	Cancelled GuardKind = "cancelled"
)

// Guard is one proposal's hold on a key.
type Guard struct {
	Kind     GuardKind
	Until    time.Time
	Proposal string
}

// AddGuard puts a guard on each key.
func (tx ProposalTx) AddGuard(keys []string, g Guard) error {
	return tx.onGuards(`INSERT INTO guards (key, kind, until, proposal) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, keys, g)
}

// RemoveGuard undoes AddGuard.
func (tx ProposalTx) RemoveGuard(keys []string, g Guard) error {
	return tx.onGuards(`DELETE FROM guards WHERE key = $1 AND kind = $2 AND until = $3 AND proposal = $4`, keys, g)
}

func (tx ProposalTx) onGuards(query string, keys []string, g Guard) error {
	for _, key := range keys {
		if err := tx.do(query, key, string(g.Kind), micros(g.Until), g.Proposal); err != nil {
			return err
		}
	}
	return nil
}

// eachKey is a table of the strings in the JSON array $1, whose column is value.
func (q Queries) eachKey() string {
	if q.sqlite {
		return `json_each($1)`
	}
	return `json_array_elements_text($1::text::json) AS each(value)`
}

// Guarded returns those of the keys that have any guard. Most have none, and this is far cheaper to ask.
func (q Queries) Guarded(keys []string) ([]string, error) {
	// With EXISTS, PostgreSQL may keep a plan that reads the whole table.
	return collect(q, `SELECT value FROM `+q.eachKey()+` WHERE (SELECT 1 FROM guards g WHERE g.key = value LIMIT 1) = 1`,
		[]any{string(proposal.EncodeQuickly(keys))}, scanText)
}

// Forever is the end of a final no.
var Forever = time.Date(9000, 1, 1, 0, 0, 0, 0, time.UTC)

// Guards returns what holds a key now: its stops, longest first; the waiting
// proposals that are nearest their deadline, or past it; and the latest
// cancellations. Each kind is bounded, so that a busy key stays cheap.
// Given a thread, it leaves out the guards of other threads, but for their final stops.
func (q Queries) Guards(key, thread string, now time.Time) ([]Guard, error) {
	const (
		from      = `SELECT * FROM (SELECT kind, until, proposal FROM guards WHERE key = $1`
		inThreads = `(SELECT thread FROM proposals WHERE id = guards.proposal) IN ('', $3)`
	)
	held, finalElsewhere, args := from, "", []any{key, micros(now)}
	if thread != "" {
		held, args = from+` AND `+inThreads, append(args, thread, micros(Forever))
		finalElsewhere = ` UNION ALL ` + from + ` AND kind = 'stopped' AND until = $4 AND NOT ` + inThreads + ` ORDER BY proposal DESC LIMIT 5) AS f`
	}
	return collect(q, held+` AND kind = 'stopped' AND until > $2 ORDER BY until DESC LIMIT 50) AS s
		UNION ALL `+held+` AND kind = 'waiting' ORDER BY until LIMIT 2) AS w
		UNION ALL `+held+` AND kind = 'cancelled' AND until > $2 ORDER BY until DESC LIMIT 5) AS c`+finalElsewhere,
		args, func(row scanner) (g Guard, err error) {
			var until int64
			err = row.Scan((*string)(&g.Kind), &until, &g.Proposal)
			g.Until = fromMicros(until)
			return g, err
		})
}

// Stopping returns the proposals whose stops hold at that time.
func (q Queries) Stopping(now time.Time) ([]string, error) {
	return collect(q, `SELECT DISTINCT proposal FROM guards WHERE kind = 'stopped' AND until > $1 ORDER BY proposal`, []any{micros(now)}, scanText)
}

// Alias lets a key find a proposal. payload is kept with it, and may be empty.
func (tx *Tx) Alias(key, proposal, payload string) error {
	return tx.do(`INSERT INTO aliases (key, proposal, payload) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, key, proposal, payload)
}

// Unalias undoes Alias.
func (tx *Tx) Unalias(key, proposal string) error {
	return tx.do(`DELETE FROM aliases WHERE key = $1 AND proposal = $2`, key, proposal)
}

// AllAliased returns the latest proposals that a key finds, newest first.
func (q Queries) AllAliased(key string, limit int) ([]*approval.Proposal, error) {
	return collect(q, selectProposal+`WHERE p.id IN (SELECT proposal FROM aliases WHERE key = $1 ORDER BY proposal DESC LIMIT $2)
		ORDER BY p.id DESC`, []any{key, limit}, scanProposal)
}

// Aliased returns the latest proposal that a key finds, or "".
func (q Queries) Aliased(key string) (proposal, payload string, err error) {
	err = q.row(`SELECT proposal, payload FROM aliases WHERE key = $1 ORDER BY proposal DESC LIMIT 1`, []any{key}, &proposal, &payload)
	return proposal, payload, optional(err)
}
