package inbox

import (
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/screen"
)

// How much of what was received stands on a page, in bytes. A link gives the rest.
const (
	mostOfMail    = 12_000
	mostOfOthers  = 2_000
	mostQuoted    = 400
	mostEarlier   = 5
	mostFilesSeen = 30
)

// A thread is the mail that a reply answers, and those before it, newest first.
type thread struct {
	Received *shownMail
	// NewWords is the start of what its sender wrote.
	NewWords string
	// Unanswered are those that the reply answers too, and Earlier the rest.
	Unanswered, Earlier []shownMail
	// Ticket is what an agent says that it read, where no mail is stored.
	Ticket card.Received
}

// A shownMail is a mail as text. Its HTML is never rendered, so nothing in it loads or runs.
type shownMail struct {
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
	start string // of its new words
}

func (v *visit) addThread(c *cardPage) (err error) {
	c.Thread, err = v.thread(c.opened)
	return err
}

func (v *visit) thread(o opened) (all thread, err error) {
	if v.refreshing() {
		return all, nil
	}
	signals := o.P.Revision.Facts.Signals
	all.Ticket = card.ReceivedText(o.P.Revision.Inbound, signals, mostOfMail)
	mail, earlier, err := mailroom.MailOf(v.ctx(), v.in.Gate, v.caller, o.P.ID)
	if mail == nil || err != nil {
		return all, err
	}
	all.Received = new(showMail(mail.Raw, mail.ReceivedAt, signals, mostOfMail))
	all.NewWords = all.Received.start
	if mail.Problem != "" {
		all.Received.Problem = mail.Problem
	}
	all.Received.Proof, all.Received.Mismatch = o.proof(), slices.Contains(signals, screen.ReplyToMismatch)
	for i := len(earlier) - 1; i >= 0 && len(all.Unanswered)+len(all.Earlier) < mostEarlier; i-- {
		if shown := showMail(earlier[i].Raw, earlier[i].At, nil, mostOfOthers); earlier[i].Unanswered {
			all.Unanswered = append(all.Unanswered, shown)
		} else {
			all.Earlier = append(all.Earlier, shown)
		}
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

func showMail(raw []byte, at time.Time, signals []string, most int) shownMail {
	m, err := message.Parse(raw)
	shown := shownMail{From: addresses(m.Authors), To: addresses(m.To), Cc: addresses(m.Cc), Subject: card.Clip(m.Subject, 300), At: at}
	if err != nil {
		shown.Problem = err.Error()
	}
	if len(m.ReplyTo) > 1 || len(m.ReplyTo) == 1 && !strings.EqualFold(m.ReplyTo[0].Address, m.From.Address) {
		shown.ReplyTo = addresses(m.ReplyTo)
	}
	shown.Received = card.ReceivedMail(m, signals, most)
	shown.start = excerpt(m.Parts().Text(message.NewWords), mostQuoted)
	shown.HTML = excerpt(m.HTML, 2*mostOfOthers)
	if len(m.OtherText) > 0 {
		shown.Other = excerpt(m.OtherText[0], 2*mostOfOthers)
	}
	for _, a := range m.Attachments[:min(len(m.Attachments), mostFilesSeen)] {
		shown.Files = append(shown.Files, card.FileOf(card.Clip(a.Name, 120), len(a.Data)))
	}
	return shown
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
