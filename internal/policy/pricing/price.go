package pricing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/record"
)

// Price is what a buyer pays for one product.
type Price struct {
	// Text is the price as a reply quotes it. If it is empty, Why says why, as a clause.
	Text, Why string
	// Failed means that nobody knows whether there is a price.
	Failed bool
	// Working says how a customer's own price comes about. It is empty for a list price.
	Working string
	// Cells are those that it was made from.
	Cells []record.Cell
	// Until is the last day on which it holds, if there is one.
	Until record.Day
	// Remarks are sentences that a person must read before it leaves.
	Remarks []string

	row    record.Row // holds Text in its column
	column string
}

// Proves tells whether a value equals the price as a person reads them.
func (p Price) Proves(value string) bool {
	return p.Text != "" && (value == p.Text || p.row.Proves(p.column, value) || record.Equal(value, p.Text))
}

// Currency returns that of the price, or nothing.
func (p Price) Currency() string { return record.CurrencyIn(p.Text) }

// Lacks tells whether the price is surely in another currency. "$" could be any dollar.
func (p Price) Lacks(currency string) bool {
	return len(currency) == 3 && len(p.Currency()) == 3 && p.Currency() != currency
}

// Price returns the buyer's special price or, without one, the list price less
// their discount. The quantity may be nil. asked is the currency that the buyer
// asked for, if any. It counts where the records have it, and nothing is converted.
func (b Book) Price(buyer Buyer, sku string, quantity *decimal.Decimal, asked string) Price {
	list := b.pick(b.Find(b.List.Source, sku), b.List, quantity, asked, buyer.Currency)
	if buyer.Name == "" {
		return list
	}
	list = b.discounted(buyer, list)
	price := b.special(buyer, sku, quantity, asked)
	switch {
	case price.Text == "":
		if price.Why != "" {
			list.remark("The special price of %.80s for %.80s is not used: in %s, %s.", buyer.Name, sku, b.Special, strings.TrimSuffix(price.Why, "."))
		}
		price = list
	case price.Lacks(asked) && list.Currency() == asked:
		list.remark("%.80s has a special price of %s for %.80s. It is not in %s, so it is not used.", buyer.Name, price.Text, sku, asked)
		price = list
	case costsLess(list, price):
		price.remark("For %.80s, the list would give %s, which is less than the special price.", sku, list.Text)
	}
	if price.Lacks(buyer.Currency) && !b.listedIn(sku, buyer.Currency) {
		price.remark("%.80s buys in %s, and %.80s has no price in it.", buyer.Name, buyer.Currency, sku)
	}
	price.Until = earlier(price.Until, buyer.row.Terms().Until)
	return price
}

func (p *Price) remark(format string, args ...any) {
	p.Remarks = append(p.Remarks, fmt.Sprintf(format, args...))
}

func (b Book) pick(found record.Found, column Column, quantity *decimal.Decimal, currencies ...string) Price {
	row, why := b.InCurrency(found, currencies...).Pick(quantity, b.At)
	if why != "" {
		return Price{Why: why, Failed: found.Failed}
	}
	text, ok := row.Text(column.Name)
	if !ok {
		return Price{Why: cmp.Or(row.Unread(column.Name), "its record leaves it empty")}
	}
	// A row from Pick also proves the other currencies, and they have workings of their own.
	cell, _ := row.Value(column.Name)
	return Price{
		Text: text, Cells: []record.Cell{row.Cell(column.Source, column.Name)}, Until: row.Terms().Until,
		row: row.With(column.Name, cell.String()), column: column.Name,
	}
}

