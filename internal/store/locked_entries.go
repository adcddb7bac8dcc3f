package store

import (
	"sync"
	"sync/atomic"
)

// lockedEntries remembers entries, such as API keys, that every call reads. It
// answers only while SQLite's writer holds the write lock, when no other process
// can change one, so it is never out of date. An idle server reads them anew.
type lockedEntries struct {
	open atomic.Pointer[sync.Map] // the stored text by entryName; nil without the lock

	// These belong to whoever has the writer's connection.
	known   *sync.Map
	version int64
}

type entryName struct{ kind, name string }

// locked is called once the lock is taken, with a number that changes when another process commits.
func (l *lockedEntries) locked(version int64) {
	if l.known == nil || version != l.version {
		l.known, l.version = &sync.Map{}, version
	}
	l.stillLocked()
}

func (l *lockedEntries) stillLocked() { l.open.Store(l.known) }

// unlocking is called before the lock is given up.
func (l *lockedEntries) unlocking() { l.open.Store(nil) }

// forget is called before an entry is changed.
func (l *lockedEntries) forget() {
	l.unlocking()
	l.known = nil
}

// entry returns an entry's stored text, which must not be changed, or ErrNotFound.
func (q Queries) entry(kind, name string) (text []byte, err error) {
	var known *sync.Map
	if q.entries != nil {
		known = q.entries.open.Load()
	}
	if known != nil {
		if text, ok := known.Load(entryName{kind, name}); ok {
			return text.([]byte), nil
		}
	}
	err = q.row(`SELECT value FROM entries WHERE kind = $1 AND name = $2`, []any{kind, name}, &text)
	if known != nil && err == nil {
		known.Store(entryName{kind, name}, text)
	}
	return text, err
}

// changeEntries runs a statement that does so, and returns the number of rows that it changed.
func (tx *Tx) changeEntries(statement string, args ...any) (int64, error) {
	if tx.entries != nil {
		tx.entries.forget()
	}
	return tx.exec(statement, args...)
}
