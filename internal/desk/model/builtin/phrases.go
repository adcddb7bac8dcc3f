package builtin

import (
	"strings"

	"github.com/countersign-project/countersign/internal/text"
)

// A finder finds phrases among tokens, and tells what each stands for.
type finder[T any] struct{ phrases text.Phrases[T] }

// add takes a word or phrase in which a trailing * matches any ending.
func (f *finder[T]) add(phrase string, means T) {
	tokens, tail := tokenize(phrase)
	s, stems := sentence{tokens: tokens, ending: tail}, make([]string, len(tokens))
	for i, t := range tokens {
		if stems[i] = t.stem; t.shape == letters && strings.HasPrefix(s.gapAfter(i), "*") {
			stems[i] = t.text + "*"
		}
	}
	f.phrases.Add(stems, means)
}

// at calls found with each phrase that tokens start with, and its length.
func (f *finder[T]) at(tokens []token, found func(means T, length int)) {
	f.phrases.At(stemsOf(tokens), func(all []T, length int) {
		for _, means := range all {
			found(means, length)
		}
	})
}

// longestAt returns what the longest phrase that tokens start with stands for, and its length or 0.
func (f *finder[T]) longestAt(tokens []token) (means T, length int) {
	all, length := f.phrases.Longest(stemsOf(tokens))
	if length > 0 {
		means = all[0]
	}
	return means, length
}

// stemsOf lets only a word of letters match by its beginning: "info*" finds no address.
func stemsOf(tokens []token) text.Words {
	return func(i int) (stem, spelling string, ok bool) {
		if i >= len(tokens) {
			return "", "", false
		}
		if tokens[i].shape == letters {
			spelling = tokens[i].text
		}
		return tokens[i].stem, spelling, true
	}
}

// keywords are rules such as "leave, holiday + how many": commas part
// alternatives, and every group between plus signs must be present.
type keywords struct {
	finder[keyword]
	groups []int // by rule
}

type keyword struct{ rule, group int }

const maxGroups = 32

// addRule returns the new rule's number.
func (k *keywords) addRule(rule string) int {
	groups := strings.Split(rule, "+")
	groups = groups[:min(len(groups), maxGroups)]
	for group, alternatives := range groups {
		for phrase := range strings.FieldsFuncSeq(alternatives, func(r rune) bool { return strings.ContainsRune(",;，、", r) }) {
			k.add(phrase, keyword{len(k.groups), group})
		}
	}
	k.groups = append(k.groups, len(groups))
	return len(k.groups) - 1
}

// hits holds, by rule, one bit for each group that was found.
type hits map[int]uint32

func (k *keywords) search(tokens []token, into hits) hits {
	for i := range tokens {
		k.at(tokens[i:], func(w keyword, _ int) { into[w.rule] |= 1 << w.group })
	}
	return into
}
