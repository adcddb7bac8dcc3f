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

// A Writer is a reply's text while it is being made.
type Writer[Origin any] struct {
	text      Text[Origin]
	list      func(*Writer[Origin])
	fill      Fill[Origin]
	out       strings.Builder
	composing *Template
}

// Render puts each value in once, as text: a placeholder inside a value stays as
// it is. list writes the reply's lines where the body says {lines}, and is nil if it has none.
func Render[Origin any](body string, list func(*Writer[Origin]), fill Fill[Origin]) Text[Origin] {
	if list != nil && strings.TrimSpace(body) == "" {
		body = "{lines}"
	}
	if body == "" {
		return Text[Origin]{}
	}
	w := Writer[Origin]{list: list, fill: fill}
	w.out.Grow(len(body) + 256)
	w.Line(NoLine, Template{In: InBody, Text: body})
	if w.full() {
		return Text[Origin]{Missing: w.text.Missing, TooLong: true}
	}
	w.text.Body = w.out.String()
	return w.text
}

// Len returns how many bytes have been written.
func (w *Writer[Origin]) Len() int { return w.out.Len() }

func (w *Writer[Origin]) full() bool { return w.Len() > MaxText || len(w.text.Pieces) > MaxText/4 }

func (w *Writer[Origin]) write(p Piece[Origin], text string) {
	if w.full() {
		return
	}
	p.Start = w.Len()
	w.out.WriteString(text)
	p.End = w.Len()
	w.text.Pieces = append(w.text.Pieces, p)
}

// Line fills a template with the values of a line, and returns what it wrote.
func (w *Writer[Origin]) Line(line int, template Template) string {
	t := &template
	w.text.Templates = append(w.text.Templates, t)
	t.Start = w.Len()
	done := 0
	words := func(to int) {
		if to > done {
			w.write(Piece[Origin]{Of: t, From: done, To: to}, t.Text[done:to])
		}
	}
	for from, name := range placeholders(t.Text) {
		if w.full() {
			return ""
		}
		words(from)
		done = from + len(name) + len("{}")
		if name == brace {
			w.write(Piece[Origin]{Of: t, From: from, To: done}, "{")
		} else if line == NoLine && name == "lines" && w.list != nil {
			w.text.Listed = true
			w.list(w)
		} else if text, origin, ok := w.fill(line, name); ok {
			w.write(Piece[Origin]{Of: t, From: from, To: done, Name: name, Origin: origin}, text)
		} else {
			w.noteMissing(name)
			done = from
		}
	}
	words(len(t.Text))
	t.End = w.Len()
	return w.out.String()[t.Start:]
}

// Lines fills each line's template, one below another.
func (w *Writer[Origin]) Lines(templates []Template) {
	for i := 0; i < len(templates) && !w.full(); i++ {
		if i > 0 {
			w.out.WriteByte('\n')
		}
		w.Line(i, templates[i])
	}
}

// Compose writes a passage that code lays out with Put, and that has no words of any author's.
func (w *Writer[Origin]) Compose(in string, write func()) {
	w.composing = &Template{In: in, Start: w.Len()}
	write()
	w.composing.End = w.Len()
}

// Put adds to the passage that is being composed, as if in place of a placeholder.
func (w *Writer[Origin]) Put(name, text string, origin Origin) {
	w.write(Piece[Origin]{Of: w.composing, Name: name, Origin: origin}, text)
}

// noteMissing passes over braces around anything but a name: they are words like any others.
func (w *Writer[Origin]) noteMissing(name string) {
	const most = 10
	alphanumeric := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	inName := func(r rune) bool { return alphanumeric(r) || strings.ContainsRune("_-. ", r) }
	if len(w.text.Missing) < most && strings.ContainsFunc(name, alphanumeric) && strings.TrimFunc(name, inName) == "" && !slices.Contains(w.text.Missing, name) {
		w.text.Missing = append(w.text.Missing, name)
	}
}
