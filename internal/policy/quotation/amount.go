package quotation

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/record"
)

// Goods is how much of a product a row is for.
type Goods struct {
	Quantity decimal.Decimal
	// Unit is the one that the product is sold in, as package record names it. It may be unknown.
	Unit string
	// Packs, if above zero, is the same quantity counted in PackUnit.
	Packs    decimal.Decimal
	PackUnit string
}

// AmountOf returns quantity times price, rounded half up to the currency's
// decimals. It is the only rounding in a quotation. The error is a clause.
// The zero Price is one that was not understood.
func AmountOf(goods Goods, price record.Price) (decimal.Decimal, error) {
	count := goods.Quantity
	switch {
	case !price.Per.IsPositive():
		return decimal.Decimal{}, errors.New("its price is not one plain figure, such as USD 4.20")
	case !count.IsPositive():
		return decimal.Decimal{}, errors.New("it has no quantity")
	case price.Unit == "", price.Unit == goods.Unit, goods.Unit == "" && !record.IsPack(price.Unit):
	case price.Unit == goods.PackUnit && goods.Packs.IsPositive():
		count = goods.Packs
	default:
		return decimal.Decimal{}, fmt.Errorf("its price counts %.40s, and its quantity counts %.40s", price.Unit, cmp.Or(goods.Unit, record.Pieces))
	}
	return count.Mul(price.Number).DivRound(price.Per, record.Decimals(price.Currency)), nil
}

// Money writes an amount with its currency's decimals.
func (l Language) Money(amount decimal.Decimal, currency string) string {
	return l.money(amount, record.Decimals(currency), currency)
}

// Price writes a unit price with all its decimals, and never fewer than its currency has.
func (l Language) Price(p record.Price) string {
	text := l.money(p.Number, max(-p.Number.Exponent(), record.Decimals(p.Currency)), p.Currency)
	switch one := p.Per.Equal(decimal.NewFromInt(1)); {
	case !one:
		return text + " " + l.words[per] + " " + l.Count(p.Per, p.Unit)
	case p.Unit != "" && p.Unit != record.Pieces:
		return text + " " + l.words[per] + " " + l.unit(p.Unit, p.Per)
	}
	return text
}

// CommaDecimal reports whether a comma stands before the decimals.
func (l Language) CommaDecimal() bool { return l.decimals == "," }

// Add puts an amount into the total of its currency.
func (q *Quotation) Add(l Language, amount decimal.Decimal, currency string) {
	at := len(q.Totals)
	for i, total := range q.Totals {
		if total.Currency == currency {
			at = i
		}
	}
	if at == len(q.Totals) {
		q.Totals = append(q.Totals, Total{Currency: currency})
	}
	total := &q.Totals[at]
	total.Sum = total.Sum.Add(amount)
	total.Term = l.Term(Sum, l.Money(total.Sum, currency))
}
