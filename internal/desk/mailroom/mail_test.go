package gate_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

const deskPolicy = `
version: 1
owners: { sales: sam@shop.example, finance: ana@shop.example, relations: raj@shop.example }
admins: [ida@shop.example]
fields:
  payment_terms: { tier: human_only, approver: finance }
categories:
  enquiry: { auto_reply: true }
  grievance: { approver: relations, restricted: true }
caps: { per_thread: 2, per_hour: 4 }
`

type desk struct {
	*gatetest.Rig
	t *testing.T
}

func atDesk(t *testing.T, test func(d desk)) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		test(desk{gatetest.New(t, map[string]string{"policy.yaml": deskPolicy}, database), t})
	})
}

// A letter is a mail, and what the drafter makes of it.
type letter struct {
	from, id, parent string
	category, topic  string
}

func (l letter) raw() []byte {
	return fmt.Appendf(nil, "From: %s\r\nTo: desk@shop.example\r\nSubject: Hello\r\nMessage-ID: <%s@x>\r\nIn-Reply-To: <%s@x>\r\n\r\nHello\r\n", l.from, l.id, l.parent+l.id[:1])
}

func (d desk) receive(in gate.Inbound) string {
	d.t.Helper()
	in.Desk = "main"
	id, err := d.Receive(d.t.Context(), in)
	refused(d.t, "")(nil, err)
	return id
}

func (l letter) draft(id string) gate.Draft {
	draft := gate.Draft{
		Mail:     id,
		Payload:  proposal.Payload{To: l.from, Subject: "Re: Hello", BodyTemplate: "Thank you for your message."},
		Envelope: approval.Envelope{From: message.Address{Address: "desk@shop.example"}, InReplyTo: l.id + "@x", Signature: "The desk"},
		Facts:    policy.MailFacts{Category: l.category, Safe: true, Confident: true, Authenticated: true, Language: "en", Asked: []string{l.topic}},
	}
	if l.topic != "" {
		draft.Facts.Topics = []string{l.topic}
	}
	return draft
}

func (d desk) handle(l letter) *approval.Proposal {
	d.t.Helper()
	return d.Must(d.Reply(d.t.Context(), l.draft(d.receive(gate.Inbound{Raw: l.raw()}))))
}

func (d desk) send(p *approval.Proposal) {
	d.t.Helper()
	d.Must(d.Claim(d.t.Context(), p.ID))
	d.Must(d.Finish(d.t.Context(), p.ID, gate.Report{Status: approval.Executed}))
}

func (d desk) placed(p *approval.Proposal, status approval.Status, place approval.Place) {
	d.t.Helper()
	if p = is(d.t, d.Latest(p), status); p.Place != place {
		d.t.Fatalf("it is in %q, want %q", p.Place, place)
	}
}

const pat = "pat@buyer.example"

func TestAMailIsStoredAndAnsweredOnce(t *testing.T) {
	atDesk(t, func(d desk) {
		l := letter{from: pat, id: "a", category: "enquiry"}
		id := d.receive(gate.Inbound{Raw: l.raw()})
		if again := d.receive(gate.Inbound{Raw: l.raw()}); again != "" {
			d.t.Fatal("the same mail was stored twice")
		}
		p := is(d.t, d.Must(d.Reply(d.t.Context(), l.draft(id))), approval.Approved)
		if d.Must(d.Reply(d.t.Context(), l.draft(id))).ID != p.ID {
			d.t.Fatal("the same mail was answered twice")
		}
		m, err := message.Parse([]byte(p.Payload.Mail.Raw))
		if err != nil || m.Text != "Thank you for your message.\n\nThe desk\n" || m.InReplyTo != "a@x" || m.Header.Get("Auto-Submitted") == "" {
			d.t.Fatalf("%v\n%s", err, p.Payload.Mail.Raw)
		}
	})
}

func TestCapsEndALoopOfAutomaticReplies(t *testing.T) {
	atDesk(t, func(d desk) {
		for i, step := range []struct{ from, thread, hold string }{
			{"a@loop.example", "t", ""},
			{"A+again@loop.example", "u", policy.CodeRecentReply},
			{"b@loop.example", "t", ""},
			{"c@loop.example", "t", policy.CodeThreadCap},
			{"d@loop.example", "v", ""},
			{"e@loop.example", "w", ""},
			{"f@loop.example", "x", policy.CodeMailboxCap},
		} {
			p := d.handle(letter{from: step.from, id: fmt.Sprint(step.thread, i), category: "enquiry"})
			if step.hold == "" {
				d.send(p)
			} else if !is(d.t, p, approval.Pending).Revision.Decision.Has(step.hold) {
				d.t.Fatalf("%s: %+v", step.from, p.Revision.Decision.Reasons)
			}
		}
	})
}

func TestAnEscalationSendsAHoldingReplyThatCountsTowardTheDay(t *testing.T) {
	atDesk(t, func(d desk) {
		p := is(d.t, d.handle(letter{from: pat, id: "a", category: "enquiry", topic: "payment_terms"}), approval.Pending, "finance")
		holding := d.Latest(&approval.Proposal{ID: p.Holding})
		d.send(holding)
		d.receive(gate.Inbound{Raw: []byte(holding.Payload.Mail.Raw), Sent: true})
		d.placed(p, approval.Pending, approval.Queue)
		if next := d.handle(letter{from: pat, id: "b", category: "enquiry", topic: "payment_terms"}); next.Holding != "" {
			d.t.Fatal("a second holding reply went out the same day")
		}
	})
}

