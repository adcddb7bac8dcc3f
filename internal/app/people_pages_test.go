package app_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/testbed"
)

var (
	keySecret = regexp.MustCompile(`cs_[A-Z2-7]+`)
	endingOne = regexp.MustCompile(`/[a-z/-]+/\w+/(revoke|remove)`)
)

func (o *office) withKey(secret string) *testbed.Visitor {
	v := o.visitor()
	v.Header.Set("Authorization", "Bearer "+secret)
	v.Header.Set("Accept", "application/json, text/event-stream")
	return v
}

func approveByAPI(v *testbed.Visitor, p *approval.Proposal) testbed.Answer {
	return v.Do(http.MethodPost, "/v1/proposals/"+p.ID+"/approve", "application/json", `{"digest":"`+p.Digest+`"}`)
}

func TestAReviewersOwnKeyIsShownOnceAndAnswersInTheirName(t *testing.T) {
	t.Parallel()
	o := openOffice(t, "")
	sam := o.as(theOwner)
	expect(t, sam.Post("/account/keys", "name", "<b>"), http.StatusBadRequest, "80 letters", `value="&lt;b&gt;"`)
	secret := keySecret.FindString(expect(t, sam.Post("/account/keys", "name", " Laptop "), http.StatusOK).Body)
	expect(t, approveByAPI(o.withKey(secret), o.refundFor(theRequester)), http.StatusOK, theOwner)

	account := expect(t, sam.Get("/account"), http.StatusOK, "Laptop")
	if strings.Contains(account.Body, secret) || strings.Contains(o.as(theAdmin).Get("/account").Body, "Laptop") {
		t.Error("the secret is shown again, or the key is listed as someone else's")
	}
	expect(t, sam.Post(endingOne.FindString(account.Body)), http.StatusSeeOther)
	expect(t, approveByAPI(o.withKey(secret), o.refundFor(theRequester)), http.StatusUnauthorized)
}

func TestAnAdminsKeyForAnAgentHasTheTickedRightsAndNoMore(t *testing.T) {
	t.Parallel()
	o := openOffice(t, "")
	page := o.as(theAdmin).Post("/admin/keys", "name", "helper", "action", "credit", "reviewer", theOwner)
	agent, err := rights.Of(o.Gate).Authenticate(t.Context(), keySecret.FindString(page.Body))
	check(t, err)
	if !agent.MayPropose("credit") || agent.MayPropose("refund") {
		t.Errorf("the key is that of %+v", agent)
	}
}

func TestWhoeverLeavesThePolicyLosesTheirRightsAtOnce(t *testing.T) {
	t.Parallel()
	o := openOffice(t, "")
	sam, p := o.as(theOwner), o.refundFor(theRequester)
	samsKey, _ := o.key(identity.Key{Name: "sam", Reviewer: theOwner})
	deesKey, _ := o.key(identity.Key{Name: "dee", Reviewer: theDeputy})
	expect(t, sam.Post("/deputies", "for", theOwner, "deputy", theDeputy, "first", "2027-01-05", "last", "2027-01-09"), http.StatusSeeOther)
	expect(t, sam.Post("/standing-grants", "action", "credit", "agent", "bot", "for", "1h", "max_amount", "20", "scope.account", "a1"), http.StatusSeeOther)
	if credit := o.propose(`{"action":"credit","args":{"account":"a1","cents":99}}`); credit.Status != approval.Approved {
		t.Fatalf("their standing grant left a credit %s", credit.Status)
	}

	o.revise(theOwner, "new@shop.test")
	expect(t, sam.Get("/deputies"), http.StatusForbidden)
	expect(t, sam.Post("/account/keys", "name", "another"), http.StatusForbidden)
	expect(t, approveByAPI(o.withKey(samsKey), p), http.StatusForbidden)
	expect(t, approveByAPI(o.withKey(deesKey), p), http.StatusForbidden)
	expect(t, o.as(theDeputy).Get("/deputies"), http.StatusOK, "No longer in the policy")
	if credit := o.propose(`{"action":"credit","args":{"account":"a1","cents":100}}`); credit.Status != approval.Pending {
		t.Errorf("once they had left, their standing grant left a credit %s", credit.Status)
	}
}

func TestADeputyAnswersOnTheStatedDaysOnly(t *testing.T) {
	t.Parallel()
	o := openOffice(t, "")
	sam := o.as(theOwner)
	secret, _ := o.key(identity.Key{Name: "dee", Reviewer: theDeputy})
	name := func(deputy, first, last string) testbed.Answer {
		return sam.Post("/deputies", "for", theOwner, "deputy", deputy, "first", first, "last", last)
	}
	expect(t, name(theDeputy, "06.01.2027", "2027-01-07"), http.StatusBadRequest, "written like 2027-01-05", `value="2027-01-07"`)
	expect(t, name(theDeputy, "2027-01-08", "2027-01-07"), http.StatusBadRequest, "must end after")
	expect(t, name(theAuditor, "2027-01-06", "2027-01-07"), http.StatusBadRequest, "another owner or admin")
	expect(t, name(theDeputy, "2027-01-06", "2027-01-07"), http.StatusSeeOther)
	expect(t, sam.Get("/deputies"), http.StatusOK, "Wed 6 Jan to Thu 7 Jan")

	for _, step := range []struct {
		after  time.Duration // it is 10:00 in Berlin on the 5th
		status int
	}{{14*time.Hour - time.Second, 403}, {time.Second, 200}, {48*time.Hour - time.Second, 200}, {time.Second, 403}} {
		o.advance(step.after)
		expect(t, approveByAPI(o.withKey(secret), o.refundFor(theRequester)), step.status)
	}
}

