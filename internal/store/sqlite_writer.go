package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ncruces/go-sqlite3"
)

const (
	// maxGroup bounds how many writes share one commit, and so how long the first waits.
	maxGroup = 128
	// otherProcessPoll is how often the writer looks for commits by another process.
	otherProcessPoll = 250 * time.Millisecond
)

type queuedWrite struct {
	fn   func(*Tx) error
	err  error
	done chan struct{}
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

// commit runs first, and every write that is waiting, in one transaction.
// Nobody hears anything before the commit, not even a refusal: it may rest on
// an earlier write of the group.
func (e *sqlite) commit(first *queuedWrite) {
	group := []*queuedWrite{first}
	for waiting := true; waiting; {
		waiting = e.take(&group)
	}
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
	// The job queue shares this connection, and must not get it before the joiner has finished with a commit.
	conn, err := e.db.Conn(context.Background())
	if err != nil {
		return -1, err
	}
	defer conn.Close()
	tx, err := conn.BeginTx(context.Background(), nil)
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
	// Late writes join only while the group has taken less time than a commit does. Otherwise
	// every caller ends up in one group, and the writer is idle while they are all answered.
	began, in := time.Now(), e.session(tx)
	for i := 0; i < len(*group) || time.Since(began) < e.lastCommit && e.take(group); i++ {
		w := (*group)[i]
		var ran *Tx
		if ran, w.err = e.store.run(context.Background(), in, w.fn); w.err != nil && (ran.wrote || isSQLite(w.err)) {
			return i, nil
		}
	}
	e.store.entries.unlocking()
	began = time.Now()
	err = e.store.opts.Commit(func() error { return e.wal.commit(tx.Commit) })
	if e.lastCommit = time.Since(began); err != nil {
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
