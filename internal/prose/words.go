package prose

import (
	"strings"

	"github.com/countersign-project/countersign/internal/text"
)

// Words is a set of words and phrases to look for. It is safe to share
// between goroutines.
type Words struct{ kinds text.Phrases[string] }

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
	stems := make([]string, len(tokens))
	for i, t := range tokens {
		stems[i] = p.spelling(t)
	}
	if len(stems) > 0 && strings.HasSuffix(strings.TrimSpace(phrase), "*") {
		stems[len(stems)-1] += "*"
	}
	w.kinds.Add(stems, kind)
}

// In reports whether any of the words stands in a text.
func (w *Words) In(written string) bool {
	if w.kinds.Empty() {
		return false
	}
	p := read(written, nil)
	for i := range p.tokens {
		if n, _ := w.match(p, p.tokens[i:]); n > 0 {
			return true
		}
	}
	return false
}

// match returns the length and kind of the longest phrase that tokens begin with.
func (w *Words) match(p *page, tokens []token) (n int, kind string) {
	if len(tokens) == 0 || tokens[0].start == tokens[0].end || !w.kinds.MayBegin(p.folded[tokens[0].start]) {
		return 0, ""
	}
	kinds, n := w.kinds.Longest(func(i int) (stem, spelling string, ok bool) {
		if i >= len(tokens) || tokens[i].class == value {
			return "", "", false
		}
		spelling = p.spelling(tokens[i])
		return spelling, spelling, true
	})
	if n == 0 {
		return 0, ""
	}
	return n, kinds[len(kinds)-1]
}
