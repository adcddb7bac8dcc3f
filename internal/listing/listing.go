// Package listing works out what a person is shown of the records: each source
// as it was understood, and what in it could not be read. It touches no file,
// network, clock or randomness.
//
// Its strings are plain text from files: whoever puts one into a page escapes it.
package listing

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/text"
)

// Records is one person's look at the sources.
type Records struct {
	Who    approval.Person
	Policy *policy.Policy
	Tables record.Set
	// Finder answers as it does in a decision, so it fails a record that is in doubt.
	Finder record.Finder
	Files  map[string]record.File
	// Now is in the zone whose days the records mean.
	Now time.Time
	// Indexes is shared between looks, so that a page costs no more than its own records.
	Indexes *Indexes
}

// Source is what a person may know of one source.
type Source struct {
	Name, Label string
	// Live says that each record is fetched when it is needed, so there are none to list.
	Live bool
	// Open says that the person may see it. If not, only Others is set below.
	Open bool
	// Others names the owners who may see what this person may not.
	Others []string

	File    record.File
	Sheets  []string
	Columns []Column
	// Absent lists the columns that a field needs and no record has.
	Absent   []string
	Count    int // of records
	Troubles []Trouble

	in      Records
	access  access
	index   *index
	namedIn []string // the sources that may say what its records are called
}

// Sources returns all of them, in the policy's order.
func (r Records) Sources() []*Source {
	declared := slices.SortedFunc(maps.Values(r.Policy.Sources), func(a, b *policy.Source) int {
		if a.Line != b.Line {
			return a.Line - b.Line
		}
		return strings.Compare(a.Name, b.Name)
	})
	all := make([]*Source, len(declared))
	for i, s := range declared {
		all[i] = r.Source(s.Name)
	}
	return all
}

// Source returns nil if the policy has none of that name.
func (r Records) Source(name string) *Source {
	declared := r.Policy.Sources[name]
	if declared == nil {
		return nil
	}
	s := &Source{Name: name, Label: label(name), Live: declared.URL != "", in: r, access: r.accessTo(name), index: &index{}}
	for _, owner := range s.access.owners {
		s.Others = append(s.Others, card.Label(owner))
	}
	if s.Open = s.access.open; !s.Open || s.Live {
		return s
	}
	s.namedIn = r.namingSources(name, s.access)
	s.File, s.Columns, s.index = r.Files[name], s.access.columns, r.Indexes.of(s)
	s.Sheets, s.Absent, s.Count, s.Troubles = s.index.sheets, s.index.absent, len(s.index.keys), s.index.troubles
	return s
}

func label(source string) string { return card.Label(card.SourceWords(source)) }

// Search returns the keys of the records that show every word of a query, in the
// file's order. The record whose key is the query comes first.
func (s *Source) Search(query string) []string {
	words := strings.Fields(text.Fold(query))
	if len(words) == 0 || s.Count == 0 {
		return s.index.keys
	}
	slices.Sort(words)
	words = slices.Compact(words)
	var keys []string
	exact := record.FoldKey(query)
	for i, shown := range s.index.texts() {
		switch key := s.index.keys[i]; {
		case slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(shown, word) }):
		case record.FoldKey(key) == exact:
			keys = slices.Insert(keys, 0, key)
		default:
			keys = append(keys, key)
		}
	}
	return keys
}
