package inbox_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
)

// eventually waits for what a page's script tells the server in its own time.
func eventually(t *testing.T, what string, is func() bool) {
	t.Helper()
	for end := time.Now().Add(30 * time.Second); !is(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("it never came about that %s", what)
		}
	}
}

func TestColleaguesWorkOnOneCard(t *testing.T) {
	inEachLook(t, func(t *testing.T, r *reviewer) {
		p, other := r.refund("ch_1", "1800"), r.as(farid)
		lenaIsThere := func() bool { return strings.Contains(words(other.Get(path(p))), lena+" has this open too") }
		r.visit(lena, path(p))
		eventually(t, "Farid sees Lena on the card", lenaIsThere)
		r.Click("Leave a note")
		r.Type("Your note", "Third claim <b>this</b> month")
		expect(t, other.Post(path(p)+"/viewing"), http.StatusNoContent)
		r.Expect(farid + " has this open too") // and what she typed outlasts the refresh
		r.expectAccessible(t)
		r.Click("Add the note")
		r.Expect("Third claim <b>this</b> month")

		r.Click("Ask another owner")
		r.Click("Finance")
		r.Type("Your question", "Is their account in order?")
		r.expectAccessible(t)
		r.Click("Ask them too")
		r.Expect("It now needs the approval of finance too", lena+" asked finance to approve it too")
		r.expectAccessible(t)
		r.Click("Approve")
		r.expectStatus(p, approval.Pending)
		r.visit(lena, "/")
		eventually(t, "Farid sees Lena leave", func() bool { return !lenaIsThere() })

		if page := words(r.as(kim).Get(path(p))); strings.Contains(page, "Third claim") || strings.Contains(page, "in order") || strings.Contains(page, "open too") {
			t.Errorf("the requester reads:\n%s", page)
		}
		r.visit(farid, path(p))
		r.Expect(lena + " asks you: “Is their account in order?”")
		r.expectAboveTheAnswers(t, "#why")
		r.Click("Approve USD 18.00")
		r.expectStatus(p, approval.Approved)
	})
}

func TestARefusedQuestionIsKept(t *testing.T) {
	s := newSite(t)
	p := s.Yes(s.refund("ch_1", "100"), lena)
	page := s.as(lena).Post(path(p)+"/ask", "owner", "finance", "note", "Is this right?")
	expect(t, page, http.StatusConflict, "It no longer waits for approval", "Is this right?")
}

func TestARequestersPagePutsWhatWaitsFirstAndHasPages(t *testing.T) {
	inEachLook(t, func(t *testing.T, r *reviewer) {
		r.refund("ch_oldest", "100")
		for i := range 55 {
			r.No(r.refund(fmt.Sprintf("ch_%02d", i), "100"), lena, "")
		}
		r.visit(kim, "/requests")
		if first := testbed.Eval[string](r.Tab, `document.querySelector(".rows li").innerText`); !strings.Contains(first, "ch_oldest") {
			t.Errorf("the first row is %q", first)
		}
		r.Expect("ch_54", "ch_30")
		r.expectAccessible(t)
		r.Click("Next page")
		r.Expect("ch_29", "ch_05")
		r.Click("Next page")
		r.Expect("ch_04", "ch_00")
		if r.Offers("Next page") {
			t.Error("there is a page after the last")
		}
	})
}

func TestAnAdminSeesWhatWillRunBeforeResuming(t *testing.T) {
	inEachLook(t, func(t *testing.T, r *reviewer) {
		r.check(r.Pause(t.Context(), identity.Operator, ""))
		r.Yes(r.refund("ch_lapsed", "100"), lena)
		r.Advance(30 * 24 * time.Hour)
		r.refund("ch_unanswered", "100")
		r.visit(lena, "/admin")
		r.Expect("Nothing is waiting to be sent or run")
		r.Yes(r.refund("ch_held", "1800"), lena)
		r.Expect("1 will be sent or run when the pause ends", "ch_held", "USD 18.00", "Approved by "+lena)
		r.expectAccessible(t)
		r.Click("Resume")
		r.Expect("Not paused")
	})
}

func TestADeputysQueueSaysWhoseDeputyTheyAre(t *testing.T) {
	inEachLook(t, func(t *testing.T, r *reviewer) {
		r.refund("ch_1", "100")
		_, err := r.NameDeputy(t.Context(), identity.Person(lena), approval.Deputy{For: lena, Deputy: farid, From: r.Clock(), Until: r.Clock().Add(time.Hour)})
		r.check(err)
		r.visit(farid, "/")
		r.Expect("You are the deputy of "+lena, "For you", "ch_1")
		r.expectAccessible(t)
	})
}
