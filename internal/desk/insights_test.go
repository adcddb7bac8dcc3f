package desk

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/report"
)

const salesLead = "lena@export.example"

func (r *rig) report() *report.Report {
	r.t.Helper()
	study, err := r.Study(r.t.Context(), identity.Operator, "", "")
	if err != nil {
		r.t.Fatal(err)
	}
	made, err := study.Report(r.t.Context())
	if err != nil {
		r.t.Fatal(err)
	}
	return made
}

func (r *rig) expectGaps(want ...string) {
	r.t.Helper()
	var got []string
	for _, list := range r.report().Unanswered.Lists() {
		for _, g := range list.Gaps {
			got = append(got, strings.TrimSpace(fmt.Sprint(g.Mails, " ", g.Words, " ", g.Lack())))
		}
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("the gaps are %q, want %q", got, want)
	}
}

func (r *rig) erase(address string) {
	r.t.Helper()
	selection, err := r.Concerning(r.t.Context(), identity.Operator, address, nil)
	if err == nil {
		_, err = r.Erase(r.t.Context(), identity.Operator, selection)
	}
	if err != nil {
		r.t.Fatal(err)
	}
}

func TestWhatTheRecordsLackIsRankedByMails(t *testing.T) {
	r := newRig(t, "rfq")
	var last *approval.Proposal
	for _, text := range []string{
		"Please quote 800 pcs of roof tiles.",
		"What is the minimum order for KXT-440?",
		"Please quote 50 pcs kxt-440.",
		"Please quote 30 pcs VLV-20 and 1000 pcs VLV-25.",
		"Please quote 400 pcs VLV-25 in EUR.",
		"Do you have an agent in Peru?",
		moqQuestion, "What are your opening hours?", "When is your office open?", "How are you? Please quote 1000 pcs VLV-25.",
		"Please quote 500 pcs to Rotterdam.", "We offer SEO. Who handles your marketing budget?",
		"Have you got agents in Peru?",
	} {
		r.Advance(time.Minute)
		last = r.deliver(text)
	}
	r.expectGaps("2 kxt-440", "1 roof tiles", "1 VLV-25 no unit price in EUR for 400", "1 VLV-20 no unit price for 30", "2 Have you got agents in Peru")
	if latest := r.report().Unanswered.Questions[0].Latest; len(latest) != 2 || latest[0].Proposal != last.ID {
		t.Errorf("the cards are %v, and the last is %s", latest, last.ID)
	}
	if text := r.report().Text(); !strings.Contains(text, "VLV-20: no unit price for 30") {
		t.Error(text)
	}
}

func TestGapsLeaveOutWhatIsRestrictedOrErased(t *testing.T) {
	r := newRig(t, "rfq")
	r.deliver("Do you have an agent in Peru?", "From: ivo@gone.example")
	private, handed := r.deliver("Can you ship by airship?"), r.deliver("Please quote 800 pcs of roof tiles.")
	if _, err := mailroom.HandOver(t.Context(), r.Gate, identity.Person(salesLead), handed.ID, "ops"); err != nil {
		t.Fatal(err)
	}
	r.expectGaps("1 roof tiles", "1 Can you ship by airship", "1 Do you have an agent in Peru")
	if _, err := mailroom.Restrict(t.Context(), r.Gate, identity.Person(salesLead), private.ID); err != nil {
		t.Fatal(err)
	}
	r.erase("ivo@gone.example")
	r.expectGaps("1 roof tiles")
}

func TestAModelsGapsCountOnlyInTheSendersOwnWords(t *testing.T) {
	r := newRig(t, "rfq")
	answer := strings.Replace(moqAnswer, `"rationale"`, `"unknown_products":["Roof Tiles","moon rocks","VLV-20"],
		"open_questions":["Do you have an agent in Peru?","Will you pay me?"],"rationale"`, 1)
	server := serve(t, func(string) string { return answer })
	r.configure(func(o *Options, _ *Mailbox) { o.Model = modelAt(server) })
	r.deliver("Please quote 30 pcs VLV-20, and also 9 pcs KXT-440. We could use roof tiles too. Do you have an agent\r\nin Peru? Can you ship by airship?")
	r.expectGaps("1 KXT-440", "1 Roof Tiles", "1 VLV-20 no unit price for 30", "1 Do you have an agent in Peru")
}

