package e2e

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-smtp"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestAMailIsDraftedApprovedAndReceivedInItsThread(t *testing.T) {
	t.Parallel()
	mailpit := testbed.StartMailpit(t, salesAddress)
	r := salesDesk(t, testbed.StartDovecot(t), "rung: approve", viaMailpit(mailpit))
	const buyer, alias = "tom@northpipe.example", "sales-quotes@export.example"
	r.deliver(authenticated(buyer, plainMail(buyer, alias, "quote", askPrice, "References: <earlier@mail.example>")))
	p := r.replyTo("quote", approval.Pending)

	r.Kill()
	r.open()
	if sent := mailpit.Mails(); len(sent) > 0 {
		t.Fatalf("before any approval: %q", sent)
	}
	r.approve(p)
	r.replyTo("quote", approval.Executed)

	sent := mailpit.Mails()
	if len(sent) != 1 || !strings.HasSuffix(sent[0], p.Payload.Mail.Raw) {
		t.Fatalf("approved:\n%s\nreceived: %q", p.Payload.Mail.Raw, sent)
	}
	m := r.parse(sent[0])
	if m.From.Address != alias || m.To[0].Address != buyer || m.InReplyTo != "quote@mail.example" ||
		!slices.Equal(m.References, []string{"earlier@mail.example", "quote@mail.example"}) || m.Header.Get("Auto-Submitted") != "" ||
		!strings.Contains(m.Text, "3.95") || !strings.Contains(m.Text, "The Export Desk") {
		t.Errorf("the reply is not as it should be:\n%s", sent[0])
	}

	if code := r.Stop(); code != 0 {
		t.Errorf("serve exits with %d", code)
	}
	if copies := r.dovecot.Folder(salesAddress, testbed.SentFolder); len(copies) != 1 || copies[0].Raw != p.Payload.Mail.Raw {
		t.Errorf("Sent holds %q", copies)
	}
	if flags := r.dovecot.Folder(salesAddress, "INBOX")[0].Flags; slices.Contains(flags, imap.FlagSeen) {
		t.Errorf("the desk left the flags %q", flags)
	}
	r.expectProposals(1)
}

func TestTheBacklogIsLeftAloneAndMailFromAnOutageIsHandledOnce(t *testing.T) {
	t.Parallel()
	dovecot := testbed.StartDovecot(t)
	dovecot.Backlog(salesAddress, 5000, func(i int) string { return customerMail("old@buyer.example", fmt.Sprint("old", i), askMinimum) })
	r := salesDesk(t, dovecot, "rung: approve", "{ host: 127.0.0.1 }")
	r.deliver(customerMail("a@buyer.example", "before", askPrice))
	r.replyTo("before", approval.Pending)

	r.Stop()
	r.deliver(customerMail("b@buyer.example", "during", askPrice))
	r.open()
	r.Kill()
	r.open()
	r.deliver(customerMail("c@buyer.example", "after", askPrice))
	r.replyTo("during", approval.Pending)
	r.replyTo("after", approval.Pending)
	r.expectProposals(3)
}

func TestADroppedConnectionAndANewUIDValidityLoseAndRepeatNothing(t *testing.T) {
	t.Parallel()
	dovecot, mailpit := testbed.StartDovecot(t), testbed.StartMailpit(t, salesAddress)
	wire := testbed.StartWire(t, dovecot.Port)
	r := newMailRig(t, "rung: auto", "desks:"+realDesk("sales", dovecot, wire.Port, viaMailpit(mailpit)))
	r.dovecot = dovecot
	r.deliver(customerMail("old@buyer.example", "backlog", askMinimum))
	r.open()

	wire.Cut()
	r.deliver(customerMail("a@buyer.example", "dropped", askMinimum))
	r.replyTo("dropped", approval.Executed)

	r.Stop()
	dovecot.Migrate(salesAddress)
	r.deliver(customerMail("b@buyer.example", "migrated", askMinimum))
	r.open()
	r.replyTo("migrated", approval.Executed)
	r.expectProposals(2)
	if sent := mailpit.Mails(); len(sent) != 2 || r.parse(sent[0]).Header.Get("Auto-Submitted") != "auto-replied" {
		t.Errorf("received %q", sent)
	}
}

func TestSilenceAfterTheFinalDotIsUnknownAndNeverResent(t *testing.T) {
	t.Parallel()
	var taken atomic.Int32
	port := testbed.StartSMTP(t, func(to, _ string) error {
		if to == "a@buyer.example" {
			taken.Add(1)
			<-t.Context().Done()
		}
		return nil
	})
	r := salesDesk(t, testbed.StartDovecot(t), "rung: auto", fmt.Sprintf("{ host: 127.0.0.1, port: %d, security: none, timeout: 300ms }", port))
	r.deliver(customerMail("a@buyer.example", "silence", askMinimum))
	r.replyTo("silence", approval.Unknown)

	r.Stop()
	r.open()
	r.deliver(customerMail("b@buyer.example", "next", askMinimum))
	r.replyTo("next", approval.Executed)
	if p := r.replyTo("silence", approval.Unknown); taken.Load() != 1 || p.Place != approval.Unknowns {
		t.Errorf("it was sent %d times, and is under %q", taken.Load(), p.Place)
	}
}

func TestADeferredMailIsSentLaterAndARefusedOneNeedsAPerson(t *testing.T) {
	t.Parallel()
	var deferred, refused atomic.Int32
	port := testbed.StartSMTP(t, func(to, _ string) error {
		if to == "gone@buyer.example" {
			refused.Add(1)
			return &smtp.SMTPError{Code: 550, Message: "no such user"}
		} else if deferred.Add(1) == 1 {
			return &smtp.SMTPError{Code: 451, Message: "come back later"}
		}
		return nil
	})
	r := salesDesk(t, testbed.StartDovecot(t), "rung: auto", viaStandIn(port))
	r.deliver(customerMail("gone@buyer.example", "first", askMinimum), customerMail("a@buyer.example", "deferred", askMinimum))
	r.replyTo("deferred", approval.Executed)
	p := r.replyTo("first", approval.Failed)
	if deferred.Load() != 2 || refused.Load() != 1 || p.Place != approval.NeedsPerson || !strings.Contains(p.Outcome.Message, "no such user") {
		t.Errorf("after %d and %d attempts it is under %q: %s", deferred.Load(), refused.Load(), p.Place, p.Outcome.Message)
	}
}

func TestAtTheRungDraftAReplyIsFiledAndNeverSent(t *testing.T) {
	t.Parallel()
	mailpit := testbed.StartMailpit(t, salesAddress)
	r := salesDesk(t, testbed.StartDovecot(t), "rung: draft", viaMailpit(mailpit))
	r.deliver(customerMail("a@buyer.example", "minimum", askMinimum), customerMail("b@buyer.example", "price", askPrice))
	r.replyTo("minimum", approval.Executed)
	price := r.replyTo("price", approval.Pending)
	if drafts := r.dovecot.Folder(salesAddress, "Drafts"); len(drafts) != 1 {
		t.Fatalf("before its owner approved the price, Drafts holds %q", drafts)
	}
	r.approve(price)
	r.replyTo("price", approval.Executed)
	drafts := r.dovecot.Folder(salesAddress, "Drafts")
	if len(drafts) != 2 || drafts[1].Raw != price.Payload.Mail.Raw || !slices.Contains(drafts[1].Flags, imap.FlagDraft) || len(mailpit.Mails()) > 0 {
		t.Errorf("Drafts holds %q, and %q was sent", drafts, mailpit.Mails())
	}
}
