package policy

import (
	"slices"

	"github.com/countersign-project/countersign/internal/record"
)

// cells names those that a value was compared with.
func (l *lookup) cells(v *value) []record.Cell {
	if l.rows == nil && !l.list {
		return []record.Cell{l.row.Proving(v.Column, v.text).Cell(v.Source, v.Column)}
	}
	return cellsOf(l.rows, v.Source, v.Column)
}

// breakCells names those of which PriceBreaks made the value that was expected.
func (d *decider) breakCells(v *value, found record.Found) []record.Cell {
	for _, currency := range found.Currencies(d.today()) {
		if in := found.In(currency); slices.Contains(d.p.PriceBreaks(v.Field, in, d.today()), v.is.Expected) {
			rows := in.Breaks(d.today())
			return cellsOf(rows, v.Source, d.p.ColumnOf(v.Field, rows[0]))
		}
	}
	return nil
}

func cellsOf(rows []record.Row, source, column string) []record.Cell {
	cells := make([]record.Cell, len(rows))
	for i, row := range rows {
		cells[i] = row.Cell(source, column)
	}
	return cells
}
