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
	kindJob           = "job" // holds nothing itself, but makes a decision of a clause that is held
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

// mark notes what a clause commits to, leaving out what its other words explain.
func (r *reader) mark(items []item) {
	for i := range items {
		if items[i].kind == kindJob {
			items[i].kind = kindDecision
		}
	}
	if !r.personal {
		items = slices.DeleteFunc(items, func(it item) bool { return it.meaning == meaning{topic, kindDecision} })
	}
	var kinds []string
	for _, it := range items {
		if it.role != measure && it.role != number && !slices.Contains(kinds, it.kind) {
			kinds = append(kinds, it.kind)
		}
	}
	for _, it := range items {
		explained := slices.ContainsFunc(kinds, func(kind string) bool {
			if it.role == measure {
				return slices.Contains(natures[kind].measures, it.kind)
			}
			return it.role == topic && slices.Contains(natures[kind].covers, it.kind) &&
				(natures[kind].worded || !slices.ContainsFunc(items, func(m item) bool { return m.role == measure && measured[m.kind] == it.kind }))
		})
		switch {
		case explained:
			continue
		case it.role == measure:
			it.kind = measured[it.kind]
		case it.role == number:
			it.kind = kindNumber
		}
		r.note(it)
	}
}

// note keeps one mark of each kind in a sentence: the most telling.
func (r *reader) note(it item) {
	if i := slices.IndexFunc(r.marks, func(m item) bool { return m.kind == it.kind }); i < 0 {
		r.marks = append(r.marks, it)
	} else if it.role > r.marks[i].role {
		r.marks[i] = it
	}
}

// tier reads a sentence that gives several quantities and a price as prices by quantity.
func (r *reader) tier() {
	var amounts int
	for _, it := range r.items {
		if it.role == number || it.role == measure && (it.kind == "quantity" || it.kind == "money") {
			amounts++
		}
	}
	quantity := slices.IndexFunc(r.marks, func(m item) bool { return m.role == measure && m.kind == kindMOQ })
	if amounts >= 4 && quantity >= 0 && !slices.ContainsFunc(r.marks, func(m item) bool { return m.kind == kindTiers }) {
		r.marks[quantity].kind = kindTiers
	}
}

// vagueness orders the kinds that say only that a person should look.
func vagueness(m item) int {
	return slices.Index([]string{kindPromise, kindNumber, kindStatement}, m.kind) + 1
}

// settle drops a sentence's vague marks where it has a plainer one, whose
// owner reads the whole sentence anyway.
func (r *reader) settle() []item {
	if len(r.marks) < 2 {
		return r.marks
	}
	r.tier()
	least := vagueness(slices.MinFunc(r.marks, func(a, b item) int { return vagueness(a) - vagueness(b) }))
	return slices.DeleteFunc(r.marks, func(m item) bool { return vagueness(m) > least })
}
