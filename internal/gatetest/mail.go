package gatetest

import (
	"fmt"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// DeskPolicy is a small policy that answers mail.
const DeskPolicy = `
version: 1
owners: { sales: sam@shop.example, finance: ana@shop.example, relations: raj@shop.example }
admins: [ida@shop.example]
hard_stops: [bank_detail_change]
fields:
  payment_terms: { tier: human_only, approver: finance }
categories:
  enquiry: { auto_reply: true }
  grievance: { approver: relations, restricted: true }
caps: { per_thread: 2, per_hour: 4 }
`

// A Letter is a mail, and what a drafter makes of it. Those whose IDs begin alike are in one thread.
type Letter struct {
	From, ID        string
	Category, Topic string
	// Text follows its greeting, and Signal is what the screen finds in it.
	Text, Signal string
}

// Raw returns the mail.
func (l Letter) Raw() []byte {
	return fmt.Appendf(nil, "From: %s\r\nTo: desk@shop.example\r\nSubject: Hello\r\nMessage-ID: <%s@x>\r\nIn-Reply-To: <%s@x>\r\n\r\nHello\r\n%s", l.From, l.ID, l.ID[:1], l.Text)
}

// Draft returns the reply to it, once it is stored under that id.
func (l Letter) Draft(id string) mailroom.Draft {
	draft := mailroom.Draft{
		Mail:     id,
		Payload:  proposal.Payload{To: l.From, Subject: "Re: Hello", BodyTemplate: "Thank you for your message."},
		Envelope: approval.Envelope{From: message.Address{Address: "desk@shop.example"}, InReplyTo: l.ID + "@x", Signature: "The desk"},
		Facts:    policy.MailFacts{Category: l.Category, Safe: true, Confident: true, Authenticated: true, Language: "en", Asked: []string{l.Topic}},
	}
	if l.Topic != "" {
		draft.Facts.Topics = []string{l.Topic}
	}
	if l.Signal != "" {
		draft.Signals = []string{l.Signal}
	}
	return draft
}

// Receive stores a mail for the desk main, and returns its id.
func (r *Rig) Receive(in mailroom.Inbound) string {
	r.t.Helper()
	in.Desk = "main"
	id, err := mailroom.Receive(r.t.Context(), r.Gate, in)
	if err != nil {
		r.t.Fatal(err)
	}
	return id
}

// Handle receives a letter, and files its reply.
func (r *Rig) Handle(l Letter) *approval.Proposal {
	r.t.Helper()
	return r.Must(mailroom.Reply(r.t.Context(), r.Gate, l.Draft(r.Receive(mailroom.Inbound{Raw: l.Raw()}))))
}
