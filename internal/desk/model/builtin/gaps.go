package builtin

import (
	"context"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/text"
)

// maxGaps is how many of one kind a mail can add to the log.
const maxGaps = 20

type gaps []policy.Gap

func (all *gaps) add(g policy.Gap) {
	ofKind := 0
	for _, had := range *all {
		if had.Kind != g.Kind {
			continue
		}
		if ofKind++; ofKind == maxGaps || had.Gist == g.Gist && had.Field == g.Field && had.Quantity == g.Quantity {
			return
		}
	}
	if g.Gist != "" {
		*all = append(*all, g)
	}
}

// lacksProduct notes goods that the catalogue does not have, without their quantity.
func (r *reading) lacksProduct(tokens []token) {
	around := func(t token) bool { return t.is(amount|piece|bulk) || t.is(grammar) && !t.is(product) }
	for len(tokens) > 0 && around(tokens[0]) {
		tokens = tokens[1:]
	}
	for len(tokens) > 0 && around(tokens[len(tokens)-1]) {
		tokens = tokens[:len(tokens)-1]
	}
	var gist strings.Builder
	for _, t := range tokens {
		gist.WriteString(t.stem) // "PX 40" is "px-40"
	}
	if r.catalogue != nil {
		r.gaps.add(policy.Gap{Kind: policy.NoProduct, Words: spell(tokens), Gist: gist.String()})
	}
}

// lacksAnswer notes a question. Its gist is its telling words, in any order and by
// any synonym. One that has none, such as "How are you?", is not for an FAQ.
func (r *reading) lacksAnswer(tokens []token) {
	var telling []string
	for _, t := range tokens {
		if tells(t) == 1 && !t.is(pleasantry) || t.is(product) {
			telling = append(telling, t.concept())
		}
	}
	if slices.Sort(telling); r.faq != nil {
		r.gaps.add(policy.Gap{Kind: policy.NoAnswer, Words: spell(tokens), Gist: strings.Join(slices.Compact(telling), " ")})
	}
}

// weighQuestion notes one that asks for no field, unless an entry of the FAQ is surely
// its answer or has most of its telling words. The drafter's other entries are guesses.
func (r *reading) weighQuestion(tokens, context []token) {
	met, open := 0, 0
	for _, t := range tokens {
		if t.is(answered) && tells(t) == 1 {
			met++
		} else if tells(t) == 1 && !t.is(pleasantry) {
			open++
		}
	}
	sure := slices.ContainsFunc(r.answers, func(e *entry) bool { return met > 0 && e.isAskedIn(tokens, context) })
	if senses(tokens)&(topic|amount) == 0 && !sure && open > 0 && open >= met {
		r.lacksAnswer(tokens)
	}
}

// Gaps returns what the records could not answer, given the builtin drafter's draft.
func (mail Reading) Gaps(ctx context.Context, draft model.Draft) []policy.Gap {
	r := mail.found
	if len(r.named) > 0 && !r.named[0].AutoReply { // no FAQ would answer a complaint, or a seller
		r.gaps = slices.DeleteFunc(r.gaps, func(g policy.Gap) bool { return g.Kind == policy.NoAnswer })
	} else if len(r.wishes)+len(r.items) == 0 && slices.ContainsFunc(r.asked, r.perProduct) {
		for _, request := range r.requests {
			r.lacksProduct(unknownGoods(tokensOf(r.parse(request))))
		}
		for _, said := range r.statements {
			if at := slices.IndexFunc(said.tokens, func(t token) bool { return t.is(amount) }); at >= 0 && len(r.unplaced) > 0 {
				r.lacksProduct(unknownGoods(said.tokens[at:]))
			}
		}
	}
	r.lacksValues(ctx, draft.Payload.Lines, r.items)
	return r.gaps
}

// unknownGoods returns the words that stand where a request would name its goods:
// after a quantity, as in "500 pcs of solar panels", or after what is asked, as in "a price for solar panels".
func unknownGoods(tokens []token) []token {
	const longest = 5
	unknown := func(t token) bool { return t.sense&^(unease|product) == 0 && t.shape != link }
	for i, t := range tokens {
		if t.shape != digits && !t.is(topic) {
			continue
		}
		start := i + 1
		for start < len(tokens) && (tokens[start].is(piece|bulk|small) || tokens[start].shape == digits) {
			start++
		}
		end := start
		for end < min(len(tokens), start+longest) && unknown(tokens[end]) && (end == start || !strings.ContainsAny(tokens[end].gap, ",;(")) {
			end++
		}
		// "500 pcs to Hamburg" names a place.
		if end > start && (!tokens[start-1].is(small) || slices.Contains(beforeGoods, tokens[start-1].text)) {
			return tokens[start:end]
		}
	}
	return nil
}

