package identity_test

import (
	"crypto/rand"
	"crypto/rsa"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"

	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
)

func TestGoogleVouchesOnlyForGmailAndForManagedAccounts(t *testing.T) {
	t.Parallel()
	const google = "https://accounts.google.com"
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	check(t, err)
	mux := http.NewServeMux()
	mux.Handle("/keys", &oidctest.Server{PublicKeys: []oidctest.PublicKey{{PublicKey: key.Public(), KeyID: "k", Algorithm: oidc.RS256}}})
	mux.HandleFunc("/token", func(w http.ResponseWriter, r *http.Request) { // the code holds the claims
		claims := fmt.Sprintf(`{"iss": %q, "aud": "id", "sub": "1", "exp": %d, %s}`, google, time.Now().Add(time.Hour).Unix(), r.FormValue("code"))
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"access_token": "a", "id_token": %q}`, oidctest.SignIDToken(key, "k", oidc.RS256, claims))
	})
	standIn := httptest.NewServer(mux)
	defer standIn.Close()
	rig := gatetest.New(t, map[string]string{"policy.yaml": "version: 1\nowners: { lead: [sam@shop.test, sam@gmail.com] }\nactions:\n  refund: { tier: review }\n"})
	s := identity.New(identity.Options{Config: identity.Config{OIDC: &identity.OIDC{Issuer: google, ClientID: "id"}}, Tickets: rights.Of(rig.Gate), URL: "https://desk.example"})
	s.UseProvider((&oidc.ProviderConfig{IssuerURL: google, AuthURL: standIn.URL, TokenURL: standIn.URL + "/token", JWKSURL: standIn.URL + "/keys"}).NewProvider(t.Context()))

	for claims, want := range map[string]error{
		`"email": "sam@shop.test", "email_verified": true, "hd": "shop.test"`:  nil,
		`"email": "sam@gmail.com", "email_verified": true`:                     nil,
		`"email": "sam@shop.test", "email_verified": true`:                     identity.ErrPersonal,
		`"email": "sam@shop.test", "email_verified": false, "hd": "shop.test"`: identity.ErrUnverified,
	} {
		begun := httptest.NewRecorder()
		page, err := s.Begin(begun, request(), "/")
		check(t, err)
		asked, _ := url.Parse(page)
		cookie, err := http.ParseSetCookie(begun.Header().Get("Set-Cookie"))
		check(t, err)
		back := request(cookie)
		back.URL.RawQuery = url.Values{"state": {asked.Query().Get("state")}, "code": {fmt.Sprintf(`%s, "nonce": %q`, claims, asked.Query().Get("nonce"))}}.Encode()
		if _, err := s.Finish(httptest.NewRecorder(), back); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", claims, err, want)
		}
	}
}
