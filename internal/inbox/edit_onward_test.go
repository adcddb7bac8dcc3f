package inbox_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/testbed"
)

const twoProducts = "Please quote 2000 pcs VLV-20 and 500 pcs GAU-63."

func TestWhatWasTypedFollowsToTheReplyToANewerMail(t *testing.T) {
	r := newDeskReviewer(t, nil)
	p, sales := r.writes("kim", "quote", twoProducts), r.as(lena)
	form := editor(sales, p, "Unit price VLV-20", "3.70", "Add a product", "SOL-24")
	form.Press("Search")
	form.Press("SOL-24")
	r.writes("kim", "quote", "Thanks")
	next := r.writes("kim", "quote", "Thanks again")
	expect(t, sales.Get(path(next)), http.StatusOK, "You have changes that are not saved")

	page := form.Retype("Text", "Hello", "Good morning").Press("Save")
	if page.Location != path(next)+"/edit" || sales.Get(path(p)+"/edit").Location != page.Location || r.Latest(next).Edits != 0 {
		t.Fatalf("it leads to %q, or was saved", page.Location)
	}
	if r.unsaved(farid, next) != "" {
		t.Error("a colleague has it")
	}
	if form = editor(sales, next); form.Offers("Approve") {
		t.Error("it can be sent before the card has shown what they wrote")
	}
	body := r.saveForm(form, next).Payload.Mail.Body
	for _, want := range []string{"Good morning", "USD 3.70", "SOL-24"} {
		if !strings.Contains(body, want) {
			t.Errorf("no %q in:\n%s", want, body)
		}
	}
}

func TestWhatTheNewerReplyCannotTakeIsShownToCopy(t *testing.T) {
	r := newDeskReviewer(t, nil)
	p, sales := r.writes("kim", "quote", twoProducts), r.as(lena)
	preview(sales, p, "Unit price GAU-63", "3.33")
	next := r.writes("kim", "quote", "Please remove GAU-63.")
	expect(t, editor(sales, next).Page, http.StatusOK, "no place for this of yours", "3.33", "in place of USD 3.80")

	r.Must(r.Decline(t.Context(), identity.Person(lena), next.ID, gate.No{Reason: "no", Final: true}))
	expect(t, sales.Get(path(next)), http.StatusOK, "You have changes that are not saved")
	expect(t, editor(sales, next).Page, http.StatusOK, "to copy", "3.33")
}

func TestWhatWasTypedReachesNoReplyThatIsNoLongerItsWriters(t *testing.T) {
	for _, move := range []string{"/hand-over", "/restrict"} {
		r := newDeskReviewer(t, nil)
		p, sales := r.writes("kim", "quote", "Our brewery would like to visit your factory."), r.as(lena)
		form := editor(sales, p, "Text", "You are welcome.")
		form.Press("Show changes")
		if sales.Post(path(p)+"/hand-over", "owner", "finance"); move == "/restrict" {
			sales.Post(path(p) + move)
			sales.Post(path(p)+"/hand-over", "owner", "finance")
		}
		page := form.Press("Save")
		if page.Location != "" || form.Offers("Save") || move == "/restrict" && strings.Contains(page.Body, "brewery") {
			t.Errorf("%s: %d leads to %q:\n%s", move, page.Status, page.Location, page.Body)
		}
		if move == "/hand-over" {
			expect(t, page, http.StatusForbidden, "to copy", "You are welcome.")
		}
	}
}

func TestOnesOwnReplySurvivesALookAtTheDraft(t *testing.T) {
	r := newDeskReviewer(t, nil)
	p, sales := r.writes("kim", "quote", twoProducts), r.as(lena)
	form := editor(sales, p, "Quantity VLV-20", "3000")
	form.Press("Write my own reply")
	form.Type("Text", "I will ring you.").Press("Back to the draft")
	form = editor(sales, p)
	if form.Press("Write my own reply"); form.Value("Text") != "I will ring you." {
		t.Errorf("the text is %q", form.Value("Text"))
	}
	form.Press("Back to the draft")
	if body := r.saveForm(form, p).Payload.Mail.Body; !strings.Contains(body, "3,000") || strings.Contains(body, "ring") {
		t.Errorf("the draft was saved as:\n%s", body)
	}
}

