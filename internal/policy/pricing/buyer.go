package pricing

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/record"
)

// Buyer is whom a reply goes to. The zero Buyer is a stranger, who pays list prices.
type Buyer struct {
	// Name is the customer's, and is empty unless their terms apply.
	Name     string
	Currency string
	// Remark says, as a sentence for the reviewer, why terms that may be the buyer's are not used.
	Remark string

	discount decimal.Decimal // in percent
	row      record.Row
}

// Buyer finds the customer who has an address, or else its domain. Their terms
// apply only if the address is authenticated, and exactly one sound row has it.
func (b Book) Buyer(address string, authenticated bool) Buyer {
	found := b.customerRows(address)
	if len(found.Rows) == 0 && found.Problem == "" && !found.Failed {
		return Buyer{}
	}
	const listPrices = "so the reply has list prices"
	row, why := found.Pick(nil, b.At)
	switch valid := found.Valid(b.At); {
	case why != "":
		return Buyer{Remark: fmt.Sprintf("It is not known whether this buyer has terms of their own, %s: in %s, %s.", listPrices, b.Customers, strings.TrimSuffix(why, "."))}
	case slices.ContainsFunc(valid, func(r record.Row) bool {
		return !record.SameCustomer(r.Terms().Customer, row.Terms().Customer) || r.Terms().Currency != row.Terms().Currency
	}):
		return Buyer{Remark: fmt.Sprintf("Several rows of %s list %.80s (%s and %s), %s.", b.Customers, row.Key(), valid[0].Place(""), valid[1].Place(""), listPrices)}
	case !authenticated:
		return Buyer{Remark: fmt.Sprintf("This address looks like that of your customer %.80s, but no mail server confirmed that they wrote. Their own terms are not used, %s.", row.Terms().Customer, listPrices)}
	}
	written, _ := row.Value(CurrencyColumn)
	buyer := Buyer{Name: row.Terms().Customer, Currency: cmp.Or(record.Currency(written.String()), row.Terms().Currency), row: row}
	var err error
	if buyer.discount, err = Discount(row); err != nil {
		buyer.Remark = fmt.Sprintf("No discount is given, because that of %.80s cannot be read: in %s, %v.", buyer.Name, b.Customers, err)
	}
	return buyer
}

// customerRows returns those of the address if it has any, even faulty ones: its domain may have other terms.
func (b Book) customerRows(address string) record.Found {
	whole, domain := senderKeys(address)
	if b.Customers == "" || domain == "" {
		return record.Found{}
	}
	var found record.Found
	if whole != "" {
		found = b.Records.Find(b.Customers, whole)
	}
	if len(found.Rows) > 0 || found.Failed || found.Problem != "" || IsPublic(domain) {
		return found
	}
	return b.Records.Find(b.Customers, domain)
}

var (
	one, half = decimal.New(1, 0), decimal.New(5, -1)
	hundred   = decimal.New(100, 0)
	// mostBare is the highest bare number that is a discount. Above it, it may be the share that is paid.
	mostBare = decimal.New(50, 0)
)

// Discount returns a customer's in percent, whether the row says 5%, 0.05 or 5.
// The error is a clause that names the cell.
func Discount(row record.Row) (decimal.Decimal, error) {
	v, has := row.Value(DiscountColumn)
	if row.Faulty(DiscountColumn) {
		return decimal.Decimal{}, errors.New(row.Unread(DiscountColumn))
	}
	cell := strings.TrimSpace(v.String())
	if !has || strings.Trim(cell, "-–—") == "" {
		return decimal.Decimal{}, nil
	}
	written := strings.TrimSpace(strings.TrimRight(cell, "%％"))
	n, ok := plainNumber(strings.Replace(written, ",", ".", 1))
	titled := strings.ContainsAny(row.Title(DiscountColumn), "%％")
	problem := ""
	switch {
	case !ok || n.Cmp(hundred) >= 0:
		problem = "is not a discount, such as 5%"
	case written != cell, n.IsZero():
	case n.Cmp(half) < 0 && !titled:
		n = n.Shift(2)
	case n.Cmp(half) < 0, n.Cmp(one) < 0 && !titled:
		problem = fmt.Sprintf("could mean %s%% or %s%%: write it with its sign", n, n.Shift(2))
	case n.Cmp(mostBare) > 0:
		problem = "could be the share that is paid: write the discount with its sign"
	}
	if problem != "" {
		return decimal.Decimal{}, fmt.Errorf("%.40q in %s %s", cell, row.Place(DiscountColumn), problem)
	}
	return n, nil
}

// plainNumber reads a text that is one number with no sign and no thousands separator.
func plainNumber(text string) (decimal.Decimal, bool) {
	if len(text) > 30 || strings.Trim(text, "0123456789.") != "" {
		return decimal.Decimal{}, false
	}
	n, err := decimal.NewFromString(text)
	return n, err == nil
}

// PartNumbers returns the buyer's own codes for a product. A code outlasts the price beside it.
func (b Book) PartNumbers(buyer Buyer, sku string) (numbers []string) {
	if buyer.Name == "" || b.Special == "" {
		return nil
	}
	for _, row := range b.Records.Find(b.Special, sku).For(buyer.Name).Rows {
		if number := PartNumber(row); number != "" && !slices.Contains(numbers, number) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// PartNumber returns the one that a row of special prices gives, or nothing.
func PartNumber(row record.Row) string {
	if number, _ := row.Text(PartNumberColumn); strings.Trim(number, "-–— ") != "" {
		return number
	}
	return ""
}

// earlier takes the zero day for no bound.
func earlier(a, b record.Day) record.Day { return min(cmp.Or(a, b), cmp.Or(b, a)) }
