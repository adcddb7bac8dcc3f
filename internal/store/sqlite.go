package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/driver"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riversqlite"
)

const (
	// maxGroup bounds how many writes share one commit, and so how long the first waits.
	maxGroup = 128
	// otherProcessPoll is how often the writer looks for commits by another process.
	otherProcessPoll = 250 * time.Millisecond
)

// sqlite has one writer, which commits all the writes that are waiting as one
// group: a synced commit costs the same for one as for a hundred.
type sqlite struct {
	store   *Store
	readers *sqliteReaders
	// db has one connection, and conn is that one for whoever has a transaction on it.
	db      *sql.DB
	conn    *sqliteConn
	files   files
	queue   chan *queuedWrite
	stopped chan struct{}
}

type queuedWrite struct {
	fn   func(*Tx) error
	err  error
	done chan struct{}
}

func openSQLite(ctx context.Context, s *Store, file string) (*sqlite, error) {
	path, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	if err := createPrivate(path); err != nil {
		return nil, err
	}
	dsn := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() +
		"?mode=rw&modeof=" + url.PathEscape(path) + "&_pragma=busy_timeout(30000)&_pragma=temp_store(memory)"
	e := &sqlite{
		store:   s,
		readers: &sqliteReaders{dsn: dsn + "&_pragma=query_only(true)", lent: make(chan struct{}, min(2*runtime.GOMAXPROCS(0)+2, 16))},
		queue:   make(chan *queuedWrite), stopped: make(chan struct{}),
	}
	s.entries = &lockedEntries{}
	opened := func(conn *sqlite3.Conn) (err error) {
		s.entries.forget() // a new connection counts versions anew
		e.conn, err = newSQLiteConn(conn)
		return err
	}
	closing := func(*sqlite3.Conn) error {
		e.conn.closeStatements()
		return nil
	}
	e.db, err = driver.Open(dsn+"&_txlock=immediate&_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=secure_delete(on)"+
		"&_pragma=cache_size(-16000)&_pragma=wal_autocheckpoint(8000)", opened, closing)
	if err != nil {
		return nil, err
	}
	e.db.SetMaxOpenConns(1)
	if err = e.db.PingContext(ctx); err == nil {
		err = e.watchFiles(ctx, path)
	}
	if err != nil {
		return nil, errors.Join(err, e.close())
	}
	return e, nil
}

// watchFiles notes which files the database is in. Its log lies beside the file that a link leads to.
// The reader stays open, which keeps that log from being removed and made anew.
func (e *sqlite) watchFiles(ctx context.Context, path string) error {
	file, err := only(collect(Queries{ctx: ctx, from: e.readers},
		`SELECT file FROM pragma_database_list, (SELECT count(*) FROM sqlite_schema) WHERE name = 'main'`, nil, scanText))
	if err == nil {
		e.files, err = statFiles(path, file+"-wal")
	}
	return err
}

// createPrivate makes the file, for its owner alone, unless it exists.
func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return f.Close()
}

func (e *sqlite) reader() reader                         { return e.readers }
func (e *sqlite) writer() *sql.DB                        { return e.db }
func (e *sqlite) session(*sql.Tx) session                { return e.conn }
func (e *sqlite) jobDriver() riverdriver.Driver[*sql.Tx] { return riversqlite.New(e.db) }
func (e *sqlite) close() error                           { return errors.Join(e.readers.close(), e.db.Close()) }

func (e *sqlite) snapshot(ctx context.Context, fn func(reader) error) error {
	return e.readers.with(ctx, func(c *sqliteConn) error {
		if err := c.Exec(`BEGIN`); err != nil {
			return err
		}
		defer func() { _ = c.Exec(`ROLLBACK`) }() // it wrote nothing
		return fn(c)
	})
}

func (e *sqlite) alone(ctx context.Context, _ string, fn func(context.Context) error) error {
	return fn(ctx)
}

func (e *sqlite) write(ctx context.Context, fn func(*Tx) error) error {
	w := &queuedWrite{fn: fn, done: make(chan struct{})}
	select {
	case e.queue <- w:
		<-w.done // once taken it may be committed, so the caller must hear how it ended
		return w.err
	case <-ctx.Done():
		return ctx.Err()
	case <-e.stopped:
		return ErrClosed
	}
}

func (e *sqlite) run(ctx context.Context) {
	defer close(e.stopped)
	poll := time.NewTicker(otherProcessPoll)
	defer poll.Stop()
	version := e.dataVersion()
	for {
		select {
		case <-ctx.Done():
			return
		case first := <-e.queue:
			e.commit(first)
		case <-poll.C:
			if now := e.dataVersion(); now != version {
				version = now
				e.store.changes.publishAll()
			}
		}
	}
}

// dataVersion changes whenever another connection commits.
func (e *sqlite) dataVersion() (version int64) {
	if err := e.db.QueryRow(`PRAGMA data_version`).Scan(&version); err != nil {
		return -1
	}
	return version
}

// commit runs first, and every write that arrives meanwhile, in one transaction.
// Nobody hears anything before the commit, not even a refusal: it may rest on
// an earlier write of the group.
func (e *sqlite) commit(first *queuedWrite) {
	group := []*queuedWrite{first}
	for {
		failed, err := e.attempt(&group)
		if failed < 0 {
			for _, w := range group {
				if err != nil {
					w.err = err
				}
				close(w.done)
			}
			return
		}
		// Failing after a write is rare, and running the others again is cheaper
		// than a savepoint around every one.
		close(group[failed].done)
		group = slices.Delete(group, failed, failed+1)
	}
}

// attempt returns the index of a write that failed half way, after rolling
// everything back, or -1 and the commit's error.
func (e *sqlite) attempt(group *[]*queuedWrite) (failed int, err error) {
	if err := e.files.inPlace(); err != nil {
		return -1, err
	}
	tx, err := e.db.Begin()
	if err != nil {
		return -1, err
	}
	defer func() { _ = tx.Rollback() }() // fails only if it is over already
	var version int64
	if err := e.store.queries(context.Background(), e.conn).row(`PRAGMA data_version`, nil, &version); err != nil {
		return -1, err
	}
	e.store.entries.locked(version)
	defer e.store.entries.unlocking()
	for i := 0; i < len(*group) || e.take(group); i++ {
		w := (*group)[i]
		var ran *Tx
		if ran, w.err = e.store.run(context.Background(), tx, w.fn); w.err != nil && (ran.wrote || isSQLite(w.err)) {
			return i, nil
		}
	}
	e.store.entries.unlocking()
	if err := e.store.opts.Commit(tx.Commit); err != nil {
		return -1, err
	}
	return -1, e.files.inPlace() // it may have gone meanwhile
}

func (e *sqlite) take(group *[]*queuedWrite) bool {
	if len(*group) >= maxGroup {
		return false
	}
	select {
	case w := <-e.queue:
		*group = append(*group, w)
		return true
	default:
		return false
	}
}

// isSQLite reports an error of the database itself, after which it may have
// rolled the transaction back on its own.
func isSQLite(err error) bool {
	var code sqlite3.ErrorCode
	return errors.As(err, &code)
}
