package prose

import (
	"slices"
	"strings"
)

// Words is a set of words and phrases to look for. It is safe to share
// between goroutines.
type Words struct {
	next   map[wordStep]int
	kinds  map[int]string // by the state at which a phrase ends
	starts [256]bool      // the bytes that a phrase can begin with
	stems  []int          // the lengths of the words that end in *
}

type wordStep struct {
	from int
	word string
	stem bool
}

// NewWords prepares words and phrases. They match whole and folded, whatever
// hyphens or spaces stand between their parts; a trailing * matches any ending.
func NewWords(words []string) *Words {
	w := &Words{}
	for _, phrase := range words {
		w.add(phrase, "")
	}
	return w
}

func (w *Words) add(phrase, kind string) {
	p := read(phrase, nil)
	tokens := p.tokens
	for len(tokens) > 0 && tokens[len(tokens)-1].class >= pause {
		tokens = tokens[:len(tokens)-1]
	}
	if len(tokens) == 0 {
		return
	}
	if w.next == nil {
		w.next, w.kinds = map[wordStep]int{}, map[int]string{}
	}
	w.starts[p.folded[tokens[0].start]] = true
	state := 0
	for i, t := range tokens {
		step := wordStep{state, p.spelling(t), i == len(tokens)-1 && strings.HasSuffix(strings.TrimSpace(phrase), "*")}
		if step.stem && !slices.Contains(w.stems, len(step.word)) {
			w.stems = append(w.stems, len(step.word))
		}
		if w.next[step] == 0 {
			w.next[step] = len(w.next) + 1
		}
		state = w.next[step]
	}
	w.kinds[state] = kind
}

// In reports whether any of the words stands in text.
func (w *Words) In(text string) bool {
	if w.next == nil {
		return false
	}
	p := read(text, nil)
	for i := range p.tokens {
		if n, _ := w.match(p, p.tokens[i:]); n > 0 {
			return true
		}
	}
	return false
}

// match returns the length and kind of the longest phrase that tokens begin with.
func (w *Words) match(p *page, tokens []token) (n int, kind string) {
	if len(tokens) == 0 || tokens[0].start == tokens[0].end || !w.starts[p.folded[tokens[0].start]] {
		return 0, ""
	}
	state := 0
	for i := 0; i < len(tokens) && tokens[i].class != value; i++ {
		word := p.spelling(tokens[i])
		for _, length := range w.stems {
			if end := w.next[wordStep{state, word[:min(length, len(word))], true}]; end != 0 {
				n, kind = i+1, w.kinds[end]
			}
		}
		if state = w.next[wordStep{state, word, false}]; state == 0 {
			break
		}
		if k, ok := w.kinds[state]; ok {
			n, kind = i+1, k
		}
	}
	return n, kind
}
