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
	"sync"
	"time"
)

// A pool runs queries that are written with $1, $2 and so on.
type pool struct {
	db     *sql.DB
	sqlite bool
	// prepared holds SQLite's statements by query. PostgreSQL's driver keeps its own.
	prepared sync.Map
}

// prepare must not be called inside a transaction on the writer, which holds
// its only connection.
func (p *pool) prepare(query string) (*sql.Stmt, error) {
	if stmt, ok := p.prepared.Load(query); ok {
		return stmt.(*sql.Stmt), nil
	}
	stmt, err := p.db.Prepare(numbered(query))
	if err != nil {
		return nil, err
	}
	if first, raced := p.prepared.LoadOrStore(query, stmt); raced {
		return first.(*sql.Stmt), stmt.Close()
	}
	return stmt, nil
}

func numbered(query string) string { return strings.ReplaceAll(query, "$", "?") }

// A session is one database transaction, which on SQLite several Txs share.
type session struct {
	tx         *sql.Tx
	statements map[string]*sql.Stmt
}

// Queries reads the database, inside a transaction or outside any.
type Queries struct {
	ctx     context.Context
	pool    *pool
	session *session
}

func (q Queries) statement(query string) (*sql.Stmt, error) {
	if q.session == nil {
		return q.pool.prepare(query)
	}
	if stmt := q.session.statements[query]; stmt != nil {
		return stmt, nil
	}
	if stmt, ok := q.pool.prepared.Load(query); ok {
		q.session.statements[query] = q.session.tx.Stmt(stmt.(*sql.Stmt))
		return q.session.statements[query], nil
	}
	stmt, err := q.session.tx.Prepare(numbered(query))
	if err == nil {
		q.session.statements[query] = stmt
	}
	return stmt, err
}

func (q Queries) open(query string, args []any) (*sql.Rows, error) {
	switch {
	case q.pool.sqlite:
		stmt, err := q.statement(query)
		if err != nil {
			return nil, err
		}
		return stmt.QueryContext(q.ctx, args...)
	case q.session != nil:
		return q.session.tx.QueryContext(q.ctx, query, args...)
	}
	return q.pool.db.QueryContext(q.ctx, query, args...)
}

// each calls fn for every row. Inside a transaction, fn must not run a query.
func (q Queries) each(query string, args []any, fn func(*sql.Rows) error) error {
	rows, err := q.open(query, args)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := fn(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// row scans the one row of a query, or returns ErrNotFound.
func (q Queries) row(query string, args []any, dest ...any) error {
	missing := ErrNotFound
	err := q.each(query, args, func(rows *sql.Rows) error {
		missing = nil
		return rows.Scan(dest...)
	})
	if err != nil {
		return err
	}
	return missing
}

// collect returns every row of a query, as scan reads it.
func collect[T any](q Queries, query string, args []any, scan func(*sql.Rows) (T, error)) ([]T, error) {
	var all []T
	err := q.each(query, args, func(rows *sql.Rows) error {
		item, err := scan(rows)
		all = append(all, item)
		return err
	})
	return all, err
}

func scanText(rows *sql.Rows) (text string, err error) {
	err = rows.Scan(&text)
	return text, err
}

// Tx is one all-or-nothing change.
type Tx struct {
	Queries
	// Now is the transaction's one reading of the clock.
	Now time.Time

	store   *Store
	wrote   bool
	changed []string
}

// ProposalTx has the writes that change a proposal or the log. Only the gate
// may name it, so a Tx alone can do neither.
type ProposalTx struct{ *Tx }

// run calls fn in a new Tx of the session. A panic becomes an error, since on
// SQLite it would otherwise take the writer, and the process, with it.
func (s *Store) run(q Queries, fn func(*Tx) error) (tx *Tx, err error) {
	tx = &Tx{Queries: q, store: s}
	defer func() {
		if cause := recover(); cause != nil {
			s.opts.Log.Error("a transaction panicked", "cause", cause, "stack", string(debug.Stack()))
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	if tx.Now, err = s.now(q); err != nil {
		return tx, err
	}
	return tx, fn(tx)
}

// exec returns the number of rows that the statement changed.
func (tx *Tx) exec(query string, args ...any) (int64, error) {
	result, err := tx.result(query, args)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (tx *Tx) result(query string, args []any) (sql.Result, error) {
	tx.wrote = true
	if !tx.pool.sqlite {
		return tx.session.tx.ExecContext(tx.ctx, query, args...)
	}
	stmt, err := tx.statement(query)
	if err != nil {
		return nil, err
	}
	return stmt.ExecContext(tx.ctx, args...)
}

func (tx *Tx) do(query string, args ...any) error {
	_, err := tx.exec(query, args...)
	return err
}

// Lock makes transactions that name any of the same keys run one after the
// other. SQLite's single writer does that already.
func (tx *Tx) Lock(keys ...string) error {
	if tx.pool.sqlite || len(keys) == 0 {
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
