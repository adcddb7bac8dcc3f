package inbox_test

import (
	"net/http"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
)

func TestAQuestionThatWasLeftOutStaysOnTheSentCard(t *testing.T) {
	r := newDeskReviewer(t, nil)
	r.writes("kim", "quote", "Please quote 500 pcs VLV-20. Can we pay net 60?")
	p := r.writes("kim", "quote", "One more thing: how are the goods packed? And can you print our logo on the handle?")
	p = r.Must(r.Edit(t.Context(), identity.Person(farid), p.ID, gate.Edit{
		Digest: p.Digest, Change: proposal.Change{Args: map[string]proposal.Value{"payment_terms": proposal.Text("Net 30")}},
	}))
	for _, owner := range []string{lena, farid, omar} {
		if r.Latest(p).Status == approval.Pending {
			r.Yes(p, owner)
		}
	}
	r.Must(r.Claim(t.Context(), identity.System, p.ID))
	r.Must(r.Finish(t.Context(), identity.System, p.ID, gate.Report{Status: approval.Executed}))
	page := r.as(lena).Get(path(p))
	expect(t, page, http.StatusOK, "Sent", "Matches usual terms", "Not included", "print our logo")
}

func TestASecondMailWithNoDraftSpeaksOfNone(t *testing.T) {
	r := newDeskReviewer(t, nil)
	r.writes("kim", "odd", "I am a journalist and would like an interview.")
	page := r.as(lena).Get(path(r.writes("kim", "odd", "My editor is asking again.")))
	expect(t, page, http.StatusOK, "They wrote again before anyone answered")
	lacks(t, page, "earlier draft")
}

func TestInitialsAreWrittenInCapitals(t *testing.T) {
	for name, want := range map[string]string{"hr_team": "HR team", "hr_chief": "HR chief", "three_shifts": "Three shifts", "équipe_hr": "Équipe HR"} {
		if got := card.Label(name); got != want {
			t.Errorf("%s is %q", name, got)
		}
	}
}
