package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"hash/fnv"
	"runtime/debug"
	"slices"
	"strings"
	"time"
)

// A reader runs queries that are written with $1, $2 and so on.
type reader interface {
	each(ctx context.Context, query string, args []any, fn func(scanner) error) error
}

// A session is one database transaction, which on SQLite several Txs share.
type session interface {
	executor
	// do may leave the statement, and its error, to the session's next call.
	do(ctx context.Context, query string, args []any) error
	// asSQL lends the transaction to the job queue.
	asSQL(context.Context, func(*sql.Tx) error) error
}

// A directSession runs each statement at once, in a transaction of database/sql.
type directSession struct {
	executor
	tx *sql.Tx
}

type executor interface {
	reader
	// exec returns the number of rows that the statement changed.
	exec(ctx context.Context, query string, args []any) (int64, error)
}

func (s directSession) do(ctx context.Context, query string, args []any) error {
	_, err := s.exec(ctx, query, args)
	return err
}

func (s directSession) asSQL(_ context.Context, fn func(*sql.Tx) error) error { return fn(s.tx) }

// A scanner is the row that a query has reached.
type scanner interface{ Scan(dest ...any) error }

// Queries reads the database, inside a transaction or outside any.
type Queries struct {
	ctx     context.Context
	from    reader
	sqlite  bool
	entries *lockedEntries // nil on PostgreSQL, and in a snapshot
}

// each calls fn for every row. Inside a transaction, fn must not run a query.
func (q Queries) each(query string, args []any, fn func(scanner) error) error {
	return q.from.each(q.ctx, query, args, fn)
}

// row scans the one row of a query, or returns ErrNotFound.
func (q Queries) row(query string, args []any, dest ...any) error {
	missing := ErrNotFound
	err := q.each(query, args, func(row scanner) error {
		missing = nil
		return row.Scan(dest...)
	})
	if err != nil {
		return err
	}
	return missing
}

// collect returns every row of a query, as scan reads it.
func collect[T any](q Queries, query string, args []any, scan func(scanner) (T, error)) ([]T, error) {
	var all []T
	err := q.each(query, args, func(row scanner) error {
		item, err := scan(row)
		all = append(all, item)
		return err
	})
	return all, err
}

func scanText(row scanner) (text string, err error) {
	err = row.Scan(&text)
	return text, err
}

// Tx is one all-or-nothing change.
type Tx struct {
	Queries
	// Now is the transaction's one reading of the clock.
	Now time.Time

	store   *Store
	session session
	wrote   bool
	changed []string
}

// ProposalTx has the writes that change a proposal or the log. Only the gate
// may name it, so a Tx alone can do neither.
type ProposalTx struct{ *Tx }

// run calls fn in a new Tx of the session. A panic becomes an error, since on
// SQLite it would otherwise take the writer, and the process, with it.
func (s *Store) run(ctx context.Context, in session, fn func(*Tx) error) (tx *Tx, err error) {
	tx = &Tx{Queries: s.queries(ctx, in), store: s, session: in}
	defer func() {
		if cause := recover(); cause != nil {
			s.opts.Log.Error("a transaction panicked", "cause", cause, "stack", string(debug.Stack()))
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	if tx.Now, err = s.now(tx.Queries); err != nil {
		return tx, err
	}
	return tx, fn(tx)
}

// exec returns the number of rows that the statement changed.
func (tx *Tx) exec(query string, args ...any) (int64, error) {
	tx.wrote = true
	return tx.session.exec(tx.ctx, query, args)
}

// do runs a statement before any later one. Its error may come from a later call, or from the commit.
func (tx *Tx) do(query string, args ...any) error {
	tx.wrote = true
	return tx.session.do(tx.ctx, query, args)
}

// Lock makes transactions that name any of the same keys run one after the
// other, from their next query on. SQLite's single writer does that already.
func (tx *Tx) Lock(keys ...string) error {
	if tx.sqlite || len(keys) == 0 {
		return nil
	}
	numbers := make([]int64, len(keys))
	for i, key := range keys {
		numbers[i] = lockNumber(key)
	}
	slices.Sort(numbers)
	return tx.do(`SELECT pg_advisory_xact_lock(n) FROM unnest($1::bigint[]) AS n`, slices.Compact(numbers))
}

func lockNumber(key string) int64 {
	h := fnv.New64a()
	h.Write([]byte(key))
	return int64(h.Sum64())
}

// optional turns ErrNotFound into no error.
func optional(err error) error {
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// storable makes any text fit for PostgreSQL, which refuses NUL and invalid UTF-8.
func storable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
}
