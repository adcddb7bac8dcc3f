package message

import (
	"unicode"
	"unicode/utf8"
)

// A page lays text out in lines, with "> " before those inside a quotation.
type page struct {
	text           []byte
	breaks, quotes int // line breaks owed before the next word; open quotations
	space          bool
	tables         []*table // those that are open, the innermost last
	cells          int      // opened so far
	tooDeep        int      // open tables past maxTableDepth
}

// finish closes what was left open and returns the text.
func (p *page) finish() string {
	for p.tooDeep = 0; len(p.tables) > 0; {
		p.closeTable()
	}
	return string(p.text)
}

func (p *page) write(text string, keepLines bool) {
	for _, r := range text {
		switch {
		case r == '\n' && keepLines:
			p.breaks++
		case unicode.IsSpace(r):
			p.space = true
		default:
			p.separate()
			p.text = utf8.AppendRune(p.text, r)
		}
	}
}

func (p *page) endLine() { p.breaks = max(p.breaks, 1) }

func (p *page) separate() {
	switch {
	case p.breaks > 0 || len(p.text) == 0:
		if len(p.text) > 0 {
			p.text = append(p.text, "\n\n"[:min(p.breaks, 2)]...)
		}
		if p.quotes > 0 {
			p.text = append(p.text, "> "...)
		}
	case p.space:
		p.text = append(p.text, ' ')
	}
	p.breaks, p.space = 0, false
}
