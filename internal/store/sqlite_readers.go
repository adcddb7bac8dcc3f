package store

import (
	"context"
	"errors"
	"sync"

	"github.com/ncruces/go-sqlite3"
)

// sqliteReaders lends read-only connections, and opens them as they are needed.
// The one last used goes first, since its pages are the likeliest to be current.
type sqliteReaders struct {
	dsn  string
	lent chan struct{} // holds one for each connection in use

	mu     sync.Mutex
	idle   []*sqliteConn
	closed bool
}

func (r *sqliteReaders) each(ctx context.Context, query string, args []any, fn func(scanner) error) error {
	return r.with(ctx, func(c *sqliteConn) error { return c.each(ctx, query, args, fn) })
}

func (r *sqliteReaders) with(ctx context.Context, fn func(*sqliteConn) error) error {
	select {
	case r.lent <- struct{}{}:
		defer func() { <-r.lent }()
	case <-ctx.Done():
		return ctx.Err()
	}
	c, err := r.takeIdle()
	if c == nil && err == nil {
		c, err = r.open()
	}
	if err != nil {
		return err
	}
	defer r.giveBack(c)
	return fn(c)
}

// takeIdle returns nil if no connection is idle.
func (r *sqliteReaders) takeIdle() (*sqliteConn, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return nil, ErrClosed
	}
	last := len(r.idle) - 1
	if last < 0 {
		return nil, nil
	}
	c := r.idle[last]
	r.idle = r.idle[:last]
	return c, nil
}

func (r *sqliteReaders) open() (*sqliteConn, error) {
	conn, err := sqlite3.Open(r.dsn)
	if err != nil {
		return nil, err
	}
	c, err := newSQLiteConn(conn)
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return c, nil
}

// giveBack keeps no connection that is still in a transaction: it would show the past to whoever came next.
func (r *sqliteReaders) giveBack(c *sqliteConn) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed || !c.GetAutocommit() {
		c.closeStatements()
		_ = c.Close() // it wrote nothing
		return
	}
	r.idle = append(r.idle, c)
}

func (r *sqliteReaders) close() (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, c := range r.idle {
		c.closeStatements()
		err = errors.Join(err, c.Close())
	}
	r.idle, r.closed = nil, true
	return err
}
