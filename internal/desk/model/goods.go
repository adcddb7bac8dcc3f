package model

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/pricing"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

const belowMinimum = "below_minimum"

// Goods is what code makes of the product, the count and the unit that a model read.
type Goods struct {
	SKU, PartNumber string
	pricing.Goods
	// Raised says that packs came to less than the minimum order, which is now the quantity.
	Raised bool
	// PricedByCode says that the prompt could not show this line's price: it takes
	// a conversion, or a customer's own terms, which no prompt holds.
	PricedByCode bool
}

// count sets a line's product and quantity. It reports whether code alone gives its prices.
func (r *reader) count(line *proposal.Line, l answerLine) (pricedByCode bool) {
	var count *decimal.Decimal
	if quantity := strings.TrimSpace(l.Quantity); plainNumber.MatchString(quantity) {
		line.Quantity, count = proposal.Value(quantity), new(decimal.RequireFromString(quantity))
	} else if quantity != "" {
		r.doubts.add(fmt.Sprintf("The model gave %.40q as a quantity, which is not a plain number.", quantity))
	}
	if r.shown.Count == nil {
		return false
	}
	goods := r.shown.Count(line.SKU, count, head(strings.TrimSpace(l.Unit), 40))
	line.SKU, line.PartNumber, line.Packs, line.Quantity = goods.SKU, goods.PartNumber, goods.Packs, ""
	if goods.Quantity != nil {
		line.Quantity = proposal.Value(goods.Quantity.String())
	}
	if goods.Doubt != "" {
		r.doubts.add(goods.Doubt)
	}
	r.raised = r.raised || goods.Raised
	return goods.PricedByCode
}

// reprice puts code's prices in place of the model's. Where there is none, the price is left to its owner.
func (r *reader) reprice(line proposal.Line, given []answerField) {
	var quantity *decimal.Decimal
	if n, ok := line.Quantity.Decimal(); ok {
		quantity = &n
	}
	for _, asked := range given {
		name, f := asked.Name, r.field(asked.Name)
		if f == nil || !r.policy.Priced(f) {
			continue
		}
		line.Fields[name] = proposal.Field{}
		if value := r.shown.LookUp(f, line.SKU, quantity); value != "" && (name != policy.PriceField || !uncounted(line)) {
			line.Fields[name] = proposal.Field{Value: typed(value, f.Type), SourceRef: f.Source + ":" + line.SKU}
		}
	}
}

// uncounted reports whether the buyer gave a quantity that nothing converts.
func uncounted(line proposal.Line) bool { return line.Packs != nil && line.Quantity == "" }

// withoutQuantity leaves out the phrases that would state one.
func (r *reader) withoutQuantity(names []string) []string {
	return slices.DeleteFunc(names, func(name string) bool { return strings.Contains(r.phrase(name), "{quantity}") })
}

func (r *reader) checkCurrency(line proposal.Line) {
	stated := record.CurrencyIn(line.Fields[policy.PriceField].Value.String())
	if asked := r.shown.Currency; asked != "" && len(stated) == len(asked) && stated != asked {
		r.doubts.add(fmt.Sprintf("The mail speaks of %s, and the price of %.80s is in %s.", asked, line.SKU, stated))
	}
}
