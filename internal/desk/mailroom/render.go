package mailroom

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Renderer is the gate's Renderer. It writes out any reply that has a recipient, an agent's too.
type Renderer struct {
	// Sender is the From and the signature of a reply that answers no mail.
	Sender approval.Envelope
}

// Render gives a decided reply the mail that it would leave as.
func (r Renderer) Render(p *approval.Proposal, now time.Time) error {
	to, err := message.ParseAddress(p.Payload.To)
	if err != nil {
		return gate.Refuse(gate.Invalid, "bad_recipient", "The reply cannot be addressed: %v.", err)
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
	for _, a := range p.Payload.Attachments {
		out.Attachments = append(out.Attachments, message.Attachment{Name: a.Name, Type: a.Type, Data: a.Data})
	}
	raw, err := message.Compose(out)
	if err != nil {
		return gate.Refuse(gate.Invalid, "bad_mail", "The reply cannot be written as a mail: %v.", err)
	}
	p.Payload.Mail = &proposal.Mail{
		From: out.From.String(), To: to.String(), Cc: envelope.Copied(), Subject: out.Subject, Body: out.Body, MessageID: out.MessageID, Raw: string(raw),
	}
	p.Executor, p.Draft = true, d.Rung == policy.RungDraft
	return nil
}

func idDomain(from message.Address) string {
	if domain := from.Domain(); domain != "" && strings.Trim(domain, "abcdefghijklmnopqrstuvwxyz0123456789.-") == "" {
		return domain
	}
	return "countersign.invalid"
}
