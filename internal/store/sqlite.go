package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/driver"
	"github.com/ncruces/go-sqlite3/vfs"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riversqlite"
)

// sqlite has one writer, which commits all the writes that are waiting as one
// group: a synced commit costs the same for one as for a hundred.
type sqlite struct {
	store   *Store
	readers *sqliteReaders
	// db has one connection, and conn is that one for whoever has a transaction on it.
	db    *sql.DB
	conn  *sqliteConn
	wal   *walJoiner
	files files
	// lastCommit is how long the last commit took.
	lastCommit time.Duration
	queue      chan *queuedWrite
	stopped    chan struct{}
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
	s.entries = &lockedEntries{}
	e := &sqlite{
		store: s, wal: newWALJoiner(s.entries),
		readers: &sqliteReaders{dsn: dsn + "&_pragma=query_only(true)", lent: make(chan struct{}, min(2*runtime.GOMAXPROCS(0)+2, 16))},
		queue:   make(chan *queuedWrite), stopped: make(chan struct{}),
	}
	opened := func(conn *sqlite3.Conn) (err error) {
		s.entries.forget() // a new connection counts versions anew
		e.conn, err = newSQLiteConn(conn)
		return err
	}
	closing := func(*sqlite3.Conn) error {
		e.conn.closeStatements()
		return nil
	}
	// Most commits walk the whole cache, so a larger one is slower.
	e.db, err = driver.Open(dsn+"&vfs="+e.wal.name+"&_txlock=immediate&_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=secure_delete(on)"+
		"&_pragma=cache_size(-4000)&_pragma=wal_autocheckpoint(8000)", opened, closing)
	if err != nil {
		vfs.Unregister(e.wal.name)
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
func (e *sqlite) session(tx *sql.Tx) session             { return directSession{e.conn, tx} }
func (e *sqlite) jobDriver() riverdriver.Driver[*sql.Tx] { return riversqlite.New(e.db) }

func (e *sqlite) close() error {
	defer vfs.Unregister(e.wal.name)
	return errors.Join(e.readers.close(), e.db.Close())
}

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
