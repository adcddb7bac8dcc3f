package reply

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/prose"
	"github.com/countersign-project/countersign/internal/text"
)

// The places, beside values, where a reply's words are written.
const (
	InSubject  = "subject"
	InBody     = "body_template"
	InTemplate = "template" // of a line
)

// A Template is a text that someone wrote around values.
type Template struct {
	In   string // where it was written
	Text string
	// Generated marks the template that the gate gives a line without one.
	Generated  bool
	Start, End int // of what it became, in the reply's text
	// Unapproved holds the parts that are no approved phrase, once they are known.
	Unapproved []prose.Span

	sentences []prose.Span // made on first use
}

// TemplatesOf returns the places where a reply's words are written.
func TemplatesOf(p proposal.Payload) []*Template {
	templates := []*Template{{In: InSubject, Text: p.Subject}, {In: InBody, Text: p.BodyTemplate}}
	for i, line := range p.Lines {
		templates = append(templates, &Template{In: proposal.LinePath(i, InTemplate), Text: line.Template})
	}
	return templates
}

// Sentences returns those that share a byte with a range, each with single
// spaces between its words.
func (t *Template) Sentences(from, to int) []string {
	if t.sentences == nil {
		t.sentences = sentencesIn(t.Text)
	}
	var all []string
	for _, s := range Overlapping(t.sentences, from, to) {
		all = append(all, strings.Join(strings.Fields(t.Text[s.Start:s.End]), " "))
	}
	return all
}

// Count returns how often each sentence and each placeholder stands in some templates.
func Count(templates []*Template) (sentences, placed map[string]int) {
	sentences, placed = map[string]int{}, map[string]int{}
	for _, t := range templates {
		for _, s := range t.Sentences(0, len(t.Text)) {
			sentences[s]++
		}
		for _, name := range placeholders(t.Text) {
			placed[name]++
		}
	}
	return sentences, placed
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

// brace names the placeholder that stands for an opening brace.
const brace = "("

// Literal returns the template that renders as text, whatever braces that has.
func Literal(text string) string { return strings.ReplaceAll(text, "{", "{"+brace+"}") }

// Gap is what a reader sees where an owner has still to write a value.
func Gap(label string) string { return "[" + label + gapEnd }

const gapEnd = ": to be written]"

// HasPartOfGap reports whether a text holds the end of any gap, or the start of one with any of some labels.
func HasPartOfGap(text string, labels []string) bool {
	return strings.Contains(text, gapEnd[2:]) || slices.ContainsFunc(labels, func(label string) bool { return strings.Contains(text, "["+label+":") })
}

// Plain returns a template's own words for a person to read, with dots for each value.
func Plain(template string) string {
	return Render(template, nil, func(int, string) (string, struct{}, bool) { return "…", struct{}{}, true }).Body
}

// WithoutSentences takes out of a template the sentences that have a place for any of some fields.
func WithoutSentences(template string, fields ...string) string {
	var kept strings.Builder
	for start, end := range text.Sentences(template, text.AtSpace) {
		sentence := template[start:end]
		if !slices.ContainsFunc(fields, func(name string) bool { return strings.Contains(sentence, "{"+name+"}") }) {
			kept.WriteString(sentence)
		} else if strings.HasSuffix(sentence, "\n") {
			kept.WriteByte('\n')
		}
	}
	return kept.String()
}

// sentencesIn cuts a text after each line and each full stop, leaving out white space.
func sentencesIn(s string) (spans []prose.Span) {
	for start, end := range text.Sentences(s, text.AtSpace) {
		if start, end = text.Trim(s, start, end, unicode.IsSpace); start < end {
			spans = append(spans, prose.Span{Start: start, End: end})
		}
	}
	return spans
}

// Overlapping returns those of some ordered spans that share a byte with a range.
func Overlapping(spans []prose.Span, start, end int) []prose.Span {
	return within(spans, start, end, func(s prose.Span) (int, int) { return s.Start, s.End })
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
