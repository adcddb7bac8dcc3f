package store

import (
	"errors"
	"testing"

	"github.com/countersign-project/countersign/internal/testbed"
)

func TestAStatementThatFailsLateFailsItsWholeWrite(t *testing.T) {
	const notes Table[string] = "note"
	r := open(t, testbed.Postgres(t))
	for what, bad := range map[string]any{"refused by the server": "text with \x00", "never sent": make(chan int)} {
		for _, readsOn := range []bool{false, true} {
			err := r.Write(t.Context(), func(tx *Tx) error {
				err := errors.Join(notes.Put(tx, "before", what), tx.do(`DELETE FROM tickets WHERE address = $1`, bad))
				if readsOn {
					_, _ = tx.LastEvent() // a caller may take this error for the query's own
				}
				return err
			})
			if err == nil {
				t.Errorf("a write with a statement that was %s succeeded", what)
			}
		}
	}
	same(t, "stored", must(notes.All(r.read()))(t))
}

func TestWhatALockGuardsIsReadAfterItsHolderCommits(t *testing.T) {
	const counters Table[int] = "counter"
	r := open(t, testbed.Postgres(t))
	errs := make(chan error)
	for range 30 {
		go func() {
			errs <- r.Write(t.Context(), func(tx *Tx) error {
				errLock := tx.Lock("n")
				n, _, err := counters.Get(tx.Queries, "n")
				return errors.Join(errLock, err, counters.Put(tx, "n", n+1))
			})
		}()
	}
	for range 30 {
		check(t, <-errs)
	}
	same(t, "counted", must(counters.All(r.read()))(t), 30)
}

func TestAJobIsKeptOnlyWithTheWritesAroundIt(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig) {
		for id, ending := range map[string]error{"kept": nil, "undone": ErrChanged} {
			err := r.Write(t.Context(), func(tx *Tx) error {
				return errors.Join(tx.Alias("before", id, ""), tx.Enqueue(Job{Queue: "mail", ID: id}, 0), tx.Alias("after", id, ""), ending)
			})
			if !errors.Is(err, ending) {
				t.Fatal(err)
			}
		}
		same(t, "jobs", must(r.UnfinishedJobs(t.Context()))(t), Job{Queue: "mail", ID: "kept"})
		same(t, "aliases", r.texts(`SELECT proposal FROM aliases`), "kept", "kept")
	})
}
