package pdf

import (
	"bytes"
	"fmt"
	"math"
	"strings"
)

// A matrix maps one plane onto another, in PDF's order a b c d e f.
type matrix [6]float64

var identity = matrix{1, 0, 0, 1, 0, 0}

func shift(x, y float64) matrix { return matrix{1, 0, 0, 1, x, y} }

func (m matrix) then(n matrix) matrix {
	return matrix{
		m[0]*n[0] + m[1]*n[2], m[0]*n[1] + m[1]*n[3],
		m[2]*n[0] + m[3]*n[2], m[2]*n[1] + m[3]*n[3],
		m[4]*n[0] + m[5]*n[2] + n[4], m[4]*n[1] + m[5]*n[3] + n[5],
	}
}

type state struct {
	transform, line, pen            matrix
	font                            *font
	size, leading, charGap, wordGap float64
}

// A writer follows a page's drawing operators. A PDF need hold no spaces or
// line ends, only positions, so it puts them in where the pen has jumped.
type writer struct {
	*file
	text            strings.Builder
	limit           int
	fonts           map[reference]*font
	last            matrix // where the last letter ended
	pageCount       int
	glyphs, unknown int
	pictured        bool
}

func (w *writer) write(text string) {
	if w.text.Len()+len(text) > w.limit {
		w.fail(fmt.Errorf("it holds more than %d MB of text", w.limit>>20))
		return
	}
	w.text.WriteString(text)
}

func (w *writer) draw(content []byte, resources dict, s state, depth int) {
	var saved []state
	var operands array
	for p := (parser{w.file, content}); p.more(); {
		v := p.value(0)
		operator, ok := v.(keyword)
		if !ok {
			operands = append(operands, v)
			continue
		}
		operands = append(operands, nil) // so that there is always a first
		n := w.matrix(operands)
		first, _ := operands[0].(name)
		switch operator {
		case "q":
			if w.spend(32 * valueCost) {
				saved = append(saved, s)
			}
		case "Q":
			if len(saved) > 0 {
				s, saved = saved[len(saved)-1], saved[:len(saved)-1]
			}
		case "cm":
			s.transform = n.then(s.transform)
		case "Tf":
			s.font, s.size = w.font(w.dict(resources["Font"])[first]), n[1]
		case "Tj", "TJ", "'", `"`:
			if operator[0] != 'T' {
				s.move("T*", n)
			}
			w.show(&s, operands[max(0, len(operands)-2)])
		case "Do":
			if drawn, _ := w.resolve(w.dict(resources["XObject"])[first]).(stream); drawn.dict["Subtype"] == name("Form") {
				w.form(drawn, resources, s, depth)
			} else {
				w.pictured = true
			}
		case "ID": // an inline picture's bytes, up to the word EI
			w.pictured = true
			for found := true; found; found = found && len(p.rest) > 0 && !isSpace(p.rest[0]) {
				_, p.rest, found = bytes.Cut(p.rest, []byte("EI"))
			}
		default:
			s.move(operator, n)
		}
		operands = operands[:0]
	}
}

func (s *state) move(operator keyword, n matrix) {
	switch operator {
	case "BT":
		s.line = identity
	case "Tm":
		s.line = n
	case "TD":
		s.leading, s.line = -n[1], shift(n[0], n[1]).then(s.line)
	case "Td":
		s.line = shift(n[0], n[1]).then(s.line)
	case "T*":
		s.line = shift(0, -s.leading).then(s.line)
	case "TL":
		s.leading = n[0]
		return
	case "Tc":
		s.charGap = n[0]
		return
	case "Tw":
		s.wordGap = n[0]
		return
	default:
		return
	}
	s.pen = s.line
}

func (w *writer) matrix(numbers array) (m matrix) {
	for i := range min(len(numbers), len(m)) {
		m[i] = w.number(numbers[i])
	}
	return m
}

func (w *writer) form(form stream, resources dict, s state, depth int) {
	if depth >= maxDepth {
		w.fail(errNested)
	}
	if own := w.dict(form.dict["Resources"]); own != nil {
		resources = own
	}
	if m := w.array(form.dict["Matrix"]); m != nil {
		s.transform = w.matrix(m).then(s.transform)
	}
	w.draw(w.unpack(form), resources, s, depth+1)
}

func (w *writer) font(v any) *font {
	id, shared := v.(reference)
	if !shared {
		return w.readFont(w.dict(v))
	}
	if w.fonts[id] == nil {
		w.fonts[id] = w.readFont(w.dict(v))
	}
	return w.fonts[id]
}

// show takes a string, or a list of strings and the gaps between them.
func (w *writer) show(s *state, shown any) {
	pieces, ok := shown.(array)
	if !ok {
		pieces = array{shown}
	}
	if s.font == nil {
		s.font = w.readFont(nil)
	}
	for _, piece := range pieces {
		codes, ok := piece.(string)
		if !ok {
			s.pen = shift(-w.number(piece)/1000*s.size, 0).then(s.pen)
		}
		for size := s.font.codeSize; len(codes) >= size && w.spend(valueCost); codes = codes[size:] {
			w.glyph(s, codeOf(codes[:size]))
		}
	}
}

func (w *writer) glyph(s *state, code int) {
	at, letter := s.pen.then(s.transform), s.font.letter(code)
	if strings.ContainsRune(letter, 0) {
		letter = unknown
	}
	// The jump from the last letter, along and across the line, in font sizes.
	dx, dy, em := at[4]-w.last[4], at[5]-w.last[5], (at[0]*at[0]+at[1]*at[1])*math.Abs(s.size)
	along, across := (dx*at[0]+dy*at[1])/em, (dy*at[0]-dx*at[1])/em
	switch written := w.text.String(); {
	case written == "" || written[len(written)-1] == '\n':
	case math.Abs(across) > 0.5:
		w.write("\n")
	case (along > 0.15 || along < -1) && letter != " " && written[len(written)-1] != ' ':
		w.write(" ")
	}
	w.write(letter)
	if w.glyphs++; letter == unknown {
		w.unknown++
	}
	width, known := s.font.widths[code]
	if !known {
		width = s.font.defaultWidth
	}
	advance := width*s.size + s.charGap
	if code == ' ' && s.font.codeSize == 1 {
		advance += s.wordGap
	}
	s.pen = shift(advance, 0).then(s.pen)
	w.last = s.pen.then(s.transform)
}
