package inbox_test

import (
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/testbed"
)

// A reviewer is one tab, which signs in as whoever is wanted.
type reviewer struct {
	*testbed.Tab
	*site
	who string
}

func (r *reviewer) visit(address, page string) {
	if r.who == address {
		r.Open(r.url + page)
		return
	}
	r.Open(r.link(address, page))
	r.Click("Sign in")
	r.who = address
}

func (r *reviewer) expectNoApproval(t *testing.T) {
	t.Helper()
	if r.Offers("Approve") {
		t.Fatalf("it can be approved:\n%s", r.Text())
	}
}

func (r *reviewer) expectAccessible(t *testing.T) {
	t.Helper()
	for _, violation := range r.Violations() {
		t.Error(violation)
	}
}

var stories = []struct {
	name string
	tell func(*testing.T, *reviewer)
}{
	{"approve, from a live queue by keyboard", func(_ *testing.T, r *reviewer) {
		r.visit(lena, "/")
		r.Expect("Nothing is waiting")
		r.refund("ch_first", "100")
		p := r.refund("ch_second", "1800")
		r.Expect("ch_second")
		r.Press("j", "j", "\r")
		r.Expect("What will run", "USD 18.00")
		r.Press("a")
		r.expectStatus(p, approval.Pending)
		r.Click("Approve USD 18.00")
		r.Expect("Approved by " + lena)
		r.expectStatus(p, approval.Approved)
	}},
	{"edit", func(t *testing.T, r *reviewer) {
		p := r.refund("ch_edit", "1800")
		r.visit(lena, path(p))
		r.Click("Edit")
		r.Type("Amount", "12.50")
		r.Expect("It will then need approval by sales", "18.0012.50")
		r.Click("Save")
		r.Click("Approve USD 12.50")
		if got := r.expectStatus(p, approval.Approved).Grant().MaxAmount; got != "1250" {
			t.Errorf("the grant is for %s", got)
		}
	}},
	{"decline", func(t *testing.T, r *reviewer) {
		p := r.refund("ch_decline", "1800")
		r.visit(lena, path(p))
		r.Click("Decline")
		r.Click("This is not justified")
		r.Click("Decline")
		r.Expect("Declined by " + lena)
		if got := r.expectStatus(p, approval.Declined).Outcome.Message; got != "This is not justified." {
			t.Errorf("the agent is told %q", got)
		}
	}},
	{"a stale card", func(t *testing.T, r *reviewer) {
		p := r.refund("ch_stale", "2500")
		r.visit(lena, path(p))
		r.Must(r.Edit(t.Context(), identity.Person(lena), p.ID, gate.Edit{Digest: p.Digest, Change: proposal.Change{Args: map[string]proposal.Value{"amount_cents": "19000"}}}))
		r.Expect("This has changed since you opened it", "USD 25.00")
		r.expectNoApproval(t)
		r.Click("Read the new version")
		r.Expect("Approve USD 190.00")
	}},
	{"expiry with the card open", func(t *testing.T, r *reviewer) {
		p := r.refund("ch_late", "1800")
		r.visit(lena, path(p))
		r.Advance(2 * time.Hour)
		r.check(r.Sweep(t.Context(), identity.System))
		r.Expect("Nobody approved it in time")
		r.expectNoApproval(t)
		r.Click("Propose again")
		r.Click("Approve")
		r.expectStatus(&approval.Proposal{ID: r.expectStatus(p, approval.Expired).Next}, approval.Approved)
	}},
	{"two owners", func(t *testing.T, r *reviewer) {
		p := r.refund("ch_large", "45000")
		r.visit(lena, path(p))
		r.Click("Approve")
		r.Expect("You have approved. Waiting for finance")
		r.expectNoApproval(t)
		r.expectStatus(p, approval.Pending)
		r.visit(farid, path(p))
		r.Click("Approve USD 450.00")
		r.expectStatus(p, approval.Approved)
	}},
	{"an escalation", func(t *testing.T, r *reviewer) {
		p := r.Ask(r.bot, `{"to": "tom@buyer.example", "body_template": "Payment terms: {payment_terms}", "args": {"payment_terms": "net 90"}}`)
		r.visit(farid, path(p))
		r.Expect("Finance must write")
		r.expectNoApproval(t)
		r.Click("Write your part")
		if filled := testbed.Eval[string](r.Tab, `document.querySelector("input[name^=v]").value`); filled != "" {
			t.Errorf("the box is filled with %q", filled)
		}
		r.Type("Payment terms", "30% deposit")
		r.Click("Save")
		r.Click("Approve and send")
		if got := r.expectStatus(p, approval.Approved).Payload.Mail.Body; got != "Payment terms: 30% deposit\n" {
			t.Errorf("the reply is %q", got)
		}
	}},
	{"words on another owner's topic, and a reply of one's own", func(t *testing.T, r *reviewer) {
		p := r.Ask(r.bot, `{"to": "ann@buyer.example", "body_template": "Payment terms: {payment_terms}", "fields": {"payment_terms": {}}}`)
		r.visit(farid, path(p)+"/edit")
		r.Type("Text", "Payment terms: Net 60, payable in USD")
		r.Click("Save and approve")
		r.visit(lena, path(p))
		r.Expect("Written by "+farid, "Yours to approve")
		r.Click("Edit")
		r.Click("Write my own reply")
		r.Type("Text", "Dear Ann,\n\nI will ring you.\n\nBest, Lena")
		r.Expect("The approval by "+farid+" will no longer count.", "Your reply takes the place")
		r.expectAccessible(t)
		r.Click("Save")
		r.Expect("Written by " + lena)
		if testbed.Eval[bool](r.Tab, `!!document.querySelector(".notice.warn, .notice.bad, .problem")`) {
			t.Errorf("its writer is warned:\n%s", r.Text())
		}
		r.Click("Approve and send")
		r.expectStatus(p, approval.Approved)
	}},
	{"a false alarm", func(t *testing.T, r *reviewer) {
		p := r.mail(plainMail, "bank_detail_change")
		r.visit(lena, path(p))
		r.Click("It is a false alarm")
		r.Type("How do you know", "I rang Tom")
		r.expectAccessible(t)
		r.Click("Dismiss the hard stop")
		r.Type("Text", "Hello Tom, we do.")
		r.Expect("It will then need approval")
		r.Click("Save")
		r.Click("Attach")
		r.expectAccessible(t)
		r.expectStatus(&approval.Proposal{ID: r.Latest(p).Next}, approval.Pending)
	}},
	{"an unknown outcome", func(t *testing.T, r *reviewer) {
		p := r.Yes(r.refund("ch_lost", "100"), lena)
		r.Must(r.Redeem(t.Context(), r.bot, p.Grant().ID, gate.Redemption{Action: p.Action, Args: p.Payload.Args()}))
		r.Advance(2 * time.Hour)
		r.check(r.Sweep(t.Context(), identity.System))
		r.visit(lena, path(p))
		r.Click("Say what happened")
		r.expectAccessible(t)
		r.Click("It did not happen")
		r.Expect("recorded that it")
		r.expectStatus(p, approval.Failed)
	}},
}

