package pdf

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A PDF need hold no spaces or line ends, only positions. Gaps are measured in
// font sizes.
const (
	wordGap    = 0.15 // beyond the usual gap between letters
	maxSpacing = 1.2  // between the letters of a word; a wider gap parts columns

	// So many in a row could be a sentence that was not read.
	maxLoneLetters    = 8
	maxUnknownLetters = 3
)

const unknownLetters = "its fonts do not say which letters they show"

// A glyph is one drawn letter, with the gap between it and the one before.
type glyph struct {
	letter string
	gap    float64
}

func (w *writer) glyph(s *state, code int) {
	at, letter := s.pen.then(s.transform), s.font.letter(code)
	if strings.ContainsFunc(letter, func(r rune) bool { return r == 0 || unicode.Is(unicode.Co, r) }) {
		letter = unknown
	}
	// The jump from the last letter, along and across the line.
	dx, dy, em := at[4]-w.last[4], at[5]-w.last[5], (at[0]*at[0]+at[1]*at[1])*math.Abs(s.size)
	along, across := (dx*at[0]+dy*at[1])/em/s.stretch, (dy*at[0]-dx*at[1])/em
	if math.Abs(across) > 0.5 {
		w.endLine()
	}
	if along < -1 {
		along = math.Inf(1) // back to an earlier column
	}
	w.line = append(w.line, glyph{letter, along})
	if w.glyphs++; letter == unknown {
		w.unknown++
	}
	width := s.font.width(code, letter) * s.size
	if code == ' ' && s.font.codeSize == 1 {
		width += s.wordGap
	}
	end := shift(width*s.stretch, 0).then(s.pen)
	if s.pen = shift(s.charGap*s.stretch, 0).then(end); math.Abs(s.charGap) <= maxSpacing*math.Abs(s.size) {
		end = s.pen // spacing that the file declares is no gap
	}
	w.last = end.then(s.transform)
}

// endLine writes the letters drawn so far, with a space wherever a gap is
// wider than those around it.
func (w *writer) endLine() {
	if len(w.line) == 0 {
		return
	}
	ofLine, sure := spacing(w.line)
	if !sure {
		ofLine = 0
	}
	lone, unknowns := 0, 0
	for rest, before := w.line, " "; len(rest) > 0; {
		run, afterSpace := rest[:runLength(rest)], before == " " && len(rest) < len(w.line)
		rest = rest[len(run):]
		usual, sure := spacing(run)
		// A drawn space that keeps the same distance shows that the gaps part no words.
		last := run[len(run)-1]
		spacedAlike := afterSpace && math.Abs(run[0].gap-usual) < wordGap || last.letter == " " && math.Abs(last.gap-usual) < wordGap
		if !sure && !spacedAlike {
			usual = min(usual, ofLine)
		}
		for i, g := range run {
			parted := before != " " && g.letter != " " && (i == 0 || g.gap > usual+wordGap)
			if parted {
				w.write(" ")
			}
			w.write(g.letter)
			if before = g.letter; g.letter != " " {
				lone, unknowns = streak(lone, parted && isLetter(g)), streak(unknowns, g.letter == unknown)
			}
			if lone > maxLoneLetters {
				w.miss("its letters stand too far apart to be read as words")
			}
			if unknowns > maxUnknownLetters {
				w.miss(unknownLetters)
			}
		}
	}
	w.write("\n")
	w.line = w.line[:0]
}

func streak(length int, goesOn bool) int {
	if goesOn {
		return length + 1
	}
	return 0
}

// runLength counts the glyphs up to a drawn space or the next column.
func runLength(line []glyph) int {
	n := 1
	for n < len(line) && line[n-1].letter != " " && line[n].gap <= maxSpacing {
		n++
	}
	return n
}

// spacing returns the usual gap between glyphs. It is sure only if they are
// mostly letters, since digits that stand apart are as likely to be the cells
// of a narrow table.
func spacing(glyphs []glyph) (usual float64, sure bool) {
	var gaps []float64
	letters := 0
	for i, g := range glyphs {
		if isLetter(g) {
			letters++
		}
		if i > 0 && g.gap <= maxSpacing {
			gaps = append(gaps, max(0, g.gap))
		}
	}
	if len(gaps) == 0 {
		return 0, false
	}
	slices.Sort(gaps)
	return gaps[(len(gaps)-1)/2], letters >= 4 && 2*letters > len(glyphs)
}

func isLetter(g glyph) bool {
	r, _ := utf8.DecodeRuneInString(g.letter)
	return unicode.IsLetter(r)
}
