package store

import (
	"math"
	"time"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/policy"
)

// maxAdded is how many tallies a total adds up before its result is saved for the next.
const maxAdded = 32

// A savedTotal is the total of a key's tallies after a time. With none saved, that time is the end of time.
type savedTotal struct {
	policy.Total
	span, since int64
}

func scanSavedTotal(row scanner) (s savedTotal, err error) {
	var amount string
	if err = row.Scan(&s.span, &s.since, &s.Count, &amount); err == nil {
		s.Sum, err = decimal.NewFromString(amount)
	}
	return s, err
}

func (tx *Tx) saveTotal(key string, s savedTotal) error {
	return tx.do(`INSERT INTO running_totals (key, span, since, steps, amount) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (key, span) DO UPDATE SET since = excluded.since, steps = excluded.steps, amount = excluded.amount`,
		key, s.span, s.since, s.Count, s.Sum.String())
}

// runningTotal reads only the tallies that have left the window since its total was saved.
func (tx *Tx) runningTotal(key string, window time.Duration, except string) (policy.Total, error) {
	now, added, err := tx.movedTotal(key, window)
	if err == nil && added > maxAdded {
		now, err = tx.saveMovedTotal(key, window, now)
	}
	if err != nil {
		return policy.Total{}, err
	}
	// Written as key = $2, it could walk the whole window to find them.
	own, err := tx.sum(`SELECT amount, 1 FROM tallies WHERE proposal = $1 AND key || '' = $2 AND at > $3`, except, key, now.since)
	return policy.Total{Count: now.Count - own.Count, Sum: now.Sum.Sub(own.Sum)}, err
}

// movedTotal moves the saved total's start to the window's, and says how many tallies lay between.
func (tx *Tx) movedTotal(key string, window time.Duration) (_ savedTotal, added int, _ error) {
	now := savedTotal{span: window.Microseconds(), since: micros(tx.Now.Add(-window))}
	was, err := only(collect(tx.Queries, `SELECT span, since, steps, amount FROM running_totals WHERE key = $1 AND span = $2`,
		[]any{key, now.span}, scanSavedTotal))
	if err != nil {
		if was.since = math.MaxInt64; optional(err) != nil {
			return now, 0, err
		}
	}
	between, err := tx.sum(`SELECT amount, 1 FROM tallies WHERE key = $1 AND at > $2 AND at <= $3`, key, min(was.since, now.since), max(was.since, now.since))
	if now.Count, now.Sum = was.Count-between.Count, was.Sum.Sub(between.Sum); now.since < was.since {
		now.Count, now.Sum = was.Count+between.Count, was.Sum.Add(between.Sum)
	}
	return now, between.Count, err
}

// saveMovedTotal saves nothing while another transaction is changing the key's
// tallies, since a change that it missed would stay in the total for good.
func (tx *Tx) saveMovedTotal(key string, window time.Duration, now savedTotal) (_ savedTotal, err error) {
	if !tx.sqlite {
		var alone bool
		if err := tx.row(`SELECT pg_try_advisory_xact_lock($1)`, []any{lockNumber("total " + key)}, &alone); !alone {
			return now, err
		}
		if now, _, err = tx.movedTotal(key, window); err != nil {
			return now, err
		}
	}
	return now, tx.saveTotal(key, now)
}

// changeTally runs a statement that adds or removes a tally, and does the same to the saved totals that cover it.
func (tx *Tx) changeTally(t tally, sign int, statement string) error {
	covering := `SELECT span, since, steps, amount FROM running_totals WHERE key = $1 AND since < $2 ORDER BY span`
	if !tx.sqlite {
		covering += ` FOR UPDATE`
		if err := tx.do(`SELECT pg_advisory_xact_lock_shared($1)`, lockNumber("total "+t.key)); err != nil {
			return err
		}
	}
	if changed, err := tx.exec(statement, t.key, t.at, t.proposal, t.step, t.amount); changed == 0 || err != nil {
		return err
	}
	saved, err := collect(tx.Queries, covering, []any{t.key, t.at}, scanSavedTotal)
	for i := 0; i < len(saved) && err == nil; i++ {
		if saved[i].Total, err = plus(saved[i].Total, t.amount, sign); err == nil {
			err = tx.saveTotal(t.key, saved[i])
		}
	}
	return err
}
