package policy

import (
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

const breaksField, priceField, leastField = "quantity_tiers", "unit_price", "moq"

// Find returns the rows of a key, for a quantity in the unit that the product is
// sold in. That is the unit of its minimum order.
func (p *Policy) Find(records record.Finder, source, key string) record.Found {
	return p.Book(records, time.Time{}).Find(source, key)
}

// PriceBreaks returns a product's price breaks as a reply quotes them, once for
// each currency. They need no quantity: they are what all the rows say in the
// field's own column or, if the source has none, the list of its unit prices.
// It is empty for any field but quantity_tiers.
func (p *Policy) PriceBreaks(f *Field, found record.Found, at time.Time) []string {
	if f.Name != breaksField {
		return nil
	}
	var texts []string
	for _, currency := range found.Currencies(at) {
		breaks := found.In(currency).Breaks(at)
		if len(breaks) == 0 {
			continue
		}
		text, _ := breaks[0].Text(f.Column)
		if column := p.ColumnOf(f, breaks[0]); column != f.Column {
			text = record.ListBreaks(breaks, column)
		} else if slices.ContainsFunc(breaks, func(row record.Row) bool { other, _ := row.Text(column); return other != text }) {
			continue
		}
		if text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// verifyBreaks reports whether a value is one of a record's lists of price breaks, and notes the proof.
func (d *decider) verifyBreaks(v *value, found record.Found) bool {
	breaks := d.p.PriceBreaks(v.Field, found, d.today())
	i := slices.IndexFunc(breaks, func(text string) bool { return record.Equal(text, v.text) })
	if i >= 0 {
		v.is.Expected, v.is.Verified = breaks[i], true
		v.is.Cells = d.breakCells(v, found)
	}
	return i >= 0
}

// ColumnOf returns the column of a row that a field's value is made from. It is
// the field's own, except for price breaks that are listed from the unit prices.
func (p *Policy) ColumnOf(f *Field, row record.Row) string {
	if _, has := row.Value(f.Column); has || f.Name != breaksField || row.Terms().Least == nil || p.Actions[proposal.Reply] == nil {
		return f.Column
	}
	if price := p.Actions[proposal.Reply].Fields[priceField]; price != nil && price.Source == f.Source {
		return price.Column
	}
	return f.Column
}
