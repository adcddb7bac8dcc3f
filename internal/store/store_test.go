package store

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/testbed"
)

var start = time.Date(2027, 1, 5, 9, 0, 0, 0, time.UTC)

// A rig is an open store with a clock that the test moves.
type rig struct {
	*Store
	t        *testing.T
	database string
	now      time.Time
}

func open(t *testing.T, database string) *rig {
	t.Helper()
	r := &rig{t: t, database: database, now: start}
	r.Store = must(Open(t.Context(), database, Options{Now: func() time.Time { return r.now }}))(t)
	t.Cleanup(func() { check(t, r.Close()) })
	return r
}

func onSQLite(t *testing.T) *rig { return open(t, filepath.Join(t.TempDir(), "store.db")) }

func onBoth(t *testing.T, test func(*testing.T, *rig)) {
	t.Run("sqlite", func(t *testing.T) { test(t, onSQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, open(t, testbed.Postgres(t))) })
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func same[T comparable](t *testing.T, what string, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (r *rig) write(fn func(ProposalTx) error) {
	r.t.Helper()
	check(r.t, r.Write(r.t.Context(), func(tx *Tx) error { return fn(ProposalTx{tx}) }))
}

func (r *rig) read() Queries { return r.Read(r.t.Context()) }

func (r *rig) texts(query string) []string {
	r.t.Helper()
	return must(collect(r.read(), query, nil, scanText))(r.t)
}

// file stores a proposal with one event, at the rig's time.
func (r *rig) file(p approval.Proposal) Row {
	r.t.Helper()
	p.Action, p.Payload = "refund", proposal.Payload{Action: "refund", Fields: proposal.FieldsOf(map[string]proposal.Value{"cents": "18.00"})}
	p.Frozen, p.CreatedAt = proposal.Freeze(p.Payload), r.now
	p.Digest = proposal.Digest("salt", p.Action, p.Frozen)
	row := Row{Proposal: &p, StateJSON: proposal.Encode(p.State), Search: p.ID}
	r.write(func(tx ProposalTx) error {
		e := audit.Event{Kind: audit.Proposed, Proposal: p.ID, Salt: "salt", Payload: p.Frozen, Content: proposal.Encode(p.Revision)}
		err := tx.Append(&e)
		p.RevisionEvent = e.Seq
		return errors.Join(err, tx.Insert(row))
	})
	return row
}

func TestAFailedWriteLeavesNothingAndSparesItsGroup(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig) {
		const numbers Table[int] = "number"
		refusal, errs := errors.New("refused"), make(chan error)
		for n := range 40 {
			go func() {
				errs <- r.Write(t.Context(), func(tx *Tx) error {
					if err := numbers.Put(tx, string(rune('A'+n)), n); err != nil || n%10 == 0 {
						return err
					} else if n%2 == 0 {
						panic(refusal)
					}
					return refusal
				})
			}()
		}
		failed := 0
		for range 40 {
			if <-errs != nil {
				failed++
			}
		}
		same(t, "failed", []int{failed}, 36)
		same(t, "stored", slices.Sorted(slices.Values(must(numbers.All(r.read()))(t))), 0, 10, 20, 30)
	})
}

func TestASnapshotDoesNotSeeLaterCommitsAndLaterReadsDo(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig) {
		r.file(approval.Proposal{ID: "p_1"})
		check(t, r.Snapshot(t.Context(), func(q Queries) error {
			before := must(q.LastEvent())(t)
			r.file(approval.Proposal{ID: "p_2"})
			same(t, "in the snapshot", []int64{before, must(q.LastEvent())(t)}, 1, 1)
			return nil
		}))
		same(t, "afterwards", []int64{must(r.read().LastEvent())(t)}, 2)
	})
}