func TestReviewingInABrowser(t *testing.T) {
	browser := testbed.Chromium(t)
	for name, screen := range map[string]testbed.Screen{"desktop": testbed.Desktop, "phone": testbed.Phone} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := &reviewer{site: newSite(t), Tab: browser.Tab(t, screen)}
			for _, story := range stories {
				t.Log(story.name)
				story.tell(t, r)
			}
		})
	}

	t.Run("without scripts", func(t *testing.T) {
		t.Parallel()
		screen := testbed.Phone
		screen.NoScript = true
		r := &reviewer{site: newSite(t), Tab: browser.Tab(t, screen)}
		p := r.refund("ch_1", "1800")
		r.visit(lena, path(p))
		if testbed.Eval[bool](r.Tab, `document.documentElement.classList.contains("scripted")`) {
			t.Fatal("the script ran")
		}
		r.Click("Edit")
		r.Type("Amount", "12.50")
		r.Click("Show changes")
		r.Click("Save")

		r.save(r.as(lena), p, "Amount", "190")
		r.Click("Approve USD 12.50")
		r.Expect("That changed nothing.")
		r.expectStatus(p, approval.Pending)
		r.Advance(7 * time.Second)
		r.Click("Approve USD 190.00")
		if open := r.lastEvent(r.expectStatus(p, approval.Approved)).OpenMS; open != 7000 {
			t.Errorf("the card was open for %d ms", open)
		}

		late := r.refund("ch_2", "100")
		r.visit(lena, path(late))
		r.Advance(25 * time.Hour)
		r.Click("Approve")
		r.Expect("That changed nothing.", "Nobody approved it in time")
		r.Click("Propose again")
		r.Click("Decline")
		r.Type("In your own words", "Too late now")
		r.Click("Decline")
		r.expectStatus(&approval.Proposal{ID: r.expectStatus(late, approval.Expired).Next}, approval.Declined)
	})
}
