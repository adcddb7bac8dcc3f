package prose

import (
	"slices"
	"strings"
)

const (
	kindPrice         = "unit_price"
	kindTiers         = "quantity_tiers"
	kindMOQ           = "moq"
	kindLeadTime      = "lead_time_range"
	kindIncoterm      = "incoterm"
	kindDecision      = "decision"
	kindPayment       = "payment_terms"
	kindCertification = "certification"
	kindLink          = "link"
	kindPromise       = "promise"
	kindNumber        = "number"
	kindStatement     = "statement"
)

// measured gives the kind of a measure that nothing else in its clause explains.
var measured = map[string]string{
	"money": kindPrice, "quantity": kindMOQ, "time": kindLeadTime, "percent": "discount", "free": "discount",
}

// A nature is how a kind of commitment is written.
type nature struct {
	measures []string // those that it explains: in "pay within 60 days", the days are no lead time
	covers   []string // the topics that belong to its wording
	worded   bool     // its values are sentences, not amounts
}

var natures = map[string]nature{
	kindMOQ:              {measures: []string{"quantity"}},
	kindPrice:            {measures: []string{"money"}},
	kindTiers:            {measures: []string{"money", "quantity"}, covers: []string{kindPrice}},
	kindLeadTime:         {measures: []string{"time"}},
	kindIncoterm:         {covers: []string{kindLeadTime, kindPrice}},
	kindPayment:          {measures: []string{"time", "percent"}, covers: []string{kindLeadTime}, worded: true},
	"discount":           {measures: []string{"percent", "money", "quantity", "free"}, covers: []string{kindPrice}, worded: true},
	"sample_terms":       {measures: []string{"money", "quantity", "time", "free"}, covers: []string{kindPrice, kindLeadTime, kindIncoterm}, worded: true},
	kindCertification:    {measures: []string{"time"}, worded: true},
	"exclusivity":        {measures: []string{"time", "quantity"}, worded: true},
	"complaint_or_claim": {measures: []string{"time", "quantity", "free", "percent", "money"}, covers: []string{kindPrice, kindLeadTime}, worded: true},
	kindDecision:         {measures: []string{"time", "money", "percent", "free"}, worded: true},
	"bank_details":       {covers: []string{kindPayment}, worded: true},
}

// otherNature is that of a field which only a policy knows, such as a warranty.
var otherNature = nature{measures: []string{"time", "quantity", "percent"}}

// sayings are words in the names of fields that hold sentences, not values.
var sayings = strings.Fields("acknowledgement acknowledgment question questions note notes answer message text body subject " +
	"reply comment comments greeting closing intro signature summary remark remarks link url")

// A fieldName is what the scanner can tell from the name of a field.
type fieldName struct {
	nature
	kinds  []string // the name itself, and the kind that its words name
	words  []string
	saying bool
	link   bool
}

func (r *reader) fieldName(name string) *fieldName {
	if f := r.names[name]; f != nil {
		return f
	}
	f := &fieldName{nature: otherNature, kinds: []string{name}}
	p := read(strings.ReplaceAll(name, ".", " "), nil)
	r.lex.number(p, p.tokens)
	n, builtin := natures[name]
	if builtin {
		f.nature = n
	}
	for i, t := range p.tokens {
		word := p.spelling(t)
		f.words = append(f.words, word)
		f.saying = f.saying || slices.Contains(sayings, word)
		f.link = f.link || word == "link" || word == "url"
		if _, m := r.lex.longest(r.lex.ours, english, p.tokens[i:]); !builtin && (m.role == topic || m.role == given) {
			f.kinds, f.nature = append(f.kinds, m.kind), natures[m.kind]
		}
	}
	if f.saying {
		f.kinds, f.nature = f.kinds[:1], nature{}
	}
	if r.names == nil {
		r.names = map[string]*fieldName{}
	}
	r.names[name] = f
	return f
}

func (f *fieldName) names(kind string) bool {
	return slices.Contains(f.kinds, kind) || slices.Contains(f.covers, kind)
}
