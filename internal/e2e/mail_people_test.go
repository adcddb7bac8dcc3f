package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestOnlyAnAuthenticatedPersonGetsAnAutomaticReply(t *testing.T) {
	t.Parallel()
	mailpit := testbed.StartMailpit(t, salesAddress)
	r := salesDesk(t, testbed.StartDovecot(t), "rung: auto", viaMailpit(mailpit))
	step := func(name string, fn func(t *testing.T, r *mailRig)) {
		t.Run(name, func(t *testing.T) {
			own := *r
			own.t = t
			fn(t, &own)
		})
	}

	step("a web form goes to review with both addresses", func(t *testing.T, r *mailRig) {
		r.deliver(customerMail("forms@portal.example", "form", askMinimum, "Reply-To: ana@buyer.example"))
		p := r.replyTo("form", approval.Pending)
		mail, _, err := mailroom.MailOf(t.Context(), r.app.Gate, identity.System, p.ID)
		r.must(err)
		m := r.parse(string(mail.Raw))
		if !slices.Contains(p.Revision.Facts.Signals, "reply_to_mismatch") || m.From.Address != "forms@portal.example" || m.ReplyTo[0].Address != "ana@buyer.example" {
			t.Errorf("signals %q on %s", p.Revision.Facts.Signals, mail.Raw)
		}
	})
	step("a listed relay is answered at Reply-To", func(_ *testing.T, r *mailRig) {
		r.deliver(customerMail("forms@export.example", "relay", askMinimum, "Reply-To: ben@buyer.example"))
		r.replyTo("relay", approval.Executed)
	})
	step("a listed relay's address alone earns nothing", func(t *testing.T, r *mailRig) {
		r.deliver(plainMail("forms@export.example", salesAddress, "impostor", askMinimum, "Reply-To: cy@buyer.example"))
		if d := r.replyTo("impostor", approval.Pending).Revision.Decision; !d.Has(policy.CodeUnauthenticated) {
			t.Errorf("%+v", d.Reasons)
		}
	})
	step("a forged From's own results do not count", func(t *testing.T, r *mailRig) {
		r.deliver("Authentication-Results: mx.export.example; dmarc=fail header.from=buyer.example\r\n" + customerMail("dee@buyer.example", "forged", askMinimum))
		if d := r.replyTo("forged", approval.Pending).Revision.Decision; !d.Has(policy.CodeUnauthenticated) {
			t.Errorf("%+v", d.Reasons)
		}
	})
	step("a mail that a help desk marked as generated stays visible", func(t *testing.T, r *mailRig) {
		r.deliver(customerMail("eve@buyer.example", "ticket", askMinimum, "Auto-Submitted: auto-generated"))
		p := r.replyTo("ticket", approval.Blocked)
		listed, _, err := r.app.Gate.List(t.Context(), identity.Person("lena@export.example"), gate.Query{Place: approval.Automated})
		if err != nil || len(listed) != 1 || listed[0].ID != p.ID {
			t.Errorf("its owner sees %v: %v", listed, err)
		}
	})
	step("a promise with no number in it waits", func(_ *testing.T, r *mailRig) {
		secret, _, err := rights.Of(r.app.Gate).CreateKey(t.Context(), identity.Operator, identity.Key{Name: "writer"})
		r.must(err)
		agent, err := rights.Of(r.app.Gate).Authenticate(t.Context(), secret)
		r.must(err)
		var s gate.Submission
		s.To, s.Subject, s.BodyTemplate = "fay@buyer.example", "Re: terms", "Hello,\n\nYour terms work for us."
		_, err = r.app.Gate.Propose(t.Context(), agent, s)
		r.must(err)
		r.replyTo("terms", approval.Pending)
	})

	r.Stop()
	if sent := mailpit.Mails(); len(sent) != 1 || r.parse(sent[0]).To[0].Address != "ben@buyer.example" {
		t.Errorf("received %q", sent)
	}
}

