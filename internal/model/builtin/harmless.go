package builtin

import (
	"slices"
	"strings"
)

// harmless reports whether a statement is background, which no reply needs to
// answer. A buyer may say anything about their firm; what people say about
// themselves, or about anything else, must be understood.
func (r *reading) harmless(tokens []token) bool {
	has, trade := senses(tokens), r.catalogue != nil
	if senses(tokens[:min(len(tokens), 3)])&(greeting|closing) == 0 {
		has &^= greeting | closing // "three mornings a week" greets nobody
	}
	switch {
	case r.acknowledges(), trade && has&intro != 0:
		return true
	case has&(greeting|closing|courtesy|intro) == 0 && has&topic != 0:
		return unknown(tokens, fragment) == 0
	}
	numbered := slices.ContainsFunc(tokens, func(t token) bool { return t.shape == digits && !t.is(product|goods|amount) })
	if numbered && has&intro == 0 || trade && has&date != 0 && has&(greeting|closing|aside) == 0 {
		return false // a term or a claim: "we usually get 90 days", "we need them on Monday"
	}
	tokens = slices.Clone(tokens)
	r.words.excuse(tokens, r.language != "de" || has&(greeting|closing) != 0)
	if r.faq != nil {
		r.faq.rules.excuse(tokens)
	}
	allowed := 0
	switch {
	case trade && has&(greeting|closing|courtesy) != 0:
		allowed = 3
	case has&(greeting|closing|courtesy) != 0:
		allowed = 2
	case has&(you|product) != 0:
	case trade && has&aside != 0:
		allowed = 2
	case trade && has&we != 0, len(tokens) <= 3 && tokens[0].sense == 0: // the latter is a name
		allowed = 1
	}
	return unknown(tokens, 0) <= allowed
}

// excuse makes plain what may stand in a statement without being understood:
// the background words and, where capitals mark them, names.
func (l *lexicon) excuse(tokens []token, names bool) {
	for i := range tokens {
		t := &tokens[i]
		if t.sense == 0 && names && t.capital && i > 0 && precedesName(tokens[i-1]) {
			t.sense = plain
		}
	}
	l.background.excuse(tokens)
	l.readInflected(tokens)
}

// precedesName tells "at Acme" from "I have MS".
func precedesName(t token) bool {
	return t.is(small|place|intro|greeting|closing|and) || t.capital && !t.is(product|we)
}

// excusePlaces accepts the capitalised words after "in" or "at".
func excusePlaces(tokens []token) {
	for i := 1; i < len(tokens); i++ {
		if tokens[i].sense == 0 && tokens[i].capital && tokens[i-1].is(place) && !tokens[max(i-2, 0)].is(product) {
			tokens[i].sense = place
		}
	}
}

// unknown counts the words that have no sense, or only one of those given. Two
// Chinese characters count as a word.
func unknown(tokens []token, also sense) int {
	halves := 0
	for _, t := range tokens {
		if t.sense&^also == 0 {
			if halves++; t.shape != han {
				halves++
			}
		}
	}
	return (halves + 1) / 2
}

// asksMore finds everyday words joined to a topic: "the catalogue and your company details".
func asksMore(tokens []token) bool {
	for i, t := range tokens {
		if t.is(and) && senses(tokens[:i])&topic != 0 {
			if rest := senses(tokens[i:]); rest&plain != 0 && rest&(topic|interest|ourGoods|courtesy|product|amount) == 0 {
				return true
			}
		}
	}
	return false
}

// uneasy finds a word that a person should read, a sum of money or a deadline.
func uneasy(tokens []token) bool {
	const reach = 5 // "by the end of March"
	for i, t := range tokens {
		if t.is(unease) || strings.ContainsAny(t.gap, "$€£¥") || t.is(deadline) && senses(tokens[i+1:min(len(tokens), i+reach)])&date != 0 {
			return true
		}
	}
	return false
}
