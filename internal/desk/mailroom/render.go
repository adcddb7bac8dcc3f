package mailroom

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/letter"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Renderer is the gate's Renderer. It writes out any reply that has a recipient, an agent's too.
type Renderer struct {
	// Sender is the From and the signature of a reply that answers no mail.
	Sender approval.Envelope
	// Shelf keeps the letterhead and the font. Without one they are read for each PDF.
	Shelf *letter.Shelf
}

// Render gives a decided reply the mail that it would leave as.
func (r Renderer) Render(p *approval.Proposal, pol *policy.Policy, now time.Time) (lacks string, err error) {
	to, err := message.ParseAddress(p.Payload.To)
	if err != nil {
		return "", gate.Refuse(gate.Invalid, "bad_recipient", "The reply cannot be addressed: %v.", err)
	}
	if r.Sender.From.Address == "" {
		r.Sender.From = message.Address{Address: "desk@countersign.invalid"}
	}
	d, envelope := p.Revision.Decision, cmp.Or(p.Revision.Envelope, &r.Sender)
	to.Name = cmp.Or(to.Name, envelope.ToName)
	out := message.Outgoing{
		From: envelope.From, To: to, Cc: envelope.Cc, Subject: p.Payload.Subject, Body: d.Text,
		InReplyTo: envelope.InReplyTo, References: envelope.References, Date: now,
		MessageID: p.ID + "." + strconv.Itoa(p.Edits) + "@" + idDomain(envelope.From), Automatic: automatic(p),
	}
	if !strings.HasSuffix(out.Body, "\n") {
		out.Body += "\n"
	}
	if signature := strings.TrimSpace(envelope.Signature); signature != "" {
		out.Body += "\n" + signature + "\n"
	}
	var pdf string
	if d.Quotation != nil && p.Verdict != policy.Block { // a blocked one never leaves, and its text may be cut short
		l := letter.Of(out.Body, d.Quotation)
		l.From, l.To = []string{out.From.Name, out.From.Address}, []string{to.Address}
		if q := p.Payload.Quotation; q != nil { // the name in the header is any text of a stranger's
			l.To = []string{q.Name, to.Address}
		}
		if out.HTML, err = l.HTML(); err != nil {
			return "", err
		}
		if out.Attachments, lacks = r.pdf(l, pol); len(out.Attachments) > 0 {
			pdf = out.Attachments[0].Name
		}
	}
	for _, a := range p.Payload.Attachments {
		out.Attachments = append(out.Attachments, message.Attachment{Name: a.Name, Type: a.Type, Data: a.Data})
	}
	raw, err := message.Compose(out)
	if err != nil {
		return "", gate.Refuse(gate.Invalid, "bad_mail", "The reply cannot be written as a mail: %v.", err)
	}
	p.Payload.Mail = &proposal.Mail{
		From: out.From.String(), To: to.String(), Cc: envelope.Copied(), Subject: out.Subject, Body: out.Body, MessageID: out.MessageID,
		HTML: out.HTML != "", PDF: pdf, Raw: string(raw),
	}
	p.Executor, p.Draft = true, d.Rung == policy.RungDraft
	return lacks, nil
}

// pdf returns the attachment that the policy asks for, if any, or says why there is none.
func (r Renderer) pdf(l letter.Letter, pol *policy.Policy) (files []message.Attachment, lacks string) {
	if pol.Quotation == nil || pol.Quotation.PDF == nil {
		return nil, ""
	}
	paper, faults := cmp.Or(r.Shelf, &letter.Shelf{}).Stationery(pol)
	if faults == nil {
		data, fault := l.PDF(paper)
		if fault == nil {
			return []message.Attachment{{Name: l.FileName(), Type: "application/pdf", Data: data}}, ""
		}
		faults = append(faults, fault)
	}
	return nil, "This would leave without its PDF: " + faults[0].Cause + ". To get the PDF, " + faults[0].Remedy + "."
}

func idDomain(from message.Address) string {
	if domain := from.Domain(); domain != "" && strings.Trim(domain, "abcdefghijklmnopqrstuvwxyz0123456789.-") == "" {
		return domain
	}
	return "countersign.invalid"
}
