package proposal

import "github.com/shopspring/decimal"

// Packs says that a line's quantity is Count packs of Size each.
type Packs struct {
	Count Value  `json:"count"`
	Unit  string `json:"unit"` // as package record names it, such as "cartons"
	// Size is in the unit that the product is sold in. It is absent if nobody knows it.
	Size Value `json:"size,omitempty"`
	// Per is how many of Unit make Size, where the buyer counts in the smaller unit: 5 metres make 1 reel. Default 1.
	Per Value `json:"per,omitempty"`
}

// Quantity returns what the packs come to. It reports false unless every figure is a number above zero.
func (p Packs) Quantity() (decimal.Decimal, bool) {
	count, _ := p.Count.Decimal()
	size, _ := p.Size.Decimal()
	per, _ := p.Per.Decimal()
	switch {
	case !count.IsPositive() || !size.IsPositive() || p.Per != "" && !per.IsPositive():
		return decimal.Decimal{}, false
	case p.Per == "":
		return count.Mul(size), true
	}
	return count.Mul(size).Div(per), true
}
