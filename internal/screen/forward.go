package screen

import (
	"cmp"
	"strings"

	"github.com/countersign-project/countersign/internal/message"
)

// followForward turns the reply to the author of a mail that a colleague forwards.
// Where the forward gives no address to answer, it stays with the colleague.
func (o Options) followForward(s *Sender) {
	original := forwardedIn(s.Written)
	if original == nil {
		return
	}
	s.Forwarder = s.Written.From.Address
	if o.mayBeWrittenTo(original.From) && !same(original.From, s.Written.From) {
		s.Recipient, s.Subject = original.From, cmp.Or(original.Subject, s.Subject)
		s.Authenticated, s.WhyUnauthenticated = false, "it was forwarded, and no mail server vouches for the address in a forward"
	}
}

// forwardedIn returns the mail that m forwards, in its text or as an attachment.
// Of several attached mails it returns one with no author.
func forwardedIn(m *message.Mail) *message.Mail {
	if inline := m.Parts().Forwarded(); inline != nil {
		return inline
	}
	var enclosed *message.Mail
	for _, a := range m.Attachments {
		if a.Type != "message/rfc822" && !strings.HasSuffix(strings.ToLower(a.Name), ".eml") {
			continue
		}
		if enclosed != nil {
			return &message.Mail{}
		}
		enclosed, _ = message.Parse(a.Data) // reading the attachment reports what is wrong with it
	}
	return enclosed
}
