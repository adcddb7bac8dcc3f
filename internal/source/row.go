package source

import (
	"cmp"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/record"
)

// row is the cells of one row of a sheet, or the members of one JSON object.
type row struct {
	number   int // from 1, as a spreadsheet shows it
	cells    []string
	typed    []bool         // which cells were stored as numbers; nil if none
	dates    map[int]string // the whole dates of cells that show only a part
	rounded  map[int]rounding
	faults   map[int]record.Fault
	withheld record.Fault
	takenAt  map[int]int // the rows from which cells were taken, as those of a merged range are
	spans    map[int]int // the last column of each cell that is merged across several
	turned   *turn
}

func (r row) clone() row {
	r.cells, r.typed = slices.Clone(r.cells), slices.Clone(r.typed)
	r.dates, r.rounded, r.faults, r.takenAt = maps.Clone(r.dates), maps.Clone(r.rounded), maps.Clone(r.faults), maps.Clone(r.takenAt)
	return r
}

// covering returns the column of the cell that is merged over column i, or i.
func (r *row) covering(i int) int {
	for first, last := range r.spans {
		if first <= i && i <= last {
			return first
		}
	}
	return i
}

// line returns the row in which a cell's value is written.
func (r *row) line(i int) int { return cmp.Or(r.takenAt[i], r.number) }

func (r *row) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

// date returns a cell of a column that holds dates.
func (r *row) date(i int) string { return cmp.Or(r.dates[i], r.cell(i)) }

func (r *row) isTyped(i int) bool { return i < len(r.typed) && r.typed[i] }

func (r *row) fault(i int, f record.Fault) {
	if r.faults == nil {
		r.faults = map[int]record.Fault{}
	}
	r.faults[i] = f
}

// withhold keeps the first cause.
func (r *row) withhold(f record.Fault) { r.withheld = cmp.Or(r.withheld, f) }

// take gives a cell all that another row has in the same column.
func (r *row) take(i int, from row) {
	r.takeCell(i, from, i)
	if delete(r.takenAt, i); from.number != 0 {
		if r.takenAt == nil {
			r.takenAt = map[int]int{}
		}
		r.takenAt[i] = from.line(i)
	}
}

func (r *row) takeCell(i int, from row, column int) {
	r.cells = append(r.cells, make([]string, max(0, i+1-len(r.cells)))...)
	r.typed = append(r.typed, make([]bool, max(0, i+1-len(r.typed)))...)
	r.cells[i], r.typed[i] = from.cell(column), from.isTyped(column)
	delete(r.faults, i)
	if f := from.faults[column]; f != "" {
		r.fault(i, f)
	}
	delete(r.rounded, i)
	if shown, ok := from.rounded[column]; ok {
		r.keepRounding(i, shown)
	}
	delete(r.dates, i)
	if date := from.dates[column]; date != "" {
		r.keepDate(i, date)
	}
}

// place returns the name of the cell in which a value is written.
func (r *row) place(i int) string {
	if t := r.turned; t != nil {
		return record.CellName(t.column, t.lines[min(i, len(t.lines)-1)])
	}
	return record.CellName(i, r.line(i))
}

func (r *row) keepRounding(i int, shown rounding) {
	if r.rounded == nil {
		r.rounded = map[int]rounding{}
	}
	r.rounded[i] = shown
}

func (r *row) keepDate(i int, date string) {
	if r.dates == nil {
		r.dates = map[int]string{}
	}
	r.dates[i] = date
}
