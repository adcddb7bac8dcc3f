package inbox_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
)

func TestARequesterReadsWhatWasUsedAndNoReason(t *testing.T) {
	s := newSite(t)
	p := s.Yes(s.refund("ch_1", "4000"), lena)
	args := p.Payload.Args()
	args["amount_cents"] = "1500"
	s.Must(s.Redeem(t.Context(), s.bot, p.Grant().ID, gate.Redemption{Action: p.Action, Args: args}))
	declined := s.No(s.refund("ch_2", "100"), lena, "Kim asks too often")

	requester := s.as(kim)
	expect(t, requester.Get("/requests"), http.StatusOK, "ch_1", "USD 15.00")
	expect(t, requester.Get(path(p)), http.StatusOK, "used USD 15.00 of the USD 40.00", "USD 40.00, of which USD 15.00 was used")
	if page := words(requester.Get(path(declined))); !strings.Contains(page, "Declined by") || strings.Contains(page, "too often") {
		t.Error(page)
	}
	expect(t, s.as(farid).Get(path(declined)), http.StatusOK, "Kim asks too often")
}

func TestTheTimelineSaysWhoStoodInAndWhyItEnded(t *testing.T) {
	s := newSite(t)
	_, err := s.NameDeputy(t.Context(), identity.Person(lena), approval.Deputy{For: lena, Deputy: farid, From: s.Clock(), Until: s.Clock().Add(time.Hour)})
	s.check(err)
	p := s.Yes(s.refund("ch_1", "4000"), farid)
	s.Write("policy.yaml", strings.ReplaceAll(sitePolicy, "sales", "trade"))
	s.check(s.Sweep(t.Context(), identity.System))
	_, err = s.RevokeKey(t.Context(), identity.Operator, "bot")
	s.check(err)
	const both = farid + " (as deputy for " + lena + ")"
	expect(t, s.as(lena).Get(path(p)), http.StatusOK, "Key revoked", "Who answers", "Trade", "Approved by "+both,
		"Timeline", both+" approved for sales", "trade took the place of sales", "the key that proposed it was revoked")
}

func TestAReviewerIsToldWhoWillReadTheReason(t *testing.T) {
	s := newSite(t)
	byColleague := s.Ask(s.bot, `{"action": "tag", "args": {"tags": []}, "intent": {"user": "`+farid+`", "text": "tag it"}}`)
	expect(t, s.as(lena).Get(path(byColleague)), http.StatusOK, "can read your reason, and so can "+farid)
	expect(t, s.as(lena).Get(path(s.refund("ch_1", "100"))), http.StatusOK, "can read your reason. The requester’s page does not show it")
}
