package source

import (
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// condition returns the fault of list prices that some words keep for certain buyers, or reduce.
func (l listing) condition() record.Fault {
	for i, cell := range l.row.cells {
		isRemark := i >= len(l.columns) || l.columns[i].role == wording.Remark || l.columns[i].titles == nil
		if cell != "" && (isRemark || !l.columns[i].stated || l.columns[i].role == wording.Name) && l.sheet.isCondition(cell, isRemark) {
			return conditional(l.sheet.value(l.row, i))
		}
	}
	for _, n := range slices.Concat(withoutMarks(l.said.heading), l.footnotesOn(l.row)) {
		if l.sheet.isCondition(n.text, n.mark != "") {
			return conditional(n.value)
		}
	}
	return ""
}

func conditional(v value) record.Fault {
	return record.Fault(fmt.Sprintf("may not be what every buyer pays, going by the note %.300q in %s", v.text, v.at))
}

// isCondition asks more of a description or a heading than of a remark: it must keep something for a customer whom the workbook lists.
func (s *deskSheet) isCondition(text string, isRemark bool) bool {
	if s.open[text] || !isRemark && (isPlain(text) || len(s.book.buyers.byName) == 0 || !wording.IsExclusive(text)) {
		return false
	}
	known := s.book.buyers
	is := known.namedIn(text) != "" || wording.IsExclusive(text) && slices.ContainsFunc(wording.Words(text), func(word string) bool { return known.byStart[word] != "" }) ||
		isRemark && (wording.IsForSome(text) || wording.GivesTerms(text))
	is = is && s.book.noteOf(strings.Join(strings.Fields(text), " "), "").said != ""
	if !is && isRemark {
		s.open[text] = true
	}
	return is
}

// discountBeside returns the fault of a price that has a discount to its right. A price that follows one is taken to be net.
func (l listing) discountBeside(p *priceColumn) (record.Fault, error) {
	for i := p.at + 1; i < len(l.columns); i++ {
		c := &l.columns[i]
		switch {
		case c.role != wording.Discount || changesNothing(l.row.cell(i), "0"):
		case !c.stated:
			return "", c.named().ask(fmt.Sprintf("%.80q may still have to come off the prices beside it. As a discount, it leaves those prices to a person", c.title()), string(wording.Discount), policy.Ignore)
		default:
			return record.Fault(fmt.Sprintf("has a discount in %s, from which no price is worked out", l.sheet.place(l.row, i))), nil
		}
	}
	return "", nil
}

// changesNothing tells a cell that is empty, or has one of some neutral numbers.
func changesNothing(cell string, neutral ...string) bool {
	number := strings.Replace(strings.TrimSpace(strings.TrimSuffix(cell, "%")), ",", ".", 1)
	if strings.Contains(number, ".") {
		number = strings.TrimSuffix(strings.TrimRight(number, "0"), ".")
	}
	return isBlank(cell) || slices.Contains(neutral, number)
}