func TestAStandingGrantCoversWhatWasTypedUntilItIsRevoked(t *testing.T) {
	t.Parallel()
	o := openOffice(t, "")
	sam := o.as(theOwner)
	give := func(action, span, amount string) testbed.Answer {
		return sam.Post("/standing-grants", "action", action, "agent", "bot", "for", span, "max_amount", amount, "scope.account", " a1\r\n\r\na2\r\n<a4>\u202e\r\n")
	}
	expect(t, give("credit", "1h", "1,000"), http.StatusBadRequest, "like 1500 or 19.90", `value="1,000"`)
	expect(t, give("credit", "1h", "1.000"), http.StatusBadRequest, "like 1500 or 19.90")
	expect(t, give("credit", "169h", "20"), http.StatusBadRequest, "within seven days")
	expect(t, give("refund", "1h", ""), http.StatusBadRequest, "each one needs its own approval")
	expect(t, give("credit", "168h", "19.90"), http.StatusSeeOther)
	page := expect(t, sam.Get("/standing-grants"), http.StatusOK, "USD 19.90", "&lt;a4&gt;⟨U&#43;202E⟩")

	credit := func(args string, want approval.Status) {
		t.Helper()
		if p := o.propose(`{"action":"credit","args":` + args + `}`); p.Status != want {
			t.Errorf("%s is %s, want %s: %v", args, p.Status, want, p.Revision.Decision.Reasons)
		}
	}
	credit(`{"account":"a1","cents":1990}`, approval.Approved)
	credit(`{"account":"a2","cents":1991}`, approval.Pending)
	credit(`{"account":"a3","cents":100}`, approval.Pending)
	credit(`{"account":"a1","cents":5}`, approval.Approved)
	expect(t, sam.Post(endingOne.FindString(page.Body)), http.StatusSeeOther)
	credit(`{"account":"a1","cents":6}`, approval.Pending)
}

func TestThePauseSwitchIsSeenByEveryone(t *testing.T) {
	t.Parallel()
	o := openOffice(t, "")
	ida, sam := o.as(theAdmin), o.as(theOwner)
	expect(t, ida.Post("/admin/pause", "reason", "Wrong <prices>"), http.StatusSeeOther)
	expect(t, sam.Get("/account"), http.StatusOK, "Paused.", "Wrong &lt;prices&gt;")
	expect(t, ida.Post("/admin/resume"), http.StatusSeeOther)
	if pause, err := o.Gate.Paused(t.Context()); pause != nil || err != nil {
		t.Errorf("still paused: %v, %v", pause, err)
	}
}

func TestAnAuditorIsOfferedNoChange(t *testing.T) {
	t.Parallel()
	o := openOffice(t, "")
	sam, auditor := o.as(theOwner), o.as(theAuditor)
	expect(t, sam.Post("/deputies", "for", theOwner, "deputy", theDeputy, "first", "2027-01-05", "last", "2027-01-09"), http.StatusSeeOther)
	expect(t, sam.Post("/standing-grants", "action", "credit", "agent", "bot", "for", "1h", "max_amount", "20"), http.StatusSeeOther)
	for path, shows := range map[string]string{"/admin": "bot", "/deputies": theDeputy, "/standing-grants": "bot"} {
		if page := expect(t, auditor.Get(path), http.StatusOK, shows); strings.Contains(page.Body, `method="post"`) {
			t.Errorf("%s has a form", path)
		}
	}
}

func TestARequesterSeesTheirOwnProposalsAndNoOthers(t *testing.T) {
	t.Parallel()
	o := openOffice(t, "")
	own, others := o.refundFor("Kim@shop.test"), o.refundFor("kim@shop.test.example")
	kim := o.as(theRequester)
	if list := expect(t, kim.Get("/requests"), http.StatusOK, own.ID); strings.Contains(list.Body, others.ID) {
		t.Error("the list has someone else's request")
	}
	expect(t, kim.Get("/proposals/"+own.ID), http.StatusOK, "ch_1")
	hidden, absent := kim.Get("/proposals/"+others.ID), kim.Get("/proposals/p_0")
	if hidden.Status == http.StatusOK || hidden.Status != absent.Status {
		t.Errorf("another's proposal answers %d, and one that does not exist %d", hidden.Status, absent.Status)
	}
}