func TestANewerMailWithdrawsTheDraftAndKeepsItsOwners(t *testing.T) {
	atDesk(t, func(d desk) {
		first := d.handle(letter{from: pat, id: "a1", category: "enquiry", topic: "payment_terms"})
		d.handle(letter{from: "stranger@x.example", id: "a2", category: "enquiry"})
		d.placed(first, approval.Pending, approval.Queue)

		l := letter{from: pat, id: "a3", category: "enquiry"}
		id := d.receive(gate.Inbound{Raw: l.raw()})
		d.placed(first, approval.Cancelled, approval.NeedsPerson)
		if second := d.Must(d.Reply(d.t.Context(), l.draft(id))); !slices.Contains(second.Revision.Decision.Owners(), "finance") {
			d.t.Fatalf("it asks %v", second.Approvers)
		}
		d.placed(first, approval.Cancelled, "")
	})
}

func TestAnExpiredReplyNeedsAPersonAndANewerMailPassesItsStop(t *testing.T) {
	atDesk(t, func(d desk) {
		for i := range 4 {
			p := d.handle(letter{from: pat, id: fmt.Sprint(i), category: "unheard of"})
			d.Advance(p.ExpiresAt.Sub(d.Clock()))
			d.placed(p, approval.Expired, approval.NeedsPerson)
		}
		p := is(d.t, d.handle(letter{from: pat, id: "a", category: "enquiry"}), approval.Pending, "sales")
		d.Must(d.Decline(d.t.Context(), identity.Person(sam), p.ID, gate.No{Final: true}))
		d.placed(d.handle(letter{from: pat, id: "b", category: "enquiry"}), approval.Blocked, approval.NeedsPerson)
	})
}

func TestAColleaguesAnswerWithdrawsTheDraftInEitherOrder(t *testing.T) {
	atDesk(t, func(d desk) {
		sent := func(to, parent string) {
			d.receive(gate.Inbound{Sent: true, Raw: fmt.Appendf(nil, "From: desk@shop.example\r\nTo: %s\r\nIn-Reply-To: <%s@x>\r\n\r\nDone\r\n", to, parent)})
		}
		p := d.handle(letter{from: pat, id: "a"})
		sent("warehouse@shop.example", "a")
		d.placed(p, approval.Pending, approval.Queue)
		sent(pat, "a")
		d.placed(p, approval.Cancelled, "")

		sent("lee@buyer.example", "b")
		d.placed(d.handle(letter{from: "lee@buyer.example", id: "b", category: "enquiry"}), approval.Cancelled, "")
	})
}

func TestARestrictedThreadIsForItsOwnersAlone(t *testing.T) {
	atDesk(t, func(d desk) {
		d.handle(letter{from: pat, id: "a1", category: "grievance"})
		p := is(d.t, d.handle(letter{from: pat, id: "a2", category: "enquiry"}), approval.Pending, "relations")
		for who, sees := range map[string]int{raj: 2, sam: 0, ida: 0} {
			_, getting := d.Get(d.t.Context(), identity.Person(who), p.ID)
			_, _, reading := d.MailOf(d.t.Context(), identity.Person(who), p.ID)
			page, _, _ := d.List(d.t.Context(), identity.Person(who), gate.Query{Search: "hello"})
			if (getting == nil) != (sees > 0) || (reading == nil) != (sees > 0) || len(page) != sees {
				d.t.Errorf("%s: %v, %v, and finds %d", who, getting, reading, len(page))
			}
		}
	})
}

func TestAPersonCanAnswerMailThatLookedAutomated(t *testing.T) {
	atDesk(t, func(d desk) {
		l := letter{from: pat, id: "a", category: "enquiry"}
		draft := l.draft(d.receive(gate.Inbound{Raw: l.raw()}))
		draft.Automated, draft.Payload.BodyTemplate = "it says so", ""
		p := d.Must(d.Reply(d.t.Context(), draft))
		d.placed(p, approval.Blocked, approval.Automated)

		own := d.Must(d.Repropose(d.t.Context(), identity.Person(sam), p.ID, ""))
		d.placed(own, approval.Pending, approval.NeedsPerson)
		refused(d.t, "no_reply")(d.Approve(d.t.Context(), identity.Person(sam), own.ID, gate.Yes{Digest: own.Digest}))
		own = d.Must(d.Edit(d.t.Context(), identity.Person(sam), own.ID, gate.Edit{Digest: own.Digest, Change: proposal.Change{BodyTemplate: new("Hello Pat.")}}))
		d.placed(own, approval.Pending, approval.Queue)
		if raw := d.Yes(own, sam).Payload.Mail.Raw; !strings.Contains(raw, "Hello Pat.") || strings.Contains(raw, "Auto-Submitted") {
			d.t.Fatal(raw)
		}
	})
}

func TestAMailWhoseJobWasLostIsQueuedAgain(t *testing.T) {
	atDesk(t, func(d desk) {
		id := d.receive(gate.Inbound{Raw: letter{from: pat, id: "a"}.raw()})
		d.Tamper(`DELETE FROM river_job`)
		d.Advance(time.Hour)
		refused(d.t, "")(nil, d.Sweep(d.t.Context()))
		if job := firstJob(d.t, d.Gate, gate.MailQueue); job.ID != id {
			d.t.Fatalf("job: %+v", job)
		}
	})
}
