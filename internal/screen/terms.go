package screen

import (
	"strings"

	"github.com/countersign-project/countersign/internal/text"
)

// terms holds the senses of each term, under its plain form.
type terms struct{ text.Trie[sense] }

// A sense is what a term means in one language.
type sense struct {
	language int
	means    meanings
}

// add takes a term that matches whole words, except at an end that has a star.
// It may have choices, as in "bank (details|data)". add is false if one has no word.
func (t *terms) add(term string, s sense) bool {
	for _, choice := range text.Choices(strings.TrimSpace(term)) {
		typed := text.WithoutUmlauts(choice)
		if !t.addSpelling(choice, s) || typed != choice && !t.addSpelling(typed, s) {
			return false
		}
	}
	return true
}

func (t *terms) addSpelling(term string, s sense) bool {
	key := plain(term)
	if len(key) == 1 {
		return false
	}
	if strings.HasPrefix(term, "*") {
		key = key[1:]
	}
	if strings.HasSuffix(term, "*") {
		key = key[:len(key)-1]
	}
	// Languages are added one after another.
	senses := t.Values(string(key))
	if last := len(*senses) - 1; last >= 0 && (*senses)[last].language == s.language {
		(*senses)[last].means = (*senses)[last].means.with(s.means)
	} else {
		*senses = append(*senses, s)
	}
	return true
}
