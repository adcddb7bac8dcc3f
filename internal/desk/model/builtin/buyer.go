package builtin

import (
	"slices"

	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/policy/pricing"
	"github.com/countersign-project/countersign/internal/record"
)

// partNumbers holds one customer's own codes, as a catalogue holds its codes.
type partNumbers struct {
	codes   map[string][]int32
	longest int
}

// partNumbersOf indexes those of the catalogue's products, by the customer's folded name.
func (c *catalogue) partNumbersOf(special *record.Table) map[string]partNumbers {
	all := map[string]partNumbers{}
	for row := range special.All() {
		key, length := codeKey(pricing.PartNumber(row))
		id, listed := c.idOf(row.Key())
		if key == "" || !listed {
			continue
		}
		customer := record.FoldKey(row.Terms().Customer)
		own := all[customer]
		if own.codes == nil {
			own.codes = map[string][]int32{}
		}
		post(own.codes, key, id)
		all[customer] = partNumbers{own.codes, max(own.longest, length)}
	}
	return all
}

func codeKey(code string) (key string, length int) {
	tokens, _ := tokenize(code)
	for _, t := range tokens {
		key += t.text
	}
	return key, len(tokens)
}

func (c *catalogue) idOf(sku string) (int32, bool) {
	key, _ := codeKey(sku)
	for _, id := range c.codes[key] {
		if record.FoldKey(c.rows[id].Key()) == record.FoldKey(sku) {
			return id, true
		}
	}
	return 0, false
}

// withCode returns the products that a code may mean: the desk's, and those that the buyer calls so.
func (c *catalogue) withCode(key string) []int32 {
	if c.own[key] == nil {
		return c.codes[key]
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(c.codes[key], c.own[key]))))
}

// forSender returns the drafter with the sender's own terms and part numbers, and nobody else's.
func (d *Drafter) forSender(req model.Request) *Drafter {
	buyer := d.book(d.rules.Files()).Buyer(req.Recipient, req.Authenticated)
	if buyer.Name == "" || d.catalogue == nil {
		return d
	}
	theirs, own := *d, d.partNumbers[record.FoldKey(buyer.Name)]
	theirs.buyer, theirs.catalogue = buyer, new(*d.catalogue)
	theirs.catalogue.own, theirs.catalogue.longest = own.codes, max(d.catalogue.longest, own.longest)
	return &theirs
}

func (d *Drafter) book(records record.Finder) pricing.Book { return d.policy.Book(records, d.now()) }

// partNumber returns the buyer's own code for a product, unless they have several.
func (d *Drafter) partNumber(records record.Finder, sku string) string {
	if numbers := d.book(records).PartNumbers(d.buyer, sku); len(numbers) == 1 {
		return numbers[0]
	}
	return ""
}