var beforeGoods = strings.Fields("of for fur uber de di per para pour")

// ModelGaps is Gaps for a model's draft. The model says which words found no
// answer, and code keeps those that the sender wrote and the catalogue does not have.
func (mail Reading) ModelGaps(ctx context.Context, draft model.Draft) []policy.Gap {
	r := mail.found
	r.gaps = nil
	written := squeezed(strings.Join(mail.req.Everything(), " "))
	named := slices.Clone(draft.UnknownProducts)
	for _, line := range draft.Payload.Lines {
		named = append(named, line.SKU)
	}
	for _, w := range r.wishes {
		if w.by == byMistypedCode {
			named = append(named, spell(w.words))
		}
	}
	for _, words := range named[:min(len(named), 2*maxProducts)] {
		if sentences := r.parse(words); r.catalogue != nil && strings.Contains(written, squeezed(words)) && !r.hasCode(sentences) {
			r.lacksProduct(tokensOf(sentences))
		}
	}
	for _, words := range draft.OpenQuestions[:min(len(draft.OpenQuestions), maxGaps)] {
		if strings.Contains(written, squeezed(words)) {
			r.lacksAnswer(tokensOf(r.parse(words)))
		}
	}
	// A model may leave out the line of a product that has no price.
	r.lacksValues(ctx, draft.Payload.Lines, slices.DeleteFunc(slices.Clone(r.items), func(it *item) bool { return !slices.Contains(r.coded, it.id) }))
	return r.gaps
}

// squeezed leaves out the case, spacing and punctuation that a model may not copy.
func squeezed(s string) string {
	return strings.Map(func(c rune) rune {
		if isSign(c) {
			return -1
		}
		return c
	}, text.Fold(s))
}

// hasCode reports whether words are, or hold, a code of the catalogue. It marks their quantities.
func (r *reading) hasCode(sentences []*sentence) bool {
	compared := maxMistyped
	for _, s := range sentences {
		r.catalogue.findCodes(s, &compared)
		r.catalogue.findQuantities(s, false)
		if r.catalogue.codes[squeezed(spell(s.tokens))] != nil || slices.ContainsFunc(s.mentions, func(m mention) bool { return m.by == byCode }) {
			return true
		}
	}
	return false
}

// lacksValues looks up each field that the mail asks for, at each quantity that it or the reply names.
func (r *reading) lacksValues(ctx context.Context, lines []proposal.Line, items []*item) {
	if r.catalogue == nil {
		return
	}
	asked, quantities := slices.Clone(r.asked), map[string][]*decimal.Decimal{}
	keys := make([]string, 0, len(items))
	for _, it := range items {
		key := r.catalogue.rows[it.id].Key()
		keys = append(keys, key)
		for _, q := range it.quantities {
			if q.unit == "" { // another unit counts as the reply converted it
				quantities[key] = append(quantities[key], &q.number)
			}
		}
	}
	for _, line := range lines[:min(len(lines), maxProducts)] {
		for _, id := range r.catalogue.codes[squeezed(line.SKU)] {
			key := r.catalogue.rows[id].Key()
			if !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
			if n, ok := line.Quantity.Decimal(); ok && quantities[key] == nil {
				quantities[key] = append(quantities[key], &n)
			}
		}
		for name := range line.Fields {
			asked = append(asked, name)
		}
	}
	records := r.fetch(ctx, keys)
	for _, key := range keys {
		for _, name := range r.order {
			if r.perProduct(name) && slices.Contains(asked, name) {
				r.lacksValue(records, r.fields[name], key, quantities[key])
			}
		}
	}
}

func (r *reading) lacksValue(records record.Finder, f *policy.Field, key string, quantities []*decimal.Decimal) {
	found := r.policy.Find(records, f.Source, key)
	if found.Failed {
		return // nobody knows what the records say
	}
	if len(quantities) == 0 {
		quantities = []*decimal.Decimal{nil}
		if breaks := found.Breaks(r.now()); len(breaks) > 0 {
			quantities[0] = breaks[0].Terms().Least
		}
	}
	for _, quantity := range quantities {
		g := policy.Gap{Kind: policy.NoValue, Words: key, Gist: key, Field: f.Name}
		if f.Name == priceField && quantity != nil {
			g.Quantity = quantity.String()
		}
		value, why := r.valueOf(records, f, key, quantity)
		if stated := record.Currency(record.CurrencyIn(value)); f.Name == priceField && r.currency != "" && len(stated) == len(r.currency) && stated != r.currency {
			g.Currency = r.currency
		}
		if why != "" || g.Currency != "" {
			r.gaps.add(g)
		}
	}
}
