package inbox

import (
	"cmp"
	"fmt"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/card"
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

// farPercent is how far from its record a price must be to look like a slip of the hand.
const farPercent = 20

// farFromRecords says by how much a price differs from the records, if that is far. Where none
// holds for its quantity, the nearest of the product's others counts. Nothing is converted.
func (e *editor) farFromRecords(field formField, is policy.Checked) string {
	c := e.priceContext(field)
	c.Known = is.Expected
	text, _ := c.Read(e.language(), field.text())
	price, ok := record.ReadPrice(text, e.book.Units...)
	if !ok {
		return ""
	}
	var nearest string
	var off decimal.Decimal // in percent
	for _, usual := range c.Usual() {
		listed, _ := record.ReadPrice(usual, e.book.Units...)
		if listed.Currency != "" && listed.Currency != price.Currency || listed.Unit != price.Unit && listed.Unit != "" && price.Unit != "" {
			continue
		}
		by := price.Number.Mul(listed.Per).Div(listed.Number.Mul(price.Per)).Shift(2).Sub(decimal.NewFromInt(100))
		if nearest == "" || by.Abs().LessThan(off.Abs()) {
			nearest, off = usual, by
		}
	}
	var how string
	switch percent := off.Round(0).InexactFloat64(); {
	case percent >= 100:
		how = off.Shift(-2).Add(decimal.NewFromInt(1)).Round(1).String() + " times"
	case percent >= farPercent:
		how = fmt.Sprintf("%.0f%% above", percent)
	case percent <= -farPercent:
		how = fmt.Sprintf("%.0f%% below", min(-percent, 99))
	default:
		return ""
	}
	return card.Line(text) + " is " + how + " the records’ " + card.Clip(nearest, 200) + "."
}

// comparePrices tells the reviewer of each price that is not its record's.
func (e *editor) comparePrices(d policy.Decision) {
	checked := map[string]policy.Checked{}
	for _, f := range d.Fields {
		checked[f.Path] = f
	}
	for _, row := range append(e.keptRows(), &lineRow{fields: e.top, Code: &input{Of: "Price"}}) {
		field, priced := named(row.fields, policy.PriceField)
		is := checked[field.path]
		if !priced || !e.isPrice(field) || is.Verified {
			continue
		}
		if far := e.farFromRecords(field, is); far != "" {
			row.Far, e.Far = far, append(e.Far, row.Code.Of+": "+far)
		} else if is.Expected != "" {
			row.Remarks = append(row.Remarks, "The records give "+card.Clip(is.Expected, 200)+".")
		}
	}
}
