package inbox

import (
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/message"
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
	Ticket string
}

// A letter is a mail as text. Its HTML is never rendered, so nothing in it loads or runs.
type letter struct {
	From, ReplyTo, To, Subject string
	At                         time.Time
	Text                       string
	Cut                        bool
	// HTML is the source of the formatted version, and Other its words if they are not Text.
	HTML, Other string
	Files       []card.File
	Problem     string
	Confirmed   bool
}

func (v *visit) addLetters(c *cardPage) (err error) {
	c.Letters, err = v.letters(c.opened)
	return err
}

func (v *visit) letters(o opened) (all letters, err error) {
	if v.refreshing() {
		return all, nil
	}
	all.Ticket, _ = excerpt(o.P.Revision.Inbound, mostOfMail)
	mail, earlier, err := v.in.Gate.MailOf(v.ctx(), v.caller, o.P.ID)
	if mail == nil || err != nil {
		return all, err
	}
	all.Received = new(readLetter(mail.Raw, mail.ReceivedAt, mostOfMail))
	if mail.Problem != "" {
		all.Received.Problem = mail.Problem
	}
	facts := o.P.Revision.Facts.Mail
	all.Received.Confirmed = facts != nil && facts.Authenticated && !o.HardStop() // a fraudster's own address is confirmed too
	for i := len(earlier) - 1; i >= 0 && len(all.Earlier) < mostEarlier; i-- {
		all.Earlier = append(all.Earlier, readLetter(earlier[i].Raw, earlier[i].At, mostOfOthers))
	}
	return all, nil
}

func readLetter(raw []byte, at time.Time, most int) letter {
	m, err := message.Parse(raw)
	l := letter{From: addresses(m.Authors), To: addresses(m.To), Subject: card.Clip(m.Subject, 300), At: at}
	if err != nil {
		l.Problem = err.Error()
	}
	if len(m.ReplyTo) > 1 || len(m.ReplyTo) == 1 && !strings.EqualFold(m.ReplyTo[0].Address, m.From.Address) {
		l.ReplyTo = addresses(m.ReplyTo)
	}
	l.Text, l.Cut = excerpt(m.Text, most)
	l.HTML, _ = excerpt(m.HTML, 2*mostOfOthers)
	if len(m.OtherText) > 0 {
		l.Other, _ = excerpt(m.OtherText[0], 2*mostOfOthers)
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

func excerpt(text string, most int) (string, bool) {
	if text = card.Visible(strings.TrimSpace(text)); len(text) <= most {
		return text, false
	}
	return strings.ToValidUTF8(text[:most], "") + "…", true
}
