package inbox

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/proposal"
)

const (
	ownBox     = "own"
	linesPlace = "{lines}"
)

// A textRun is a stretch of a text box. Kind is empty for words, and else own, theirs or gap.
type textRun struct{ Text, Kind string }

func allTemplates(p proposal.Payload) []string {
	all := []string{p.BodyTemplate}
	for _, line := range p.Lines {
		all = append(all, line.Template)
	}
	return all
}

func (e *editor) places(name string, templates ...string) bool {
	return slices.ContainsFunc(templates, func(t string) bool { return strings.Contains(t, "{"+name+"}") })
}

// wordsOf returns the template by which a line is written.
func (e *editor) wordsOf(line proposal.Line) string {
	if a := e.pol.Actions[proposal.Reply]; a != nil && e.next.Quotation == nil && strings.TrimSpace(line.Template) == "" {
		return a.PlainLine(line)
	}
	return line.Template
}

// strike returns a text less the sentences that this person must write anew, which its box shows struck through.
// The marks count bytes of the text as it was decided, so the sentences are found by their words.
func (e *editor) strike(box *input, path, text string) string {
	decided := text
	for _, t := range reply.TemplatesOf(e.base) {
		if t.In == path {
			decided = t.Text
		}
	}
	for _, m := range e.marks {
		if m.In != path || !m.MustWrite || !e.owns(m.Owner) || m.From >= m.To || m.To > len(decided) {
			continue
		}
		if before, after, found := strings.Cut(text, decided[m.From:m.To]); found {
			box.Struck = append(box.Struck, reply.Plain(decided[m.From:m.To]))
			if text = before + strings.TrimPrefix(after, " "); after == "" || after[0] == '\n' {
				text = strings.TrimRight(before, " ") + after
			}
		}
	}
	return text
}

func (e *editor) addTexts() {
	e.Subject = &input{Name: "subject", Label: "Subject"}
	e.next.Subject = e.strike(e.Subject, reply.InSubject, e.next.Subject)
	if text, typed := e.read(e.Subject, e.next.Subject); typed {
		if e.next.Subject, e.written[reply.InSubject] = text, true; text == "" && e.Subject.Struck == nil {
			e.Subject.Problem = "Write a subject."
		}
	}
	e.addBody()
	for _, row := range e.keptRows() {
		line := &e.next.Lines[row.at]
		row.Words = &input{Name: row.Key + "-words", Label: "Words about this product", Of: row.Code.Text, Rows: 1}
		line.Template = e.strike(row.Words, row.was+reply.InTemplate, line.Template)
		if template, typed := e.textBox(row.Words, e.wordsOf(*line), row); typed {
			line.Template, e.written[proposal.LinePath(row.at, reply.InTemplate)] = template, true
		}
		for _, field := range row.fields {
			if e.places(field.name, row.template) && !e.places(field.name, e.wordsOf(*line)) && (!e.Tabled() || !policy.InTable(field.name)) {
				e.leftOut(row.Words, field)
			}
		}
	}
	for _, field := range e.top {
		if e.places(field.name, allTemplates(e.base)...) && !e.places(field.name, allTemplates(e.next)...) && (!e.Tabled() || field.name != policy.ValidityField) {
			box := e.Opening
			if _, after, _ := strings.Cut(e.base.BodyTemplate, linesPlace); e.Closing != nil && e.places(field.name, after) {
				box = e.Closing
			}
			e.leftOut(box, field)
		}
	}
}

// addBody gives the words before a reply's lines one box, and those after them another.
func (e *editor) addBody() {
	e.Opening = &input{Name: "opening", Label: "Text", Rows: 8}
	if e.Aside {
		e.Opening.Name = ownBox
	}
	body := e.strike(e.Opening, reply.InBody, e.next.BodyTemplate)
	if len(e.Rows) > 0 && strings.TrimSpace(body) == "" {
		body = linesPlace
	}
	before, after, listed := strings.Cut(body, linesPlace)
	if listed = listed && len(e.Rows) > 0; !listed {
		before, after = body, ""
	}
	opening, closing := strings.TrimRightFunc(before, unicode.IsSpace), strings.TrimLeftFunc(after, unicode.IsSpace)
	if template, typed := e.textBox(e.Opening, opening, nil); typed {
		if before, e.written[reply.InBody] = template, true; listed && template != "" {
			before += cmp.Or(body[len(opening):strings.Index(body, linesPlace)], "\n\n")
		}
	}
	if listed {
		e.Opening.Rows, e.Closing = 3, &input{Name: "closing", Label: "Closing text", Rows: 2}
		if template, typed := e.textBox(e.Closing, closing, nil); typed {
			space := cmp.Or(after[:len(after)-len(closing)], "\n\n")
			if after, e.written[reply.InBody] = "", true; template != "" {
				after = space + template
			}
		}
	}
	switch {
	case listed && len(e.next.Lines) == 0:
		e.next.BodyTemplate = strings.TrimSpace(strings.TrimSpace(before) + "\n\n" + strings.TrimSpace(after))
	case !e.written[reply.InBody] && e.Opening.Struck == nil:
	case listed:
		e.next.BodyTemplate = before + linesPlace + after
	default:
		e.next.BodyTemplate = before
	}
}
