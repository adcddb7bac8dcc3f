package executor

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/mail"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Replies sends a reply's frozen bytes through its desk's mailbox.
type Replies struct {
	Mailboxes map[string]mailbox.Mailbox // by desk
	// Addresses are each desk's own. A reply whose desk has been renamed leaves
	// through the one desk that has its From.
	Addresses map[string][]string
	// Default is the desk of a reply that answers no mail.
	Default string
}

// Run implements Executor.
func (r Replies) Run(ctx context.Context, job Job) Result {
	desk := cmp.Or(job.Desk, r.Default)
	box := r.Mailboxes[desk]
	if box == nil && job.Payload.Mail != nil {
		box = r.mailboxOf(job.Payload.Mail.From)
	}
	switch {
	case job.Payload.Mail == nil:
		return refuse(errors.New("the reply has no recipient"))
	case box == nil:
		return refuse(fmt.Errorf("countersign.yaml has no desk named %q", desk))
	}
	return deliver(ctx, box, job, []byte(job.Payload.Mail.Raw))
}

// mailboxOf returns nil unless exactly one desk has that address.
func (r Replies) mailboxOf(from string) mailbox.Mailbox {
	sender, err := message.ParseAddress(from)
	var boxes []mailbox.Mailbox
	for desk, addresses := range r.Addresses {
		if slices.ContainsFunc(addresses, func(text string) bool {
			own, _ := message.ParseAddress(text) // the settings were checked
			return strings.EqualFold(own.Address, sender.Address)
		}) {
			boxes = append(boxes, r.Mailboxes[desk])
		}
	}
	if err != nil || len(boxes) != 1 {
		return nil
	}
	return boxes[0]
}

// Mail runs an action as one plain-text mail.
type Mail struct {
	// Desk names the desk whose address and mailbox it uses; default the only one.
	Desk string `yaml:"desk"`
	// To, Subject and Body hold {field} where a value goes. They default to the
	// fields named to, subject and body.
	To      string `yaml:"to"`
	Subject string `yaml:"subject"`
	Body    string `yaml:"body"`

	From    message.Address `yaml:"-"`
	Mailbox mailbox.Mailbox `yaml:"-"`
}

func (m Mail) templates() []string {
	return []string{cmp.Or(m.To, "{to}"), cmp.Or(m.Subject, "{subject}"), cmp.Or(m.Body, "{body}")}
}

// Fields returns the fields that the settings name.
func (m Mail) Fields() []string { return fieldsIn(m.templates()...) }

// Run implements Executor.
func (m Mail) Run(ctx context.Context, job Job) Result {
	parts, v := m.templates(), valuesOf(job)
	for i, template := range parts {
		var err error
		if parts[i], err = v.text(template, asIs); err != nil {
			return refuse(err)
		}
	}
	to, err := message.ParseAddress(parts[0])
	if err != nil {
		return refuse(err)
	}
	raw, err := message.Compose(message.Outgoing{
		From: m.From, To: to, Subject: parts[1], Body: parts[2],
		MessageID: job.Key + "@" + cmp.Or(asciiOnly(m.From.Domain()), "countersign.invalid"),
		Date:      time.Now(), Automatic: job.Automatic,
	})
	if err != nil {
		return refuse(err)
	}
	return deliver(ctx, m.Mailbox, job, raw)
}

func asciiOnly(s string) string {
	if strings.ContainsFunc(s, func(r rune) bool { return r > '~' }) {
		return ""
	}
	return s
}

func deliver(ctx context.Context, box mailbox.Mailbox, job Job, raw []byte) Result {
	letter, err := address(job.Key, raw)
	if err != nil {
		return refuse(err)
	}
	letter.Private = job.Private
	done, send := Result{Outcome: Done}, box.Send
	switch {
	case job.Draft && job.Private: // its owner takes it from the card
		send = func(context.Context, mailbox.Letter) error { return nil }
	case job.Draft:
		send = box.Draft
	case !job.Private:
		done.Tidy = func(ctx context.Context) error { return box.FileSent(ctx, letter) }
	}
	switch err := send(ctx, letter); {
	case errors.Is(err, mailbox.ErrUnknown):
		return Result{Outcome: Unknown, Cause: err.Error(), Again: job.Draft}
	case err != nil:
		throttled, _ := errors.AsType[mailbox.Throttled](err)
		return Result{Outcome: NotDone, Cause: err.Error(), Again: !errors.Is(err, mailbox.ErrRefused), After: throttled.Wait}
	}
	done.Output = proposal.Value(proposal.Encode(struct {
		To        string `json:"to"`
		MessageID string `json:"message_id"`
		Draft     bool   `json:"draft,omitempty"`
	}{letter.To, letter.MessageID, job.Draft}))
	return done
}

// address takes the envelope from the bytes themselves, so the two cannot differ.
func address(name string, raw []byte) (mailbox.Letter, error) {
	m, err := mail.ReadMessage(bytes.NewReader(raw))
	if err != nil {
		return mailbox.Letter{}, fmt.Errorf("the mail is not well formed: %w", err)
	}
	from, badFrom := mail.ParseAddress(m.Header.Get("From"))
	to, badTo := mail.ParseAddress(m.Header.Get("To"))
	if err := cmp.Or(badFrom, badTo); err != nil {
		return mailbox.Letter{}, fmt.Errorf("the mail needs one sender and one recipient: %w", err)
	}
	id := strings.Trim(m.Header.Get("Message-ID"), "<>")
	letter := mailbox.Letter{Name: name, From: from.Address, To: to.Address, MessageID: id, Raw: raw}
	copies, err := m.Header.AddressList("Cc")
	if err != nil && !errors.Is(err, mail.ErrHeaderNotPresent) {
		return mailbox.Letter{}, fmt.Errorf("the mail's Cc is not well formed: %w", err)
	}
	for _, cc := range copies {
		letter.Cc = append(letter.Cc, cc.Address)
	}
	return letter, nil
}