// revising files the quotation for a mail as a revision of an earlier one.
func (r *rig) revising(earlier *approval.Proposal, text string) *approval.Proposal {
	r.t.Helper()
	raw := r.mail(text)
	id, p := r.receive(raw), r.desk.prepare(r.t.Context(), inbound{desk: "sales", raw: []byte(raw)})
	p.draft.Mail, p.draft.Payload.Quotation.Replaces = id, earlier.Payload.Quotation.Number
	return r.Must(mailroom.Reply(r.t.Context(), r.Gate, p.draft))
}

func (r *rig) approved(p *approval.Proposal) *approval.Proposal {
	r.t.Helper()
	r.Advance(time.Minute)
	return r.Yes(p, salesLead)
}

func (r *rig) expectOffers(want string) {
	r.t.Helper()
	r.leaving()
	q := r.report().Quotations
	if got := fmt.Sprintf("sent %v, drafted %v, bounced %d", q.Sent, q.Drafted, q.Bounced); got != want {
		r.t.Errorf("%s, want\n%s", got, want)
	}
}

func TestQuotationsCountAsTheyLeft(t *testing.T) {
	r := newRig(t, "rfq")
	r.Write("data/price_book.csv", "sku,min_quantity,unit_price,currency\nVLV-20,200,4.00,USD\nVLV-20,200,3.00,EUR\n")
	first := r.deliver("Please quote 1000 pcs VLV-20.")
	r.No(r.deliver("Please quote 9000 pcs VLV-20."), salesLead, "no")
	r.expectOffers("sent {0 0 0 []}, drafted {0 0 0 []}, bounced 0")

	lines := slices.Clone(first.Payload.Lines)
	lines[0].Fields = maps.Clone(lines[0].Fields)
	lines[0].Fields["unit_price"] = proposal.Field{Value: proposal.Text("USD 6.00")}
	r.approved(r.Must(r.Edit(t.Context(), identity.Person(salesLead), first.ID, gate.Edit{Digest: first.Digest, Change: proposal.Change{Lines: &lines}, Written: []string{"lines[0].unit_price"}})))
	r.approved(r.deliver("Please quote 200 pcs VLV-20 in EUR.", "From: ivo@buyer.example"))
	r.expectOffers("sent {2 0 0 [EUR 600.00 USD 6,000.00]}, drafted {0 0 0 []}, bounced 0")

	unsent := r.revising(first, "Please quote 700 pcs VLV-20.")
	r.expectOffers("sent {2 0 0 [EUR 600.00 USD 6,000.00]}, drafted {0 0 0 []}, bounced 0")
	r.approved(r.revising(unsent, "Please quote 500 pcs VLV-20."))
	r.expectOffers("sent {2 1 0 [EUR 600.00 USD 2,000.00]}, drafted {0 0 0 []}, bounced 0")

	r.erase("ivo@buyer.example")
	lost := r.approved(r.deliver("Please quote 300 pcs VLV-20."))
	r.leaving()
	r.receive("From: MAILER-DAEMON@mx.export.example\r\nTo: sales@export.example\r\nContent-Type: multipart/report; report-type=delivery-status; boundary=b\r\n\r\n" +
		"--b\r\nContent-Type: message/delivery-status\r\n\r\nReporting-MTA: dns; mx\r\n\r\nFinal-Recipient: rfc822; " + lost.Payload.To + "\r\nAction: failed\r\nStatus: 5.1.1\r\n" +
		"--b\r\nContent-Type: text/rfc822-headers\r\n\r\nMessage-ID: <" + lost.Payload.Mail.MessageID + ">\r\n\r\n--b--\r\n")
	r.expectOffers("sent {2 1 1 [USD 2,000.00]}, drafted {0 0 0 []}, bounced 1")

	// The rung is lowered between the approval and the run.
	r.approved(r.deliver("Please quote 250 pcs VLV-20."))
	r.Write("policy.yaml", strings.NewReplacer("version: 1", "version: 2", "rung: auto", "rung: draft").Replace(r.Options.Project.Rules().Policy.Text))
	r.expectOffers("sent {2 1 1 [USD 2,000.00]}, drafted {1 0 0 [USD 1,000.00]}, bounced 1")
	if text := r.report().Text(); !strings.Contains(text, "Quotations sent: 2, worth USD 2,000.00.") || !strings.Contains(text, "drafts, so not known to have left: 1") {
		t.Error(text)
	}
}

func TestNoQuotationsAreReportedWithoutADeskThatQuotes(t *testing.T) {
	idle, hr := newRig(t, "rfq"), newRig(t, "hr")
	hr.deliver(leaveQuestion)
	for _, r := range []*rig{idle, hr} {
		if made := r.report(); made.Quotations != nil || strings.Contains(made.Text(), "Quotations") {
			t.Error(made.Text())
		}
	}
}
