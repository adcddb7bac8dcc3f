package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// maxQueued bounds the statements that wait to be sent together.
const maxQueued = 64

// A pipeline is a transaction on PostgreSQL in which a statement whose result nobody
// needs travels with the next one, since a round trip costs more than most statements do.
// The server still runs them in order, and each sees what was committed before it began.
type pipeline struct {
	conn   *sql.Conn
	queued *pgx.Batch
	// failure ends the transaction, since whoever queued the statement was told of no error.
	failure error
}

func beginPipeline(conn *sql.Conn) *pipeline {
	p := &pipeline{conn: conn, queued: &pgx.Batch{}}
	p.queued.Queue(`BEGIN ISOLATION LEVEL READ COMMITTED`)
	return p
}

func (p *pipeline) native(fn func(*pgx.Conn) error) error {
	return p.conn.Raw(func(conn any) error { return fn(conn.(joiningConn).Conn.Conn()) })
}

func (p *pipeline) send(ctx context.Context) error {
	if p.failure == nil && p.queued.Len() > 0 {
		p.failure = p.native(func(conn *pgx.Conn) error { return conn.SendBatch(ctx, p.queued).Close() })
	}
	p.queued = &pgx.Batch{}
	return p.failure
}

func (p *pipeline) do(ctx context.Context, query string, args []any) error {
	if p.queued.Queue(query, args...); p.queued.Len() < maxQueued {
		return p.failure
	}
	return p.send(ctx)
}

func (p *pipeline) each(ctx context.Context, query string, args []any, fn func(scanner) error) (err error) {
	p.queued.Queue(query, args...).Query(func(rows pgx.Rows) error {
		for err == nil && rows.Next() {
			err = fn(rows)
		}
		return nil
	})
	if failure := p.send(ctx); failure != nil {
		return failure
	}
	return err
}

func (p *pipeline) exec(ctx context.Context, query string, args []any) (changed int64, _ error) {
	p.queued.Queue(query, args...).Exec(func(tag pgconn.CommandTag) error {
		changed = tag.RowsAffected()
		return nil
	})
	err := p.send(ctx)
	return changed, err
}

func (p *pipeline) asSQL(ctx context.Context, fn func(*sql.Tx) error) error {
	if err := p.send(ctx); err != nil {
		return err
	}
	tx, err := p.conn.BeginTx(ctx, nil)
	if err == nil {
		err = fn(tx)
		err = errors.Join(err, tx.Commit())
	}
	p.failure = err
	return err
}

func (p *pipeline) commit(ctx context.Context) error {
	_, err := p.exec(ctx, `COMMIT`, nil)
	return err
}

// end rolls back what was not committed. A connection that cannot is closed, which does the same.
func (p *pipeline) end(ctx context.Context) {
	_ = p.native(func(conn *pgx.Conn) error {
		if inTransaction(conn) {
			if _, err := conn.Exec(ctx, `ROLLBACK`); err != nil {
				return driver.ErrBadConn
			}
		}
		return nil
	})
}

func inTransaction(conn *pgx.Conn) bool { return conn.PgConn().TxStatus() != 'I' }

// A joiningConn gives a pipeline's transaction to the job queue, which takes only a sql.Tx.
type joiningConn struct{ *stdlib.Conn }

func (c joiningConn) BeginTx(ctx context.Context, opts driver.TxOptions) (driver.Tx, error) {
	if inTransaction(c.Conn.Conn()) {
		return joinedTx{}, nil
	}
	return c.Conn.BeginTx(ctx, opts)
}

// A joinedTx leaves the end of the transaction to its pipeline.
type joinedTx struct{}

func (joinedTx) Commit() error   { return nil }
func (joinedTx) Rollback() error { return nil }

type joiningConnector struct{ driver.Connector }

func (c joiningConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return joiningConn{conn.(*stdlib.Conn)}, nil
}
