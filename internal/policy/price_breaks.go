package policy

import (
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

const breaksField, priceField = "quantity_tiers", "unit_price"

// PriceBreaks returns a product's price breaks as a reply quotes them, once for
// each currency. They need no quantity: they are what all the rows say in the
// field's own column or, if the source has none, the list of its unit prices.
// It is empty for any field but quantity_tiers.
func (p *Policy) PriceBreaks(f *Field, found record.Found, at time.Time) []string {
	if f.Name != breaksField {
		return nil
	}
	var price *Field
	if reply := p.Actions[proposal.Reply]; reply != nil {
		price = reply.Fields[priceField]
	}
	var texts []string
	for _, currency := range found.Currencies(at) {
		breaks := found.In(currency).Breaks(at)
		if len(breaks) == 0 {
			continue
		}
		_, hasColumn := breaks[0].Value(f.Column)
		text, _ := breaks[0].Text(f.Column)
		switch differs := func(row record.Row) bool { other, _ := row.Text(f.Column); return other != text }; {
		case !hasColumn && price != nil && price.Source == f.Source:
			text = record.ListBreaks(breaks, price.Column)
		case slices.ContainsFunc(breaks, differs):
			continue
		}
		if text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}
