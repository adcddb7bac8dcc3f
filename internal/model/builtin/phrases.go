package builtin

import "strings"

// A finder finds phrases among tokens, and tells what each stands for.
type finder[T any] struct {
	byStem   map[string][]phrase[T]
	byPrefix map[string][]phrase[T] // phrases whose first word ends in *
}

type phrase[T any] struct {
	words []word
	means T
}

type word struct {
	stem   string
	prefix bool
}

// add takes a word or phrase in which a trailing * matches any ending.
func (f *finder[T]) add(text string, means T) {
	tokens, tail := tokenize(text)
	if len(tokens) == 0 {
		return
	}
	words := make([]word, len(tokens))
	for i, t := range tokens {
		after := tail
		if i+1 < len(tokens) {
			after = tokens[i+1].gap
		}
		words[i] = word{stem: t.stem}
		if t.shape == letters && strings.HasPrefix(after, "*") {
			words[i] = word{stem: t.text, prefix: true}
		}
	}
	if f.byStem == nil {
		f.byStem, f.byPrefix = map[string][]phrase[T]{}, map[string][]phrase[T]{}
	}
	index := f.byStem
	if words[0].prefix {
		index = f.byPrefix
	}
	index[words[0].stem] = append(index[words[0].stem], phrase[T]{words, means})
}

// at calls found with each phrase that tokens start with, and its length.
func (f *finder[T]) at(tokens []token, found func(means T, length int)) {
	const longestPrefix = 30
	try := func(phrases []phrase[T]) {
		for _, p := range phrases {
			if p.starts(tokens) {
				found(p.means, len(p.words))
			}
		}
	}
	first := tokens[0]
	try(f.byStem[first.stem])
	if first.shape == letters && len(f.byPrefix) > 0 {
		for n := 2; n <= min(len(first.text), longestPrefix); n++ {
			try(f.byPrefix[first.text[:n]])
		}
	}
}

// longestAt returns what the longest phrase that tokens start with stands for, and its length or 0.
func (f *finder[T]) longestAt(tokens []token) (means T, length int) {
	f.at(tokens, func(m T, n int) {
		if n > length {
			means, length = m, n
		}
	})
	return means, length
}

func (p phrase[T]) starts(tokens []token) bool {
	if len(p.words) > len(tokens) {
		return false
	}
	for i := 1; i < len(p.words); i++ {
		w, t := p.words[i], &tokens[i]
		if w.stem != t.stem && (!w.prefix || !strings.HasPrefix(t.text, w.stem)) {
			return false
		}
	}
	return true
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
		for text := range strings.FieldsFuncSeq(alternatives, func(r rune) bool { return strings.ContainsRune(",;，、", r) }) {
			k.add(text, keyword{len(k.groups), group})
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
