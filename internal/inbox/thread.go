package inbox

import (
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/screen"
)

// How much of what was received stands on a page, in bytes. A link gives the rest.
const (
	mostOfMail    = 12_000
	mostOfOthers  = 2_000
	mostEarlier   = 5
	mostFilesSeen = 30
)

// letters is the mail that a reply answers, and those before it, newest first.
type letters struct {
	Received *letter
	Earlier  []letter
	// Ticket is what an agent says that it read, where no mail is stored.
	Ticket card.Received
}

// A letter is a mail as text. Its HTML is never rendered, so nothing in it loads or runs.
type letter struct {
	From, ReplyTo, To, Cc, Subject string
	At                             time.Time
	// Mismatch says that a reply does not follow ReplyTo.
	Mismatch bool
	card.Received
	// HTML is the source of the formatted version, and Other its words if they are not the plain text's.
	HTML, Other string
	Files       []card.File
	Problem     string
	// Proof says what the mail server made of the sender.
	Proof string
}

func (v *visit) addLetters(c *cardPage) (err error) {
	c.Letters, err = v.letters(c.opened)
	return err
}

func (v *visit) letters(o opened) (all letters, err error) {
	if v.refreshing() {
		return all, nil
	}
	signals := o.P.Revision.Facts.Signals
	all.Ticket = card.ReceivedText(o.P.Revision.Inbound, signals, mostOfMail)
	mail, earlier, err := v.in.Gate.MailOf(v.ctx(), v.caller, o.P.ID)
	if mail == nil || err != nil {
		return all, err
	}
	all.Received = new(readLetter(mail.Raw, mail.ReceivedAt, signals, mostOfMail))
	if mail.Problem != "" {
		all.Received.Problem = mail.Problem
	}
	all.Received.Proof, all.Received.Mismatch = o.proof(), slices.Contains(signals, screen.ReplyToMismatch)
	for i := len(earlier) - 1; i >= 0 && len(all.Earlier) < mostEarlier; i-- {
		all.Earlier = append(all.Earlier, readLetter(earlier[i].Raw, earlier[i].At, nil, mostOfOthers))
	}
	return all, nil
}

// proof is empty where the card's reasons say it already, and beside an alarm:
// a fraudster's own address is confirmed too.
func (o opened) proof() string {
	switch facts := o.P.Revision.Facts.Mail; {
	case facts == nil:
	case facts.Authenticated && !o.HardStop() && !o.Suspected():
		return "The mail server confirmed the address."
	case facts.Unproven != "" && !o.Pending():
		return "It is not proven who sent this mail, because " + facts.Unproven + "."
	}
	return ""
}

func readLetter(raw []byte, at time.Time, signals []string, most int) letter {
	m, err := message.Parse(raw)
	l := letter{From: addresses(m.Authors), To: addresses(m.To), Cc: addresses(m.Cc), Subject: card.Clip(m.Subject, 300), At: at}
	if err != nil {
		l.Problem = err.Error()
	}
	if len(m.ReplyTo) > 1 || len(m.ReplyTo) == 1 && !strings.EqualFold(m.ReplyTo[0].Address, m.From.Address) {
		l.ReplyTo = addresses(m.ReplyTo)
	}
	l.Received = card.ReceivedMail(m, signals, most)
	l.HTML = excerpt(m.HTML, 2*mostOfOthers)
	if len(m.OtherText) > 0 {
		l.Other = excerpt(m.OtherText[0], 2*mostOfOthers)
	}
	for _, a := range m.Attachments[:min(len(m.Attachments), mostFilesSeen)] {
		l.Files = append(l.Files, card.FileOf(card.Clip(a.Name, 120), len(a.Data)))
	}
	return l
}

func addresses(list []message.Address) string {
	names := make([]string, len(list))
	for i, a := range list {
		names[i] = a.String()
	}
	return card.Clip(strings.Join(names, ", "), 400)
}

func excerpt(text string, most int) string {
	if text = card.Visible(strings.TrimSpace(text)); len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
