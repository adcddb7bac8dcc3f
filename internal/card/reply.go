package card

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Mail is a reply as it will leave. From and To are empty if Countersign does not send it.
type Mail struct {
	From, To, Cc, Subject string
	// Body is the whole text, signature included. It is empty until someone writes one.
	Body []Run
	// Quotation is set if Body is one. HTML says that it leaves as HTML too, and PDF names its PDF.
	Quotation *Quotation
	HTML      bool
	PDF       string
	// Unsent says what happens in place of sending, if Countersign only drafts it.
	Unsent string
	// Files are those that a reviewer attached.
	Files []File
}

// File is an attachment.
type File struct{ Name, Size string }

// FileOf describes an attachment.
func FileOf(name string, size int) File {
	f := File{Name: Line(cmp.Or(name, "Unnamed file")), Size: fmt.Sprintf("%d bytes", size)}
	if size >= 1e6 {
		f.Size = fmt.Sprintf("%.1f MB", float64(size)/1e6)
	} else if size >= 1e3 {
		f.Size = fmt.Sprintf("%d KB", size/1e3)
	}
	return f
}

func (r *reader) reply(c *Card) {
	fields := r.fields(r.spec, "", r.Payload.Fields)
	r.explainValidity(fields)
	for i, line := range r.Payload.Lines {
		of := Line(line.SKU)
		if quantity := line.Quantity.String(); quantity != "" {
			of += " × " + Line(quantity)
		}
		if r.decision.Has(policy.CodeLinesHidden) || r.decision.Text == "" {
			fields = append(fields, Field{
				Path: proposal.LinePath(i, "template"), Label: "Product", Of: of, Value: Visible(cmp.Or(reply.Plain(line.Template), line.SKU)),
				Tier: policy.Review, Channel: proposal.Context, Origin: r.fromProposer(),
			})
		}
		for _, f := range r.fields(r.spec, proposal.LinePath(i, ""), line.Fields) {
			f.Of = of
			fields = append(fields, f)
		}
	}
	body := r.decision.Text
	c.Mail = &Mail{To: Line(r.Payload.To), Subject: Line(r.Payload.Subject)}
	if m := r.Payload.Mail; m != nil {
		c.Mail.From, c.Mail.To, c.Mail.Subject, body = Line(m.From), Line(m.To), Line(m.Subject), m.Body
		c.Mail.Cc, c.Mail.HTML, c.Mail.PDF = Line(strings.Join(m.Cc, ", ")), m.HTML, Line(m.PDF)
	}
	if r.decision.Quotation != nil { // the prices together, then the shipping terms, as the policy orders them
		place := func(f Field) int { return slices.Index(r.spec.FieldOrder, r.checked[f.Path].Name) }
		slices.SortStableFunc(fields, func(a, b Field) int { return place(a) - place(b) })
	}
	fields, marks := r.markFields(fields)
	if !strings.HasPrefix(body, r.decision.Text) {
		marks = nil
	}
	if strings.TrimSpace(r.decision.Text) != "" || r.Desk == "" {
		c.Mail.Body = paint(strings.TrimSuffix(body, "\n"), marks)
	}
	if open := r.Draft && r.Status.Open(); open && len(r.Restricted) > 0 {
		c.Mail.Unsent = "It is not sent, nor put in the shared Drafts: you download it from this card."
	} else if open {
		c.Mail.Unsent = "It is not sent: it goes to the mailbox's Drafts."
	}
	for _, a := range r.Payload.Attachments {
		c.Mail.Files = append(c.Mail.Files, FileOf(a.Name, len(a.Data)))
	}
	c.Title, c.Summary = r.replyTitle(len(c.Mail.Body) > 0), commitments(fields)
	if q := r.decision.Quotation; q != nil {
		c.Mail.Quotation, fields = quotationOf(q, body, marks), r.folded(fields)
		c.Summary = quotationSummary(q, fields)
	}
	c.Parts = []Part{{Title: c.Title, Fields: fields}}
}

func (r *reader) replyTitle(written bool) string {
	to, _ := message.ParseAddress(r.Payload.To) // without one, the title names nobody
	name := to.Name
	if e := r.Revision.Envelope; e != nil && name == "" {
		name = e.ToName
	}
	switch name = Clip(cmp.Or(name, to.Address), 60); {
	case name == "" && r.Desk != "":
		return "Mail with no address to answer"
	case name == "":
		return "Reply"
	case r.Parent != "":
		return "Holding reply to " + name
	case !written && r.Desk != "":
		return "Mail from " + name
	}
	return "Reply to " + name
}

// commitments sums up the fields that need a person, each kind once.
func commitments(fields []Field) string {
	var kinds []string
	last := ""
	sentences := map[string]bool{} // one that touches several topics is given once
	for _, f := range fields[:min(len(fields), 20)] {
		if f.Routine() || f.Path == "" && sentences[f.Value] {
			continue
		}
		value := Clip(f.Value, 40)
		if f.Path == "" && value != "" {
			sentences[f.Value] = true
		}
		switch {
		case f.Label == last && value != "":
			kinds[len(kinds)-1] += ", " + value
		case value == "":
			kinds, last = append(kinds, f.Label+": not yet answered"), ""
		default:
			kinds, last = append(kinds, f.Label+": "+value), f.Label
		}
	}
	return Clip(strings.Join(kinds, " · "), 120)
}

// sentence returns the Field of what the scanner marked.
func (r *reader) sentence(m policy.Mark) Field {
	f := Field{
		Label: Label(m.Field), Value: Visible(r.markedText(m)), Origin: "In the wording, with no record behind it",
		Tier: m.Tier, Owner: m.Owner, Channel: proposal.Context, MustWrite: m.MustWrite,
	}
	if m.Author != "" {
		f.Channel, f.Origin = proposal.Human, writtenBy(m.Author)
	}
	if spec := r.spec.Fields[m.Field]; spec != nil {
		f.Label = Label(spec.Label)
	} else if m.Field == "statement" || m.Author != "" && m.GuessesTopic() {
		f.Label = "Wording"
	}
	return f
}

func (r *reader) markedText(m policy.Mark) string {
	text, from, to := r.decision.Text, m.Start, m.End
	if from == to {
		text, from, to = r.shown[m.In].String(), m.From, m.To
		if m.In == "subject" {
			text = r.Payload.Subject
		}
	}
	if from < 0 || from >= to || to > len(text) {
		return "Words inside another value"
	}
	return text[from:to]
}
