package intent

import (
	"regexp"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
)

var longNumber = regexp.MustCompile(`^\+?[a-z]{0,2}\d[a-z\d]{8,32}$`)

// NamesSpaced reports whether the user typed an account or a telephone number in groups.
func (t *Text) NamesSpaced(given string) (typed string, ok bool) {
	number := strings.ReplaceAll(record.Identifier(given), " ", "")
	if !longNumber.MatchString(number) {
		return "", false
	}
	for i, w := range t.words {
		if t.searched += wordCost; t.searched >= maxSearched {
			break
		}
		s, rest := stretch{i, i - 1}, number
		for next := w; rest != "" && next.text != "" && strings.HasPrefix(rest, next.text); next = t.at(s.last + 1) {
			rest, s.last = rest[len(next.text):], s.last+1
		}
		if rest != "" || goesOnBefore(t.lower, w.start) || goesOnAfter(t.lower, t.words[s.last].end()) || t.insideURL(w.start, t.words[s.last].end()) {
			continue
		}
		if !t.inCode(s.first-1) && !t.inCode(s.last+1) && t.meant(s, isAnyVerb) { // no group is left over
			return t.typed(s), true
		}
	}
	return "", false
}

// NamesPhrase reports whether the user typed a title of several words in full, in any letter case.
func (t *Text) NamesPhrase(given string) (typed string, ok bool) {
	t.readTerms()
	words, meaningful := record.NameWords(given), 0
	for _, w := range words {
		if senseOf(w.Folded).class&(aSmall|aLink|anAnd|aDate|aUnit) == 0 {
			meaningful++
		}
	}
	if meaningful < 2 || !plainWords.MatchString(strings.Map(digitAsLetter, given)) {
		return "", false
	}
	for _, i := range t.termsAt[words[0].Folded] {
		if t.searched += wordCost * len(words); t.searched >= maxSearched || i+len(words) > len(t.terms) {
			break
		}
		run := t.terms[i : i+len(words)]
		s := stretch{run[0].first, run[len(run)-1].last}
		if strings.EqualFold(t.typed(s), given) && !t.goesOnAsName(i+len(words)-1) && !t.insideURL(run[0].Start, run[len(run)-1].End) && t.meant(s, isAnyVerb) {
			return t.typed(s), true
		}
	}
	return "", false
}

func digitAsLetter(r rune) rune {
	if '0' <= r && r <= '9' {
		return 'x'
	}
	return r
}
