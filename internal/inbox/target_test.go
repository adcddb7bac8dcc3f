package inbox_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
)

func (s *site) start(p *approval.Proposal, noResult bool) {
	s.t.Helper()
	p = s.Yes(p, lena)
	s.Must(s.Redeem(s.t.Context(), s.bot, p.Grant().ID, gate.Redemption{Action: p.Action, Args: p.Payload.Args(), NoResult: noResult}))
}

// inEachLook runs a story on a desktop in the light theme, and on a phone in the dark one.
func inEachLook(t *testing.T, tell func(*testing.T, *reviewer)) {
	t.Helper()
	browser, phone := testbed.Chromium(t), testbed.Phone
	phone.Dark = true
	for name, screen := range map[string]testbed.Screen{"desktop": testbed.Desktop, "phone": phone} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tell(t, &reviewer{site: newSite(t), Tab: browser.Tab(t, screen)})
		})
	}
}

// expectAboveTheAnswers checks that an element starts on the first screen, clear of the answer bar.
func (r *reviewer) expectAboveTheAnswers(t *testing.T, selector string) {
	t.Helper()
	if !testbed.Eval[bool](r.Tab, `document.querySelector("`+selector+`").getBoundingClientRect().bottom <= document.getElementById("answers").getBoundingClientRect().top`) {
		t.Errorf("%s is not in sight above the answers", selector)
	}
}

func TestACardShowsWhatElseHappenedToItsTarget(t *testing.T) {
	inEachLook(t, func(t *testing.T, r *reviewer) {
		r.start(r.refund("ch_paid", "4000"), true)
		r.visit(lena, path(r.refund("ch_paid", "1500")))
		r.Expect("Something has already been done for this charge", "USD 40.00", "Approve USD 15.00")
		r.expectAboveTheAnswers(t, ".precedents li")
		r.expectAccessible(t)

		r.start(r.refund("ch_lost", "4000"), false)
		r.Advance(2 * time.Hour)
		r.check(r.Sweep(t.Context(), identity.System))
		r.visit(lena, path(r.refund("ch_lost", "1500")))
		r.Expect("Nobody knows yet whether another request for this charge went through", "Outcome unknown", "USD 40.00")

		r.visit(lena, path(r.refund("ch_new", "1500")))
		if text := r.Text(); strings.Contains(text, "What else happened") {
			t.Errorf("an untouched charge has a history:\n%s", text)
		}
		r.refund("ch_new", "900")
		r.Expect("Another request for this charge is still open", "USD 9.00")

		declined := r.No(r.refund("ch_corrected", "9000"), lena, "Only half of it.")
		r.start(r.Ask(r.bot, `{"action": "refund", "args": {"charge": "ch_corrected", "amount_cents": 4500},
			"supersedes": {"id": "`+declined.ID+`", "reason": "Half."}}`), true)
		r.visit(lena, path(declined))
		if r.Offers("Propose again") {
			t.Error("it can be proposed again, after its correction ran")
		}
		r.expectAccessible(t)
		r.Click("A new proposal has taken its place")
		r.Expect("USD 45.00", "Approved by "+lena)
	})
}

func TestARefundNamesItsCustomerFromTheRecord(t *testing.T) {
	for header, want := range map[string]string{"Customer Name": "Customer: Ottilie Brandt", "buyer": "Customer: Ottilie Brandt", "warehouse": ""} {
		s := newSite(t)
		s.Write("charges.csv", "charge,"+header+"\nch_1,Ottilie Brandt\n")
		s.Write("policy.yaml", strings.NewReplacer("version: 1", "version: 2\nsources: { charges: { file: charges.csv, key: charge } }",
			"charge:       { type: string }", "charge: { type: string, source: charges, by: charge }").Replace(sitePolicy))
		p := s.refund("ch_1", "100")
		if page := words(s.as(lena).Get(path(p))); !strings.Contains(page, want) || want == "" && strings.Contains(page, "Customer:") {
			t.Errorf("with the column %s:\n%s", header, page)
		}
		if page := words(s.as(kim).Get(path(p))) + words(s.as(kim).Get("/requests")); strings.Contains(page, "Ottilie") {
			t.Errorf("the requester reads the record:\n%s", page)
		}
	}
}

func TestASecondRefundShowsItsTotalBesideTheRecord(t *testing.T) {
	inEachLook(t, func(t *testing.T, tab *reviewer) {
		r := &deskReviewer{reviewer: tab, t: t}
		r.Write("charges.csv", "charge,customer,amount_cents,refunded_cents\nch_1,cus_8,1599,0\nch_2,cus_8,9000,0\n")
		r.Write("customers.csv", "customer,name\ncus_8,Ottilie Brandt\n")
		r.Write("policy.yaml", strings.NewReplacer("version: 1", "version: 2\nsources: { charges: { key: charge }, customers: { key: customer } }",
			"charge:       { type: string }", "charge: { type: string, source: charges, by: charge }").Replace(sitePolicy))
		r.start(r.refund("ch_1", "1599"), true)
		r.visit(lena, path(r.refund("ch_1", "1500")))
		r.shows("total", "Customer: Ottilie Brandt (cus_8)", "the total is USD 30.99, which is more than the amount in its record", "Amount USD 15.99 · Refunded USD 0.00")
		r.expectAboveTheAnswers(t, "#total")

		lowered := r.Yes(r.refund("ch_2", "4000"), lena)
		args := lowered.Payload.Args()
		args["amount_cents"] = "1000"
		r.Must(r.Redeem(t.Context(), r.bot, lowered.Grant().ID, gate.Redemption{Action: "refund", Args: args, NoResult: true}))
		r.refund("ch_2", "700") // it only waits
		expect(t, r.as(lena).Get(path(r.refund("ch_2", "1500"))), http.StatusOK, "the total is USD 25.00.")
		expect(t, r.as(lena).Get("/"), http.StatusOK, "Ottilie Brandt")
	})
}
