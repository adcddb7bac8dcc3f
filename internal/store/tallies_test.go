package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/testbed"
)

// agrees compares a running total with the plain sum of its window.
func agrees(tx ProposalTx, keys []string, window time.Duration, except string) error {
	got, err := tx.TotalOf(keys, window, time.Time{}, except)
	want, errPlain := tx.Total(keys[0], tx.Now.Add(-window), except)
	if got.Count != want.Count || !got.Sum.Equal(want.Sum) {
		err = errors.Join(err, fmt.Errorf("within %s the running total is %v, and the tallies make %v", window, got, want))
	}
	return errors.Join(err, errPlain)
}

func TestARunningTotalEqualsTheSumOfItsWindow(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig) {
		random := rand.New(rand.NewPCG(1, 2))
		for round := range 30 {
			r.write(func(tx ProposalTx) (err error) {
				some := func() string { return fmt.Sprint("p_", random.IntN(round+1), "_", random.IntN(10)) }
				for i := range 10 {
					err = errors.Join(err, tx.Tally("agent", fmt.Sprint("p_", round, "_", i), "", decimal.New(random.Int64N(1e17), -int32(i))))
					if tx.Now = tx.Now.Add(time.Duration(random.IntN(5)-1) * time.Minute); i%4 == 0 { // a clock may go back
						err = errors.Join(err, tx.Untally(some()),
							agrees(tx, []string{"agent"}, time.Hour, some()), agrees(tx, []string{"agent", "unused"}, 3*time.Hour, ""))
					}
				}
				r.now = tx.Now
				return err
			})
			if round%10 == 9 {
				check(t, r.Prune(t.Context(), Cutoffs{Tallies: r.now.Add(-2 * time.Hour)}))
			}
		}
		same(t, "saved totals", r.texts(`SELECT key FROM running_totals`), "agent", "agent")
	})
}

func TestABusyKeysWindowIsNotReadAgain(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig) {
		r.write(func(tx ProposalTx) (err error) {
			for i := range 2 * maxAdded {
				err = errors.Join(err, tx.Tally("agent", fmt.Sprint("p_", i), "", decimal.NewFromInt(1)))
			}
			err = errors.Join(err, agrees(tx, []string{"agent"}, time.Hour, ""), tx.do(`UPDATE tallies SET amount = 'unreadable'`))
			tx.Now = tx.Now.Add(time.Minute)
			total, errTotal := tx.TotalOf([]string{"agent"}, time.Hour, time.Time{}, "")
			same(t, "total", []int64{total.Sum.IntPart()}, 2*maxAdded)
			return errors.Join(err, errTotal)
		})
	})
}

func TestAStepUnderTwoKeysCountsOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig) {
		r.write(func(tx ProposalTx) error {
			five := decimal.NewFromInt(5)
			err := errors.Join(tx.Tally("a", "p_1", "", five), tx.Tally("b", "p_1", "", five), tx.Tally("b", "p_2", "", five))
			total, errTotal := tx.TotalOf([]string{"a", "b"}, time.Hour, time.Time{}, "")
			same(t, "count and sum", []int64{int64(total.Count), total.Sum.IntPart()}, 2, 10)
			return errors.Join(err, errTotal)
		})
	})
}

func TestATotalIsNotSavedWithoutATallyThatHasYetToCommit(t *testing.T) {
	r := open(t, testbed.Postgres(t))
	one := decimal.NewFromInt(1)
	r.write(func(tx ProposalTx) (err error) {
		for i := range 2 * maxAdded {
			err = errors.Join(err, tx.Tally("agent", fmt.Sprint("p_", i), "", one))
		}
		return err
	})
	total := func(tx ProposalTx) error { return agrees(tx, []string{"agent"}, time.Hour, "") }
	r.write(func(tx ProposalTx) error {
		err := tx.Tally("agent", "p_late", "", one)
		var other sync.WaitGroup
		other.Go(func() {
			err = errors.Join(err, r.Write(t.Context(), func(tx *Tx) error { return total(ProposalTx{tx}) }))
		})
		other.Wait()
		return err
	})
	r.write(total)
}
