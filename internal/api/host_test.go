package api_test

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/api"
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
)

const appOrigin, otherOrigin = "https://app.host.example", "https://eu.host.example"

type hosted struct {
	*gatetest.Rig
	t     *testing.T
	mux   *http.ServeMux
	agent gate.Caller
	key   string
}

func newHosted(t *testing.T) hosted {
	h := hosted{Rig: gatetest.New(t, gatetest.Tenants()), t: t, mux: http.NewServeMux()}
	(&api.API{Gate: h.Gate, Log: slog.Default()}).Mount(h.mux)
	h.agent, h.key = h.Agent("assistant"), h.Key(identity.Key{Name: "app", Origins: []string{"HTTPS://App.host.example:443/", otherOrigin}})
	return h
}

func (h hosted) expect(status int, method, path, bearer, origin, body string) *httptest.ResponseRecorder {
	h.t.Helper()
	r, w := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
	r.Header.Set("Authorization", "Bearer "+bearer)
	r.Header.Set("Origin", origin)
	if h.mux.ServeHTTP(w, r); w.Code != status {
		h.t.Errorf("%s %s %s answered %d, want %d: %s", method, path, body, w.Code, status, w.Body)
	}
	return w
}

func (h hosted) token(status int, p *approval.Proposal, person, scope string) string {
	h.t.Helper()
	var token client.Token
	body := `{"person":"` + person + `","scope":"` + scope + `","origin":"` + appOrigin + `"}`
	_ = json.Unmarshal(h.expect(status, "POST", "/v1/proposals/"+p.ID+"/token", h.key, "", body).Body.Bytes(), &token)
	return token.Token
}

func (h hosted) approve(status int, p *approval.Proposal, token, origin string) {
	h.t.Helper()
	h.expect(status, "POST", "/v1/embedded/"+p.ID+"/approve", token, origin, `{"digest":"`+h.Latest(p).Digest+`"}`)
}

func (h hosted) credit(account, cents string) *approval.Proposal {
	return h.Ask(h.agent, gatetest.TenantCall("kim@acme.example", "credit", `{"account":"`+account+`","cents":`+cents+`}`))
}

func TestATokenIsOnlyForSomeoneWhomDataNamesOnThatProposal(t *testing.T) {
	h := newHosted(t)
	p := h.credit("a1", "30000")
	h.token(200, p, "Mia@acme.example", "acme")
	h.token(404, p, "mia@acme.example", "globex")
	h.token(404, p, "mia@acme.example", "")
	h.token(404, p, "gus@globex.example", "acme")
	h.token(404, p, "kim@acme.example", "acme") // the requester, who is not asked
	h.token(403, p, "ana@host.example", "acme")
	h.token(403, h.credit("a4", "5"), "ana@host.example", "acme") // an owner whose address is in the cell
	h.token(403, h.credit("a3", "5"), "olu@host.example", "acme") // the default approver

	path := "/v1/proposals/" + p.ID
	for _, origin := range []string{"", "https://evil.example", "null"} {
		h.expect(403, "POST", path+"/token", h.key, "", `{"person":"mia@acme.example","scope":"acme","origin":"`+origin+`"}`)
	}
	for _, k := range []identity.Key{{Name: "bot", Intent: true}, {Name: "mia", Reviewer: "mia@acme.example"}} {
		h.expect(403, "POST", path+"/token", h.Key(k), "", `{"person":"mia@acme.example","scope":"acme","origin":"`+appOrigin+`"}`)
	}
}

func TestAHostsKeyDoesNothingButObtainTokens(t *testing.T) {
	h := newHosted(t)
	p := h.credit("a1", "5")
	for _, route := range []string{"POST /v1/proposals", "GET /v1/proposals", "POST /v1/check", "GET /v1/proposals/" + p.ID, "POST /v1/proposals/" + p.ID + "/approve"} {
		method, path, _ := strings.Cut(route, " ")
		h.expect(403, method, path, h.key, "", "{}")
	}
	h.approve(401, p, h.key, appOrigin)
	for _, k := range []identity.Key{
		{Origins: []string{appOrigin}, Intent: true}, {Origins: []string{appOrigin}, Reviewer: "mia@acme.example"},
		{Origins: []string{"*"}}, {Origins: []string{"https://*.host.example"}}, {Origins: []string{"http://host.example"}}, {Origins: []string{appOrigin + "/page"}},
	} {
		k.Name = "bad"
		if _, _, err := h.CreateKey(t.Context(), identity.Operator, k); gate.CodeOf(err) != "invalid_key" {
			t.Errorf("%+v: %v", k, err)
		}
	}
}