func TestADeclinedReplyStaysSoUntilANewOneIsSaved(t *testing.T) {
	for name, c := range map[string]struct {
		write func(*testbed.Form)
		want  string
	}{
		"a new price": {func(f *testbed.Form) { f.Type("Unit price VLV-20", "3.70") }, "USD 3.70"},
		"own words":   {func(f *testbed.Form) { f.Press("Write my own reply"); f.Type("Text", "I will ring you.") }, "I will ring you."},
		"as it was":   {func(*testbed.Form) {}, "USD 3.95"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newDeskReviewer(t, nil)
			p, sales := r.writes("kim", "quote", twoProducts), r.as(lena)
			r.No(p, lena, "no")
			find(t, sales.Get(path(p)), `href="([^"]*/edit)"[^>]*>Write a reply`)
			form := editor(sales, p)
			c.write(form)
			expect(t, form.Press("Show changes"), http.StatusOK, "stays so until you save")
			if now := r.Latest(p); now.Next != "" || now.Place != approval.NeedsPerson {
				t.Fatal("it was proposed again before anything was saved")
			}
			page := form.Press("Save")
			expect(t, page, http.StatusSeeOther)
			next := r.expectStatus(&approval.Proposal{ID: r.Latest(p).Next}, approval.Pending)
			if page.Location != path(next) || !strings.Contains(next.Payload.Mail.Body, c.want) || r.unsaved(lena, next) != "" {
				t.Errorf("it leads to %q, and says:\n%s", page.Location, next.Payload.Mail.Body)
			}
		})
	}
}

func TestNoSaveUndoesANoUnseenAndNoRefusedOneUndoesItAtAll(t *testing.T) {
	r := newDeskReviewer(t, nil)
	p := r.writes("kim", "quote", twoProducts)
	form := editor(r.as(lena), p, "Unit price VLV-20", "3.70")
	form.Press("Show changes")
	r.No(p, lena, "no")
	expect(t, form.Press("Save"), http.StatusOK, "This was changed while you were typing", "was stopped")
	lines := []proposal.Line{{SKU: "VLV-20", Quantity: proposal.Text("lots")}}
	for who, edit := range map[string]gate.Edit{
		lena:  {Again: true, Digest: p.Digest, Change: proposal.Change{Lines: &lines}},
		farid: {Again: true, Digest: p.Digest},
	} {
		if _, err := r.Edit(t.Context(), identity.Person(who), p.ID, edit); gate.CodeOf(err) == "" {
			t.Errorf("%s: %v", who, err)
		}
	}
	if r.Latest(p).Next != "" {
		t.Error("it was proposed again")
	}
}

func TestTypingWhileTheCustomerWritesInABrowser(t *testing.T) {
	browser := testbed.Chromium(t)
	for name, screen := range map[string]testbed.Screen{"desktop": testbed.Desktop, "phone": testbed.Phone} {
		t.Run(name, func(t *testing.T) {
			r := newDeskReviewer(t, browser.Tab(t, screen))
			r.visit(lena, path(r.writes("kim", "quote", twoProducts))+"/edit")
			r.Type("Unit price GAU-63", "3.70")
			r.Expect("The records give USD 3.80.")
			if bar := testbed.Eval[string](r.Tab, `document.querySelector("#saving p").textContent`); !strings.Contains(bar, "Total USD 9,750.00") || strings.Contains(bar, "3.80") {
				t.Errorf("the bar says %q", bar)
			}
			r.Type("Unit price VLV-20", "0.37")
			r.shows("far", "VLV-20: USD 0.37 is 91% below")
			next := r.writes("kim", "quote", "Please remove GAU-63.")
			r.Click("Save")
			r.shows("carried", "A newer reply has taken the place", "in place of USD 3.80", "91% below")
			r.Type("Unit price VLV-20", "3.60")
			r.Expect("USD 7,200.00")
			last := r.writes("kim", "quote", "Thanks")
			r.Type("Unit price VLV-20", "3.50")
			r.Click("Bring in the new version")
			r.Expect("USD 7,000.00")
			r.No(last, lena, "no")
			r.visit(lena, path(last))
			r.Click("Write a reply")
			r.shows("again", "stays so until you save", "USD 7,000.00")
			r.Click("Save")
			r.Expect("Saved.", "USD 3.50")
			if r.Latest(next).Edits+r.Latest(last).Edits != 0 {
				t.Error("something was saved without a click")
			}
		})
	}
}
