package inbox

import (
	"crypto/rand"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/message"
)

// deskPatience is how long a visitor waits for the desk before they are shown
// the list. A model may need most of it.
const deskPatience = 30 * time.Second

// exampleMail has what real mail has around its question.
const exampleMail = `Dear Lena,

Thank you for the catalogue. Please quote 1,000 pcs of VLV-25.

Kind regards,
Alex Moreno
Purchasing | Harbour Supply Ltd
Tel. +44 20 7946 0321

This message is confidential and intended only for the addressee. If you have received it in error, please notify the sender and delete it. We accept no liability for any damage caused by viruses.

On Tue, 3 Mar 2026 at 10:12, Export Sales <sales@export.example> wrote:
> Dear Alex,
>
> It was good to meet you at the fair. You asked about GAU-63, which is on
> page 12 of our catalogue.
>
> Lena
`

func (in *Inbox) demoMailPage(v *visit, form refused) (page, error) {
	if form.Problem == "" {
		form.Typed = url.Values{"from": {"Alex Moreno <alex@harbour-supply.example>"}, "subject": {"Enquiry"}, "confirmed": {"on"}}
	}
	if v.r.URL.Query().Has("example") {
		form.Typed.Set("text", exampleMail)
	}
	return page{Name: "demo-mail", Title: "Try a mail", Section: "/demo/mail", Data: struct {
		refused
		Address string
	}{form, in.Demo.Address}}, nil
}

// deliverDemoMail hands a visitor's mail to the desk, and shows what it made of it.
func (in *Inbox) deliverDemoMail(v *visit) error {
	raw, err := v.demoMail()
	if err != nil {
		return err
	}
	changed, stop := in.Gate.Changes()
	defer stop()
	id, err := mailroom.Receive(v.ctx(), in.Gate, mailroom.Inbound{Desk: in.Demo.Desk, Addresses: []string{in.Demo.Address}, Raw: raw})
	if err != nil {
		return err
	}
	if id == "" {
		return v.redirect("/history", "The desk has had that very mail before, and handles each one once.")
	}
	for patience := time.After(deskPatience); ; {
		latest, _, err := in.Gate.List(v.ctx(), v.caller, gate.Query{Desk: in.Demo.Desk, Limit: 20})
		if err != nil {
			return err
		}
		for _, p := range latest {
			if p.MailID == id && p.Parent == "" {
				return v.redirect(cardPath(p.ID), "")
			}
		}
		select {
		case <-changed:
		case <-v.ctx().Done():
			return v.ctx().Err()
		case <-patience:
			return v.redirect("/history", "The mail was delivered. Any reply to it will appear here.")
		}
	}
}

// demoMail returns the file, or a whole mail that was pasted, or one made of the form.
func (v *visit) demoMail() ([]byte, error) {
	file, err := v.upload(message.MaxSize, "A mail may be 25 MB.")
	if err != nil {
		return nil, err
	}
	raw, text := file.Data, strings.TrimSpace(unixLines(v.form("text")))
	if m, err := message.Parse([]byte(text)); len(raw) == 0 && err == nil && m.From.Address != "" && m.Text != "" {
		raw = []byte(text)
	}
	if len(raw) == 0 {
		from, err := message.ParseAddress(v.form("from"))
		if err != nil || text == "" {
			return nil, refuse(gate.Invalid, "Give a sender's address and some text, or choose a mail file.")
		}
		raw, err = message.Compose(message.Outgoing{
			From: from, To: message.Address{Address: v.in.Demo.Address}, Subject: v.form("subject"), Body: text + "\n",
			MessageID: rand.Text() + "@demo.invalid",
		})
		if err != nil {
			return nil, refuse(gate.Invalid, "That cannot be written as a mail: %v.", err)
		}
	}
	if m, _ := message.Parse(raw); v.form("confirmed") != "" && m.From.Domain() != "" {
		header := fmt.Appendf(nil, "Authentication-Results: %s; dmarc=pass header.from=%s\r\n", v.in.Demo.AuthservID, m.From.Domain())
		raw = append(header, raw...)
	}
	return raw, nil
}
