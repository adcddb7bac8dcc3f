package card

import (
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Run is a stretch of text that is shown in one way.
type Run struct {
	Text string
	// Field is the commitment that it is part of, if any.
	Field  *Field
	Change Change
}

// A span ties bytes of a text to a Field.
type span struct {
	start, end int
	field      *Field
}

// markFields adds the marked sentences to a reply's fields, sorts them all, and
// numbers those in the text that need a person.
func (r *reader) markFields(fields []Field) ([]Field, []span) {
	places := map[string][]policy.Mark{}
	for _, m := range r.decision.Marks {
		places[m.Path] = append(places[m.Path], m)
	}
	for i := range fields {
		f := &fields[i]
		if f.marks = places[f.Path]; f.marks == nil && f.Value != "" && r.decision.Text != "" && !r.inQuotation(*f) {
			f.Origin += "; not in the text"
		}
	}
	for _, m := range places[""] {
		f := r.sentence(m)
		f.marks = []policy.Mark{m}
		fields = append(fields, f)
	}
	var spans []span
	number := 0
	for i := range dangerFirst(fields) {
		f := &fields[i]
		for _, m := range f.marks {
			spans = append(spans, span{m.Start, m.End, f})
		}
		if !f.Routine() && slices.ContainsFunc(f.marks, func(m policy.Mark) bool { return m.Start < m.End }) {
			number++
			f.Number = number
		}
	}
	return fields, spans
}

// inQuotation holds for every value of a quotation's lines. Shipping terms that all share are marked only once.
func (r *reader) inQuotation(f Field) bool { return r.decision.Quotation != nil && f.Of != "" }

// markValue marks what the scanner found in a field of prose.
func (r *reader) markValue(path string, v proposal.Value) []Run {
	var spans []span
	for _, m := range r.decision.Marks {
		if m.In == path && v.Kind() == proposal.String {
			spans = append(spans, span{m.From, m.To, new(r.sentence(m))})
		}
	}
	if spans == nil {
		return nil
	}
	return paint(v.String(), spans)
}

// paint cuts a text into runs.
func paint(text string, spans []span) []Run { return runsOf(text, ownersOfBytes(text, spans)) }

// ownersOfBytes gives each byte its Field, if any. Where spans overlap, a shorter
// one shows unless it would hide a stricter.
func ownersOfBytes(text string, spans []span) []*Field {
	slices.SortStableFunc(spans, func(a, b span) int { return (b.end - b.start) - (a.end - a.start) })
	owner := make([]*Field, len(text))
	for _, s := range spans {
		for i := max(s.start, 0); i < min(s.end, len(text)); i++ {
			if owner[i] == nil || s.field.Tier >= owner[i].Tier {
				owner[i] = s.field
			}
		}
	}
	return owner
}

func runsOf(text string, owner []*Field) []Run {
	var runs []Run
	for start, i := 0, 1; i <= len(text); i++ {
		if i == len(text) || owner[i] != owner[start] {
			run := Run{Text: Visible(text[start:i]), Field: owner[start]}
			if f := run.Field; f != nil && f.MustWrite && f.Path != "" && f.Value == "" { // the text holds the field's name there
				run.Text = "[to be written]"
			}
			runs, start = append(runs, run), i
		}
	}
	return runs
}

// Join returns the text of some runs.
func Join(runs []Run) string {
	var text []byte
	for _, run := range runs {
		text = append(text, run.Text...)
	}
	return string(text)
}