func TestATokenIsForOneProposalOneDigestOneOriginAndAShortTime(t *testing.T) {
	h := newHosted(t)
	p, other := h.credit("a2", "5"), h.credit("a1", "5")
	token := h.token(200, p, "mia@acme.example", "acme")
	h.approve(404, other, token, appOrigin)
	h.approve(401, p, token, otherOrigin)
	h.approve(401, p, token, "")
	h.approve(401, p, token[:20]+strings.ToLower(token[20:]), appOrigin)
	h.expect(401, "GET", "/v1/proposals/"+p.ID, token, appOrigin, "")
	h.expect(401, "GET", "/v1/embedded/"+p.ID+"?token="+token, "", appOrigin, "")
	h.Advance(rights.HostTokenFor - time.Second)
	h.expect(200, "GET", "/v1/embedded/"+p.ID, token, appOrigin, "")
	h.Advance(time.Second)
	h.approve(401, p, token, appOrigin)

	token = h.token(200, p, "mia@acme.example", "acme")
	h.expect(200, "POST", "/v1/proposals/"+p.ID+"/edit", h.Key(identity.Key{Name: "max", Reviewer: "max@acme.example"}), "", `{"digest":"`+p.Digest+`","args":{"cents":4321}}`)
	h.approve(409, p, token, appOrigin)
	h.expect(409, "POST", "/v1/embedded/"+p.ID+"/decline", token, appOrigin, `{"reason":"no"}`)
	if body := h.expect(409, "GET", "/v1/embedded/"+p.ID, token, appOrigin, "").Body.String(); strings.Contains(body, "4321") {
		t.Errorf("an old token reads the new revision: %s", body)
	}
}

func TestATokenAnswersNoOwnersPartAndTheLogSaysWhereItCameFrom(t *testing.T) {
	h := newHosted(t)
	p := h.credit("a1", "30000")
	token := h.token(200, p, "mia@acme.example", "acme")
	h.Write("policy.yaml", strings.NewReplacer("version: 1", "version: 2", "finance: ana@", "finance: [mia@acme.example, ana@", "host.example }\nsources", "host.example] }\nsources").
		Replace(gatetest.Tenants()["policy.yaml"]))
	h.approve(200, p, token, appOrigin)
	record, err := h.Record(t.Context(), identity.Operator, p.ID)
	if text := record.Text(time.UTC); err != nil || record.Status != approval.Pending || !strings.Contains(text, "mia@acme.example approved") ||
		!strings.Contains(text, "for manager through the host's app") {
		t.Errorf("%v\n%s", err, text)
	}

	if _, err := h.RevokeKey(t.Context(), identity.Operator, "app"); err != nil {
		t.Fatal(err)
	}
	if h.approve(401, p, token, appOrigin); len(h.Latest(p).Answers) > 0 {
		t.Error("a yes through a revoked key still counts")
	}
}

func TestOnlyAListedOriginMayReadAnAnswer(t *testing.T) {
	h := newHosted(t)
	p := h.credit("a1", "5")
	card := "/v1/embedded/" + p.ID
	for w, want := range map[*httptest.ResponseRecorder]string{
		h.expect(204, "OPTIONS", card+"/approve", "", appOrigin, ""):                appOrigin,
		h.expect(401, "GET", card, "", appOrigin, ""):                               appOrigin,
		h.expect(403, "OPTIONS", card, "", "https://evil.example", ""):              "",
		h.expect(401, "GET", card, "", "https://evil.example", ""):                  "",
		h.expect(405, "OPTIONS", "/v1/proposals/"+p.ID+"/token", "", appOrigin, ""): "",
	} {
		if got := w.Header().Get("Access-Control-Allow-Origin"); got != want {
			t.Errorf("an answer of %d allows %q", w.Code, got)
		}
	}
}

func TestTheCardInPartsHidesWhatTheInboxHides(t *testing.T) {
	h := newHosted(t)
	hidden := "[hidden:" + strings.Repeat("ab", 32) + "]"
	p := h.Ask(h.agent, gatetest.TenantCall("kim@acme.example", "close", `{"account":"g1","note":{"pin":"`+hidden+`","text":"a\u200bb"}}`))
	body := h.expect(200, "GET", "/v1/embedded/"+p.ID, h.token(200, p, "kim@acme.example", "acme"), appOrigin, "").Body.String()
	if !strings.Contains(body, `{"name":"text","text":"a⟨U+200B⟩b"}`) || !strings.Contains(body, `"may_approve":true`) {
		t.Errorf("the card is %s", body)
	}
	for _, secret := range []string{hidden, "\u200b", "globex-secret", "gus@"} {
		if strings.Contains(body, secret) {
			t.Errorf("the card shows %q", secret)
		}
	}
}

func TestMetadataIsForPeopleWhomThePolicyNames(t *testing.T) {
	h := newHosted(t)
	p := h.Ask(h.agent, withMetadata(gatetest.TenantCall("kim@acme.example", "credit", `{"account":"a1","cents":5}`), `{"ticket":"T-77"}`))
	for address, sees := range map[string]bool{"olu@host.example": true, "mia@acme.example": false, "kim@acme.example": false} {
		key := h.Key(identity.Key{Name: address, Reviewer: address})
		for path, words := range map[string][]string{
			"": {"T-77"}, "/" + p.ID: {"T-77"}, "/" + p.ID + "/card": {"| ticket: T-77", `{"name":"ticket","text":"T-77"}`},
		} {
			body := h.expect(200, "GET", "/v1/proposals"+path, key, "", "").Body.String()
			for _, want := range words {
				if strings.Contains(body, want) != sees {
					t.Errorf("%s reads %s", address, body)
				}
			}
		}
	}
	if body := h.expect(200, "GET", "/v1/embedded/"+p.ID, h.token(200, p, "mia@acme.example", "acme"), appOrigin, "").Body.String(); strings.Contains(body, "T-77") {
		t.Errorf("a token reads %s", body)
	}
}
