// Package screen finds signals in inbound mail and text before any model sees it.
package screen

import (
	"fmt"
	"slices"

	"github.com/countersign-project/countersign/internal/message"
)

// Options say whom a desk trusts. With none set, no sender is authenticated.
type Options struct {
	// AnswerForwarder keeps the reply to a colleague's forward with that colleague.
	AnswerForwarder bool
	// AuthservID names the receiving server whose Authentication-Results count. See IsServer.
	AuthservID string
	// TrustUnnamedResults also trusts a topmost header as Microsoft 365 writes it:
	// with no name, or with Microsoft's. Behind a server that adds no header of its
	// own, this lets any sender vouch for itself.
	TrustUnnamedResults bool
	// Relays are addresses, such as a web form's, that are answered at Reply-To.
	Relays []string
	// Own are the desk's addresses. Mail from one of them has looped.
	Own []string
	// AnyRecipient says that mail may reach the desk at addresses that Own lacks.
	// A mail then counts as a copy only if it has the desk in Cc.
	AnyRecipient bool
}

// A Result is what the screen found in one mail.
type Result struct {
	Sender
	// Signals are sorted names, each given once.
	Signals []string
	// Attachments leave out logos and signatures.
	Attachments []Attachment
}

// An Attachment has either its text or the cause for which it was not read.
type Attachment struct {
	Name, Text string
	Problem    error
}

// Each attachment may unpack to many times its size, so a mail's work is
// bounded by how many are opened and how much text they give.
const (
	maxAttachments    = 20
	maxAttachmentText = 4 << 20
)

var errTooMuchAttached = fmt.Errorf("the mail has more than %d attachments or %d MB of text in them", maxAttachments, maxAttachmentText>>20)

// Mail screens a mail: its headers, every reading of its body, and its
// attachments' names and text.
func Mail(m *message.Mail, o Options) Result {
	sender, replyToMismatch := o.sender(m)
	r := Result{Sender: sender, Attachments: readAttachments(m.Attachments)}
	if replyToMismatch {
		r.Signals = append(r.Signals, ReplyToMismatch)
	}
	for _, reading := range readings(m, r.Attachments) {
		r.Signals = append(r.Signals, Text(reading.text())...)
	}
	for _, a := range r.Attachments {
		if a.Problem != nil {
			r.Signals = append(r.Signals, UnreadableAttachment)
		}
	}
	slices.Sort(r.Signals)
	r.Signals = slices.Compact(r.Signals)
	return r
}

func readAttachments(all []message.Attachment) []Attachment {
	var read []Attachment
	size := 0
	for _, a := range all {
		if a.Incidental() {
			continue
		}
		next := Attachment{Name: a.Name, Problem: errTooMuchAttached}
		if len(read) < maxAttachments && size < maxAttachmentText {
			next.Text, next.Problem = a.Text()
			size += len(next.Text)
		}
		read = append(read, next)
	}
	return read
}
