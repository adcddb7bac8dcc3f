package inbox

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// editor is the form in which a proposal is changed.
type editor struct {
	*draft
	// Values need a person, and Routine are a reply's other values.
	Values, Routine, Texts []*input
	Lines                  []*input
	Files                  []*input
}

// input is one box of the form.
type input struct {
	Name, Label, Of, Hint string
	Text                  string
	// Rows is 0 for a box of one line.
	Rows     int
	Currency string
	Options  []string
	// Struck is what the agent gave, where only the owner's own words will do.
	Struck []string
	// Owner is set if the value is someone else's to change.
	Owner string
	// Remove labels the box that takes it out, if there is one.
	Remove  string
	Removed bool
	Problem string

	// was is the text that changes nothing.
	was    string
	write  func(text string) error
	remove func()
}

func newEditor(o opened) *editor {
	e := &editor{draft: newDraft(o)}
	for _, field := range e.formFields() {
		if box := e.valueBox(field); o.Reply() && field.checked.Tier == policy.Auto {
			e.Routine = append(e.Routine, box)
		} else {
			e.Values = append(e.Values, box)
		}
	}
	if o.Reply() {
		e.addReply(o.P.Payload)
	}
	return e
}

func (e *editor) valueBox(field formField) *input {
	box := &input{Name: inputName(field.path), Label: card.Label(field.spec.Label), Of: card.Label(field.step), Hint: field.spec.About}
	if field.spec.Name == "" { // a name that the agent made up is shown as it is
		box.Label = card.Line(field.name)
	}
	if field.line >= 0 {
		box.Of = card.Clip(e.P.Payload.Lines[field.line].SKU, 60)
	}
	if field.money() {
		box.Currency = field.spec.Currency
	}
	if !e.mayChange(field.path, field.checked.Owner, field.checked.Tier) {
		box.Owner = card.Words(field.checked.Owner)
	}
	e.fill(box, field.path, field.text())
	if field.checked.MustWrite {
		if box.Text, box.was = "", ""; field.text() != "" {
			box.Struck = []string{field.text()}
		}
	}
	if field.checked.Expected != "" && field.checked.Expected != field.checked.Key && !field.money() {
		box.Hint = "The record in " + card.Words(field.checked.Source) + " says " + card.Clip(field.checked.Expected, 200)
	}
	for _, allowed := range field.spec.Allowed {
		box.Options = append(box.Options, allowed.String())
	}
	if field.given && !field.spec.Required && box.Owner == "" {
		box.Remove, box.remove = "Leave out", func() { e.remove(field) }
	}
	box.write = func(text string) error {
		v, err := field.read(text)
		if err == nil {
			e.set(field, &proposal.Field{Value: v})
		}
		return err
	}
	return box
}

// fill puts a text in its box, less the sentences that this person must write anew.
func (e *editor) fill(box *input, path, text string) {
	box.was = card.Reveal(text)
	marks := slices.DeleteFunc(slices.Clone(e.P.Revision.Decision.Marks), func(m policy.Mark) bool {
		return m.In != path || !m.MustWrite || !e.owns(m.Owner)
	})
	slices.SortFunc(marks, func(a, b policy.Mark) int { return b.From - a.From })
	end := len(text)
	for _, m := range marks {
		if to := min(m.To, end); m.From < to {
			box.Struck = slices.Insert(box.Struck, 0, text[m.From:to])
			text, end = text[:m.From]+strings.TrimPrefix(text[to:], " "), m.From
		}
	}
	box.Text = card.Reveal(text)
	if lines := strings.Count(text, "\n"); lines > 0 || len(text) > 80 {
		box.Rows = min(lines+len(text)/80+2, 20)
	}
}

func (e *editor) textBox(path, label, text string, write func(string)) *input {
	box := &input{Name: "t" + inputName(path), Label: label}
	e.fill(box, path, text)
	box.write = func(text string) error {
		e.rewritten = append(e.rewritten, path)
		write(text)
		return nil
	}
	return box
}

func (e *editor) addReply(p proposal.Payload) {
	body := e.textBox("body_template", "Text", p.BodyTemplate, func(text string) { e.change.BodyTemplate = &text })
	body.Rows = max(body.Rows, 8)
	if len(p.Lines) > 0 {
		body.Hint = "{lines} stands for the products below. "
	} else if len(p.Fields) > 0 {
		body.Hint = "A name in braces stands for that value. "
	}
	if envelope := e.P.Revision.Envelope; envelope != nil && envelope.Signature != "" {
		body.Hint += "The signature is added for you."
	}
	e.Texts = []*input{e.textBox("subject", "Subject", p.Subject, func(text string) { e.change.Subject = &text }), body}

	for i, line := range p.Lines {
		quantity := e.textBox(proposal.LinePath(i, "quantity"), "Quantity", line.Quantity.String(), func(text string) {
			var err error
			if e.line(i).Quantity, err = (formField{spec: &policy.Field{Type: "number"}}).parse(text); err != nil {
				e.line(i).Quantity = proposal.Text(text)
			}
		})
		quantity.Remove, quantity.remove = "Leave out this product", func() { e.dropLine(i) }
		wording := e.textBox(proposal.LinePath(i, "template"), "Wording", line.Template, func(text string) { e.line(i).Template = text })
		quantity.Of, wording.Of = card.Clip(line.SKU, 60), card.Clip(line.SKU, 60)
		e.Lines = append(e.Lines, quantity, wording)
	}
	for i, a := range p.Attachments {
		e.Files = append(e.Files, &input{Name: "f" + strconv.Itoa(i), Label: card.Line(a.Name), Remove: "Leave out"})
	}
}

// read takes in a posted form, and reports whether every box could be read.
// A box that is as it was, or was not sent, changes nothing.
func (e *editor) read(form url.Values) bool {
	boxes, ok := slices.Concat(e.Texts, e.Lines, e.Values, e.Routine), true
	for _, box := range boxes {
		box.Removed = box.remove != nil && form.Has("no"+box.Name)
		if box.Owner != "" || !form.Has(box.Name) {
			continue
		}
		box.Text = strings.ReplaceAll(form.Get(box.Name), "\r\n", "\n")
		text := strings.TrimSpace(box.Text)
		if box.Removed || text == strings.TrimSpace(box.was) && (text == "" || box.Struck == nil) {
			continue
		}
		if text == "" && box.remove != nil {
			box.Problem, ok = "Write something, or tick “"+box.Remove+"”.", false
		} else if err := box.write(card.Unreveal(text)); err != nil {
			box.Problem, ok = sentence(err.Error()), false
		}
	}
	for _, box := range boxes { // after the texts are written, since a value takes its sentence with it
		if box.Removed {
			box.remove()
		}
	}
	kept := []proposal.Attachment{}
	for i, box := range e.Files {
		if box.Removed = form.Has("no" + box.Name); !box.Removed {
			kept = append(kept, e.P.Payload.Attachments[i])
		}
	}
	if len(kept) < len(e.Files) {
		e.change.Attachments = &kept
	}
	return ok
}
