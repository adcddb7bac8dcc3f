package load

import (
	"slices"

	"github.com/countersign-project/countersign/internal/policy/pricing"
	"github.com/countersign-project/countersign/internal/record"
)

const warnCustomer = "customer_unread"

// lintCustomers names the terms that a desk has written down, and that no quotation would use.
func (l *linter) lintCustomers() {
	names := l.p.Customers
	customers, known, left := l.tables[names.Source], map[string]bool{}, placesNamed
	warn := func(source, hint, format string, args ...any) {
		if left--; left >= 0 {
			l.warn(warnCustomer, l.p.Sources[source], "", hint, "in the source %s, "+format, append([]any{source}, args...)...)
		}
	}
	var last record.Row
	for row := range customers.All() {
		known[record.FoldKey(row.Terms().Customer)] = true
		if row.Origin().Withheld != "" {
			continue
		}
		if _, err := pricing.Discount(row); err != nil && row.Unread(pricing.DiscountColumn) == "" {
			warn(names.Source, "write it as 5%", "%v", err)
		}
		if row.Key() == last.Key() && row.Terms().From == last.Terms().From && row.Terms().Until == last.Terms().Until {
			warn(names.Source, "keep one, or list each customer's own addresses", "%s and %s both list %.80s, so neither applies", last.Place(""), row.Place(""), row.Key())
		}
		last = row
	}
	for row := range l.tables[names.Prices].All() {
		if name := row.Terms().Customer; customers.Len() > 0 && name != "" && !known[record.FoldKey(name)] {
			known[record.FoldKey(name)] = true
			warn(names.Prices, "spell the name as "+names.Source+" does, and give that customer an address or a domain", "%s is for %.80q, whom no sender can be", row.Place(""), name)
		}
	}
	l.lintTermsColumn(names.Source, pricing.DiscountColumn)
	l.lintTermsColumn(names.Prices, pricing.PriceColumn)
}

func (l *linter) lintTermsColumn(source, column string) {
	var columns []string
	for row := range l.tables[source].All() {
		if _, has := row.Value(column); has {
			return
		}
		columns = row.Columns()
	}
	// A column that nothing reads may be this one under another title.
	read := []string{pricing.CustomerColumn, pricing.CurrencyColumn, pricing.PartNumberColumn}
	if others := slices.DeleteFunc(slices.Clone(columns), func(name string) bool { return slices.Contains(read, name) }); len(others) > 1 {
		l.warn(warnCustomer, l.p.Sources[source], "", hintAmong(column, columns), "the source %s has no column %s, so none is applied", source, column)
	}
}
