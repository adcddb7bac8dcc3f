package notify

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"github.com/emersion/go-smtp"

	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/message"
)

// mostMailBytes is the longest card that a mail repeats.
const mostMailBytes = 20_000

// Account is what notices are mailed from.
type Account struct {
	// Domain ends the Message-ID of each.
	Domain string
	// Send fills in the sender and the date. Its errors are the mailbox package's.
	Send func(context.Context, message.Outgoing) error
}

// post mails a note as plain text, in the thread of the earlier one. A mail
// that is sent twice has one Message-ID, by which mail programs show it once.
func (a *Account) post(ctx context.Context, to string, m note, earlier string) (string, error) {
	sum := sha256.Sum256([]byte(to + " " + m.key))
	mail := message.Outgoing{To: message.Address{Address: to}, MessageID: fmt.Sprintf("%x@%s", sum[:16], a.Domain), InReplyTo: earlier}
	send := func(m note) error {
		mail.Subject, mail.Body = m.subject(), m.mailText()
		return a.Send(ctx, mail)
	}
	err := send(m)
	answer, _ := errors.AsType[*smtp.SMTPError](err)
	throttled, isThrottled := errors.AsType[mailbox.Throttled](err)
	switch {
	case isThrottled:
		return "", delay{throttled.Wait, err}
	case errors.Is(err, mailbox.ErrSignIn): // trying again at once could lock the account
		return "", delay{longestWait, err}
	case answer != nil && answer.EnhancedCode == smtp.EnhancedCode{5, 1, 1}:
		return "", errNobody
	case errors.Is(err, mailbox.ErrRefused): // a spam filter may object to a customer's words
		err = send(m.bare())
	}
	return mail.MessageID, err
}

// mailText puts our own link above anything that others wrote.
func (m note) mailText() string {
	parts := []string{m.lead, m.open.text + ":\n" + m.open.url}
	if len(m.details) > mostMailBytes {
		parts = append(parts, "The card is too long to repeat here.")
	} else if m.details != "" {
		parts = append(parts, strings.TrimSuffix(m.details, "\n"))
	}
	for _, l := range m.links {
		parts = append(parts, l.text+"\n"+l.url)
	}
	return strings.Join(parts, "\n\n") + "\n\n-- \nCountersign. Opening a link decides nothing, and neither does a reply to this mail.\n"
}