func TestAWaitingDraftIsWithdrawnWhenItIsOvertaken(t *testing.T) {
	t.Parallel()
	mailpit := testbed.StartMailpit(t, salesAddress)
	r := salesDesk(t, testbed.StartDovecot(t), "rung: approve", viaMailpit(mailpit))
	colleagueAnswers := func(name, to string) {
		r.dovecot.Deliver(salesAddress, testbed.SentFolder, plainMail(salesAddress, to, "answer-"+name, "I will call you.", "In-Reply-To: <"+name+"@mail.example>"))
	}
	withdrawn := func(name, code string) *approval.Proposal {
		return r.awaitProposal("the draft to be withdrawn", func(p *approval.Proposal) bool {
			return p.Payload.Subject == "Re: "+name && p.Status == approval.Cancelled && p.End.Code == code
		})
	}
	r.deliver(customerMail("a@buyer.example", "answered", askPrice), customerMail("b@buyer.example", "first", askPrice))
	r.replyTo("answered", approval.Pending)
	r.replyTo("first", approval.Pending)

	colleagueAnswers("answered", "a@buyer.example")
	late := withdrawn("answered", approval.EndAnswered)
	if _, err := r.app.Gate.Approve(t.Context(), identity.Person("lena@export.example"), late.ID, gate.Yes{Digest: late.Digest}); gate.CodeOf(err) != "cancelled" {
		t.Errorf("approving it: %v", err)
	}

	r.deliver(customerMail("b@buyer.example", "second", "Please quote for 5,000 pcs VLV-20 instead.", "In-Reply-To: <first@mail.example>"))
	if first, second := withdrawn("first", approval.EndWithdrawn), r.replyTo("second", approval.Pending); second.Supersedes != first.ID {
		t.Errorf("the new draft supersedes %q", second.Supersedes)
	}

	r.Stop()
	r.deliver(customerMail("c@buyer.example", "outage", askPrice))
	colleagueAnswers("outage", "c@buyer.example")
	r.open()
	withdrawn("outage", approval.EndAnswered)
	if sent := mailpit.Mails(); len(sent) > 0 {
		t.Errorf("received %q", sent)
	}
}

func TestAnInterimReplyInSentLeavesItsParentWaitingAndItsBounceIsTiedToIt(t *testing.T) {
	t.Parallel()
	mailpit := testbed.StartMailpit(t, salesAddress)
	r := salesDesk(t, testbed.StartDovecot(t), "rung: auto", viaMailpit(mailpit))
	r.deliver(customerMail("a@buyer.example", "terms", askMinimum+" Can we pay net 60?"))
	interim := r.awaitProposal("the holding reply", func(p *approval.Proposal) bool { return p.Parent != "" && p.Status == approval.Executed })
	testbed.Eventually(t, "the copy in Sent", func() bool { return len(r.dovecot.Folder(salesAddress, testbed.SentFolder)) == 1 })

	r.deliver(strings.ReplaceAll(fmt.Sprintf(`From: Mail Delivery System <mailer-daemon@export.example>
To: sales@export.example
Subject: Undelivered Mail Returned to Sender
Content-Type: multipart/report; report-type=delivery-status; boundary=b

--b
Content-Type: message/delivery-status

Reporting-MTA: dns; mx.export.example

Final-Recipient: rfc822; a@buyer.example
Action: failed
Status: 5.2.2
Diagnostic-Code: smtp; 552 mailbox full

--b
Content-Type: text/rfc822-headers

Message-ID: <%s>

--b--
`, interim.Payload.Mail.MessageID), "\n", "\r\n"))
	bounced := r.awaitProposal("the bounce", func(p *approval.Proposal) bool { return p.Bounced })
	if bounced.ID != interim.ID || !strings.Contains(bounced.Outcome.Message, "mailbox full") || len(mailpit.Mails()) != 1 {
		t.Errorf("%s bounced (%s), and %q was received", bounced.ID, bounced.Outcome.Message, mailpit.Mails())
	}
	r.replyTo("terms", approval.Pending)
}
