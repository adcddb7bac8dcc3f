// Package screen finds signals in inbound mail and text before any model sees it.
package screen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/message"
)

// Options say whom a desk trusts. With none set, no sender is authenticated.
type Options struct {
	// AuthservID names the receiving server whose Authentication-Results count.
	AuthservID string
	// TrustUnnamedResults also trusts a topmost header that names no server, as
	// Microsoft 365 writes it. Behind a server that adds no header of its own,
	// this lets any sender vouch for itself.
	TrustUnnamedResults bool
	// Relays are addresses, such as a web form's, that are answered at Reply-To.
	Relays []string
	// Own are the desk's addresses. Mail from one of them has looped.
	Own []string
}

// A Result is what the screen found in one mail. Its causes are clauses that
// can follow "because".
type Result struct {
	Automated    bool
	WhyAutomated string
	// Signals are sorted names, each given once.
	Signals []string
	// Recipient is where a reply goes: the sender or, for an authenticated
	// relay, the Reply-To address.
	Recipient message.Address
	// Authenticated means that the receiving server vouches for Recipient, or
	// for the relay that named it.
	Authenticated      bool
	WhyUnauthenticated string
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
	r := Result{Recipient: m.From}
	r.WhyAutomated, r.Automated = Automated(m)
	if !r.Automated && listed(o.Own, m.From) && !listed(o.Relays, m.From) {
		r.WhyAutomated, r.Automated = "it comes from this desk's own address", true
	}
	r.WhyUnauthenticated = unauthenticated(m, o)
	r.Authenticated = r.WhyUnauthenticated == ""
	switch differs := slices.ContainsFunc(m.ReplyTo, func(a message.Address) bool { return !strings.EqualFold(a.Address, m.From.Address) }); {
	case differs && len(m.ReplyTo) == 1 && r.Authenticated && listed(o.Relays, m.From) && !listed(o.Own, m.ReplyTo[0]):
		r.Recipient = m.ReplyTo[0]
	case differs:
		r.Signals = append(r.Signals, ReplyToMismatch)
	}

	for _, body := range append([]string{m.Text}, m.OtherText...) {
		r.Signals = append(r.Signals, Text(m.From.Name+"\n\n"+m.Subject+"\n\n"+body)...)
	}
	r.Attachments = readAttachments(m.Attachments)
	for _, a := range r.Attachments {
		r.Signals = append(r.Signals, Text(strings.ReplaceAll(a.Name, ".", " ")+"\n\n"+a.Text)...)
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

func listed(addresses []string, a message.Address) bool {
	return a.Address != "" && slices.ContainsFunc(addresses, func(entry string) bool {
		parsed, err := message.ParseAddress(entry)
		return err == nil && strings.EqualFold(parsed.Address, a.Address)
	})
}
