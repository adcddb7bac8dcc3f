package policy

import (
	"iter"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
)

// Flaw is something in a row that a field or a rule cannot use.
type Flaw struct {
	Row record.Row
	// Column is empty for a break that no quantity can reach.
	Column string
	// Why is a clause that names the place.
	Why string
}

// Flaws yields those of a source's rows that are not withheld, in the file's order.
func (p *Policy) Flaws(source *Source, tables record.Set) iter.Seq[Flaw] {
	return func(yield func(Flaw) bool) {
		lastKey := ""
		for row := range tables[source.Name].All() {
			if row.Origin().Withheld != "" {
				continue
			}
			for _, column := range source.Columns {
				if why := row.Unread(column); why != "" && !yield(Flaw{row, column, why}) {
					return
				}
			}
			for _, column := range row.Columns() {
				if row.Faulty(column) && !slices.Contains(source.Columns, column) && p.rulesRead(source.Name, column) && !yield(Flaw{row, column, row.Unread(column)}) {
					return
				}
			}
			if row.Terms().Unit != "" && row.Key() != lastKey {
				lastKey = row.Key()
				if why := p.Find(tables, source.Name, lastKey).Problem; why != "" && !yield(Flaw{row, "", why}) {
					return
				}
			}
		}
	}
}

func (p *Policy) rulesRead(source, column string) bool {
	for _, action := range p.Actions {
		for _, rule := range action.Rules {
			if column != "" && strings.Contains(rule.When, source) && strings.Contains(rule.When, column) {
				return true
			}
		}
	}
	return false
}
