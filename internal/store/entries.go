package store

import (
	"github.com/segmentio/encoding/json"
)

// Table is a small set of named values of one type, kept as JSON. The string
// is its name in the database, which must never change.
type Table[T any] string

// Get returns one value, and whether there is one.
func (t Table[T]) Get(q Queries, name string) (value T, found bool, err error) {
	value, err = only(collect(q, `SELECT value FROM entries WHERE kind = $1 AND name = $2`, []any{string(t), storable(name)}, scanJSON[T]))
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
			err = json.Unmarshal(text, &value)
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
	return tx.do(`INSERT INTO entries (kind, name, value) VALUES ($1, $2, $3)
		ON CONFLICT (kind, name) DO UPDATE SET value = excluded.value`, string(t), storable(name), string(text))
}

// Delete removes a value, and reports whether there was one.
func (t Table[T]) Delete(tx *Tx, name string) (bool, error) {
	n, err := tx.exec(`DELETE FROM entries WHERE kind = $1 AND name = $2`, string(t), storable(name))
	return n == 1, err
}

func scanJSON[T any](row scanner) (value T, err error) {
	var text []byte
	if err = row.Scan(&text); err == nil {
		err = json.Unmarshal(text, &value)
	}
	return value, err
}
