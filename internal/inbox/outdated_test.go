package inbox_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/templates"
)

// repriced returns a quotation that waits for sales and ops, and whose price has changed in the book since.
func repriced(r *deskReviewer) *approval.Proposal {
	p := r.writes("kim", "quote", "Please quote 500 pcs VLV-20. Can you deliver FOB?")
	book, err := templates.FS.ReadFile("rfq/data/price_book.csv")
	r.check(err)
	r.Write("data/price_book.csv", strings.Replace(string(book), "4.20", "4.44", 1))
	return p
}

func TestACardSaysThatItsRecordHasChangedAndTakesTheNewValue(t *testing.T) {
	inEachLook(t, func(t *testing.T, tab *reviewer) {
		r := newDeskReviewer(t, tab.Tab)
		p := r.Yes(repriced(r), omar)
		r.visit(lena, path(p))
		r.shows("outdated", "the record now says USD 4.44, and this has USD 4.20", "the approval by "+omar+" will no longer count")
		if r.expectAboveTheAnswers(t, "#outdated"); r.Offers("Approve and send") || strings.Contains(r.Text(), "Matches price book") {
			t.Errorf("it passes for current:\n%s", r.Text())
		}
		r.Click("Update it")
		r.shows("updated", "USD 2,220.00", "Matches price book", "Yours to approve")
	})
}

func TestAnotherOwnerPassesAChangedValueToItsOwner(t *testing.T) {
	r := newDeskReviewer(t, nil)
	p, ops := repriced(r), r.as(omar)
	expect(t, ops.Get(path(p)), http.StatusOK, "Sales lead can take its new value", "Update it")
	lacks(t, ops.Get(path(p)), "4.44")
	expect(t, r.as(farid).Post(path(p)+"/update", "digest", p.Digest), http.StatusForbidden)
	expect(t, ops.Post(path(p)+"/update", "digest", p.Digest), http.StatusSeeOther)
	expect(t, r.as(lena).Get(path(p)), http.StatusOK, "USD 4.44", "Use this value")
}

func TestWhatARuleNowBlocksCanOnlyBeChangedOrDeclined(t *testing.T) {
	s := newSite(t)
	p := s.refund("ch_1", "5000")
	s.Write("policy.yaml", strings.NewReplacer("version: 1", "version: 2", "> 900000", "> 4000").Replace(sitePolicy))
	page := s.as(lena).Get(path(p))
	expect(t, page, http.StatusOK, "out of date", "far too much", "Decline", "Edit")
	lacks(t, page, "Update it", "Approve USD")
}
