// Package store keeps proposals, the log and queued work in SQLite or
// PostgreSQL. It holds no rules.
//
// On SQLite, one writer commits all waiting writes as a group, so that they share
// one sync. On PostgreSQL, writes run side by side under row locks, with advisory
// locks on a running total or a repeated payload. Sealing and NOTIFY follow the
// commit, because either would be a global lock inside it. A statement whose result
// nobody reads is sent with the next query or the commit, so its error may come
// from there.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
)

// Errors that callers act on.
var (
	ErrNotFound = errors.New("not found")
	// ErrChanged says that a row was no longer in the state that an update expected.
	ErrChanged = errors.New("the stored row has changed")
	ErrClosed  = errors.New("the database is closed")
)

// Options configure a Store.
type Options struct {
	// Now replaces the database's clock.
	Now func() time.Time
	// Commit, if set, is called in place of each commit, so that a test can lose
	// a write, or store it and report a failure.
	Commit func(commit func() error) error
	Log    *slog.Logger
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	opts    Options
	engine  engine
	shared  bool
	jobs    jobQueue
	changes changes
	recent  recentRevisions
	entries *lockedEntries

	stop    context.CancelFunc
	running sync.WaitGroup
}

// An engine is what differs between the two databases.
type engine interface {
	write(ctx context.Context, fn func(*Tx) error) error
	reader() reader
	// snapshot runs fn on the database as it stands at fn's first query.
	snapshot(ctx context.Context, fn func(reader) error) error
	writer() *sql.DB
	// session runs queries in a transaction of the writer.
	session(*sql.Tx) session
	jobDriver() riverdriver.Driver[*sql.Tx]
	// run does the engine's background work until ctx ends.
	run(ctx context.Context)
	// alone runs fn while no other process runs one of that name.
	alone(ctx context.Context, name string, fn func(context.Context) error) error
	close() error
}

// Open opens a postgres:// URL or a SQLite file, creating and migrating it as needed.
func Open(ctx context.Context, database string, opts Options) (*Store, error) {
	if opts.Log == nil {
		opts.Log = slog.New(slog.DiscardHandler)
	}
	if opts.Commit == nil {
		opts.Commit = func(commit func() error) error { return commit() }
	}
	s := &Store{opts: opts, shared: IsPostgres(database)}
	var err error
	if s.shared {
		s.engine, err = openPostgres(ctx, s, database)
	} else {
		s.engine, err = openSQLite(ctx, s, database)
	}
	if err != nil {
		return nil, fmt.Errorf("opening the database: %w", err)
	}
	if err = s.migrate(ctx); err == nil {
		s.jobs, err = river.NewClient(s.engine.jobDriver(), jobConfig(s.jobLog()))
	}
	if err != nil {
		return nil, errors.Join(err, s.engine.close())
	}
	background, stop := context.WithCancel(context.WithoutCancel(ctx))
	s.stop = stop
	s.running.Go(func() { s.engine.run(background) })
	return s, nil
}

// IsPostgres reports whether a database's name is a PostgreSQL URL.
func IsPostgres(database string) bool {
	return strings.HasPrefix(database, "postgres://") || strings.HasPrefix(database, "postgresql://")
}

// Shared reports whether several nodes may be using the database.
func (s *Store) Shared() bool { return s.shared }

// Close lets the write in progress finish, and closes the database.
func (s *Store) Close() error {
	s.stop()
	s.running.Wait()
	return s.engine.close()
}

// Write runs fn in a transaction, and returns once that is durable. If fn
// fails, nothing that it wrote is kept.
//
// fn may run more than once, so it must change nothing but the database and its
// own results, and must not wait for anything else. An error from the commit
// itself does not say whether the write was stored.
func (s *Store) Write(ctx context.Context, fn func(*Tx) error) error {
	var last *Tx
	err := s.engine.write(ctx, func(tx *Tx) error {
		last = tx
		return fn(tx)
	})
	if last != nil {
		s.changes.publish(last.changed...) // after a failed commit too, which may have been stored
	}
	return err
}

// Read returns a view of what is committed, for queries outside a transaction.
func (s *Store) Read(ctx context.Context) Queries { return s.queries(ctx, s.engine.reader()) }

func (s *Store) queries(ctx context.Context, from reader) Queries {
	return Queries{ctx: ctx, from: from, sqlite: !s.Shared(), entries: s.entries}
}

// Now returns the time by the clock that deadlines use.
func (s *Store) Now(ctx context.Context) (time.Time, error) { return s.now(s.Read(ctx)) }

// RoughlyNow is Now without a query, for what may be a little off.
func (s *Store) RoughlyNow() time.Time {
	if s.opts.Now != nil {
		return s.opts.Now()
	}
	return time.Now().UTC()
}

func (s *Store) now(q Queries) (time.Time, error) {
	switch {
	case s.opts.Now != nil:
		return fromMicros(s.opts.Now().UnixMicro()), nil
	case s.Shared():
		var now time.Time
		err := q.row(`SELECT clock_timestamp()`, nil, &now)
		return now.UTC(), err
	}
	return fromMicros(time.Now().UnixMicro()), nil
}

// Alone waits until no other node runs a function of that name, then runs fn.
// Its context ends if this node loses its claim.
func (s *Store) Alone(ctx context.Context, name string, fn func(context.Context) error) error {
	return s.engine.alone(ctx, name, fn)
}

func micros(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMicro()
}

func fromMicros(n int64) time.Time {
	if n == 0 {
		return time.Time{}
	}
	return time.UnixMicro(n).UTC()
}
