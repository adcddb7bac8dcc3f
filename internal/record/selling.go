package record

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/proposal"
)

// UnitNamed returns the usual name of the unit of goods that all of text stands
// for, or nothing. The words in own are units too.
func UnitNamed(text string, own ...string) string {
	if m := measureNamed(text, own...); m.class != ofTime {
		return m.name
	}
	return ""
}

// Unit returns the usual name of what the row's unit column holds, or nothing.
func (r Row) Unit() string {
	if r.header == nil {
		return ""
	}
	written, _ := r.beside(unitColumns)
	return UnitNamed(written, r.header.ownUnits...)
}

// Title returns a column's title as it is written.
func (r Row) Title(column string) string {
	if i := r.header.Index(column); i >= 0 {
		return r.header.titles[i]
	}
	return ""
}

// With returns the row with another text in a cell that it has. It proves no other currency.
func (r Row) With(column, text string) Row {
	if r.header.json {
		text = string(proposal.Text(text))
	}
	r.cells, r.others = slices.Clone(r.cells), nil
	r.cells[r.header.Index(column)] = text
	return r
}

// CountedIn returns the record for quantities in a unit, which is empty if nobody
// knows it. sizeOf says how much of that unit a pack holds, or gives zero.
// Breaks that it cannot convert choose no row.
func (f Found) CountedIn(unit string, sizeOf func(pack string) decimal.Decimal) Found {
	i := slices.IndexFunc(f.Rows, func(r Row) bool {
		// A bare quantity may be in the goods' own measure, but never in packs of them.
		own := r.Terms().Unit
		return own != "" && own != unit && !r.withheld() && (unit != "" || measures[own].class != ofGoods)
	})
	if i < 0 {
		return f
	}
	r := f.Rows[i]
	pack := r.Terms().Unit
	// Where the row's own unit is the pack, its price may be that of a whole pack.
	doubtful := slices.ContainsFunc(f.Rows, func(r Row) bool { return r.Terms().Least != nil && r.Terms().Unit != pack || IsPack(r.Unit()) })
	if f.packSize = sizeOf(pack); doubtful || !f.packSize.IsPositive() {
		f.Problem = fmt.Sprintf("the break in %s counts %.40s, and %s is sold in %s", r.Place(""), pack, r.key, cmp.Or(unit, Pieces))
	}
	return f
}

// Start returns the least quantity for which one of the rows holds, in the unit that Pick takes.
func (f Found) Start(r Row) decimal.Decimal {
	switch least := r.Terms().Least; {
	case least == nil:
		return decimal.Decimal{}
	case f.packSize.IsPositive():
		return least.Mul(f.packSize)
	default:
		return *least
	}
}

// Covers tells whether any row is for a quantity, on whatever day.
func (f Found) Covers(quantity decimal.Decimal) bool {
	return slices.ContainsFunc(f.Rows, func(r Row) bool { return r.Terms().covers(*f.inBreaks(&quantity)) })
}

// inBreaks returns a quantity, which may be nil, in the unit of the breaks.
func (f Found) inBreaks(quantity *decimal.Decimal) *decimal.Decimal {
	if quantity == nil || !f.packSize.IsPositive() {
		return quantity
	}
	return new(quantity.Div(f.packSize))
}
