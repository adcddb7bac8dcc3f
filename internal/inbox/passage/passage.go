// Package passage lets a person type in a text as it will be read, and finds its
// template again afterwards: which values still stand in it, which were changed,
// and which are gone. It touches no file, network, clock or randomness.
package passage

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy/reply"
)

// A Passage is a text, cut where its values begin and end.
type Passage []Piece

// A Piece is one value or, if it has no Name, words.
type Piece struct {
	Name, Text string
	// Changed says that a person typed Text over the value.
	Changed bool
}

// Of fills a template. A placeholder that names no value is words like any others.
func Of(template string, value func(name string) (string, bool)) Passage {
	text := reply.Render(template, nil, func(_ int, name string) (string, struct{}, bool) {
		text, ok := value(name)
		return strings.ReplaceAll(text, "\r\n", "\n"), struct{}{}, ok
	})
	var p Passage
	for _, piece := range text.Pieces {
		p = append(p, Piece{Name: piece.Name, Text: strings.ReplaceAll(text.Body[piece.Start:piece.End], "\r\n", "\n")})
	}
	return p
}

// Text is what a reader gets.
func (p Passage) Text() string {
	var b strings.Builder
	for _, piece := range p {
		b.WriteString(piece.Text)
	}
	return b.String()
}

// Template has a placeholder for each value. Braces among the words stay words.
func (p Passage) Template() string {
	var b, words strings.Builder
	for _, piece := range p {
		if piece.Name == "" {
			words.WriteString(piece.Text)
			continue
		}
		b.WriteString(reply.Literal(words.String()) + "{" + piece.Name + "}")
		words.Reset()
	}
	return b.String() + reply.Literal(words.String())
}

// Has reports whether a value stands in it.
func (p Passage) Has(name string) bool {
	return slices.ContainsFunc(p, func(piece Piece) bool { return piece.Name == name })
}

// With returns it with another text in each place of a value.
func (p Passage) With(name, text string) Passage {
	p = slices.Clone(p)
	for i := range p {
		if p[i].Name == name {
			p[i].Text = text
		}
	}
	return p
}
