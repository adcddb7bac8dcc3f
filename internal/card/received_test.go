package card_test

import (
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/screen"
)

// sketch writes a folded section as [label: text], an open fold as (label: text), and a mark as *text*.
func sketch(r card.Received) string {
	var all []string
	for _, q := range r.Elsewhere {
		all = append(all, q.Where+": *"+q.Text+"*")
	}
	for _, s := range r.Sections {
		text := ""
		for _, p := range s.Passages {
			if p.Signal != "" {
				p.Text = "*" + p.Text + "*"
			}
			text += p.Text
		}
		switch {
		case s.Label != "" && s.Open:
			text = "(" + s.Label + ": " + text + ")"
		case s.Label != "":
			text = "[" + s.Label + ": " + text + "]"
		}
		all = append(all, text)
	}
	return strings.Join(all, " | ")
}

func TestAMailShowsItsNewWordsAndWhateverRaisedAnAlarm(t *testing.T) {
	const (
		ask     = "We need 40 gauges."
		signed  = "Best regards,\nAna Ruiz"
		history = "On 4 May 2026, Lena <lena@export.example> wrote:\n> "
		stop    = "Our bank details have changed."
		forward = "---------- Forwarded message ---------\nFrom: ana@shop.example\nSubject: Gauges\n\n" + ask
	)
	padding := strings.Repeat("Die Maße sind gleich. ", 60)
	for name, c := range map[string]struct {
		mail message.Mail
		want string
	}{
		"the rest folds": {message.Mail{Text: ask + "\n\n" + signed + "\n\n" + history + "Hello."},
			ask + " | [Signature and earlier mails: " + signed + "\n\n" + history + "Hello.]"},
		"answers between quoted lines": {message.Mail{Text: "> How many?\n40.\n> Which size?\n63 mm."}, "> How many? | 40. | > Which size? | 63 mm."},
		"a forward stays open":         {message.Mail{Text: "Yours.\n\n" + forward}, "Yours. | " + forward},
		"nothing but history":          {message.Mail{Text: history + "Hello."}, history + "Hello."},
		"a stop in the new words":      {message.Mail{Subject: "Grüße", Text: "Héllo. " + stop + " Bye."}, "Héllo. *" + stop + "* Bye."},
		"a stop opens its fold": {message.Mail{Text: ask + "\n\n" + history + "Hello. " + stop},
			ask + " | (Earlier mails: " + history + "Hello. *" + stop + "*)"},
		"a stop in the subject":     {message.Mail{Subject: stop, Text: ask}, "In the subject or the sender's name: *" + stop + "* | " + ask},
		"a stop only in the HTML":   {message.Mail{Text: ask, OtherText: []string{stop}}, "In the formatted version: *" + stop + "* | " + ask},
		"a stop in both is one":     {message.Mail{Text: stop, OtherText: []string{stop}}, "*" + stop + "*"},
		"a stop past what is shown": {message.Mail{Text: padding + stop}, "Further down: *" + stop + "* | " + padding[:300] + "…"},
		"a stop in an attachment": {message.Mail{Text: ask, Attachments: []message.Attachment{{Name: "note.txt", Data: []byte("Hello. " + stop)}}},
			"In the attachment note.txt: *" + stop + "* | " + ask},
	} {
		if got := sketch(card.ReceivedMail(&c.mail, []string{screen.BankDetailChange}, 300)); got != c.want {
			t.Errorf("%s:\ngot  %q\nwant %q", name, got, c.want)
		}
	}
	if got := sketch(card.ReceivedMail(&message.Mail{Text: stop}, []string{screen.ShipBeforePayment}, 300)); got != stop {
		t.Errorf("a signal that the proposal does not carry is marked: %q", got)
	}
	if got := sketch(card.ReceivedText(ask+" "+stop, []string{screen.BankDetailChange}, 300)); got != ask+" *"+stop+"*" {
		t.Errorf("what an agent read: %q", got)
	}
}

func FuzzReceivedMailHidesNothing(f *testing.F) {
	f.Add("Fwd: x", "Hi\n> a\nb\n\nRegards,\nKim\n\nOur bank details have changed.\n\nOn 4 May 2026, a@b.example wrote:\n> c", 40)
	f.Fuzz(func(t *testing.T, subject, text string, most int) {
		if text != card.Visible(text) || strings.ContainsAny(text, "⟨\ufe0f") {
			t.Skip()
		}
		r, shown := card.ReceivedMail(&message.Mail{Subject: subject, Text: text}, []string{screen.BankDetailChange}, most&0xff), ""
		for _, s := range r.Sections {
			for _, p := range s.Passages {
				shown += p.Text
			}
		}
		if !r.Cut && strings.Join(strings.Fields(shown), "") != strings.Join(strings.Fields(text), "") {
			t.Errorf("%q is shown as %q", text, shown)
		}
	})
}
