package prose

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Fills returns the length of each text at the start of rest that may stand for
// a placeholder.
type Fills func(placeholder, rest string) []int

// Phrases is a set of approved phrases. It is safe to share between goroutines.
type Phrases struct{ root phraseNode }

// A phraseNode is a place in the phrases that share a beginning.
type phraseNode struct {
	runes []rune // one space stands for any run of white space
	next  []*phraseNode
	holes []hole
	whole bool
}

type hole struct {
	name  string
	after *phraseNode
}

// NewPhrases prepares phrases, each of which may be several sentences.
func NewPhrases(phrases []string) *Phrases {
	p := &Phrases{}
	for _, phrase := range phrases {
		phrase = strings.Join(strings.Fields(phrase), " ")
		if phrase == "" || !utf8.ValidString(phrase) {
			continue
		}
		node, open, opened := &p.root, (*phraseNode)(nil), 0
		for i, r := range phrase {
			if r == '{' {
				open, opened = node, i
			}
			if node.follow(r) == nil {
				node.runes, node.next = append(node.runes, r), append(node.next, &phraseNode{})
			}
			node = node.follow(r)
			if r == '}' && open != nil {
				if h := (hole{phrase[opened+1 : i], node}); !slices.Contains(open.holes, h) {
					open.holes = append(open.holes, h)
				}
				open = nil
			}
		}
		node.whole = true
	}
	return p
}

func (n *phraseNode) follow(r rune) *phraseNode {
	if i := slices.Index(n.runes, r); i >= 0 {
		return n.next[i]
	}
	return nil
}

// Unapproved returns the parts of a template that are no approved phrase. It
// returns none only if the template is whole phrases, one after another and
// letter for letter: only the kind and amount of white space may differ. A
// phrase's {name} matches the same {name}, or a text that fills offers. fills
// may be nil.
func (p *Phrases) Unapproved(template string, fills Fills) []Span {
	m := phraseMatch{text: template, fills: fills, reached: make([]bool, len(template)+1), tried: map[place]bool{}}
	var spans []Span
	inside := false // the last span is still growing
	for i, r := range template {
		if unicode.IsSpace(r) {
			continue
		}
		before := m.furthest
		if m.reached[i] || i >= m.furthest && boundary(template, i) {
			m.walk(&p.root, i)
		}
		_, size := utf8.DecodeRuneInString(template[i:])
		switch {
		case m.furthest > before || i < m.furthest:
			inside = false
		case inside:
			spans[len(spans)-1].End = i + size
		default:
			spans, inside = append(spans, Span{Start: i, End: i + size}), true
		}
	}
	return spans
}

// A phraseMatch only starts a phrase where another ended, or past everything
// matched so far. Two phrases that overlap therefore never cover a text.
type phraseMatch struct {
	text     string
	fills    Fills
	reached  []bool // a phrase ended just before this offset
	furthest int
	tried    map[place]bool // keeps several placeholders in a phrase from multiplying the work
}

type place struct {
	node *phraseNode
	at   int
}

func (m *phraseMatch) walk(node *phraseNode, i int) {
	for node != nil {
		if node.whole && boundary(m.text, i) {
			end := skipSpace(m.text, i)
			m.reached[end], m.furthest = true, max(m.furthest, end)
		}
		r, size := utf8.DecodeRuneInString(m.text[i:])
		if size == 0 || r == utf8.RuneError && size == 1 {
			return
		}
		if unicode.IsSpace(r) {
			node, i = node.follow(' '), skipSpace(m.text, i)
			continue
		}
		if m.fills != nil && r != '{' {
			for _, h := range node.holes {
				m.fill(h, i)
			}
		}
		node, i = node.follow(r), i+size
	}
}

// fill tries each text that may stand at i in place of a placeholder.
func (m *phraseMatch) fill(h hole, i int) {
	for _, n := range m.fills(h.name, m.text[i:]) {
		if at := (place{h.after, i + n}); n > 0 && !m.tried[at] {
			m.tried[at] = true
			m.walk(h.after, i+n)
		}
	}
}

func skipSpace(text string, i int) int {
	return len(text) - len(strings.TrimLeftFunc(text[i:], unicode.IsSpace))
}

// boundary reports whether a phrase may start or end at i. Two phrases may not
// run together into a new word or number.
func boundary(text string, i int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:i])
	after, _ := utf8.DecodeRuneInString(text[i:])
	joins := func(r rune) bool {
		return r == '{' || r == '}' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
	}
	return !joins(before) || !joins(after)
}
