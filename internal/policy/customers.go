package policy

// Customers names the sources of customers' own terms. Both may be empty.
type Customers struct {
	Source string // by address or domain
	Prices string // by product: special prices, and the customers' own part numbers
}

// Holding is a job that changes how a source is read.
type Holding string

// The holdings.
const (
	HoldsCustomers     Holding = "customers"      // a key cell lists addresses and domains
	HoldsSpecialPrices Holding = "special prices" // each row is for one customer
)
