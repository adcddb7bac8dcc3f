package passage

import (
	"slices"
	"strings"
	"unicode"
)

// mostInFigure is the most tokens of a value that has a form, such as a price.
const mostInFigure = 12

// Fits reports whether a text has the form that a value needs, if it needs one.
type Fits func(name, text string) bool

// Retype returns the passage that reads exactly as typed. A value keeps its place
// if its text is still there, moved or not. It is Changed if other text stands
// between the same two words. Otherwise it is gone, and what was typed is only words.
func (p Passage) Retype(typed string, fits Fits) Passage {
	if typed == p.Text() {
		return p
	}
	r := &retyping{typed: typed, is: tokensOf(typed), fits: fits}
	var was tokens
	var open []value
	for _, piece := range p {
		first := len(was.words)
		if was.add(piece.Text, 0); piece.Name != "" && len(was.words) > first {
			open = append(open, value{piece, first, len(was.words)})
		}
	}
	r.was, r.places = was.words, align(was.words, r.is.words)
	r.old, r.taken = make([]bool, len(r.is.words)), make([]bool, len(r.is.words))
	for _, place := range r.places {
		if place != gone {
			r.old[place] = true
		}
	}
	for _, find := range []func(value) bool{r.kept, r.moved, r.changed} {
		open = slices.DeleteFunc(open, find)
	}
	return r.passage()
}

// A value is a piece, and its tokens in the text as it was.
type value struct {
	Piece
	from, to int
}

type retyping struct {
	typed  string
	was    []string
	is     tokens
	fits   Fits
	places []int // of each token of was
	// old and taken say of each typed token that it was there before, and that a value has it.
	old, taken []bool
	found      []value // by typed tokens
}

func (r *retyping) text(from, to int) string { return r.typed[r.is.at[from].start:r.is.at[to-1].end] }

func (r *retyping) take(piece Piece, from, to int) bool {
	if slices.Contains(r.taken[from:to], true) {
		return false
	}
	for i := from; i < to; i++ {
		r.taken[i] = true
	}
	piece.Text = r.text(from, to)
	r.found = append(r.found, value{piece, from, to})
	return true
}

// standsAt reports whether a value's very text begins at a typed token.
func (r *retyping) standsAt(v value, from int) bool {
	to := from + v.to - v.from
	return from >= 0 && to <= len(r.is.words) && r.is.words[from] == r.was[v.from] && r.text(from, to) == strings.TrimSpace(v.Text)
}

func (r *retyping) kept(v value) bool {
	from := r.places[v.from]
	return r.standsAt(v, from) && r.take(v.Piece, from, from+v.to-v.from)
}

func (r *retyping) moved(v value) bool {
	for from := range r.is.words {
		to := from + v.to - v.from
		if r.standsAt(v, from) && slices.Contains(r.old[from:to], false) && r.take(v.Piece, from, to) {
			return true
		}
	}
	return false
}

func (r *retyping) changed(v value) bool {
	from, to := 0, len(r.is.words)
	if v.from > 0 {
		if from = r.places[v.from-1] + 1; from == 0 {
			return false
		}
	}
	if v.to < len(r.places) {
		to = r.places[v.to]
	}
	if to == gone { // the words after it were changed too, so only its form can say where it ends
		to = from
		if !r.fits(v.Name, "") {
			to = r.figureEnd(v.Name, from, len(r.is.words))
		}
	} else if end := slices.Index(r.is.words[from:to], "\n"); end >= 0 && !strings.Contains(v.Text, "\n") {
		to = from + end
	}
	if from >= to {
		return false
	}
	for start := from; start < to && start < from+mostInFigure && !r.fits(v.Name, r.text(from, to)); start++ {
		if end := r.figureEnd(v.Name, start, to); end > start {
			from, to = start, end
		} else if strings.TrimFunc(r.is.words[start], unicode.IsLetter) != "" {
			break // "only USD 3" holds a price, and "-3" does not
		}
	}
	v.Changed = true
	return r.take(v.Piece, from, to)
}

// figureEnd returns the end of the longest text that begins at from, fits, and
// is not run together with what follows. Without one it returns from.
func (r *retyping) figureEnd(name string, from, limit int) int {
	for to := min(limit, from+mostInFigure); to > from; to-- {
		rest := strings.TrimLeft(r.typed[r.is.at[to-1].end:], ".,;")
		apart := rest == "" || unicode.IsSpace([]rune(rest[:min(len(rest), 4)])[0]) || strings.IndexAny(rest, "。，") == 0
		if text := r.text(from, to); apart && !strings.Contains(text, "\n") && !strings.ContainsAny(text[len(text)-1:], ".,;") && r.fits(name, text) {
			return to
		}
	}
	return from
}

func (r *retyping) passage() (p Passage) {
	slices.SortFunc(r.found, func(a, b value) int { return a.from - b.from })
	done := 0
	for _, v := range r.found {
		p = append(p, Piece{Text: r.typed[done:r.is.at[v.from].start]}, v.Piece)
		done = r.is.at[v.to-1].end
	}
	return append(p, Piece{Text: r.typed[done:]})
}
