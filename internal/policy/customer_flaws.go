package policy

import (
	"fmt"

	"github.com/countersign-project/countersign/internal/policy/pricing"
	"github.com/countersign-project/countersign/internal/record"
)

// CustomerFlaw is a term that a desk has written down, and that no quotation would use.
type CustomerFlaw struct {
	Source, Key string
	// Why is a clause that names the place, and Hint a clause that says what to do.
	Why, Hint string
}

// CustomerFlaws returns those that Flaws does not find.
func (p *Policy) CustomerFlaws(tables record.Set) (flaws []CustomerFlaw) {
	names := p.Customers
	customers, known := tables[names.Source], map[string]bool{}
	var last record.Row
	for row := range customers.All() {
		known[record.FoldKey(row.Terms().Customer)] = true
		if row.Origin().Withheld != "" {
			continue
		}
		if _, err := pricing.Discount(row); err != nil && row.Unread(pricing.DiscountColumn) == "" {
			flaws = append(flaws, CustomerFlaw{names.Source, row.Key(), err.Error(), "write it as 5%"})
		}
		if row.Key() == last.Key() && row.Terms().From == last.Terms().From && row.Terms().Until == last.Terms().Until {
			why := fmt.Sprintf("%s and %s both list %.80s, so neither applies", last.Place(""), row.Place(""), row.Key())
			flaws = append(flaws, CustomerFlaw{names.Source, row.Key(), why, "keep one, or list each customer's own addresses"})
		}
		last = row
	}
	for row := range tables[names.Prices].All() {
		if name := row.Terms().Customer; customers.Len() > 0 && name != "" && !known[record.FoldKey(name)] {
			known[record.FoldKey(name)] = true
			why := fmt.Sprintf("%s is for %.80q, whom no sender can be", row.Place(""), name)
			flaws = append(flaws, CustomerFlaw{names.Prices, row.Key(), why, "spell the name as " + names.Source + " does, and give that customer an address or a domain"})
		}
	}
	return flaws
}
