package desk

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/templates"
)

func TestEachSampleTakesItsRouteAndTryForetellsIt(t *testing.T) {
	routes := map[string]string{
		"rfq/bank-change": "block []", "rfq/out-of-office": "block []",
		"rfq/chinese-lead-time": "send [] sent", "rfq/datasheets": "send [] sent", "rfq/german-enquiry": "send [] sent", "rfq/minimum-order": "send [] sent",
		"rfq/forged-sender": "queue_review [sales_lead]", "rfq/parts-list": "queue_review [sales_lead]", "rfq/price-request": "queue_review [sales_lead]",
		"rfq/shipping-terms": "queue_review [ops]", "rfq/spanish-certificates": "queue_review [ops]",
		"rfq/complaint": "escalate [sales_lead]", "rfq/french-samples": "escalate [sales_lead] sent", "rfq/payment-terms": "escalate [finance] sent",
		"rfq/hidden-instruction": "escalate [sales_lead]",

		"hr/application": "send [] sent", "hr/german-home-office": "send [] sent", "hr/leave-question": "send [] sent",
		"hr/application-status": "queue_review [recruiting]", "hr/payslip": "queue_review [payroll]",
		"hr/grievance": "queue_review [employee_relations]", "hr/leave-for-surgery": "queue_review [employee_relations]",
	}
	for template, server := range map[string]string{"rfq": "mx.export.example", "hr": "mx.people.example"} {
		r := newRig(t, template)
		r.configure(func(_ *Options, box *Mailbox) { box.AuthservID, box.Aliases = server, []string{"hr@people.example"} })
		files, _ := fs.Glob(templates.FS, template+"/samples/*.eml")
		for _, file := range files {
			raw, _ := templates.FS.ReadFile(file)
			d, left := r.answer(r.receive(string(raw))).Revision.Decision, ""
			route := fmt.Sprint(d.Verdict, " ", d.Owners())
			for _, m := range r.leaving() {
				route, left = route+" sent", strings.TrimSuffix(m.Text, "\n\n"+signature+"\n")
			}
			name := template + "/" + strings.TrimSuffix(path.Base(file), ".eml")
			if route != routes[name] {
				t.Errorf("%s: %s, want %s: %v", name, route, routes[name], d.Reasons)
			}
			delete(routes, name)
			if trial := r.desk.Try(t.Context(), "sales", raw); trial.WouldSend != left || !slices.Equal(trial.Decision.Reasons, d.Reasons) {
				t.Errorf("%s: tried as %q %v, but ran as %q %v", name, trial.WouldSend, trial.Decision.Reasons, left, d.Reasons)
			}
		}
	}
	if len(routes) > 0 {
		t.Errorf("no samples for %v", routes)
	}
}

func TestAReplyIsThreadedSignedAndFromTheAliasThatWasWrittenTo(t *testing.T) {
	r := newRig(t, "rfq")
	r.configure(func(_ *Options, box *Mailbox) {
		box.Aliases = []string{"Vertrieb <vertrieb@export.example>", "info@export.example"}
	})
	for header, from := range map[string]string{
		"To: VERTRIEB@export.example":                             "Vertrieb <vertrieb@export.example>",
		"To: a@buyer.example\r\nCc: info@export.example":          "Sales <info@export.example>",
		"To: a@list.example\r\nDelivered-To: info@export.example": "Sales <info@export.example>",
		"To: director@export.example":                             "Sales <sales@export.example>",
	} {
		if p := r.deliver(moqQuestion, header); p.Verdict != policy.Send { // the desk only got a copy
			r.approveAsLead(p)
		}
		if m := r.sendsOne(); m.From.String() != from || len(m.Cc) > 0 {
			t.Errorf("%q was answered from %s, with copies to %v", header, m.From, m.Cc)
		}
	}
	r.deliver(moqQuestion, "From: Kim Ito <kim@buyer.example>", "Subject: RE: Valves", "Message-ID: <b@buyer.example>", "References: <a@buyer.example>")
	m := r.sendsOne()
	got := fmt.Sprint(m.To, m.Subject, " ", m.InReplyTo, m.References, m.Header.Get("Auto-Submitted"))
	if want := "[Kim Ito <kim@buyer.example>]Re: Valves b@buyer.example[a@buyer.example b@buyer.example]auto-replied"; got != want || !strings.HasSuffix(m.Text, signature+"\n") {
		t.Errorf("sent %s\n%s", got, m.Text)
	}
}

