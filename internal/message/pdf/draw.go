package pdf

import (
	"fmt"
	"strings"
)

// operators holds those of the format (ISO 32000, annex A) that draw does not
// name, and the words that may stand as operands. Any other word means that the
// page is not being read as a viewer reads it.
var operators = func() map[keyword]bool {
	known := map[keyword]bool{}
	for word := range strings.FieldsSeq(`BT ET Tm TD Td T* TL Tc Tz Tw Tr Ts BDC BMC EMC DP MP BX EX BI
		CS cs SC SCN G RG K d d0 d1 h i j J M ri sh w W W* true false null`) {
		known[keyword(word)] = true
	}
	return known
}()

// A writer follows a page's drawing operators, and keeps the words they show.
type writer struct {
	*file
	text            strings.Builder
	limit           int
	fonts           map[reference]*font
	line            []glyph // drawn, and not yet in text
	last            matrix  // where the last letter ended
	pageCount       int
	glyphs, unknown int
	art             artwork         // of the page that is being drawn
	values          map[string]bool // of the form fields that pages have shown
	unread          error           // the first thing that a person sees and text lacks
}

func (w *writer) write(text string) {
	if w.text.Len()+len(text) > w.limit {
		w.fail(fmt.Errorf("it holds more than %d MB of text", w.limit>>20))
		return
	}
	w.text.WriteString(text)
}

// miss notes content that is not read. Unlike fail, it lets the reading go on.
func (w *writer) miss(format string, args ...any) {
	if w.unread == nil {
		w.unread = fmt.Errorf(format, args...)
	}
}

func (w *writer) draw(content []byte, resources dict, s state, depth int) {
	var saved []state
	var operands array
	path, curves := nowhere, 0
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
				w.art.add(unitSquare.under(s.transform))
			}
		case "scn":
			s.fillsWithPicture = w.isPicture(w.dict(resources["Pattern"])[first])
		case "g", "rg", "k", "sc":
			s.fillsWithPicture = false
		case "re":
			path = path.join(boxOf(n[0], n[1], n[0]+n[2], n[1]+n[3]))
		case "c", "v", "y":
			curves++
			fallthrough
		case "m", "l":
			path = path.join(boxOf(n[0], n[1], n[0], n[1]))
		case "f", "f*", "F", "B", "B*", "b", "b*":
			if s.fillsWithPicture && path != nowhere {
				w.art.add(path.under(s.transform))
			}
			w.art.addOutline(path.under(s.transform), curves)
			fallthrough
		case "n", "S", "s":
			w.art.curves += curves
			path, curves = nowhere, 0
		case "ID":
			w.art.add(unitSquare.under(s.transform))
			p.skipPicture()
		case "gs":
			if font := w.array(w.dict(w.dict(resources["ExtGState"])[first])["Font"]); len(font) == 2 {
				s.font, s.size = w.font(font[0]), w.number(font[1])
			}
		default:
			if s.move(operator, n); !operators[operator] {
				w.miss("its page %d is drawn in a way that is not read", w.pageCount)
			}
		}
		operands = operands[:0]
	}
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
			s.pen = shift(-w.number(piece)/1000*s.size*s.stretch, 0).then(s.pen)
		}
		for size := s.font.codeSize; len(codes) >= size && w.spend(valueCost); codes = codes[size:] {
			w.glyph(s, codeOf(codes[:size]))
		}
	}
}
