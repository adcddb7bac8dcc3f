// Package pricing works out what a buyer pays: whose terms apply, how packs
// convert, and which price holds. The drafters and the gate both ask it, so they
// cannot disagree. It knows no tier and no owner, and touches no file, network,
// clock or randomness.
package pricing

// The columns of the customers and of their special prices.
const (
	CustomerColumn   = "customer"
	CurrencyColumn   = "currency"
	DiscountColumn   = "discount"
	PartNumberColumn = "part_number"
	PriceColumn      = "unit_price"
)
