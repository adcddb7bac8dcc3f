package record

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Limits that keep a lookup quick.
const (
	MaxRowsPerKey = 1000
	MaxKeyBytes   = 1000
)

// ErrDuplicate is the error for a row that has the key and the terms of another.
var ErrDuplicate = errors.New("duplicate key")

// Table is the records of one source. Once filled, it is safe to share.
type Table struct {
	keys      [][]Row        // in the file's order
	index     map[string]int // by folded key
	names     names
	problem   string
	displaced []Row    // hidden or struck rows that have the key and the terms of another
	indexes   sync.Map // by Query.kind: a func() index
}

// NewTable returns an empty table with room for that many keys.
func NewTable(keys int) *Table {
	return &Table{keys: make([][]Row, 0, keys), index: make(map[string]int, keys), names: make(names, keys)}
}

// Missing returns a table that proves nothing, and answers each lookup with the reason.
func Missing(problem string) *Table { return &Table{problem: problem} }

// Add adds a row. With ErrDuplicate it returns the position, among the rows of
// its key, of the row that was there first. A hidden or struck row is never a duplicate:
// it gives way to the other.
func (t *Table) Add(r Row) (first int, err error) {
	if r.key == "" || len(r.key) > MaxKeyBytes {
		return 0, fmt.Errorf("a key must have between 1 and %d bytes", MaxKeyBytes)
	}
	folded := FoldKey(r.key)
	at, known := t.index[folded]
	if !known {
		t.index[folded] = len(t.keys)
		t.keys = append(t.keys, []Row{r})
		t.names.add(r.key, folded)
		return 0, nil
	}
	if len(t.keys[at]) >= MaxRowsPerKey {
		return 0, fmt.Errorf("one key may have at most %d rows", MaxRowsPerKey)
	}
	for i, other := range t.keys[at] {
		switch {
		case !r.Terms().clashes(other.Terms()):
			continue
		case r.setAside():
			t.displaced = append(t.displaced, r)
		case other.setAside():
			t.displaced, t.keys[at][i] = append(t.displaced, other), r
		default:
			return i, ErrDuplicate
		}
		return 0, nil
	}
	t.keys[at] = append(t.keys[at], r)
	return 0, nil
}

// SetAside keeps a withheld row that has no key, so that Withheld can name it.
func (t *Table) SetAside(r Row) { t.displaced = append(t.displaced, r) }

// Len returns the number of keys.
func (t *Table) Len() int {
	if t == nil {
		return 0
	}
	return len(t.keys)
}

// All yields every row, key by key, in the file's order. A nil table has none.
func (t *Table) All() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for i := range t.Len() {
			for _, r := range t.keys[i] {
				if !yield(r) {
					return
				}
			}
		}
	}
}

// FoldKey returns the form in which keys compare.
func FoldKey(key string) string {
	var room [64]byte
	if folded := foldKey(room[:0], key); string(folded) != key {
		return string(folded)
	}
	return key
}

func foldKey(to []byte, key string) []byte {
	for _, r := range strings.TrimSpace(key) {
		switch {
		case r >= utf8.RuneSelf:
			to = utf8.AppendRune(to, unicode.ToLower(r))
		case 'A' <= r && r <= 'Z':
			to = append(to, byte(r)|0x20)
		default:
			to = append(to, byte(r))
		}
	}
	return to
}

// Set is a Finder over tables, by source name.
type Set map[string]*Table

// Find implements Finder.
func (s Set) Find(source, key string) Found {
	t := s[source]
	if t == nil {
		return Found{Problem: "the source " + source + " has no records"}
	}
	var room [64]byte
	if at, ok := t.index[string(foldKey(room[:0], key))]; ok {
		return Found{Rows: t.keys[at]}
	}
	return Found{Problem: t.problem}
}

// Named implements Finder.
func (s Set) Named(source, text string) []string {
	if t := s[source]; t.Len() > 0 {
		return t.names.in(text)
	}
	return nil
}
