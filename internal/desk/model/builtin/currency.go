package builtin

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
)

var (
	inWords = []string{"in", "en", "em", "用", "以", "按"}
	signs   = map[string]string{"€": "EUR", "£": "GBP", "$": "USD"}
)

// currencyAsked returns the first that a sentence about prices or quantities wants them "in".
// It outranks a currency that the mail only mentions, as that of last year's price.
func (r *reading) currencyAsked(sentences []*sentence) string {
	for _, s := range sentences {
		if senses(s.tokens)&(topic|amount) == 0 {
			continue
		}
		for i, t := range s.tokens {
			if !slices.Contains(inWords, t.text) || i > 0 && (s.tokens[i-1].is(unease|instead) || senses(s.tokens[:i])&(past|ask) == past) {
				continue
			}
			sign := strings.Trim(s.gapAfter(i), " \n\r.,;?!)")
			switch {
			case sign == "$" && strings.HasSuffix(r.buyer.Currency, "D"): // their own dollars
				return r.buyer.Currency
			case signs[sign] != "":
				return signs[sign]
			case i+1 == len(s.tokens):
			case s.tokens[i+1].is(currency):
				return s.tokens[i+1].topic
			case s.tokens[i+1].sense == 0:
				if code := strings.TrimSpace(s.tokens[i+1].written); record.Currency(code) == code && (i == 0 || s.tokens[i-1].sense != 0) { // not "drawings in CAD"
					s.tokens[i+1].sense, s.tokens[i+1].topic = currency, code
					return code
				}
			}
		}
	}
	return ""
}
