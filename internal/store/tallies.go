package store

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// A tally is one step of a proposal, counted under a key.
type tally struct {
	key, proposal, step, amount string
	at                          int64
}

const tallyColumns = `key, at, proposal, step, amount`

func scanTally(row scanner) (t tally, err error) {
	err = row.Scan(&t.key, &t.at, &t.proposal, &t.step, &t.amount)
	return t, err
}

// Tally counts one step of a proposal toward a running total.
func (tx *Tx) Tally(key, proposal, step string, amount decimal.Decimal) error {
	t := tally{key, proposal, step, amount.String(), micros(tx.Now)}
	return tx.changeTally(t, +1, `INSERT INTO tallies (`+tallyColumns+`) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`)
}

// Untally takes a proposal out of every running total.
func (tx ProposalTx) Untally(proposal string) error {
	all, err := collect(tx.Queries, `SELECT `+tallyColumns+` FROM tallies WHERE proposal = $1 ORDER BY key`, []any{proposal}, scanTally)
	for i := 0; i < len(all) && err == nil; i++ {
		err = tx.removeTally(all[i])
	}
	return err
}

func (tx *Tx) removeTally(t tally) error {
	return tx.changeTally(t, -1, `DELETE FROM tallies WHERE key = $1 AND at = $2 AND proposal = $3 AND step = $4 AND amount = $5`)
}

// Total adds up what was counted under a key after a time, except for one proposal.
func (q Queries) Total(key string, after time.Time, except string) (policy.Total, error) {
	return q.sum(`SELECT amount, count(*) FROM tallies WHERE key = $1 AND at > $2 AND proposal <> $3 GROUP BY amount`, key, micros(after), except)
}

// TotalOf is Total for several keys and a window that ends now, or at until if
// that is not zero. A step that is under two of the keys counts once.
func (tx *Tx) TotalOf(keys []string, window time.Duration, until time.Time, except string) (_ policy.Total, err error) {
	after := micros(tx.Now.Add(-window))
	if len(keys) > 1 {
		keys, err = collect(tx.Queries, `SELECT value FROM `+tx.eachKey()+` WHERE EXISTS (SELECT 1 FROM tallies t WHERE t.key = value AND t.at > $2)`,
			[]any{string(proposal.Encode(keys)), after}, scanText)
	}
	switch keys = slices.Compact(keys); {
	case len(keys) == 0 || err != nil:
		return policy.Total{}, err
	case len(keys) == 1 && until.IsZero():
		return tx.runningTotal(keys[0], window, except)
	}
	return tx.sum(`SELECT amount, count(*) FROM (SELECT DISTINCT proposal, step, amount FROM tallies
			WHERE key IN (SELECT value FROM `+tx.eachKey()+`) AND at > $2 AND at <= $3 AND proposal <> $4) AS steps GROUP BY amount`,
		string(proposal.Encode(keys)), after, cmp.Or(micros(until), math.MaxInt64), except)
}

// sum adds up rows of an amount and how often it occurs, which may be negative.
func (q Queries) sum(query string, args ...any) (total policy.Total, err error) {
	err = q.each(query, args, func(row scanner) (err error) {
		var amount string
		var times int
		if err = row.Scan(&amount, &times); err == nil {
			total, err = plus(total, amount, times)
		}
		return err
	})
	return total, err
}

func plus(total policy.Total, amount string, times int) (policy.Total, error) {
	d, err := decimal.NewFromString(amount)
	return policy.Total{Count: total.Count + times, Sum: total.Sum.Add(d.Mul(decimal.NewFromInt(int64(times))))}, err
}
