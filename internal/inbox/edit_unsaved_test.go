package inbox_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
)

func (s *site) unsaved(address string, p *approval.Proposal) string {
	s.t.Helper()
	form, err := s.Unsaved(s.t.Context(), identity.Person(address), p.ID)
	s.check(err)
	return form
}

func TestWhatWasTypedIsKeptForItsWriterAloneUntilItIsSavedOrDiscarded(t *testing.T) {
	s := newSite(t)
	p, sales := s.refund("ch_1", "45000"), s.as(lena)
	preview(sales, p, "Note", "my careful note", "Amount", "lots")
	expect(t, sales.Get(path(p)), http.StatusOK, "You have changes that are not saved")
	form := editor(s.as(lena), p)
	if form.Value("Note") != "my careful note" || form.Value("Amount") != "lots" || editor(s.as(farid), p).Value("Amount") != "450.00" {
		t.Fatalf("in a new session:\n%s", form.Page.Body)
	}
	if form.Press("Discard"); editor(sales, p).Value("Note") != "" {
		t.Error("it was not discarded")
	}
	if s.save(sales, p, "Amount", "400"); s.unsaved(lena, p) != "" {
		t.Error("it is still kept after saving")
	}
}

func TestAFormThatOutlivesItsSessionIsKeptAndSavesNothing(t *testing.T) {
	s := newSite(t)
	p, sales := s.refund("ch_1", "1800"), s.as(lena)
	form := editor(sales, p, "Amount", "12")
	form.Press("Show changes")
	pass := find(t, form.Page, `name="pass" value="([^"]*)"`)
	sales.Post("/sign-out")
	page := form.Type("Note", "typed after lunch").Press("Approve")
	if !strings.HasPrefix(page.Location, "/sign-in") || s.expectStatus(p, approval.Pending).Edits != 0 {
		t.Fatalf("it leads to %q, or was saved", page.Location)
	}
	if back := editor(s.as(lena), p); back.Value("Note") != "typed after lunch" || back.Value("Amount") != "12" {
		t.Errorf("after signing in:\n%s", back.Page.Body)
	}

	other, nobody := s.refund("ch_2", "45000"), testbed.NewVisitor(t, s.url)
	send := func(p *approval.Proposal, pass string) {
		nobody.Post(path(p)+"/edit", "pass", pass, "x", "stray", "was-x", "")
	}
	send(other, pass)
	send(other, strings.Replace(pass, lena, farid, 1))
	s.Advance(5 * 24 * time.Hour)
	send(p, pass)
	if kept := s.unsaved(lena, p) + s.unsaved(lena, other) + s.unsaved(farid, other); strings.Contains(kept, "stray") {
		t.Errorf("a pass served another proposal, another person or too late: %s", kept)
	}
}

func TestAColleaguesEditIsBroughtIntoWhatWasTyped(t *testing.T) {
	s := newSite(t)
	p := s.Ask(s.bot, `{"to": "tom@buyer.example", "body_template": "Hello Tom.\n\nVLV-20 costs {unit_price}.\n\nPayment terms: {payment_terms}",
		"fields": {"unit_price": {"value": "USD 4.20", "source_ref": "price_book:VLV-20"}, "payment_terms": {}}}`)
	form := editor(s.as(lena), p).Retype("Text", "Hello Tom.", "Dear Tom,")
	form.Press("Show changes")
	s.save(s.as(farid), p, "Payment terms", "net 30")
	expect(t, form.Press("Save"), http.StatusOK, "This was changed while you were typing.")
	if s.Latest(p).Edits != 1 {
		t.Fatal("it was saved before the new version was shown")
	}
	form.Press("Save")
	if got, want := s.Latest(p).Payload.Mail.Body, "Dear Tom,\n\nVLV-20 costs USD 4.20.\n\nPayment terms: net 30\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatWasTypedIsShownWhenTheProposalHasEndedMeanwhile(t *testing.T) {
	s := newSite(t)
	p := s.refund("ch_1", "45000")
	form := editor(s.as(lena), p, "Note", "my careful note")
	s.No(p, farid, "no")
	if page := form.Press("Show changes"); page.Status != http.StatusConflict || form.Value("Note") != "my careful note" || form.Offers("Save") {
		t.Errorf("%d:\n%s", page.Status, page.Body)
	}
}