// discounted rounds half up to the decimals of the list price, and to no fewer than its currency has.
func (b Book) discounted(buyer Buyer, list Price) Price {
	if list.Text == "" || buyer.discount.IsZero() {
		return list
	}
	listed, ok := record.ReadPrice(list.Text, b.Units...)
	places := max(-listed.Number.Exponent(), record.Decimals(listed.Currency))
	net := listed.Number.Mul(hundred.Sub(buyer.discount)).Shift(-2).Round(places)
	if !ok || !net.IsPositive() {
		return Price{Why: fmt.Sprintf("%s%% cannot be taken off the list price %.40q", buyer.discount, list.Text)}
	}
	list.Working = fmt.Sprintf("List price %s less %s%% agreed with %.80s", list.Text, buyer.discount, buyer.Name)
	list.Cells = append(list.Cells, buyer.row.Cell(b.Customers, DiscountColumn))
	cell, _ := list.row.Value(list.column)
	for n := range record.Numbers(cell.String()) {
		list.rewrite(cell.String()[:n.Start] + net.StringFixed(places) + cell.String()[n.End:])
		break
	}
	if made, _ := record.ReadPrice(list.Text, b.Units...); !made.Number.Equal(net) {
		return Price{Why: fmt.Sprintf("%s%% cannot be taken off the list price %.40q", buyer.discount, cell.String())}
	}
	return list
}

func (p *Price) rewrite(cell string) {
	p.row = p.row.With(p.column, cell)
	p.Text, _ = p.row.Text(p.column)
}

// special gives neither a Text nor a Why if no special price was ever meant for the quantity.
func (b Book) special(buyer Buyer, sku string, quantity *decimal.Decimal, asked string) Price {
	found := b.specialRows(buyer, sku)
	if found.Problem == "" && !found.Failed && (len(found.Rows) == 0 || quantity != nil && !found.Covers(*quantity)) {
		return Price{}
	}
	price := b.pick(found, Column{b.Special, PriceColumn}, quantity, asked, buyer.Currency)
	if price.Text == "" {
		return price
	}
	if listed := b.currencies(sku); price.Currency() == "" && len(listed) > 0 {
		// A bare figure is in the customer's currency, or in the only one that there is.
		currency := cmp.Or(buyer.Currency, listed[0])
		if !slices.Contains(listed, currency) || buyer.Currency == "" && len(listed) > 1 {
			return Price{Why: price.row.Place(PriceColumn) + " has no currency"}
		}
		if price.rewrite(currency + " " + price.Text); price.Text == "" {
			return Price{Why: price.row.Unread(PriceColumn)}
		}
	}
	price.Working = fmt.Sprintf("Special price agreed with %.80s", buyer.Name)
	if price.Until != 0 {
		price.Working += ", until " + price.Until.String()
	}
	if !buyer.discount.IsZero() {
		price.Working += fmt.Sprintf(", without their %s%% on top", buyer.discount)
	}
	price.Cells = append(price.Cells, buyer.row.Cell(b.Customers, CustomerColumn))
	return price
}

// specialRows leaves out those that only give a part number.
func (b Book) specialRows(buyer Buyer, sku string) record.Found {
	if b.Special == "" {
		return record.Found{}
	}
	found := b.find(b.Special, sku, buyer.Name)
	found.Rows = slices.DeleteFunc(slices.Clone(found.Rows), func(r record.Row) bool {
		cell, _ := r.Value(PriceColumn)
		return cell.String() == "" && !r.Faulty(PriceColumn) && r.Terms().Least == nil
	})
	return found
}

// currencies returns those in which a product has a list price.
func (b Book) currencies(sku string) (all []string) {
	for _, row := range b.rowsOf(b.List.Source, sku) {
		text, _ := row.Text(b.List.Name)
		if currency := record.CurrencyIn(text); currency != "" && !slices.Contains(all, currency) {
			all = append(all, currency)
		}
	}
	return all
}

func (b Book) listedIn(sku, currency string) bool {
	return slices.Contains(b.currencies(sku), currency)
}

func costsLess(a, b Price) bool {
	x, okX := record.ReadPrice(a.Text)
	y, okY := record.ReadPrice(b.Text)
	return okX && okY && x.Currency == y.Currency && x.Unit == y.Unit && x.Number.Mul(y.Per).LessThan(y.Number.Mul(x.Per))
}
