package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
)

const (
	maxConnections = 16
	maxDeadlocks   = 5
	// checkEvery is how often a lost connection is noticed or made again.
	checkEvery = time.Second
	// idsPerNotice keeps a NOTIFY under PostgreSQL's 8,000 bytes.
	idsPerNotice = 200
)

// postgres runs writes side by side, at read committed. Row locks and Tx.Lock
// order those that touch the same thing.
type postgres struct {
	store     *Store
	db        *sql.DB
	config    *pgx.ConnConfig
	listeners *pgxpool.Pool
	node      string
	// committed carries the ids that other nodes have yet to hear of. A NOTIFY
	// inside the transaction would take a global lock at every commit.
	committed chan string
}

func openPostgres(ctx context.Context, s *Store, url string) (*postgres, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, errors.New("the PostgreSQL URL cannot be read; it looks like postgres://USER:PASSWORD@HOST:5432/NAME")
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = 10 * time.Second
	}
	db := sql.OpenDB(joiningConnector{stdlib.GetConnector(*config.ConnConfig)})
	db.SetMaxOpenConns(maxConnections)
	db.SetMaxIdleConns(maxConnections)
	if err := db.PingContext(ctx); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	config.MaxConns = 1
	listeners, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &postgres{
		store: s, db: db, config: config.ConnConfig, listeners: listeners,
		node: rand.Text(), committed: make(chan string, 8192),
	}, nil
}

func (e *postgres) reader() reader             { return postgresConn{e.db} }
func (e *postgres) writer() *sql.DB            { return e.db }
func (e *postgres) session(tx *sql.Tx) session { return directSession{postgresConn{tx}, tx} }

func (e *postgres) snapshot(ctx context.Context, fn func(reader) error) error {
	tx, err := e.db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it wrote nothing
	return fn(postgresConn{tx})
}

func (e *postgres) jobDriver() riverdriver.Driver[*sql.Tx] {
	return riverdatabasesql.NewWithPgxListener(e.db, e.listeners)
}

func (e *postgres) close() error {
	e.listeners.Close()
	return e.db.Close()
}

func (e *postgres) write(ctx context.Context, fn func(*Tx) error) error {
	for deadlocks := 0; ; deadlocks++ {
		err := e.attempt(ctx, fn)
		var failure *pgconn.PgError
		if !errors.As(err, &failure) || failure.Code != "40P01" || deadlocks == maxDeadlocks {
			return err
		}
	}
}

func (e *postgres) attempt(ctx context.Context, fn func(*Tx) error) error {
	conn, err := e.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	// A caller who hangs up must not cut a commit off half way.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	tx := beginPipeline(conn)
	defer tx.end(ctx)
	ran, err := e.store.run(ctx, tx, fn)
	if err != nil {
		return err
	}
	err = e.store.opts.Commit(func() error { return tx.commit(ctx) })
	for _, id := range ran.changed {
		select {
		case e.committed <- id:
		default: // watchers also look by themselves now and then
		}
	}
	return err
}

func (e *postgres) run(ctx context.Context) {
	var wg sync.WaitGroup
	wg.Go(func() { e.announce(ctx) })
	for ctx.Err() == nil {
		if err := e.listen(ctx); ctx.Err() == nil {
			e.store.opts.Log.Warn("lost touch with the other nodes", "error", err)
			sleep(ctx, checkEvery)
		}
	}
	wg.Wait()
}

func (e *postgres) announce(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case id := <-e.committed:
			ids := []string{e.node, id}
			for len(ids) < idsPerNotice && len(e.committed) > 0 {
				ids = append(ids, <-e.committed)
			}
			_, err := e.db.ExecContext(ctx, `SELECT pg_notify('countersign', $1)`, strings.Join(slices.Compact(ids), " "))
			if err != nil && ctx.Err() == nil {
				e.store.opts.Log.Warn("could not tell the other nodes of a change", "error", err)
			}
			sleep(ctx, 5*time.Millisecond) // lets the next notice carry many
		}
	}
}

func (e *postgres) listen(ctx context.Context) error {
	conn, err := pgx.ConnectConfig(ctx, e.config)
	if err != nil {
		return err
	}
	defer conn.Close(context.WithoutCancel(ctx))
	if _, err := conn.Exec(ctx, `LISTEN countersign`); err != nil {
		return err
	}
	e.store.changes.publishAll() // anything may have happened while nobody listened
	for {
		notice, err := conn.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		if node, ids, _ := strings.Cut(notice.Payload, " "); node != e.node {
			e.store.changes.publish(strings.Split(ids, " ")...)
		}
	}
}

// alone holds a session lock, which PostgreSQL gives up when the node dies.
func (e *postgres) alone(ctx context.Context, name string, fn func(context.Context) error) error {
	conn, err := pgx.ConnectConfig(ctx, e.config)
	if err != nil {
		return err
	}
	defer conn.Close(context.WithoutCancel(ctx))
	if _, err := conn.Exec(ctx, `SELECT pg_advisory_lock($1)`, lockNumber("alone "+name)); err != nil {
		return err
	}
	ctx, lose := context.WithCancelCause(ctx)
	var wg sync.WaitGroup
	defer wg.Wait()
	defer lose(nil)
	wg.Go(func() {
		for sleep(ctx, checkEvery) {
			if err := conn.Ping(ctx); err != nil {
				lose(err)
			}
		}
	})
	return fn(ctx)
}

// sleep reports whether d passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
