package listing

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/text"
)

// Indexes remembers what takes a walk through a whole source. The zero value is
// ready, and safe for concurrent use.
type Indexes struct {
	mu     sync.Mutex
	policy *policy.Policy
	tables record.Set
	day    record.Day
	made   map[string]func() *index // by source, and what may be seen of it
}

// An index holds only what the people who share it may see, so that a search
// cannot tell what another column says.
type index struct {
	keys     []string
	sheets   []string
	absent   []string
	troubles []Trouble
	texts    func() []string // all that is shown of each key, folded
}

// of starts afresh when any table changes, since a price break is read with the catalogue's unit.
func (all *Indexes) of(s *Source) *index {
	id, day := fmt.Sprintf("%q %q %q", s.Name, s.access.columns, s.namedIn), record.DayOf(s.in.Now)
	all.mu.Lock()
	if all.policy != s.in.Policy || all.day != day || !maps.Equal(all.tables, s.in.Tables) {
		all.policy, all.tables, all.day, all.made = s.in.Policy, s.in.Tables, day, map[string]func() *index{}
	}
	if all.made[id] == nil {
		all.made[id] = sync.OnceValue(s.newIndex)
	}
	get := all.made[id]
	all.mu.Unlock()
	return get()
}

func (s *Source) newIndex() *index {
	x, absent := &index{}, slices.Clone(s.access.columns)
	for row := range s.in.Tables[s.Name].All() {
		if n := len(x.keys); n == 0 || record.FoldKey(x.keys[n-1]) != record.FoldKey(row.Key()) {
			x.keys = append(x.keys, row.Key())
		}
		if sheet := row.Origin().Sheet; sheet != "" && !slices.Contains(x.sheets, sheet) {
			x.sheets = append(x.sheets, sheet)
		}
		absent = slices.DeleteFunc(absent, func(c Column) bool { _, has := row.Value(c.Name); return has })
	}
	for i := 0; len(x.keys) > 0 && i < len(absent); i++ {
		x.absent = append(x.absent, absent[i].Name)
	}
	x.troubles = s.findTroubles(x.keys)
	x.texts = sync.OnceValue(func() []string {
		texts := make([]string, len(x.keys))
		for i, key := range x.keys {
			texts[i] = s.searched(key)
		}
		return texts
	})
	return x
}

func (s *Source) searched(key string) string {
	shown := []string{key, s.describe(key)}
	for _, row := range s.in.Tables.Find(s.Name, key).Rows {
		terms := row.Terms()
		shown = append(shown, terms.Customer, terms.Currency)
		for _, column := range s.access.columns {
			// Quoting a price is slow, and adds little but the currency to its cell.
			if cell, _ := row.Value(column.Name); terms.Currency != "" && terms.Least != nil && row.Origin().Withheld == "" {
				shown = append(shown, cell.String())
			} else {
				shown = append(shown, s.in.valueAt(s.Name, row, column.Name).Text)
			}
		}
	}
	return text.Fold(strings.Join(shown, "\n"))
}