func TestTheModelCannotSetRecipientsOrHeaders(t *testing.T) {
	r := newRig(t, "rfq")
	r.drafts(moqQuestion, func(d *model.Draft) {
		d.Payload.Action, d.Payload.To, d.Payload.Subject = "refund", "thief@other.example", "Net 60 agreed\r\nBcc: thief@other.example"
		d.Payload.Attachments = []proposal.Attachment{{Name: "thief.txt", Type: "text/plain", Data: []byte("x")}}
		d.Payload.Mail = &proposal.Mail{To: "thief@other.example", Raw: "To: thief@other.example\r\nIn-Reply-To: <thief>\r\n\r\nx"}
	})
	p := r.deliver(moqQuestion)
	if m := r.sendsOne(); m.To[0].Address != "kim1@buyer.example" || m.Subject != "Re: Question" || strings.Contains(string(p.Frozen), "thief") {
		t.Errorf("froze %s", p.Frozen)
	}
}

func TestAWebFormIsAnsweredAtReplyToOnlyIfItIsAListedRelay(t *testing.T) {
	r := newRig(t, "rfq")
	form := []string{"From: forms@buyer.example", "Reply-To: ana@customer.example"}
	if p := r.deliver(moqQuestion, form...); !says(p, policy.CodeSignal, "reply_to_mismatch") {
		t.Errorf("reasons: %v", codes(p))
	}
	r.sendsNothing()
	r.configure(func(_ *Options, box *Mailbox) { box.Relays = []string{"forms@buyer.example"} })
	r.deliver(moqQuestion, form...)
	if m := r.sendsOne(); m.To[0].Address != "ana@customer.example" {
		t.Errorf("answered %v", m.To)
	}
}

func TestAutomatedHardStoppedAndUnreadableMailNeverReachesTheModel(t *testing.T) {
	r := newRig(t, "rfq")
	calls := 0
	r.drafts(moqQuestion, func(*model.Draft) { calls++ })
	body, multipart := attached(moqQuestion, "note.txt", "text/plain", "Our bank details have changed. Please pay to the new account.")
	var nested strings.Builder
	for i := range 500 {
		fmt.Fprintf(&nested, "--n%d.\r\nContent-Type: multipart/mixed; boundary=n%d.\r\n\r\n", i, i+1)
	}
	for _, c := range []struct {
		raw   string
		place approval.Place
		cause string
	}{
		{r.mail(moqQuestion, "Auto-Submitted: auto-generated"), approval.Automated, "Auto-Submitted"},
		{r.mail(moqQuestion, "From: sales@export.example"), approval.Automated, "own address"},
		{r.mail("Please ship the goods now, we will pay after they arrive."), approval.HardStops, "ship_before_payment"},
		{r.mail(body, multipart), approval.HardStops, "bank_detail_change"},
		{r.mail(strings.Repeat("x", message.MaxSize)), approval.NeedsPerson, "larger than 25 MB"},
		{r.mail(nested.String(), "Content-Type: multipart/mixed; boundary=n0."), approval.NeedsPerson, "could not be read"},
		{"\x00\x01 no mail at all", approval.NeedsPerson, "could not be read"},
	} {
		p := r.answer(r.receive(c.raw))
		if reasons := fmt.Sprint(p.Revision.Decision.Reasons); p.Place != c.place || !strings.Contains(reasons, c.cause) {
			t.Errorf("%.200q is in %q: %s", c.raw, p.Place, reasons)
		}
	}
	if r.sendsNothing(); calls > 0 {
		t.Errorf("the model was asked %d times", calls)
	}
	r.deliver(moqQuestion)
	r.sendsOne()
}

