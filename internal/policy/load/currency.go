package load

import (
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

var currencyCode = regexp.MustCompile(`^[A-Z]{3}$`)

// currencyFrom gives each amount of money the field that names its currency. One
// that is called currency does so unless the policy names another.
func (l *loader) currencyFrom(a *policy.Action) {
	for _, f := range a.Fields {
		s := l.written[f]
		switch isMoney := f.Currency != "" || f.MinorUnits || f.Name == a.Amount; {
		case s.has("currency_from"):
			f.CurrencyFrom = l.choice(s.values["currency_from"], "currency_from", "a field of "+a.Name, a.FieldOrder)
		case isMoney && a.Name != proposal.Reply:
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
