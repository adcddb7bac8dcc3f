package prose

import (
	"slices"
	"strings"

	"github.com/shopspring/decimal"
)

// A Term is one figure or term of trade that a text states.
type Term struct {
	// Span's Kind is that of a Finding. It is empty for a figure that commits to nothing, such as a date.
	Span
	// Value is the same however it is written: "1500" for 1.500 and 1,500, and "FOB" for free on board.
	Value string
	// Unit is a currency's code, or day, week or month. It is empty if the text gives none.
	Unit string
}

// Terms returns what one of our own texts states, in order, so that two answers can be compared.
func (s *Scanner) Terms(text string) []Term {
	r := s.newReader(text, nil)
	var terms []Term
	for tokens := range r.page.sentences {
		r.tokens = tokens
		r.itemise(tokens, r.lex.ours)
		r.fields = r.fields[:0]
		r.split()
		var named []string // what the sentence has spoken of, the latest first
		for _, c := range r.clauses {
			for _, it := range c.items {
				if it.role == term || it.role == topic || it.role == given {
					named = slices.Insert(named, 0, it.kind)
				}
			}
			for _, it := range c.items {
				for _, t := range r.termsOf(it, named) {
					terms = addTerm(terms, t, text)
				}
			}
		}
	}
	return terms
}

// addTerm joins the two ends of a range, and drops a figure that overlapping phrases both hold.
func addTerm(terms []Term, t Term, text string) []Term {
	if len(terms) == 0 {
		return append(terms, t)
	}
	last := &terms[len(terms)-1]
	switch {
	case t.Start < last.End:
	case isDigit(t.Value[0]) && isDigit(last.Value[0]) && slices.Contains(rangeWords, strings.TrimSpace(text[last.End:t.Start])):
		last.End, last.Value = t.End, last.Value+"-"+t.Value
		if t.Unit != "" || last.Kind == "" {
			last.Kind, last.Unit = t.Kind, t.Unit
		}
	default:
		return append(terms, t)
	}
	return terms
}

var rangeWords = strings.Fields("- – ~ to bis a à 至 到")

func (r *reader) termsOf(it item, named []string) (terms []Term) {
	tokens := r.tokens[it.from:it.to]
	if it.kind == kindIncoterm {
		if n, code := incoterms.match(r.page, tokens); n > 0 {
			return []Term{r.termAt(tokens[:n], kindIncoterm, code, "")}
		}
	}
	for i, t := range tokens {
		if t.class == digits && !r.inCode(t) {
			unit, withUnit := r.unitNear(it.from + i)
			terms = append(terms, r.termAt(withUnit, r.kindOfFigure(it, unit, named), figure(r.page.spelling(t)), unit))
		}
	}
	if len(terms) == 0 && it.role == term && (it.kind == kindPayment || it.kind == kindCertification) {
		if written := r.page.original(tokens); written == strings.ToUpper(written) { // a name such as L/C or CE, and no turn of phrase
			terms = append(terms, r.termAt(tokens, it.kind, strings.ReplaceAll(written, "/", ""), ""))
		}
	}
	return terms
}

func (r *reader) termAt(tokens []token, kind, value, unit string) Term {
	span := r.page.span(tokens)
	span.Kind = kind
	return Term{span, value, unit}
}

// inCode reports whether digits hang on a word, as in VLV-20 and DN20, and it is no currency.
func (r *reader) inCode(t token) bool {
	before := strings.TrimSuffix(r.page.folded[:t.start], "-")
	return before != "" && isLetter(before[len(before)-1]) && currencyCodes[before[max(len(before)-3, 0):]] == ""
}

// kindOfFigure lets the nearest words that can explain a figure say what it is.
func (r *reader) kindOfFigure(it item, unit string, named []string) string {
	sort := it.kind
	switch _, isTime := timeUnits[unit]; {
	case it.role != measure && it.role != number && natures[it.kind].worded:
		return it.kind
	case isTime:
		sort = "time"
	case unit != "", it.role == number && hasCents(r.page.spelling(r.tokens[it.from])), sort == "money", sort == kindPrice:
		return kindPrice
	case it.role == number && len(named) > 0 && named[0] == kindMOQ:
		return kindMOQ
	case sort == "time": // with no unit of time, it is a date
		return ""
	}
	for _, kind := range named {
		if kind != kindTiers && slices.Contains(natures[kind].measures, sort) {
			return kind
		}
	}
	if sort == "quantity" { // it is what they asked for, unless it is called a minimum
		return ""
	}
	return measured[sort]
}

var currencyCodes = map[string]string{
	"usd": "USD", "$": "USD", "eur": "EUR", "€": "EUR", "euro": "EUR", "euros": "EUR", "gbp": "GBP", "£": "GBP",
	"cny": "CNY", "rmb": "CNY", "chf": "CHF", "jpy": "JPY", "cad": "CAD", "aud": "AUD", "inr": "INR",
}

// timeUnits lists how each one's words begin.
var timeUnits = map[string][]string{
	"day":   {"day", "tag", "werktag", "arbeitstag", "dia", "jour", "天"},
	"week":  {"week", "woche", "semana", "semaine", "周"},
	"month": {"month", "monat", "mes", "mois"},
}

// unitNear returns the currency that stands beside token i, or the unit of time that follows it,
// and the tokens of the figure together with it.
func (r *reader) unitNear(i int) (string, []token) {
	word := func(at int) string {
		if at < 0 || at >= len(r.tokens) {
			return ""
		}
		return r.page.spelling(r.tokens[at])
	}
	for _, at := range []int{i - 1, i + 1} {
		// In "500 USD 4.20" the currency is the second figure's.
		if code := currencyCodes[word(at)]; code != "" && (at < i || at+1 == len(r.tokens) || r.tokens[at+1].class != digits) {
			return code, r.tokens[min(i, at) : max(i, at)+1]
		}
	}
	last := i + 1
	if slices.Contains([]string{"working", "business", "calendar"}, word(last)) {
		last++
	}
	next := word(last)
	for unit, starts := range timeUnits {
		if slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(next, start) && len(next) <= len(start)+2 }) {
			return unit, r.tokens[i : last+1]
		}
	}
	if next == "%" {
		return "", r.tokens[i : last+1]
	}
	return "", r.tokens[i : i+1]
}

// figure reads digits in any country's style. Three digits after the only kind of separator are thousands.
func figure(written string) string {
	whole, fraction := written, ""
	if last := strings.LastIndexAny(written, ".,"); last >= 0 {
		mixed := strings.Contains(written, ".") && strings.Contains(written, ",")
		if mixed || len(written)-last != 4 || written[0] == '0' {
			whole, fraction = written[:last], "."+written[last+1:]
		}
	}
	n, err := decimal.NewFromString(strings.NewReplacer(".", "", ",", "", "'", "").Replace(whole) + fraction)
	if err != nil {
		return written
	}
	return n.String()
}
