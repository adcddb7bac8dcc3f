package desk

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/screen"
)

// screen does all that code does before a model sees the mail, and sets the
// recipient and the headers.
func (p *pass) screen(box Mailbox, in inbound) (readable bool) {
	m, err := message.Parse(in.raw)
	if err != nil {
		in.problem = cmp.Or(in.problem, err.Error())
	}
	found := box.screen(m, p.rules.Policy.Private(in.desk))
	m = found.Written
	p.request = model.Request{Policy: p.rules.Policy, Desk: in.desk, Mail: m, Parts: m.Parts()}
	p.request.Recipient, p.request.Authenticated = found.Recipient.Address, found.Authenticated
	p.recall(in.earlier, found.Recipient.Address)
	p.request.Language = language(p.request)
	p.draft = mailroom.Draft{
		Payload:  proposal.Payload{Action: proposal.Reply, To: found.Recipient.Address, Subject: message.ReplySubject(found.Subject)},
		Envelope: box.envelope(found.Sender),
		Signals:  found.Signals,
		Facts: policy.MailFacts{
			Desk: in.desk, Language: p.request.Language,
			Authenticated: found.Authenticated, Unproven: found.WhyUnauthenticated, Forwarder: found.Forwarder, OnlyCopied: found.OnlyCopied,
		},
	}
	if found.Automated {
		p.draft.Automated = found.WhyAutomated
	}
	var attached []string
	for _, a := range found.Attachments {
		if a.Text != "" { // also of one that was read only in part
			attached = append(attached, a.Text)
		}
		if a.Problem != nil && len(p.draft.Asks) < maxAsks {
			p.ask(CodeUnreadable, fmt.Sprintf("The attachment %.80q was not read because %v.", a.Name, a.Problem))
		}
	}
	p.request.AttachmentText = strings.Join(attached, "\n\n")
	if in.problem != "" {
		p.draft.Signals = append(p.draft.Signals, screen.UnreadableMail)
		p.ask(CodeUnreadable, "The mail could not be read: "+strings.TrimSuffix(in.problem, ".")+".")
	}
	return in.problem == ""
}
