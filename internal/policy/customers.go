package policy

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/policy/pricing"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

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

// Book returns the records as package pricing reads them on the day of at, which may be zero.
func (p *Policy) Book(records record.Finder, at time.Time) pricing.Book {
	if zone := p.Calendar.Zone; zone != nil {
		at = at.In(zone)
	}
	b := pricing.Book{Records: records, At: at, Products: p.wording.products, Customers: p.Customers.Source, Special: p.Customers.Prices}
	if reply := p.Actions[proposal.Reply]; reply != nil {
		if f := reply.Fields[leastField]; f != nil && f.Source != "" {
			b.Least, b.Units = pricing.Column{Source: f.Source, Name: f.Column}, p.Sources[f.Source].Units
		}
		if f := reply.Fields[priceField]; f != nil && f.Source != "" {
			b.List, b.Units = pricing.Column{Source: f.Source, Name: f.Column}, slices.Concat(b.Units, p.Sources[f.Source].Units)
		}
	}
	return b
}

// Priced reports whether a field of the reply states prices, which may be a customer's own.
func (p *Policy) Priced(f *Field) bool {
	reply := p.Actions[proposal.Reply]
	return (f.Name == priceField || f.Name == breaksField) && reply != nil && reply.Fields[priceField] != nil && reply.Fields[priceField].Source != ""
}

// OwnPrice returns a customer's value of a field that is Priced. It reports false
// where the list has the last word, and the price may have remarks even so.
func (p *Policy) OwnPrice(book pricing.Book, buyer pricing.Buyer, f *Field, sku string, quantity *decimal.Decimal, currency string) (pricing.Price, bool) {
	switch {
	case buyer.Name == "" || !p.Priced(f):
		return pricing.Price{}, false
	case f.Name == priceField:
		return book.Price(buyer, sku, quantity, currency), true
	}
	price := book.Breaks(buyer, sku, currency)
	return price, price.Working != ""
}

func (d *decider) book() pricing.Book { return d.p.Book(d.records, d.facts.Now) }

// findBuyer looks the recipient up if the reply has anything that their terms bear on.
// An agent's reply has no mail behind it, so its recipient is never authenticated.
func (d *decider) findBuyer(payload proposal.Payload) {
	priced := func(fields map[string]proposal.Field) bool {
		_, price := fields[priceField]
		_, breaks := fields[breaksField]
		return price || breaks
	}
	if !priced(payload.Fields) && !slices.ContainsFunc(payload.Lines, func(l proposal.Line) bool { return priced(l.Fields) || l.PartNumber != "" }) {
		return
	}
	d.buyer = d.book().Buyer(payload.To, d.facts.Mail != nil && d.facts.Mail.Authenticated)
	d.tell(CodeCustomer, d.buyer.Remark)
}

// tell has the owner of the prices read a sentence, if there is one.
func (d *decider) tell(code, message string) {
	r := Reason{Code: code, Tier: Review, Owner: d.nearest(), Message: message}
	if f := d.action.Fields[priceField]; f != nil {
		r.Owner = f.Approver
	}
	said := slices.ContainsFunc(d.out.Reasons, func(had Reason) bool { return had.Message == message })
	if message != "" && !said && d.isNew(r) {
		d.add(r)
	}
}

// verifyOwnPrice compares a price with what the customer pays, so that the list's
// proves nothing for them. It reports false where the list has the last word.
func (d *decider) verifyOwnPrice(s *part, v *value, l lookup, ref string) bool {
	if d.buyer.Name == "" || l.uncited || l.key == "" {
		return false
	}
	price, own := d.p.OwnPrice(d.book(), d.buyer, v.Field, l.key, s.quantity, cmp.Or(v.Currency, record.CurrencyIn(v.text)))
	for _, remark := range price.Remarks {
		d.tell(CodeCustomer, remark)
	}
	if !own {
		return false
	}
	v.is.Expected, v.is.Working, v.is.Cells, v.until, v.failed = price.Text, price.Working, price.Cells, price.Until, price.Failed
	switch {
	case price.Text == "":
		v.doubt = v.unproven + strings.TrimSuffix(price.Why, ".") + "."
	case ref != "" && !l.cites(ref, v.Source) && !l.cites(ref, d.p.Customers.Prices):
		v.doubt = v.unproven + "it cites another record than that of " + clipped(l.key) + " in " + v.Source + "."
	case !price.Proves(v.text) || price.Lacks(v.Currency):
		v.doubt = v.unproven + "the records give " + clipped(d.buyer.Name) + " another."
	default:
		v.is.Verified = true
	}
	return true
}

// checkGoods compares a line's packs and its part number with the records.
func (d *decider) checkGoods(s *part, i int) {
	line := s.line
	if line.Packs != nil {
		problem, basis := d.book().CheckPacks(line.SKU, *line.Packs, s.quantity)
		d.tell(CodePacks, problem)
		d.relyOn("The pack size of "+clipped(line.SKU)+" for "+clipped(line.Packs.Unit), basis)
	}
	if line.PartNumber != "" {
		listed := slices.ContainsFunc(d.book().PartNumbers(d.buyer, line.SKU), func(number string) bool { return sameKey(number, line.PartNumber) })
		if !listed {
			d.tell(CodeCustomer, "Line "+strconv.Itoa(i+1)+" has the part number "+quoteClipped(line.PartNumber)+", and no record says that it is this buyer's for "+clipped(line.SKU)+".")
		}
		d.relyOn("The record of the part number "+clipped(line.PartNumber)+" for "+clipped(line.SKU), strconv.FormatBool(listed))
	}
}

func (d *decider) relyOn(what, value string) {
	if d.out.Basis == nil {
		d.out.Basis = map[string]string{}
	}
	d.out.Basis[what] = value
}
