package desk

import (
	"cmp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/screen"
)

// Mailbox says who one desk is, and whom it trusts.
type Mailbox struct {
	From message.Address
	// Aliases are the desk's other addresses. A mail to one is answered from it.
	Aliases   []string
	Signature string

	// These four are those of screen.Options.
	AuthservID          string
	TrustUnnamedResults bool
	Relays              []string
	AnyRecipient        bool

	// Real says that mail servers stand behind it, so that the rung auto needs
	// a passing evaluation.
	Real bool
}

// screen keeps a private desk from answering the author of a forward, who may be the one complained of.
func (b Mailbox) screen(m *message.Mail, private bool) screen.Result {
	return screen.Mail(m, screen.Options{
		AuthservID: b.AuthservID, TrustUnnamedResults: b.TrustUnnamedResults, Relays: b.Relays,
		Own: append([]string{b.From.Address}, b.Aliases...), AnyRecipient: b.AnyRecipient, AnswerForwarder: private,
	})
}

// envelope threads a reply. No part of it comes from a drafter.
func (b Mailbox) envelope(s screen.Sender) approval.Envelope {
	m := s.Written
	return approval.Envelope{
		From: b.answerFrom(m), ToName: s.Recipient.Name, Others: s.Others,
		InReplyTo: m.MessageID, References: m.References, Signature: strings.TrimSpace(b.Signature),
	}
}

// answerFrom returns the first of the desk's addresses that the mail was sent
// to. The mail only picks among them, so it cannot make the desk pose as another.
func (b Mailbox) answerFrom(m *message.Mail) message.Address {
	own := []message.Address{b.From}
	for _, text := range b.Aliases {
		if alias, err := message.ParseAddress(text); err == nil {
			own = append(own, message.Address{Name: cmp.Or(alias.Name, b.From.Name), Address: alias.Address})
		}
	}
	addressed := slices.Concat(m.To, m.Cc)
	for _, header := range []string{"X-Original-To", "Delivered-To"} {
		addressed = append(addressed, message.Address{Address: strings.Trim(m.Header.Get(header), " <>")})
	}
	for _, to := range addressed {
		if i := slices.IndexFunc(own, func(a message.Address) bool { return strings.EqualFold(a.Address, to.Address) }); i >= 0 {
			return own[i]
		}
	}
	return b.From
}
