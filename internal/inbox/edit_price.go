package inbox

import (
	"cmp"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

// priceContext gathers what says how a price that is typed into a field is meant.
func (e *editor) priceContext(field formField) policy.PriceContext {
	c := policy.PriceContext{Book: e.book, Known: field.checked.Expected}
	if own := field.value().String(); c.Known == "" && record.CurrencyIn(own) != "" {
		c.Known = own
	}
	for _, row := range e.keptRows() {
		switch price, priced := named(row.fields, policy.PriceField); {
		case !priced:
		case price.path == field.path:
			c.SKU = e.next.Lines[row.at].SKU
		case price.text() != "":
			c.Quoted = append(c.Quoted, cmp.Or(record.CurrencyIn(price.text()), record.CurrencyIn(price.checked.Expected)))
		}
	}
	if currency := e.currency(); len(c.Quoted) == 0 && currency != "" {
		c.Quoted = []string{currency}
	}
	return c
}
