package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// withdrawNamed withdraws the products whose codes a note has, and reports whether it has any.
func (said *standing) withdrawNamed(n *statement, sections []*section) (found bool) {
	words := strings.FieldsFunc(record.FoldKey(n.text)+" ", func(r rune) bool { return strings.ContainsRune(" ,;:()", r) })
	for _, part := range sections {
		for _, r := range part.listed {
			if key := record.FoldKey(part.sheet.withoutMark(r.cell(part.key), false)); isCode(key) && (slices.Contains(words, key) || slices.Contains(words, key+".")) {
				said.withdrawn[key], found = rowFault([]note{n.doubt}), true
			}
		}
	}
	return found
}

// currencyAmong returns the currency that statements name, and a second if they disagree.
// Those that speak of prices count before any other.
func currencyAmong(all []*statement) (first, second value) {
	for _, onPrices := range []bool{true, false} {
		for _, n := range all {
			if isName := n.at.Name == ""; (n.OnPrices || isName) != onPrices {
				continue
			}
			for _, code := range n.Currencies {
				v := value{text: code, written: n.written, at: n.at}
				switch {
				case first.text == "", wording.IsSign(first.text) && wording.Agree(first.text, code):
					first = v
				case !wording.Agree(first.text, code):
					second = v
				}
			}
		}
		if first.text != "" && !wording.IsSign(first.text) {
			break
		}
	}
	return first, second
}

// take sets the terms that statements give. One on which they disagree is left with a fault.
func (said *standing) take(all []*statement) {
	for to, says := range map[*value]func(*statement) []string{
		&said.incoterm: func(n *statement) []string { return n.Incoterms },
		&said.minimum:  func(n *statement) []string { return []string{n.Minimum} },
		&said.leadTime: func(n *statement) []string { return []string{n.LeadTime} },
		&said.tierUnit: func(n *statement) []string { return []string{n.TierUnit} },
	} {
		var found value
		for _, n := range all {
			for _, text := range says(n) {
				found = agreedValue(found, value{text: text, at: n.at})
			}
		}
		if found.text != "" {
			*to = found
		}
	}
	said.onMinimum = said.onMinimum || slices.ContainsFunc(all, func(n *statement) bool { return n.OnMinimum })
}

// agreedValue returns what two places say together. "FOB" agrees with "FOB Izmir".
func agreedValue(a, b value) value {
	isTermOf := func(short, long value) bool {
		return len(short.text) == len("FOB") && !record.Figure(short.text) && strings.HasPrefix(long.text, short.text+" ")
	}
	switch {
	case b.text == "" || b.fault == record.Hidden && a.text != "" || isTermOf(b, a):
		return a
	case a.text == "" || a.fault == record.Hidden || isTermOf(a, b):
		return b
	case a.fault == "" && !record.Equal(a.text, b.text):
		a.fault = record.Fault(fmt.Sprintf("disagrees with %.40q in %s", b.text, b.at))
	}
	return a
}

// narrow applies a section's own statements. last is the standing of the section above.
func (said *standing) narrow(near []*statement, last standing, part *section) error {
	said.take(withoutMarks(near))
	said.onMinimum = said.onMinimum || slices.ContainsFunc(near, func(n *statement) bool { return n.OnMinimum })
	if first, second := currencyAmong(withoutMarks(near)); first.text != "" && (!wording.IsSign(first.text) || !wording.Agree(first.text, said.currency.text)) {
		said.currency, said.otherCurrency = first, second
		if len(part.priced) > 0 && !slices.ContainsFunc(part.priced, func(p *priceColumn) bool { return p.Currency == "" || wording.Agree(p.Currency, first.text) }) {
			return first.ask(fmt.Sprintf("the heading names %s, and the titles of the prices below it name %s", first.text, part.priced[0].Currency), part.priced[0].Currency)
		}
	}
	said.placePeriod(near)
	var period notes
	for _, n := range near {
		period.from, period.until = max(period.from, n.period.from), earlier(period.until, n.period.until)
		if n.doubt.withdraws && (said.withdrawNamed(n, part.sheet.sections) || n.mark != "") {
			continue
		}
		if (n.doubt.withdraws || n.doubt.claims != nil) && !slices.Contains(last.heading, n) {
			n.doubt.heads = part.line
			said.doubts = append(slices.Clip(said.doubts), n.doubt)
		}
		if part.sheet.holds != policy.PartProducts && n.text != "" && !n.General && len(part.sheet.sections) > 1 {
			said.customer = "" // an unknown customer's rows are not the last one's
		}
	}
	for _, n := range near {
		if part.sheet.holds != policy.PartProducts {
			said.customer = cmp.Or(part.sheet.book.buyers.namedIn(n.text), said.customer)
		}
	}
	if len(said.doubts) > maxDoubts {
		return fmt.Errorf("the sheet %q has more than %d notes that qualify its values", part.sheet.name, maxDoubts)
	}
	if period.from == 0 && period.until == 0 {
		period.from, period.until = max(said.period.from, last.period.from), earlier(said.period.until, last.period.until)
	}
	said.period.from, said.period.until = cmp.Or(period.from, said.period.from), cmp.Or(period.until, said.period.until)
	return nil
}

func (said *standing) placePeriod(all []*statement) {
	for _, n := range all {
		if n.period.from != 0 || n.period.asOf != 0 {
			said.fromAt = n.at
		}
		if n.period.until != 0 {
			said.untilAt = n.at
		}
	}
}
