package source

import (
	"cmp"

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
}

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
	r.cells = append(r.cells, make([]string, max(0, i+1-len(r.cells)))...)
	r.typed = append(r.typed, make([]bool, max(0, i+1-len(r.typed)))...)
	r.cells[i], r.typed[i] = from.cell(i), from.isTyped(i)
	delete(r.faults, i)
	if f := from.faults[i]; f != "" {
		r.fault(i, f)
	}
	delete(r.rounded, i)
	if shown, ok := from.rounded[i]; ok {
		r.keepRounding(i, shown)
	}
	delete(r.dates, i)
	if date := from.dates[i]; date != "" {
		r.keepDate(i, date)
	}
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