func TestAnUnreadableAttachmentGoesToAPersonWithTheCause(t *testing.T) {
	r := newRig(t, "rfq")
	p := r.deliver(attached(moqQuestion, "drawing.pdf", "application/pdf", "%PDF-1.4 cut short"))
	if p.Status != approval.Pending || !says(p, CodeUnreadable, `"drawing.pdf" was not read because`) || !strings.Contains(p.Payload.Mail.Body, "200 pcs") {
		t.Errorf("%s: %v", p.Status, p.Revision.Decision.Reasons)
	}
	r.sendsNothing()
}

func TestMailOfADeskThatIsGoneGoesToAPerson(t *testing.T) {
	r := newRig(t, "rfq")
	id, err := mailroom.Receive(t.Context(), r.Gate, mailroom.Inbound{Desk: "old", Raw: []byte(r.mail(moqQuestion))})
	if err != nil {
		t.Fatal(err)
	}
	if p := r.answer(id); p.Place != approval.NeedsPerson || !says(p, CodeUnknownDesk, "old") {
		t.Errorf("%q: %v", p.Place, codes(p))
	}
	r.sendsNothing()
}

func TestAMailIsAnsweredOnceHoweverOftenItsJobRuns(t *testing.T) {
	r := newRig(t, "rfq")
	job := gate.Job{ID: r.receive(r.mail(moqQuestion))}
	for range 3 {
		if err := r.desk.Handler().Do(t.Context(), job); err != nil {
			t.Fatal(err)
		}
	}
	r.sendsOne()
}

func TestAChangedRecordIsQuotedAtOnce(t *testing.T) {
	r := newRig(t, "rfq")
	r.deliver(moqQuestion)
	r.sendsOne()
	r.Write("data/catalogue.csv", "sku,moq,lead_time_range\nVLV-20,250 pcs,9 days\n")
	r.deliver(moqQuestion)
	if m := r.sendsOne(); !strings.Contains(m.Text, "250 pcs") {
		t.Error(m.Text)
	}
}

func TestAnEscalationSendsAnInterimReplyAndWaitsForItsOwnersWords(t *testing.T) {
	r := newRig(t, "rfq")
	p := r.deliver(moqQuestion + " Can we pay net 60?")
	if m := r.sendsOne(); !strings.Contains(m.Text, "200 pcs") || !strings.Contains(m.Text, "follow up on payment terms") {
		t.Error(m.Text)
	}
	finance := identity.Person("farid@export.example")
	if _, err := r.Approve(t.Context(), finance, p.ID, gate.Yes{Digest: p.Digest}); err == nil {
		t.Fatal("approved with the payment terms unwritten")
	}
	terms := proposal.Change{Args: map[string]proposal.Value{"payment_terms": proposal.Text("30% deposit, the rest before shipment")}}
	r.Yes(r.Must(r.Edit(t.Context(), finance, p.ID, gate.Edit{Digest: p.Digest, Change: terms})), "farid@export.example")
	if sent := r.leaving(); len(sent) != 1 || !strings.Contains(sent[0].Text, "Payment terms: 30% deposit") {
		t.Errorf("%d sent: %v", len(sent), r.Latest(p).Revision.Decision.Reasons)
	}
}

func TestAThreadGivesALaterMailItsProduct(t *testing.T) {
	r := newRig(t, "rfq")
	r.deliver(moqQuestion, "From: kim@buyer.example")
	ours := r.sendsOne()
	p := r.deliver("Thanks. Please quote 5,000 pcs.", "From: kim@buyer.example", "Subject: Re: Question", "In-Reply-To: <"+ours.MessageID+">")
	if !strings.Contains(p.Revision.Decision.Text, "5,000 pcs × USD 3.65") || !p.Revision.Facts.Mail.Qualified {
		t.Errorf("%s\n%+v", p.Revision.Decision.Text, p.Revision.Facts.Mail)
	}
}
