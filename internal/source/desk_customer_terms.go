package source

import (
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// otherTerms finds what a table of customers says of their prices, apart from the discount that is read.
type otherTerms struct {
	columns []int           // by their titles or their figures
	lists   map[string]bool // the words of the lists of prices that are not quoted, such as "dealer"
}

func (s *section) otherTerms() (terms otherTerms, err error) {
	if s.ofProducts() {
		return terms, nil
	}
	for i, c := range s.columns {
		understood := slices.Contains([]wording.Role{wording.From, wording.Until, wording.Mail, wording.Currency, wording.Incoterm}, c.role)
		if !c.stated && !understood && i != s.key && i != s.at(wording.Discount) && wording.MayBeTerms(c.title(), s.most(i, isFactor)) {
			terms.columns = append(terms.columns, i)
		}
	}
	sections, err := s.sheet.book.productSections(policy.PartProducts)
	terms.lists = map[string]bool{}
	for _, part := range sections {
		for _, c := range part.columns {
			if own := wording.ReadPriceTitle(c.title()).Own; c.role == wording.Ignored && own != "" {
				terms.lists[own] = true
			}
		}
	}
	return terms, err
}

// isFactor tells a cell such as 0.85 or 15%.
func isFactor(cell string) bool {
	whole, decimals, _ := strings.Cut(strings.Replace(strings.TrimLeft(cell, "x× "), ",", ".", 1), ".")
	return strings.HasSuffix(cell, "%") || (whole == "0" || whole == "1") && decimals != "" && isDigits(decimals)
}

// of returns the first such cell of a customer as a discount that cannot be read, so that their reviewer is told.
func (t otherTerms) of(l listing) value {
	for i, c := range l.columns {
		v := l.sheet.value(l.row, i)
		switch {
		case v.text == "" || i == l.header.key || c.stated && c.role != wording.Remark:
			continue
		case slices.Contains(t.columns, i) && changesPrices(c.title(), v.text):
		case t.lists[strings.Join(wording.Words(v.text), " ")]:
		case c.role == wording.Remark && wording.GivesTerms(v.text) && l.sheet.book.noteOf(v.text, "").said != "":
		default:
			continue
		}
		v.fault = notWorkedOut(c.title(), v.text)
		return v
	}
	return value{}
}

// changesPrices tells whether a customer's cell departs from the list. A factor of 1 does not, and level 1 may.
func changesPrices(title, cell string) bool {
	if wording.IsFactor(title) {
		return !changesNothing(cell, "1", "100")
	}
	return !changesNothing(cell, "0") && !wording.IsListPrice(cell)
}

func notWorkedOut(title, cell string) record.Fault {
	return record.Fault(fmt.Sprintf("has %.80q under %.80q, from which no price is worked out", cell, title))
}
