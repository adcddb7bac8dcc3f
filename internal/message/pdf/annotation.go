package pdf

import (
	"html"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// annotation writes a note, a stamp or a form field: what it draws, and then
// what it says without drawing it. The page's text begins at pageStart.
func (w *writer) annotation(note, resources dict, pageStart int) {
	switch w.resolve(note["Subtype"]) {
	case name("Ink"):
		w.miss("its page %d has been written on by hand", w.pageCount)
	case name("FileAttachment"), name("Sound"), name("Movie"), name("RichMedia"):
		w.miss("it has other files inside it")
	}
	start := w.text.Len()
	w.appearance(note, resources)
	w.say(w.plain(note["Contents"]), pageStart)
	w.say(w.rich(note["RC"]), pageStart)
	// A field's value may stand on any of the groups that it belongs to.
	for field, depth := note, 0; field != nil && depth < maxDepth && w.spend(valueCost); field, depth = w.dict(field["Parent"]), depth+1 {
		for _, value := range w.valuesOf(field) {
			w.values[value] = true
			w.say(value, start)
		}
	}
}

func (w *writer) appearance(note, resources dict) {
	normal := w.dict(note["AP"])["N"]
	if state, ok := w.resolve(note["AS"]).(name); ok && w.dict(normal) != nil {
		normal = w.dict(normal)[state]
	}
	shown, ok := w.resolve(normal).(stream)
	if !ok {
		return
	}
	bounds := w.box(shown.dict["BBox"])
	if m := w.array(shown.dict["Matrix"]); m != nil {
		bounds = bounds.under(w.matrix(m))
	}
	w.form(shown, resources, startState(bounds.onto(w.box(note["Rect"]))), 0)
	w.endLine()
}

// fields writes the values of the form that no page has shown.
func (w *writer) fields(fields array, depth int) {
	if depth > maxDepth {
		w.fail(errNested)
	}
	for i := 0; i < len(fields) && w.spend(valueCost); i++ {
		field := w.dict(fields[i])
		for _, value := range w.valuesOf(field) {
			if !w.values[value] {
				w.say(value, w.text.Len())
			}
		}
		w.fields(w.array(field["Kids"]), depth+1)
	}
}

// valuesOf returns what is entered in a field. A list's choices are pairs of
// a value and the label shown for it.
func (w *writer) valuesOf(field dict) []string {
	entered := w.array(field["V"])
	if entered == nil {
		entered = array{field["V"]}
	}
	var values []string
	for i := 0; i < len(entered) && w.spend(valueCost); i++ {
		value := w.plain(entered[i])
		values = append(values, value)
		for choices := w.array(field["Opt"]); len(choices) > 0 && w.spend(valueCost); choices = choices[1:] {
			if pair := w.array(choices[0]); len(pair) == 2 && w.plain(pair[0]) == value {
				values = append(values, w.plain(pair[1]))
			}
		}
	}
	return append(values, w.rich(field["RV"]))
}

// say writes a line unless the text from since onward already holds it, so that
// a quantity which is both drawn and stored is given once.
func (w *writer) say(text string, since int) {
	if text = strings.Join(strings.Fields(text), " "); text == "" || !w.spend(w.text.Len()-since) {
		return
	}
	if drawn := strings.Join(strings.Fields(w.text.String()[since:]), " "); !strings.Contains(" "+drawn+" ", " "+text+" ") {
		w.write(text + "\n")
	}
}

// plain reads a text string or text stream (ISO 32000, 7.9.2.2).
func (f *file) plain(v any) string {
	raw, _ := f.resolve(v).(string)
	if s, ok := f.resolve(v).(stream); ok {
		raw = string(f.unpack(s))
	}
	if raw == "" || !f.spend(16*valueCost+len(raw)*unpackedCost) {
		return ""
	}
	text, _, _ := transform.String(unicode.BOMOverride(charmap.ISO8859_1.NewDecoder()), raw) // decoders replace what they cannot read
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), unknown)
}

var (
	lineTag = regexp.MustCompile(`</p>|<br\b[^>]*>`)
	anyTag  = regexp.MustCompile(`<[^>]*>`)
)

// rich reads a text string that is marked up as XHTML.
func (f *file) rich(v any) string {
	return html.UnescapeString(anyTag.ReplaceAllString(lineTag.ReplaceAllString(f.plain(v), " "), ""))
}
