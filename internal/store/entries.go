package store

import (
	"context"
	"crypto/rand"
	"encoding/json"

	"github.com/countersign-project/countersign/internal/proposal"
)

// Table is a small set of named values of one type, kept as JSON. The string
// is its name in the database, which must never change.
type Table[T any] string

// Get returns one value, and whether there is one.
func (t Table[T]) Get(q Queries, name string) (value T, found bool, err error) {
	text, err := q.entry(string(t), storable(name))
	if err == nil {
		err = proposal.DecodeQuickly(text, &value)
	}
	return value, err == nil, optional(err)
}

// All returns every value, in the order of their names.
func (t Table[T]) All(q Queries) ([]T, error) {
	return collect(q, `SELECT value FROM entries WHERE kind = $1 ORDER BY name`, []any{string(t)}, scanJSON[T])
}

// ByName returns every value under its name.
func (t Table[T]) ByName(q Queries) (map[string]T, error) {
	all := map[string]T{}
	err := q.each(`SELECT name, value FROM entries WHERE kind = $1`, []any{string(t)}, func(row scanner) error {
		var name string
		var text []byte
		var value T
		err := row.Scan(&name, &text)
		if err == nil {
			err = proposal.DecodeQuickly(text, &value)
		}
		all[name] = value
		return err
	})
	return all, err
}

// Put stores a value, in place of any other of that name.
func (t Table[T]) Put(tx *Tx, name string, value T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	_, err = tx.changeEntries(`INSERT INTO entries (kind, name, value) VALUES ($1, $2, $3)
		ON CONFLICT (kind, name) DO UPDATE SET value = excluded.value`, string(t), storable(name), string(text))
	return err
}

// Delete removes a value, and reports whether there was one.
func (t Table[T]) Delete(tx *Tx, name string) (bool, error) {
	n, err := tx.changeEntries(`DELETE FROM entries WHERE kind = $1 AND name = $2`, string(t), storable(name))
	return n == 1, err
}

func scanJSON[T any](row scanner) (value T, err error) {
	var text []byte
	if err = row.Scan(&text); err == nil {
		err = proposal.DecodeQuickly(text, &value)
	}
	return value, err
}

const secrets Table[[]byte] = "secret"

// Secret returns 32 random bytes that every node shares under that name, for good.
func (s *Store) Secret(ctx context.Context, name string) ([]byte, error) {
	secret, found, err := secrets.Get(s.Read(ctx), name)
	if found || err != nil {
		return secret, err
	}
	err = s.Write(ctx, func(tx *Tx) error {
		if err := tx.Lock("secret " + name); err != nil {
			return err
		}
		if secret, found, err = secrets.Get(tx.Queries, name); found || err != nil {
			return err
		}
		secret = make([]byte, 32)
		_, _ = rand.Read(secret) // never fails
		return secrets.Put(tx, name, secret)
	})
	return secret, err
}
