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
	slices.SortFunc(starts, decimal.Decimal.Cmp)
	var rows []Row
	for _, start := range slices.CompactFunc(starts, decimal.Decimal.Equal) {
		if row, why := f.Pick(&start, at); why == "" {
			rows = append(rows, row)
		}
	}
	return rows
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
