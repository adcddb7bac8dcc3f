package store

import (
	"cmp"
	"math"
	"time"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/policy"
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
	return collect(q, `SELECT value FROM `+q.eachKey()+` WHERE EXISTS (SELECT 1 FROM guards g WHERE g.key = value)`,
		[]any{string(proposal.Encode(keys))}, scanText)
}

// Guards returns what holds a key now: its stops, longest first; the waiting
// proposals that are nearest their deadline, or past it; and the latest
// cancellations. Each kind is bounded, so that a busy key stays cheap.
func (q Queries) Guards(key string, now time.Time) ([]Guard, error) {
	return collect(q, `
		SELECT * FROM (SELECT kind, until, proposal FROM guards WHERE key = $1 AND kind = 'stopped' AND until > $2 ORDER BY until DESC LIMIT 50) AS s
		UNION ALL
		SELECT * FROM (SELECT kind, until, proposal FROM guards WHERE key = $1 AND kind = 'waiting' ORDER BY until LIMIT 2) AS w
		UNION ALL
		SELECT * FROM (SELECT kind, until, proposal FROM guards WHERE key = $1 AND kind = 'cancelled' AND until > $2 ORDER BY until DESC LIMIT 5) AS c`,
		[]any{key, micros(now)}, func(row scanner) (g Guard, err error) {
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

// Tally counts one step of a proposal toward a running total.
func (tx *Tx) Tally(key, proposal, step string, amount decimal.Decimal) error {
	return tx.do(`INSERT INTO tallies (key, at, proposal, step, amount) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		key, micros(tx.Now), proposal, step, amount.String())
}

// Untally takes a proposal out of every running total.
func (tx ProposalTx) Untally(proposal string) error {
	return tx.do(`DELETE FROM tallies WHERE proposal = $1`, proposal)
}

// Total adds up what was counted under a key after a time, except for one proposal.
func (q Queries) Total(key string, after time.Time, except string) (policy.Total, error) {
	return q.sum(`SELECT amount, count(*) FROM tallies WHERE key = $1 AND at > $2 AND proposal <> $3 GROUP BY amount`, key, micros(after), except)
}

// TotalOf is Total for several keys, up to a time unless that is zero. A step that is under two of them counts once.
func (q Queries) TotalOf(keys []string, after, until time.Time, except string) (policy.Total, error) {
	if len(keys) == 1 && until.IsZero() {
		return q.Total(keys[0], after, except)
	}
	return q.sum(`SELECT amount, count(*) FROM (SELECT DISTINCT proposal, step, amount FROM tallies
			WHERE key IN (SELECT value FROM `+q.eachKey()+`) AND at > $2 AND at <= $3 AND proposal <> $4) AS steps GROUP BY amount`,
		string(proposal.Encode(keys)), micros(after), cmp.Or(micros(until), math.MaxInt64), except)
}

func (q Queries) sum(query string, args ...any) (total policy.Total, err error) {
	err = q.each(query, args, func(row scanner) error {
		var text string
		var n int
		if err := row.Scan(&text, &n); err != nil {
			return err
		}
		amount, err := decimal.NewFromString(text)
		total.Count += n
		total.Sum = total.Sum.Add(amount.Mul(decimal.NewFromInt(int64(n))))
		return err
	})
	return total, err
}

// Alias lets a key find a proposal. payload is kept with it, and may be empty.
func (tx *Tx) Alias(key, proposal, payload string) error {
	return tx.do(`INSERT INTO aliases (key, proposal, payload) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, key, proposal, payload)
}

// Aliased returns the latest proposal that a key finds, or "".
func (q Queries) Aliased(key string) (proposal, payload string, err error) {
	err = q.row(`SELECT proposal, payload FROM aliases WHERE key = $1 ORDER BY proposal DESC LIMIT 1`, []any{key}, &proposal, &payload)
	return proposal, payload, optional(err)
}
