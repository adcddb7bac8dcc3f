package record

import (
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"
)

// Currencies returns those that a record is listed in on at's day, in the
// source's order. The first is the one that Pick gives. A row with none counts as "".
func (f Found) Currencies(at time.Time) []string {
	var all []string
	for _, r := range f.Valid(at) {
		if currency := r.Terms().Currency; !slices.Contains(all, currency) {
			all = append(all, currency)
		}
	}
	return all
}

// In returns the rows that are in one currency. If there are any, a break that
// names no currency stays among them, since it ends the break below it.
func (f Found) In(currency string) Found {
	listed := slices.ContainsFunc(f.Rows, func(r Row) bool { return r.Terms().Currency == currency })
	f.Rows = slices.DeleteFunc(slices.Clone(f.Rows), func(r Row) bool {
		t := r.Terms()
		return t.Currency != currency && (!listed || t.Currency != "" || t.Least == nil)
	})
	return f
}

// Breaks returns the row that holds at each quantity where a price begins, from the smallest up.
func (f Found) Breaks(at time.Time) []Row {
	var starts []decimal.Decimal
	for _, r := range f.Valid(at) {
		if r.Terms().Least != nil {
			starts = append(starts, f.Start(r))
		}
	}
	var rows []Row
	for _, start := range f.Reachable(starts) {
		if row, why := f.Pick(&start, at); why == "" {
			rows = append(rows, row)
		}
	}
	return rows
}

// From returns the record for orders of at least a quantity. Its Breaks leave out those that end below that.
func (f Found) From(minimum decimal.Decimal) Found {
	f.minimum = minimum
	return f
}

// Reachable sorts the quantities at which prices begin, and keeps those that an order can have.
func (f Found) Reachable(starts []decimal.Decimal) []decimal.Decimal {
	slices.SortFunc(starts, decimal.Decimal.Cmp)
	starts = slices.CompactFunc(starts, decimal.Decimal.Equal)
	for len(starts) > 1 && !starts[1].GreaterThan(f.minimum) {
		starts = starts[1:]
	}
	return starts
}

// Number returns the figure in a cell, or the start of its range.
func (r Row) Number(column string) (decimal.Decimal, bool) {
	text, proven := r.Text(column)
	if !proven {
		return decimal.Decimal{}, false
	}
	f, ok := readFigure(text, r.header.ownUnits)
	return f.least, ok
}

// ListBreaks writes out a column of Breaks, as in "200+: USD 4.20; 1000+: USD 3.95".
// It is empty if any of the cells is.
func ListBreaks(breaks []Row, column string) string {
	items := make([]string, len(breaks))
	for i, row := range breaks {
		price, ok := row.Text(column)
		if !ok {
			return ""
		}
		t, upTo := row.Terms(), "+"
		if t.Most != nil {
			upTo = "-" + t.Most.String()
		}
		if t.Unit != "" && t.Unit != Pieces {
			upTo += " " + t.Unit
		}
		items[i] = t.Least.String() + upTo + ": " + price
	}
	return strings.Join(items, "; ")
}
