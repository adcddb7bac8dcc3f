package source

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// currencyOf returns the currency of one price, or no text if the workbook names none. What is said nearest to it counts.
func (s *section) currencyOf(r *row, p *priceColumn, price string) (value, error) {
	own := s.sheet.value(r, s.at(wording.Currency))
	if isBlank(own.text) {
		own = value{}
	} else if own.text = cmp.Or(wording.CurrencyIn(own.text), own.text); own.fault == record.Hidden {
		own.fault = ""
	}
	if noted, other := currencyAmong(s.footnotesOn(r)); other.text != "" || own.text != "" && noted.text != "" && !wording.Agree(own.text, noted.text) {
		own = value{text: noted.text, at: noted.at, fault: record.Fault(fmt.Sprintf("has two currencies, %s and %s", noted.text, cmp.Or(other.text, own.text)))}
	} else if own.text == "" {
		own = noted
	}
	if own.text != "" && p.Currency != "" && !wording.Agree(own.text, p.Currency) {
		own.fault = record.Fault(fmt.Sprintf("has two currencies, %s and %s", p.Currency, own.text))
	}
	sheet := s.said.currency
	if s.said.otherCurrency.text != "" {
		sheet = value{}
	}
	var found value
	for _, v := range []value{own, {text: p.Currency, at: p.currencyAt}, sheet, {text: currencyInCell(price), at: s.sheet.place(r, p.at)}} {
		if found.text == "" || v.text != "" && wording.IsSign(found.text) && wording.Agree(found.text, v.text) {
			found = v
		}
	}
	if found.text != "" && !wording.IsSign(found.text) {
		return found, nil
	}
	if other := s.said.otherCurrency; other.text != "" && found.text == "" {
		name := value{written: cmp.Or(s.sheet.name, other.written), at: other.at}
		if slices.ContainsFunc(s.said.heading, func(n *statement) bool { return n.at == other.at }) {
			name = other
		}
		return found, name.ask(fmt.Sprintf("it names %s, and %s names %s", other.text, s.said.currency.at, s.said.currency.text), s.said.currency.text, other.text)
	}
	if stated := s.sheet.book.Currency; stated != "" && (found.text == "" || wording.Agree(found.text, stated)) {
		return value{text: stated}, nil
	}
	return found, nil
}

func currencyInCell(price string) string {
	if isPlain(price) || !record.Figure(price) {
		return ""
	}
	return record.CurrencyIn(price)
}

func (s *section) askCurrency(o *offer) error {
	q := &Question{At: o.price.at, Doubt: "nothing says which currency this price is in", Key: "currency", Choices: []string{"USD", "EUR"}}
	if o.currency.text != "" {
		q.Doubt = fmt.Sprintf("%s stands for several currencies, and nothing says which this price is in", o.currency.text)
		q.Choices = map[string][]string{"$": {"USD", "CAD", "AUD"}, "¥": {"CNY", "JPY"}}[o.currency.text]
	}
	if sheets, _ := s.sheet.book.holding(policy.PartProducts); len(sheets) > 1 || s.sheet.book.Currency != "" {
		q.Key, q.Name = "titles", s.sheet.name
	}
	return q
}
