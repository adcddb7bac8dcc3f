package policy

import (
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
)

// noCurrency is ISO 4217's code for that. An amount has it when the argument
// that should name its currency names none.
const noCurrency = "XXX"

// anyCurrency takes the codes of coins too, so that they are not added together.
var anyCurrency = regexp.MustCompile(`^[A-Za-z]{3,5}$`)

// Given returns the field as it stands among a payload's values: in the currency
// that they name, if it takes its currency from one of them.
func (f *Field) Given(fields map[string]proposal.Field) *Field {
	named := fields[f.CurrencyFrom].Value
	if f.CurrencyFrom == "" || isBlank(named) {
		return f
	}
	given, code := *f, strings.TrimSpace(named.String())
	switch {
	case f.Currency != "" && standsFor(signOf(code), f.Currency):
	case anyCurrency.MatchString(code):
		given.Currency = strings.ToUpper(code)
	default:
		given.Currency = noCurrency
	}
	return &given
}

// checkCurrency asks a person about an amount in a currency that the policy's
// own figures are not in: a rule that passes 99 dollars says nothing of 99 dinars.
func (t *trial) checkCurrency(s *part, v *value) {
	stated := s.action.Fields[v.Name]
	if stated == nil || v.absent() || stated.Currency == "" || stated.Currency == v.Currency {
		return
	}
	if v.Name != s.action.Amount || !slices.ContainsFunc(s.action.Limits, func(l *Limit) bool { return l.Currency == v.Currency }) {
		t.raise(v, CodeCurrency, Review, "The "+v.Label+" is not in "+stated.Currency+", so a person must check it.")
	}
}

// currencyFrom gives each amount of money the field that names its currency. One
// that is called currency does so unless the policy names another.
func (l *loader) currencyFrom(a *Action) {
	for _, f := range a.Fields {
		s := l.written[f]
		switch isMoney := f.Currency != "" || f.MinorUnits || f.Name == a.Amount; {
		case s.has("currency_from"):
			f.CurrencyFrom = l.choice(s.values["currency_from"], "currency_from", "a field of "+a.Name, a.FieldOrder)
		case isMoney && !a.isReply():
			f.CurrencyFrom = "currency"
			if i := slices.IndexFunc(a.FieldOrder, namesCurrency); i >= 0 {
				f.CurrencyFrom = a.FieldOrder[i]
			}
		}
	}
}

func namesCurrency(field string) bool {
	field = strings.ToLower(strings.ReplaceAll(field, "_", ""))
	return field == "currency" || field == "currencycode"
}

func (s section) currency() string {
	code := strings.ToUpper(s.text("currency"))
	if code != "" && !currencyCode.MatchString(code) {
		s.fail(s.values["currency"], "use its three-letter code, such as USD or EUR", "%.80q is not a currency", code)
	}
	return code
}
