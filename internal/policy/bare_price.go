package policy

import (
	"errors"
	"slices"

	"github.com/countersign-project/countersign/internal/policy/pricing"
	"github.com/countersign-project/countersign/internal/policy/quotation"
	"github.com/countersign-project/countersign/internal/record"
)

var (
	errNoCurrency = errors.New("write the price with its currency, such as USD 4.20")
	errNoBasis    = errors.New("this product's records count in different ways, so write the price with its currency and how many it is for, such as USD 4.20 per 100")
)

// A PriceContext is what says how a typed price is meant.
type PriceContext struct {
	Book pricing.Book
	SKU  string
	// Known is the line's price from its record or from before, if it has one.
	Known string
	// Quoted holds the currency of each other price in the reply. It is "" for one that names none.
	Quoted []string
}

// Usual returns the prices that a typed one is read beside: the known one, or else the product's
// at any quantity. Of several currencies, those count that the reply uses.
func (c PriceContext) Usual() (texts []string) {
	if _, ok := record.ReadPrice(c.Known, c.Book.Units...); ok {
		return []string{c.Known}
	}
	if c.Book.List.Source == "" || c.SKU == "" {
		return nil
	}
	var used []string
	for _, row := range c.Book.Find(c.Book.List.Source, c.SKU).Valid(c.Book.At) {
		text, _ := row.Text(c.Book.List.Name)
		if price, ok := record.ReadPrice(text, c.Book.Units...); ok {
			if texts = append(texts, text); slices.Contains(c.Quoted, price.Currency) {
				used = append(used, text)
			}
		}
	}
	if len(used) > 0 {
		return used
	}
	return texts
}

// Read returns a typed price in full. A bare figure takes the currency and the "per 100" of the usual
// prices, or else the currency of the reply's other prices. Where those disagree, the error asks for it.
func (c PriceContext) Read(l quotation.Language, typed string) (string, error) {
	units, like := c.Book.Units, ""
	var first record.Price
	var currencies []string
	given, _ := record.ReadPrice(typed, units...)
	for i, text := range c.Usual() {
		price, _ := record.ReadPrice(text, units...)
		if currencies = appendNew(currencies, price.Currency); i == 0 {
			like, first = text, price
		} else if given.Number.IsPositive() && given.Currency+given.Unit == "" && given.Per.IntPart() == 1 && (!price.Per.Equal(first.Per) || price.Unit != first.Unit) {
			return "", errNoBasis
		}
	}
	text, err := l.ReadPrice(typed, like, units...)
	if err != nil || given.Currency != "" {
		return text, err
	}
	if named := slices.DeleteFunc(union(nil, c.Quoted), func(currency string) bool { return currency == "" }); len(currencies) < 2 && first.Currency == "" {
		if currencies = named; len(named) == 0 && (like != "" || len(c.Quoted) > 0 || c.SKU == "") {
			return text, nil // nothing here names a currency
		}
	}
	switch {
	case len(currencies) != 1:
		return "", errNoCurrency
	case record.CurrencyIn(text) != "":
		return text, nil
	}
	return l.ReadPrice(currencies[0]+" "+text, like, units...)
}
