package screen

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/message"
)

// A Sender is who wrote a mail and whom a reply goes to. Its causes are clauses
// that can follow "because".
type Sender struct {
	// Written is the mail as its author sent it. See AsWritten.
	Written      *message.Mail
	Automated    bool
	WhyAutomated string
	// Recipient is where a reply goes: the author, the Reply-To address of an
	// authenticated relay, or the author of a mail that a colleague forwards.
	Recipient message.Address
	// Subject is that of the mail which a reply answers.
	Subject string
	// Authenticated means that the receiving server vouches for Recipient, or
	// for the relay that named it.
	Authenticated      bool
	WhyUnauthenticated string
	// Forwarder is the address of the colleague who forwards somebody's mail.
	Forwarder string
	// OnlyCopied says that the desk is not among those in To.
	OnlyCopied bool
	// Others are those whom the mail also went to, and a reply could be copied to.
	Others []message.Address
}

// maxOthers keeps a circular from turning a reply into one.
const maxOthers = 20

// sender also reports a Reply-To that differs from the author and is not followed.
func (o Options) sender(received *message.Mail) (s Sender, replyToMismatch bool) {
	m, group := AsWritten(received, o.Own)
	s = Sender{Written: m, Recipient: m.From, Subject: m.Subject, WhyUnauthenticated: unauthenticated(m, group, o)}
	relay := listed(o.Relays, m.From) && !same(m.From, group)
	if s.WhyAutomated, s.Automated = Automated(m); !s.Automated && listed(o.Own, m.From) && !relay {
		s.WhyAutomated, s.Automated = "it comes from this desk's own address", true
	}
	s.Authenticated = s.WhyUnauthenticated == ""
	s.OnlyCopied = o.onlyCopied(m)

	replyToMismatch = slices.ContainsFunc(m.ReplyTo, func(a message.Address) bool { return !same(a, m.From) })
	if replyToMismatch && len(m.ReplyTo) == 1 && s.Authenticated && relay && !listed(o.Own, m.ReplyTo[0]) {
		s.Recipient, replyToMismatch = m.ReplyTo[0], false
	}
	if s.Authenticated && !relay && !o.AnswerForwarder && o.ownsDomain(m.From) {
		o.followForward(&s)
	}
	if same(s.Recipient, m.From) {
		s.Others = o.others(m)
	}
	return s, replyToMismatch
}

// onlyCopied counts a blind copy too, which shows as a To header without the desk.
func (o Options) onlyCopied(m *message.Mail) bool {
	blind := !o.AnyRecipient && len(m.Header["To"])+len(m.Header["Cc"]) > 0
	return !slices.ContainsFunc(m.To, o.isDesk) && (blind || slices.ContainsFunc(m.Cc, o.isDesk))
}

func (o Options) others(m *message.Mail) (others []message.Address) {
	for _, a := range slices.Concat(m.To, m.Cc) {
		known := same(a, m.From) || slices.ContainsFunc(others, func(b message.Address) bool { return same(a, b) })
		if len(others) < maxOthers && !known && o.mayBeWrittenTo(a) {
			others = append(others, a)
		}
	}
	return others
}

// mayBeWrittenTo rules out what is no address, a program's, and the desk's own.
func (o Options) mayBeWrittenTo(a message.Address) bool {
	_, err := message.ParseAddress(a.Address)
	return err == nil && !o.isDesk(a) && takesReplies(a) && !serverName.MatchString(strings.ToLower(a.Address))
}

// isDesk also accepts a plus-tag, as in sales+fair@export.example.
func (o Options) isDesk(a message.Address) bool {
	name, _, tagged := strings.Cut(a.Address, "+")
	return listed(o.Own, a) || tagged && listed(o.Own, message.Address{Address: name + "@" + a.Domain()})
}

func (o Options) ownsDomain(a message.Address) bool {
	return anyAddress(o.Own, func(own message.Address) bool { return sameDomain(own.Domain(), a.Domain()) })
}

func listed(addresses []string, a message.Address) bool {
	return anyAddress(addresses, func(entry message.Address) bool { return same(entry, a) })
}

func anyAddress(addresses []string, fits func(message.Address) bool) bool {
	return slices.ContainsFunc(addresses, func(entry string) bool {
		parsed, err := message.ParseAddress(entry)
		return err == nil && fits(parsed)
	})
}

func same(a, b message.Address) bool { return strings.EqualFold(a.Address, b.Address) }
