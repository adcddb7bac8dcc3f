package store

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
)

func TestEveryCommitIsSynced(t *testing.T) {
	onSQLite(t).write(func(tx ProposalTx) error {
		var level int
		err := tx.row(`PRAGMA synchronous`, nil, &level)
		same(t, "synchronous, where 2 is full", []int{level}, 2)
		return err
	})
}

func TestAValueOfTheWrongTypeIsRefused(t *testing.T) {
	q := onSQLite(t).read()
	for query, place := range map[string]any{`SELECT 'soon'`: new(int64), `SELECT 1.5`: new(int), `SELECT NULL`: new(string), `SELECT 1`: new(bool)} {
		if err := q.row(query, nil, place); err == nil {
			t.Errorf("%s was read into a %T", query, place)
		}
	}
	if err := q.row(`SELECT $1`, []any{1.5}, new(string)); err == nil {
		t.Error("a float was bound")
	}
}

func TestAQueryThatEndsEarlyLeavesItsConnectionCurrent(t *testing.T) {
	r := onSQLite(t)
	r.file(approval.Proposal{ID: "p_1"})
	ctx, cancel := context.WithCancel(t.Context())
	err := r.Read(ctx).each(`WITH RECURSIVE n(i) AS (SELECT 1 FROM events UNION ALL SELECT i + 1 FROM n) SELECT i FROM n`, nil, func(scanner) error {
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("an endless query ended with %v", err)
	}
	r.file(approval.Proposal{ID: "p_2"})
	same(t, "proposals", r.texts(`SELECT id FROM proposals ORDER BY id`), "p_1", "p_2")
}

// Entries are remembered only during a write, so most of these reads are made in one.
func TestAChangedEntryIsSeenAtOnceWhoeverChangedIt(t *testing.T) {
	const keys Table[string] = "key"
	r := onSQLite(t)
	other := open(t, r.database)
	expect := func(q Queries, want string) {
		t.Helper()
		got, _, err := keys.Get(q, "k")
		if got != want || err != nil {
			t.Errorf("got %q, %v, want %q", got, err, want)
		}
	}
	everywhere := func(want string) {
		t.Helper()
		expect(r.read(), want)
		r.write(func(tx ProposalTx) error {
			expect(r.read(), want)
			expect(tx.Queries, want)
			return nil
		})
	}
	for _, by := range []*rig{r, other} {
		for _, value := range []string{"in use", "revoked"} {
			by.write(func(tx ProposalTx) error { return keys.Put(tx.Tx, "k", value) })
			everywhere(value)
		}
		undone := r.Write(t.Context(), func(tx *Tx) error {
			err := keys.Put(tx, "k", "undone")
			expect(tx.Queries, "undone")
			expect(r.read(), "revoked")
			return errors.Join(err, ErrChanged)
		})
		if !errors.Is(undone, ErrChanged) {
			t.Fatal(undone)
		}
		everywhere("revoked")
		by.write(func(tx ProposalTx) error {
			_, err := keys.Delete(tx.Tx, "k")
			return err
		})
		everywhere("")
	}
}

// The large write does not fit SQLite's cache, so some of it reaches the log before its commit.
func TestAnotherProcessReadsEveryCommitAndNoRollback(t *testing.T) {
	const pages Table[string] = "page"
	r := onSQLite(t)
	other := open(t, r.database)
	fill := func(n int, letter string) func(*Tx) error {
		return func(tx *Tx) (err error) {
			for i := range 2 * n {
				err = errors.Join(err, pages.Put(tx, strconv.Itoa(i%n), strings.Repeat(letter, 100_000+i)))
			}
			return err
		}
	}
	for _, n := range []int{1, 5, 100} {
		check(t, r.Write(t.Context(), fill(n, "a")))
		if err := r.Write(t.Context(), func(tx *Tx) error { return errors.Join(fill(n, "b")(tx), ErrChanged) }); !errors.Is(err, ErrChanged) {
			t.Fatal(err)
		}
		check(t, other.Write(t.Context(), func(tx *Tx) error { return pages.Put(tx, "0", "a") }))
		check(t, r.Write(t.Context(), func(tx *Tx) error { return pages.Put(tx, "0", "aa") }))
		all := must(pages.All(other.read()))(t)
		if len(all) != n || all[0] != "aa" || strings.Contains(strings.Join(all, ""), "b") {
			t.Errorf("%d values were not read back as they were committed", n)
		}
	}
	same(t, "integrity", other.texts(`PRAGMA integrity_check`), "ok")
}
