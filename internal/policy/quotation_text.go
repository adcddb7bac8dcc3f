package policy

import (
	"cmp"
	"strings"

	"github.com/countersign-project/countersign/internal/policy/quotation"
	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/proposal"
)

var fieldOfCell = map[quotation.Word]string{quotation.UnitPrice: PriceField, quotation.MinimumOrder: LeastField, quotation.LeadTime: LeadTimeField}

// A tableWriter puts a quotation into a reply's text, and gives the table the notes and terms that it wrote.
type tableWriter struct {
	*table
	*reply.Writer[origin]
	draft *draftReply
}

func (t *table) write(w *reply.Writer[origin], draft *draftReply, q *proposal.Quotation) {
	tw := tableWriter{t, w, draft}
	t.Start, t.Terms = w.Len(), nil
	shipping := draft.sharedShipping()
	w.Compose(reply.InBody, func() { tw.words(t.Title + "\n" + t.language.Label(t.Date.Label) + t.Date.Value) })
	for i := range t.Rows {
		tw.row(i, shipping == nil)
	}
	w.Compose(reply.InBody, func() {
		tw.words("\n")
		for _, total := range t.Totals {
			tw.words("\n" + t.language.Label(total.Label) + total.Value)
		}
		if shipping != nil {
			t.Terms = append(t.Terms, tw.term("\n", quotation.Shipping, shipping, oneLine(shipping.text)))
			for i := range draft.lines {
				draft.lines[i].value(ShippingField).placed = true
			}
		}
		if v := draft.top.value(ValidityField); v != nil {
			t.Terms = append(t.Terms, tw.term("\n", quotation.ValidUntil, v, t.language.Day(oneLine(v.text))))
		}
		if q.Replaces != "" {
			t.Terms = append(t.Terms, tw.term("\n", quotation.Replaces, nil, q.Replaces))
		}
	})
	t.End = w.Len()
}

func (tw tableWriter) row(i int, ownShipping bool) {
	s, row := &tw.draft.lines[i], &tw.Rows[i]
	row.Notes = nil
	note := func(t quotation.Term) { row.Notes = append(row.Notes, tw.language.Label(t.Label)+t.Value) }
	const newLine = "\n" + quotation.Indent
	tw.Compose(s.prefix+reply.InTemplate, func() {
		tw.words("\n\n")
		for _, span := range tw.Spans(tw.language, i) {
			switch {
			case fieldOfCell[span.Cell] != "":
				tw.value(s.value(fieldOfCell[span.Cell]), span.Text)
			case span.Cell == quotation.Code:
				tw.Put("sku", span.Text, origin{loose: !s.known, pricedBy: s.value(PriceField)})
			case span.Cell == quotation.Quantity:
				tw.Put("quantity", span.Text, origin{loose: s.quantity == nil})
			default:
				tw.words(span.Text)
			}
		}
		if number := oneLine(s.line.PartNumber); number != "" {
			note(tw.term(newLine, quotation.PartNumber, nil, number))
		}
		if v := s.value(ShippingField); v != nil && ownShipping {
			note(tw.term(newLine, quotation.Shipping, v, oneLine(v.text)))
		}
		for j := range s.values { // a value that no sentence states must not be approved unseen
			if v := &s.values[j]; !InTable(v.Name) && !strings.Contains(s.line.Template, "{"+v.Name+"}") {
				tw.words(newLine + tw.language.Label(v.Label))
				note(quotation.Term{Label: v.Label, Value: tw.value(v, oneLine(v.text))})
			}
		}
		if strings.TrimSpace(s.line.Template) != "" {
			tw.words(newLine)
		}
	})
	if strings.TrimSpace(s.line.Template) != "" {
		row.Notes = append(row.Notes, strings.TrimSpace(tw.Line(i, reply.Template{In: s.prefix + reply.InTemplate, Text: s.line.Template})))
	}
}

// words writes what code made or a record holds: a heading, a description or an amount.
// Line breaks and indents have no name, so that the scanner sees them, and reads no two lines as one sentence.
func (tw tableWriter) words(text string) {
	for i, line := range strings.Split(text, "\n") {
		if i > 0 {
			rest := strings.TrimLeft(line, " ")
			tw.Put("", "\n"+line[:len(line)-len(rest)], origin{computed: true})
			line = rest
		}
		if line != "" {
			tw.Put("quotation", line, origin{computed: true})
		}
	}
}

// value writes a field's value, or a gap while its owner has still to write it.
func (tw tableWriter) value(v *value, text string) string {
	text, v.placed = cmp.Or(text, reply.Gap(v.Label)), true
	tw.Put(v.Name, text, origin{value: v, inLine: v != tw.draft.top.value(v.Name)})
	return text
}

// term writes a label and a value, which is a field's unless v is nil.
func (tw tableWriter) term(before string, label quotation.Word, v *value, text string) quotation.Term {
	term := tw.language.Term(label, text)
	if tw.words(before + tw.language.Label(term.Label)); v == nil {
		tw.words(text)
	} else {
		term.Value = tw.value(v, text)
	}
	return term
}
