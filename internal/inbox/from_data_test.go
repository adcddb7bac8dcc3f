package inbox_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gatetest"
)

func TestSomeoneFromDataAnswersOnAPageThatShowsNothingElse(t *testing.T) {
	s := siteOn(t, gatetest.New(t, gatetest.Tenants()))
	call := func(user, action, args string) *approval.Proposal {
		return s.Ask(s.bot, gatetest.TenantCall(user, action, args))
	}
	theirs := call("lee@globex.example", "close", `{"account":"g1","note":"globex-private"}`)
	earlier := s.Yes(call("max@acme.example", "close", `{"account":"a1","note":"max-private"}`), "max@acme.example")
	foreign := call("mia@acme.example", "close", `{"account":"g1"}`)
	own := call("kim@acme.example", "credit", `{"account":"a1","cents":500}`)
	mia, card := s.as("mia@acme.example"), "/proposals/"+own.ID

	pages := []string{"/", "/requests", "/history", "/history?q=private", "/needs-a-person", "/records", "/records/accounts", "/insights", "/sample", "/account", "/deputies"}
	for _, p := range []*approval.Proposal{own, foreign, theirs, earlier} {
		for _, rest := range []string{"", "/edit", "/record", "/mail", "/reply?digest=" + p.Digest} {
			pages = append(pages, "/proposals/"+p.ID+rest)
		}
		pages = append(pages, "/records/cited/"+p.ID+"/account")
	}
	for _, page := range pages {
		body := mia.Get(page).Body
		if strings.Contains(page, own.ID) {
			body += mia.Post(page, "digest", own.Digest).Body
		}
		for _, secret := range []string{"globex-private", "max-private", "globex-secret", "acme-gold", "lee@", "gus@", "max@", theirs.ID, earlier.ID} {
			if strings.Contains(body, secret) && !strings.Contains(page, secret) {
				t.Errorf("%s shows %s", page, secret)
			}
		}
	}
	if got := mia.Get("/proposals/" + theirs.ID).Status; got != http.StatusNotFound {
		t.Errorf("another tenant's card answers %d", got)
	}
	if got := mia.Post(card+"/ask", "owner", "finance").Status; got != http.StatusForbidden {
		t.Errorf("asking an owner answers %d", got)
	}
	for page, want := range map[string]string{"/requests": "Yours to approve", card: "Approve USD 5.00"} {
		if !strings.Contains(mia.Get(page).Body, want) {
			t.Errorf("%s lacks %q", page, want)
		}
	}
	s.Write("policy.yaml", strings.NewReplacer("version: 1", "version: 2", "tier: review", "tier: human_only").Replace(gatetest.Tenants()["policy.yaml"]))
	call("mia@acme.example", "close", `{"account":"a2"}`)
	if body := mia.Get("/requests").Body; strings.Contains(body, "owner alone") {
		t.Errorf("what is theirs to approve is said to be an owner's:\n%s", body)
	}
	mia.Post(card+"/approve", "digest", own.Digest)
	if body := s.as("olu@host.example").Get(card).Body; !strings.Contains(body, "mia@acme.example approved for manager") {
		t.Errorf("an owner is not told who approved:\n%s", body)
	}
}
