package inbox_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestARefusedFormKeepsWhatWasTyped(t *testing.T) {
	s := newSite(t)
	v, p := s.as(lena), s.refund("ch_1", "1800")
	s.Must(s.Edit(t.Context(), identity.Person(lena), p.ID, gate.Edit{Digest: p.Digest, Change: proposal.Change{Args: map[string]proposal.Value{"amount_cents": "1700"}}}))
	long := strings.Repeat("é", gate.MaxNote)
	for _, c := range []struct {
		to    string
		form  []string
		wants []string
	}{
		{
			path(p) + "/decline", []string{"digest", p.Digest, "preset", "A value is wrong", "note", "Ask <Tom>", "final", "on"},
			[]string{`value="A value is wrong" checked`, ">Ask &lt;Tom&gt;</textarea>", `name="final" checked`},
		},
		{path(p) + "/ask", []string{"owner", "finance", "note", long}, []string{`value="finance" required checked`, long}},
		{path(p) + "/note", []string{"note", long}, []string{long}},
		{"/account/keys", []string{"name", "a/b"}, []string{`value="a/b"`}},
		{"/deputies", []string{"for", farid, "deputy", lena, "first", "2027-03-01", "last", "2027-03-05"}, []string{`value="2027-03-05"`, "cannot make yourself"}},
	} {
		page := v.Post(c.to, c.form...)
		for _, want := range c.wants {
			if page.Status < http.StatusBadRequest || !strings.Contains(page.Body, want) {
				t.Errorf("%s answers %d, without %.60q", c.to, page.Status, want)
			}
		}
	}
}

func TestAFormThatIsSentAgainMakesNothingNew(t *testing.T) {
	s := newSite(t)
	v, registry := s.as(lena), rights.Of(s.Gate)
	for page, to := range map[string]string{"/account": "/account/keys", "/admin": "/admin/keys"} {
		before, err := registry.Keys(t.Context(), identity.Operator)
		s.check(err)
		once := func() string { return find(t, v.Get(page), `name="once" value="(\w+)"`) }
		form := []string{"name", "Laptop", "once", once()}
		expect(t, v.Post(to, form...), http.StatusOK, "Copy it now")
		expect(t, v.Get(v.Post(to, form...).Location), http.StatusOK, "That key was made already")
		expect(t, v.Post(to, "name", "Laptop", "once", once()), http.StatusOK, "Copy it now")
		if after, err := registry.Keys(t.Context(), identity.Operator); err != nil || len(after) != len(before)+2 {
			t.Errorf("two forms of %s made %d keys: %v", page, len(after)-len(before), err)
		}
	}

	today := s.Clock().Format(time.DateOnly)
	for range 2 {
		expect(t, v.Post("/deputies", "for", lena, "deputy", farid, "first", today, "last", today), http.StatusSeeOther)
	}
	if all, err := registry.Deputies(t.Context(), identity.Operator); err != nil || len(all) != 1 {
		t.Errorf("there are %d periods: %v", len(all), err)
	}
}

func TestInsightsKeepsAPeriodThatItRefuses(t *testing.T) {
	page := newSite(t).as(lena).Get("/insights?since=2027-02-30")
	if expect(t, page, http.StatusBadRequest, "Insights"); find(t, page, `name="since" value="(.*?)"`) != "2027-02-30" {
		t.Error("the day is lost")
	}
}

func TestABannerFoldsItsCause(t *testing.T) {
	s := newSite(t)
	s.problems = []string{"The mailbox cannot be read: IMAP server 127.0.0.1:993: connection refused"}
	find(t, s.as(lena).Get("/"), `(The mailbox cannot be read)\.<details class="technical">.*127\.0\.0\.1:993`)
}

func TestInsightsFiguresAgree(t *testing.T) {
	s := newSite(t)
	for i, open := range []time.Duration{time.Second, time.Minute} {
		p := s.refund("ch_"+string(rune('a'+i)), "100")
		s.Advance(open)
		s.Must(s.Approve(t.Context(), identity.Person(lena), p.ID, gate.Yes{Digest: p.Digest, Open: open}))
	}
	s.No(s.refund("ch_c", "100"), lena, "No.")
	expect(t, s.as(lena).Get("/insights"), http.StatusOK,
		"Approved unchanged66.7%2 of 3 reviewed", "Of those, in haste50%1 of 2", "2 approved unchanged 1 of those in haste 1 declined")
}

func TestTheDeclineSheetWaitsForItsButton(t *testing.T) {
	r := &reviewer{site: newSite(t), Tab: testbed.Chromium(t).Tab(t, testbed.Phone)}
	p := r.refund("ch_1", "1800")
	r.visit(lena, path(p))
	r.Click("Decline")
	r.Click("This is not justified")
	r.Type("In your own words", "They kept the goods.")
	r.Click("For good")
	r.expectAccessible(t)
	r.expectStatus(p, approval.Pending)
	r.Click("Decline")
	if p = r.expectStatus(p, approval.Declined); !p.End.Final || p.Outcome.Message != "This is not justified. They kept the goods." {
		t.Errorf("final is %v, and the reason %q", p.End.Final, p.Outcome.Message)
	}
}
