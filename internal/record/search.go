package record

import (
	"slices"
	"strings"
	"sync"

	"github.com/countersign-project/countersign/internal/proposal"
)

// MaxMatches is the most keys that a search returns.
const MaxMatches = 10

// maxInitials is how many namesakes have their initial looked at. The rest are taken to fit.
const maxInitials = 200

// Query asks for records by something other than their key.
type Query struct {
	Columns []string
	// ByName asks for the records whose columns hold every word of Text between
	// them. Otherwise a cell, or an item of a list in it, must be Text.
	ByName bool
	Text   string
	// Initial, if set, is a letter that some other word of the name must start with.
	Initial string
}

// kind is equal for the queries that one index answers.
func (q Query) kind() string {
	kind := "\x00value\x00"
	if q.ByName {
		kind = "\x00name\x00"
	}
	return kind + strings.Join(q.Columns, "\x00")
}

func (q Query) terms(text string) (terms []string) {
	if !q.ByName {
		return []string{Identifier(text)}
	}
	for _, w := range NameWords(text) {
		terms = append(terms, w.Folded)
	}
	return terms
}

// Identifier returns the form in which two spellings of an address, an id or an
// account number are equal. Only the letters A to Z lose their case, since others
// have look-alikes, and only a long number loses its spaces.
func Identifier(text string) string {
	id, digits := []byte(strings.TrimSpace(text)), 0
	for i, b := range id {
		if 'A' <= b && b <= 'Z' {
			id[i] |= 0x20
		} else if isDigit(b) {
			digits++
		}
	}
	if digits >= 9 && !slices.Contains(id, '@') {
		id = slices.DeleteFunc(id, func(b byte) bool { return b == ' ' })
	}
	return string(id)
}

// Texts returns a cell as text or, if it is a list, each of its items.
func (r Row) Texts(column string) (texts []string) {
	cell, _ := r.Value(column)
	items := cell.Items()
	if items == nil {
		items = []proposal.Value{cell}
	}
	for _, item := range items {
		if kind := item.Kind(); (kind == proposal.String || kind == proposal.Number) && strings.TrimSpace(item.String()) != "" {
			texts = append(texts, item.String())
		}
	}
	return texts
}

// An index gives, for each term, the ascending positions of the keys whose rows have it.
type index map[string][]int32

// Prepare builds the index that answers such queries, so that the first of them need not.
func (t *Table) Prepare(q Query) { t.indexFor(q) }

func (t *Table) indexFor(q Query) index {
	build, ok := t.indexes.Load(q.kind())
	if !ok {
		build, _ = t.indexes.LoadOrStore(q.kind(), sync.OnceValue(func() index { return t.buildIndex(q) }))
	}
	return build.(func() index)()
}

// buildIndex takes in lapsed and hidden rows too: a name that one of them shares is still in doubt.
func (t *Table) buildIndex(q Query) index {
	built := index{}
	for i, rows := range t.keys {
		for _, row := range rows {
			for _, column := range q.Columns {
				for _, term := range q.termsOf(row, column) {
					if at := built[term]; len(at) == 0 || at[len(at)-1] != int32(i) {
						built[term] = append(at, int32(i))
					}
				}
			}
		}
	}
	return built
}

func (q Query) termsOf(row Row, column string) (terms []string) {
	for _, text := range row.Texts(column) {
		terms = append(terms, q.terms(text)...)
	}
	return terms
}

func (q Query) fitsInitial(rows []Row, typed []string) bool {
	fits := func(term string) bool { return strings.HasPrefix(term, q.Initial) && !slices.Contains(typed, term) }
	return q.Initial == "" || slices.ContainsFunc(rows, func(row Row) bool {
		return slices.ContainsFunc(q.Columns, func(column string) bool { return slices.ContainsFunc(q.termsOf(row, column), fits) })
	})
}

// Search implements Finder.
func (s Set) Search(source string, q Query) (keys []string) {
	t, terms := s[source], q.terms(q.Text)
	if t.Len() == 0 || len(terms) == 0 {
		return nil
	}
	built, having := t.indexFor(q), make([][]int32, len(terms))
	for i, term := range terms {
		having[i] = built[term]
	}
	for i, at := range slices.MinFunc(having, func(a, b []int32) int { return len(a) - len(b) }) {
		lacks := func(positions []int32) bool { _, has := slices.BinarySearch(positions, at); return !has }
		if !slices.ContainsFunc(having, lacks) && (i >= maxInitials || q.fitsInitial(t.keys[at], terms)) {
			if keys = append(keys, t.keys[at][0].key); len(keys) == MaxMatches {
				break
			}
		}
	}
	return keys
}
