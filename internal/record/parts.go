package record

import (
	"slices"

	"github.com/shopspring/decimal"
)

// Price is a price taken apart: Number, in Currency, for Per of the goods.
type Price struct {
	Number   decimal.Decimal // with the decimals that were written
	Currency string
	Per      decimal.Decimal // 1 unless the price says otherwise
	Unit     string          // what Per counts, under its usual name; empty if the price does not say
	// Qualified says that words such as "net" or "FOB Ningbo" follow.
	Qualified bool
	// Ambiguous says that the number has another reading where a comma is the decimal mark.
	Ambiguous bool
}

// ReadPrice reports false unless text is one price above zero. A range is not
// one, and nor is "from USD 4". The words in own are units too.
func ReadPrice(text string, own ...string) (Price, bool) {
	if len(text) > maxFigureBytes {
		return Price{}, false
	}
	p, tokens := Price{Per: decimal.NewFromInt(1)}, tokenize(nil, text)
	if len(tokens) == 0 || !tokens[0].numeric() {
		return Price{}, false
	}
	p.Number = tokens[0].number()
	for n := range Numbers(text) { // a token has lost its trailing zeros
		for _, reading := range []string{n.Comma, n.Point} {
			if written, err := decimal.NewFromString(reading); err == nil && written.Equal(p.Number) {
				p.Number = written
			}
		}
		p.Ambiguous = n.Ambiguous()
		break
	}
	if tokens = tokens[1:]; len(tokens) > 0 && tokens[0].kind == currencyToken {
		p.Currency, tokens = tokens[0].text, tokens[1:]
	}
	if tokens = skip(tokens, "each"); len(tokens) > 1 && isPer(tokens[0]) {
		counted := tokens[1].numeric()
		if tokens = tokens[1:]; counted {
			// Nothing is priced per 1.000 and means one.
			p.Per, tokens = tokens[0].wholeNumber(), tokens[1:]
		}
		unit, length := measureAt(tokens, own)
		if !counted && length == 0 || unit.class == ofTime {
			return Price{}, false
		}
		p.Unit, tokens = unit.name, skip(tokens[length:], ".")
	}
	tokens = skip(tokens, ",")
	p.Qualified = len(tokens) > 0
	if p.Qualified && (!isQualifier(tokens) || slices.ContainsFunc(tokens, func(t token) bool { return t.numeric() || isPer(t) })) {
		return Price{}, false
	}
	if !p.Number.IsPositive() || !p.Per.IsPositive() {
		return Price{}, false
	}
	return p, true
}

func (t token) wholeNumber() decimal.Decimal {
	if t.kind == doubtfulToken {
		return t.number().Shift(3)
	}
	return t.number()
}
