package policy

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/countersign-project/countersign/internal/prose"
)

// MaxText is the most bytes that a rendered reply may have.
const MaxText = 1 << 20

// A template is a text that someone wrote around values.
type template struct {
	in   string
	text string
	// ours marks the template that the gate gives a line without one.
	ours       bool
	start, end int // of what it became, in the reply's text

	unapproved []prose.Span
	sentences  []prose.Span // made on first use
}

// A piece is a run of the reply's text that has one origin.
type piece struct {
	start, end int
	of         *template
	from, to   int // in the template
	line       *part

	name  string // of the placeholder; empty for the template's own words
	value *value // nil for a line's sku and quantity
	loose bool   // a sku or quantity that is only words
}

type renderer struct {
	d       *decider
	draft   *draftReply
	out     strings.Builder
	listed  bool // the lines have been put in
	missing map[string]bool
}

// render puts each value in once, as text: a placeholder inside a value stays as it is.
func (d *decider) render(draft *draftReply, body string) {
	if len(draft.lines) > 0 && strings.TrimSpace(body) == "" {
		body = "{lines}"
	}
	if body == "" {
		return
	}
	r := renderer{d: d, draft: draft}
	r.out.Grow(len(body) + 256)
	r.fill(&template{in: inBody, text: body}, nil)
	if r.full() {
		d.add(Reason{Code: CodeTooLong, Tier: Never, Message: "With its values put in, the reply is longer than 1 MiB."})
		draft.pieces, draft.templates = nil, nil
		return
	}
	draft.text = r.out.String()
	d.out.Text = draft.text
	if len(draft.lines) > 0 && !r.listed {
		d.spare = append(d.spare, Reason{Code: CodeLinesHidden, Tier: Review, Owner: d.nearest(),
			Message: "The reply has lines, but its body has no {lines} to show them."})
	}
}

func (r *renderer) full() bool { return r.out.Len() > MaxText || len(r.draft.pieces) > MaxText/4 }

func (r *renderer) write(p piece, text string) {
	p.start = r.out.Len()
	r.out.WriteString(text)
	p.end = r.out.Len()
	r.draft.pieces = append(r.draft.pieces, p)
}

func (r *renderer) fill(tp *template, line *part) {
	r.draft.templates = append(r.draft.templates, tp)
	tp.start = r.out.Len()
	done := 0
	words := func(to int) {
		if to > done {
			r.write(piece{of: tp, from: done, to: to, line: line}, tp.text[done:to])
		}
	}
	for from, name := range placeholders(tp.text) {
		if r.full() {
			return
		}
		p := piece{of: tp, from: from, to: from + len(name) + 2, line: line, name: name}
		words(from)
		if done = from; r.put(p) {
			done = p.to
		}
	}
	words(len(tp.text))
	tp.end = r.out.Len()
}

// put writes what a placeholder stands for, and reports whether there is such a thing.
func (r *renderer) put(p piece) bool {
	if p.line != nil {
		p.value = p.line.value(p.name)
	}
	switch {
	case p.line != nil && p.name == "sku":
		p.value, p.loose = nil, !p.line.known
		r.write(p, p.line.line.SKU)
		return true
	case p.line != nil && p.name == "quantity" && p.value == nil && !isBlank(p.line.line.Quantity):
		p.loose = p.line.quantity == nil
		r.write(p, asText(p.line.line.Quantity))
		return true
	case p.line == nil && p.name == "lines" && len(r.draft.lines) > 0:
		r.list()
		return true
	case p.value == nil:
		p.value = r.draft.top.value(p.name)
	}
	if p.value == nil {
		r.refuse(p.name)
		return false
	}
	text := p.value.text
	if p.value.placed = true; p.value.absent() {
		text = "{" + p.name + "}"
	}
	r.write(p, text)
	return true
}

// refuse blocks a placeholder that names no field. Braces around anything but
// a name are words like any others.
func (r *renderer) refuse(name string) {
	const most = 10
	inName := func(r rune) bool { return isAlphanumeric(r) || strings.ContainsRune("_-. ", r) }
	if r.missing[name] || len(r.missing) == most || !strings.ContainsFunc(name, isAlphanumeric) || strings.TrimFunc(name, inName) != "" {
		return
	}
	if r.missing == nil {
		r.missing = map[string]bool{}
	}
	r.missing[name] = true
	r.d.add(Reason{Code: CodePlaceholder, Field: clipped(name), Tier: Never,
		Message: "The text has {" + clipped(name) + "}, but the reply has no such field."})
}

func (r *renderer) list() {
	r.listed = true
	for i := 0; i < len(r.draft.lines) && !r.full(); i++ {
		if i > 0 {
			r.out.WriteByte('\n')
		}
		s := &r.draft.lines[i]
		tp := &template{in: s.prefix + inTemplate, text: s.line.Template}
		if strings.TrimSpace(tp.text) == "" {
			tp.text, tp.ours = plainLine(s), true
		}
		r.fill(tp, s)
	}
}

// plainLine returns the template of a line that has none.
func plainLine(s *part) string {
	text := "{sku}"
	if !isBlank(s.line.Quantity) {
		text += " × {quantity}"
	}
	between := ": "
	for i := range s.values {
		if v := &s.values[i]; !v.unknown && !v.absent() {
			text, between = text+between+v.Label+" {"+v.Name+"}", "; "
		}
	}
	return text
}

// placeholders yields the offset and the content of each pair of braces.
func placeholders(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := 0; ; {
			end := strings.IndexByte(text[at:], '}')
			if end < 0 {
				return
			}
			if open := strings.LastIndexByte(text[at:at+end], '{'); open >= 0 && !yield(at+open, text[at+open+1:at+end]) {
				return
			}
			at += end + 1
		}
	}
}

// sentencesIn cuts a text after each line and each full stop, leaving out white space.
func sentencesIn(text string) []prose.Span {
	var spans []prose.Span
	start := 0
	cut := func(end int) {
		sentence := strings.TrimLeftFunc(text[start:end], unicode.IsSpace)
		if from := end - len(sentence); sentence != "" {
			spans = append(spans, prose.Span{Start: from, End: from + len(strings.TrimRightFunc(sentence, unicode.IsSpace))})
		}
		start = end
	}
	for i, r := range text {
		switch r {
		case '\n', '。', '！', '？':
			cut(i + utf8.RuneLen(r))
		case '.', '!', '?':
			if unicode.IsSpace(firstRune(text[i+1:])) {
				cut(i + 1)
			}
		}
	}
	cut(len(text))
	return spans
}

// overlapping returns those of some ordered spans that share a byte with a range.
func overlapping(spans []prose.Span, start, end int) []prose.Span {
	return within(spans, start, end, func(s prose.Span) (int, int) { return s.Start, s.End })
}

func (draft *draftReply) piecesIn(start, end int) []piece {
	return within(draft.pieces, start, end, func(p piece) (int, int) { return p.start, p.end })
}

func within[T any](ordered []T, start, end int, bounds func(T) (int, int)) []T {
	first, _ := slices.BinarySearchFunc(ordered, start, func(item T, start int) int {
		if _, to := bounds(item); to <= start {
			return -1
		}
		return 1
	})
	last := first
	for ; last < len(ordered); last++ {
		if from, _ := bounds(ordered[last]); from >= end {
			break
		}
	}
	return ordered[first:last]
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
