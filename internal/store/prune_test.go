package store

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/approval"
)

func TestOnlyEndedStopsArePruned(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig) {
		before, after := start.Add(-time.Second), start.Add(time.Second)
		many := []string{"k"}
		for i := range 250 {
			many = append(many, fmt.Sprint("k", i))
		}
		r.write(func(tx ProposalTx) error {
			return errors.Join(tx.AddGuard(many, Guard{Stopped, before, "ended"}), tx.AddGuard(many[:1], Guard{Cancelled, before, "ended"}),
				tx.AddGuard(many[:1], Guard{Stopped, after, "live"}), tx.AddGuard(many[:1], Guard{Waiting, before, "overdue"}))
		})
		holding := must(r.read().Guards("k", "", start))(t)
		same(t, "guards", holding, Guard{Stopped, after, "live"}, Guard{Waiting, before, "overdue"})
		check(t, r.Prune(t.Context(), Cutoffs{Guards: start}))
		same(t, "guards afterwards", must(r.read().Guards("k", "", start))(t), holding...)
		same(t, "guarded keys", must(r.read().Guarded(many))(t), "k")
		same(t, "rows", r.texts(`SELECT proposal FROM guards ORDER BY proposal`), "live", "overdue")
	})
}

func TestRunsArePrunedUpToTheFirstThatMatters(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig) {
		run := func(id, key string, status approval.Status) {
			row := r.file(approval.Proposal{ID: id, Status: status})
			r.write(func(tx ProposalTx) error { return tx.AddRun([]string{key}, row.RevisionEvent, id) })
		}
		run("1 old", "a", approval.Executed)
		run("2 unknown", "a", approval.Unknown)
		run("3 after the unknown", "a", approval.Executed)
		run("4 old", "b", approval.Executed)
		r.now = start.Add(time.Hour)
		run("5 recent", "b", approval.Executed)
		run("6 failed", "b", approval.Failed)
		check(t, r.Prune(t.Context(), Cutoffs{Runs: start.Add(time.Minute)}))
		same(t, "runs", r.texts(`SELECT proposal FROM runs ORDER BY event`), "2 unknown", "3 after the unknown", "5 recent", "6 failed")
		same(t, "last runs", []string{must(r.read().LastRun("a"))(t), must(r.read().LastRun("b"))(t)}, "3 after the unknown", "5 recent")
	})
}

func TestOldTalliesArePrunedExceptAThreads(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig) {
		for _, p := range []approval.Proposal{{ID: "old"}, {ID: "old reply", Thread: "m_1"}, {ID: "recent"}} {
			r.now = r.now.Add(time.Hour)
			r.file(p)
			r.write(func(tx ProposalTx) error { return tx.Tally("k", p.ID, "", decimal.Zero) })
		}
		check(t, r.Prune(t.Context(), Cutoffs{Tallies: r.now}))
		same(t, "tallies", r.texts(`SELECT proposal FROM tallies ORDER BY at`), "old reply", "recent")
	})
}
