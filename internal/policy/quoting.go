package policy

import (
	"cmp"
	"maps"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/policy/pricing"
	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/proposal"
)

// everyLineStates lists what a quotation says of each product, whatever the buyer asked.
var everyLineStates = []string{LeastField, LeadTimeField, ShippingField}

// RecordValue returns what the records give a buyer for a field of the reply, or else
// why they give nothing, as a clause. The quantity may be nil, and the currency empty.
func (p *Policy) RecordValue(book pricing.Book, buyer pricing.Buyer, f *Field, key string, quantity *decimal.Decimal, currency string) (value, why string) {
	if own, ok := p.OwnPrice(book, buyer, f, key, quantity, currency); ok {
		return own.Text, own.Why
	}
	found := book.InCurrency(book.Find(f.Source, key), currency, buyer.Currency)
	if f.Name == breaksField {
		found = book.Orderable(key, found)
	}
	if breaks := p.PriceBreaks(f, found, book.At); len(breaks) > 0 {
		return breaks[0], ""
	}
	row, why := found.Pick(quantity, book.At)
	if why != "" {
		return "", why
	}
	value, ok := row.Text(f.Column)
	if !ok {
		return "", cmp.Or(row.Unread(f.Column), "its record leaves it empty")
	}
	return value, ""
}

// Completed returns a line with all that the records say for a quotation's table,
// and without the sentences that the table replaces.
func (p *Policy) Completed(book pricing.Book, line proposal.Line) proposal.Line {
	given := line.Fields
	line.Fields = map[string]proposal.Field{}
	maps.Copy(line.Fields, given)
	for _, name := range everyLineStates {
		f := p.Actions[proposal.Reply].Fields[name]
		if _, has := given[name]; has || f == nil || f.Source == "" || f.Tier >= HumanOnly {
			continue
		}
		if value, _ := p.RecordValue(book, pricing.Buyer{}, f, line.SKU, QuantityOf(line), ""); value != "" {
			line.Fields[name] = proposal.Field{Value: proposal.Text(value), SourceRef: f.Source + ":" + line.SKU}
		}
	}
	line.Template = strings.TrimSpace(reply.WithoutSentences(line.Template, append([]string{PriceField}, everyLineStates...)...))
	return line
}

// QuantityOf returns a line's quantity, or nil unless it is a number above zero.
func QuantityOf(line proposal.Line) *decimal.Decimal { return quantityIn(line.Quantity) }

// Describe returns a product's name in a language, or else its only one, from the first source that has any.
func Describe(book pricing.Book, sku, language string) string {
	base, _, _ := strings.Cut(language, "-")
	for _, source := range book.Products {
		for _, row := range book.Records.Find(source, sku).Valid(book.At) {
			for _, column := range []string{"name_" + base, "description_" + base, "name", "description", "product", "title"} {
				if text, ok := row.Text(column); ok && !sameKey(text, sku) {
					return oneLine(text)
				}
			}
		}
	}
	return ""
}
