// Package reply makes a reply's text: it fills templates, knows the approved
// phrases, and words the interim reply. It knows no tier and no owner; package
// policy judges what it finds.
package reply

import (
	"slices"
	"strings"
	"unicode"
)

// MaxText is the most bytes that a rendered reply may have.
const MaxText = 1 << 20

// NoLine is the line of a placeholder in the body.
const NoLine = -1

// A Fill returns the text of a placeholder in a line, and where that text comes
// from. ok is false if the name stands for nothing.
type Fill[Origin any] func(line int, name string) (text string, origin Origin, ok bool)

// Text is a rendered reply, with the origin of each of its bytes.
type Text[Origin any] struct {
	Body      string
	Pieces    []Piece[Origin] // of Body, in order
	Templates []*Template
	// Missing lists the first few placeholders that name nothing.
	Missing []string
	// TooLong says that the text passed MaxText. It then has no body and no pieces.
	TooLong bool
	// Listed says that the lines have been put in.
	Listed bool
}

// A Piece is a run of the reply's text that has one origin.
type Piece[Origin any] struct {
	Start, End int
	Of         *Template
	From, To   int // in the template

	Name   string // of the placeholder; empty for the template's own words
	Origin Origin
}

// PiecesIn returns the pieces that share a byte with a range of the body.
func (t *Text[Origin]) PiecesIn(start, end int) []Piece[Origin] {
	return within(t.Pieces, start, end, func(p Piece[Origin]) (int, int) { return p.Start, p.End })
}

type renderer[Origin any] struct {
	Text[Origin]
	lines []Template
	fill  Fill[Origin]
	out   strings.Builder
}

// Render puts each value in once, as text: a placeholder inside a value stays as it is.
func Render[Origin any](body string, lines []Template, fill Fill[Origin]) Text[Origin] {
	if len(lines) > 0 && strings.TrimSpace(body) == "" {
		body = "{lines}"
	}
	if body == "" {
		return Text[Origin]{}
	}
	r := renderer[Origin]{lines: lines, fill: fill}
	r.out.Grow(len(body) + 256)
	r.render(&Template{In: InBody, Text: body}, NoLine)
	if r.full() {
		return Text[Origin]{Missing: r.Missing, TooLong: true}
	}
	r.Body = r.out.String()
	return r.Text
}

func (r *renderer[Origin]) full() bool { return r.out.Len() > MaxText || len(r.Pieces) > MaxText/4 }

func (r *renderer[Origin]) write(p Piece[Origin], text string) {
	p.Start = r.out.Len()
	r.out.WriteString(text)
	p.End = r.out.Len()
	r.Pieces = append(r.Pieces, p)
}

func (r *renderer[Origin]) render(t *Template, line int) {
	r.Templates = append(r.Templates, t)
	t.Start = r.out.Len()
	done := 0
	words := func(to int) {
		if to > done {
			r.write(Piece[Origin]{Of: t, From: done, To: to}, t.Text[done:to])
		}
	}
	for from, name := range placeholders(t.Text) {
		if r.full() {
			return
		}
		words(from)
		done = from + len(name) + len("{}")
		if line == NoLine && name == "lines" && len(r.lines) > 0 {
			r.list()
		} else if text, origin, ok := r.fill(line, name); ok {
			r.write(Piece[Origin]{Of: t, From: from, To: done, Name: name, Origin: origin}, text)
		} else {
			r.noteMissing(name)
			done = from
		}
	}
	words(len(t.Text))
	t.End = r.out.Len()
}

func (r *renderer[Origin]) list() {
	r.Listed = true
	for i := 0; i < len(r.lines) && !r.full(); i++ {
		if i > 0 {
			r.out.WriteByte('\n')
		}
		r.render(new(r.lines[i]), i)
	}
}

// noteMissing passes over braces around anything but a name: they are words like any others.
func (r *renderer[Origin]) noteMissing(name string) {
	const most = 10
	alphanumeric := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	inName := func(r rune) bool { return alphanumeric(r) || strings.ContainsRune("_-. ", r) }
	if len(r.Missing) < most && strings.ContainsFunc(name, alphanumeric) && strings.TrimFunc(name, inName) == "" && !slices.Contains(r.Missing, name) {
		r.Missing = append(r.Missing, name)
	}
}
