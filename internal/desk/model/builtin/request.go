package builtin

import (
	"slices"
	"strings"
)

// readRequest notes what a request asks for, and what in it the reply leaves unanswered.
func (r *reading) readRequest(tokens []token, s *sentence, context []token) {
	has := senses(tokens)
	listsOnly := has&(product|amount) != 0 && (has&plain == 0 && !s.question() || s.item && has&(opener|ask) == 0)
	general := r.catalogue != nil && has&(interest|ourGoods) != 0
	mayGuess := s.question() && has&amount == 0 && (!general || !allKnown(tokens, 0))
	met := !listsOnly && r.lookUp(tokens, context, mayGuess)
	met = r.askFields(tokens) || met
	if r.requests = append(r.requests, spell(tokens)); general && !met {
		r.interested, met = true, true
		if has&product == 0 && has&ask != 0 {
			r.ask(linkField)
		}
	}
	if s.question() && (!general || has&product != 0) {
		r.weighQuestion(tokens, context)
	}
	leadsIn := strings.Contains(s.ending, ":") || has&courtesy != 0 && has&plain == 0
	// "We are interested in fittings for boatyards" also says who the sender is.
	introduces := has&interest != 0 && has&topic == 0 && !s.question() && r.sellsOnly && aboutSenderAlone(tokens, false)
	switch met = met || listsOnly || leadsIn; {
	case s.question() && !met && has&(product|amount) == 0, asksMore(tokens):
		r.doubt("The reply may not answer “%s”.", spell(tokens))
	case !met:
		r.unmet = append(r.unmet, statement{s, tokens})
	case !introduces && !allKnown(r.withProductsNamed(tokens, s), 0):
		r.note("The reply may not answer all of “%s”.", spell(tokens))
	}
}

// askFields reports whether a request asks for any field.
func (r *reading) askFields(tokens []token) (found bool) {
	for i, t := range tokens {
		switch {
		case !t.is(topic):
		case i > 0 && tokens[i-1].is(ours) && r.automatic(t.topic): // "our catalogue" is not the desk's
			tokens[i].sense = 0
		default:
			r.ask(t.topic)
			r.requested, found = append(r.requested, t.topic), true
		}
	}
	return found
}

// withProductsNamed counts as part of a product the unit that it is sold in and,
// in a language that the catalogue is not in, what the buyer calls it just before its code.
func (r *reading) withProductsNamed(tokens []token, s *sentence) []token {
	const longestName = 5
	tokens = slices.Clone(tokens)
	if len(s.mentions) != 1 || !s.mentions[0].sure {
		return tokens
	}
	unit := r.catalogue.rows[s.mentions[0].ids[0]].UnitOf(leastField)
	for i, t := range tokens {
		soldIn := t.is(bulk) && unitOf(t) == unit
		if soldIn || t.synonym == "colour" && i > 0 && tokens[i-1].is(product) {
			tokens[i].sense = product
		}
	}
	code := slices.IndexFunc(tokens, func(t token) bool { return t.is(product) })
	if r.language == "en" || s.mentions[0].by != byCode || r.catalogue.languages[r.language] {
		return tokens
	}
	for i, words := code-1, 0; i >= 0 && words < 2*longestName && (tokens[i].sense == 0 && tokens[i].synonym == "" || tokens[i].is(small|article|product)); i-- {
		if tokens[i].sense, words = product, words+1; tokens[i].shape != han {
			words++
		}
	}
	return tokens
}

// asksMore finds everyday words joined to a topic: "the catalogue and your company details".
func asksMore(tokens []token) bool {
	for i, t := range tokens {
		if t.is(and) && senses(tokens[:i])&topic != 0 {
			next := slices.IndexFunc(tokens[i:], func(t token) bool { return t.is(plain | product | amount) })
			if next >= 0 && tokens[i+next].is(plain) && !tokens[i+next].is(article) && senses(tokens[i:])&(topic|interest|ourGoods|courtesy|answered) == 0 {
				return true
			}
		}
	}
	return false
}
