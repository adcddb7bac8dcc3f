package letter

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A style is how text is printed. Sizes and lengths are in points.
type style struct {
	size              float64
	bold, grey, right bool
}

func (s style) leading() float64 { return s.size * 1.38 }

func (s style) toRight() style { s.right = true; return s }

type glyph struct {
	r     rune
	font  *font
	width float64
	// joins says that no line should end before it.
	joins bool
}

// A line is one line of print.
type line struct {
	style
	glyphs []glyph
}

func widthOf(glyphs []glyph) (width float64) {
	for _, g := range glyphs {
		width += g.width
	}
	return width
}

// A typesetter turns text into lines, and notes each character that it cannot print.
type typesetter struct {
	extra *font // for what the built-in font lacks, or nil
	// lacking are in no font. unshaped belong to a script whose letters join or run from the right.
	lacking, unshaped []rune
}

var (
	sideBySide = []*unicode.RangeTable{
		unicode.Latin, unicode.Common, unicode.Han, unicode.Cyrillic, unicode.Greek, unicode.Inherited,
		unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Bopomofo, unicode.Armenian, unicode.Georgian,
	}
	unspaced = []*unicode.RangeTable{unicode.Han, unicode.Hiragana, unicode.Katakana}
)

const noBreakSpaces = "\u00a0\u2007\u202f"

func (t *typesetter) glyphs(text string, s style) []glyph {
	first := regular()
	if s.bold {
		first = bold()
	}
	var all []glyph
	last := ' '
	for _, r := range norm.NFC.String(text) {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) { // these have no shape of their own
			continue
		}
		g := glyph{r: r, font: first, joins: !mayBreak(last, r)}
		if last = r; unicode.IsSpace(r) {
			g.r = ' '
		} else if r == '\u2011' { // a hyphen at which no line ends
			g.r = '-'
		}
		width, drawn := g.font.advance(g.r)
		if !drawn && t.extra != nil {
			g.font = t.extra
			width, drawn = g.font.advance(g.r)
		}
		if !unicode.In(r, sideBySide...) && unicode.IsLetter(r) {
			t.unshaped = noted(t.unshaped, r)
		} else if !drawn {
			t.lacking = noted(t.lacking, r)
		}
		if g.width = width * s.size; !drawn {
			g.width = s.size // as a Chinese character is
		}
		all = append(all, g)
	}
	return all
}

func mayBreak(before, after rune) bool {
	switch {
	case unicode.IsSpace(after):
		return false
	case unicode.IsSpace(before):
		return !strings.ContainsRune(noBreakSpaces, before)
	case unicode.In(before, unicode.Ps, unicode.Pi), unicode.In(after, unicode.Pe, unicode.Pf, unicode.Po, unicode.Mn):
		return false
	}
	return unicode.In(before, unspaced...) || unicode.In(after, unspaced...)
}

// noted keeps the first few characters, which are enough to tell a person what is meant.
func noted(some []rune, r rune) []rune {
	if len(some) < 3 && !slices.Contains(some, r) {
		return append(some, r)
	}
	return some
}

// wrap breaks texts into lines no wider than width, inside a word only if that is wider.
func (t *typesetter) wrap(s style, width float64, texts ...string) (wrapped []line) {
	for _, text := range texts {
		if text == "" {
			continue
		}
		for _, text := range lines(text) {
			rest := t.glyphs(text, s)
			for more := true; more; more = len(rest) > 0 {
				end := lineEnd(rest, width)
				wrapped, rest = append(wrapped, line{s, trimmed(rest[:end])}), rest[end:]
			}
		}
	}
	return wrapped
}

func lineEnd(glyphs []glyph, room float64) int {
	end := 0
	for i, g := range glyphs {
		if !g.joins {
			end = i
		}
		if room -= g.width; room < -0.01 && g.r != ' ' && i > 0 {
			if end == 0 {
				return i
			}
			return end
		}
	}
	return len(glyphs)
}

func trimmed(glyphs []glyph) []glyph {
	for len(glyphs) > 0 && glyphs[len(glyphs)-1].r == ' ' {
		glyphs = glyphs[:len(glyphs)-1]
	}
	return glyphs
}

// measure returns the widths of the longest word and of the longest text.
func (t *typesetter) measure(s style, texts ...string) (word, whole float64) {
	for _, text := range texts {
		glyphs, start := t.glyphs(text, s), 0
		for i := 1; i <= len(glyphs); i++ {
			if i == len(glyphs) || !glyphs[i].joins {
				word, start = max(word, widthOf(trimmed(glyphs[start:i]))), i
			}
		}
		whole = max(whole, widthOf(glyphs))
	}
	return word, whole
}

// fault is nil if every character so far can be printed.
func (t *typesetter) fault() *Fault {
	switch {
	case t.unshaped != nil:
		return &Fault{Cause: "the script of " + named(t.unshaped) + " cannot be printed with any font", Remedy: "write those words in Latin letters"}
	case t.lacking != nil:
		return &Fault{"font", "no font has " + named(t.lacking), "name a TrueType font that has them under quotation.pdf.font in the policy, or take them out"}
	}
	return nil
}

func named(some []rune) string {
	names := make([]string, len(some))
	for i, r := range some {
		names[i] = fmt.Sprintf("%#U", r)
	}
	return strings.Join(names, ", ")
}
