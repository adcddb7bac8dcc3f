package app_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
)

const samVerified = `{"email":"Sam@shop.test","email_verified":true}`

func oidcSettings(address string) string {
	return fmt.Sprintf("sign_in: { oidc: { issuer: 'http://%s', client_id: countersign, client_secret: client-secret, name: Shop ID } }", address)
}

func beginSignIn(t *testing.T, v *testbed.Visitor) string {
	t.Helper()
	return expect(t, v.Get(identity.BeginPath+"?next=/deputies"), http.StatusSeeOther).Location
}

func TestOnlyAnAddressThatTheProviderHasVerifiedSignsIn(t *testing.T) {
	t.Parallel()
	for _, claimsIn := range []string{"id_token", "userinfo"} {
		t.Run(claimsIn, func(t *testing.T) {
			address := testbed.FreeAddress(t)
			o := openOffice(t, oidcSettings(address))
			o.refundFor(theRequester)
			expect(t, o.visitor().Get("/sign-in"), http.StatusOK, "Continue with Shop ID")
			expect(t, o.visitor().Get(identity.BeginPath), http.StatusBadGateway) // the provider has not started yet
			expectFindings(t, o.Config, "fail sign-in: ")
			provider := testbed.StartOIDC(t, address, o.URL+identity.CallbackPath, claimsIn)
			expectFindings(t, o.Config, "ok sign-in: the provider answers; it must know the redirect URI "+o.URL+identity.CallbackPath)

			const unverified, none = "has not verified your address", "gave no mail address"
			for _, c := range []struct{ claims, signedIn, refusal string }{
				{claims: samVerified, signedIn: theOwner},
				{claims: `{"email":"sam@shop.test","email_verified":"true"}`, signedIn: theOwner},
				{claims: `{"email":"sam@shop.test","xms_edov":true}`, signedIn: theOwner},
				{claims: `{"email":"kim@shop.test","email_verified":true}`, signedIn: theRequester},
				{claims: `{"email":"sam@shop.test","email_verified":false}`, refusal: unverified},
				{claims: `{"email":"sam@shop.test","email_verified":"false"}`, refusal: unverified},
				{claims: `{"email":"sam@shop.test","email_verified":false,"xms_edov":true}`, refusal: unverified},
				{claims: `{"email":"sam@shop.test"}`, refusal: unverified},
				{claims: `{"email_verified":true}`, refusal: none},
				{claims: `{"email":"Eve <sam@shop.test>","email_verified":true}`, refusal: none},
				{claims: `{"email":"\u212aim@shop.test","email_verified":true}`, refusal: none},
				{claims: `{"email":"eve@shop.test","email_verified":true}`, refusal: "nothing here for that account"},
				{claims: "", refusal: "cancelled or refused"},
			} {
				v := o.visitor()
				answer := v.Get(provider.Authorize(t, beginSignIn(t, v), c.claims))
				if c.refusal == "" && answer.Location != "/deputies" || !strings.Contains(answer.Body, c.refusal) {
					t.Fatalf("%s: got %d %s %s", c.claims, answer.Status, answer.Location, answer.Body)
				}
				expectSignedIn(t, v, c.signedIn)
			}
		})
	}
}

func TestTheProvidersAnswerCountsOnlyInTheBrowserThatAsked(t *testing.T) {
	t.Parallel()
	address := testbed.FreeAddress(t)
	o := openOffice(t, oidcSettings(address))
	provider := testbed.StartOIDC(t, address, o.URL+identity.CallbackPath, "id_token")
	param := func(page, name string) string {
		u, err := url.Parse(page)
		check(t, err)
		return u.Query().Get(name)
	}
	swap := func(page, name, from string) string {
		return strings.Replace(page, param(page, name), param(from, name), 1)
	}
	refused := func(v *testbed.Visitor, callback string, status int) {
		t.Helper()
		expect(t, v.Get(callback), status)
		expectSignedIn(t, v, "")
	}

	sam, other := o.visitor(), o.visitor()
	callback := provider.Authorize(t, beginSignIn(t, sam), samVerified)
	refused(other, callback, http.StatusBadRequest) // it began nothing
	othersPage := beginSignIn(t, other)
	refused(other, callback, http.StatusBadRequest)                            // it began another
	refused(other, swap(callback, "state", othersPage), http.StatusBadGateway) // the code needs sam's verifier

	refused(other, provider.Authorize(t, swap(beginSignIn(t, other), "nonce", othersPage), samVerified), http.StatusBadGateway)

	site, _ := url.Parse(o.URL)
	callback = provider.Authorize(t, beginSignIn(t, sam), samVerified)
	other.Jar.SetCookies(site, sam.Jar.Cookies(site))
	expect(t, sam.Get(callback), http.StatusSeeOther)
	expectSignedIn(t, sam, theOwner)
	refused(other, callback, http.StatusBadGateway) // a code works once
}

// Okta keeps email_verified out of the ID token, and says false for everyone from a directory.
func TestAnUnverifiedAddressSignsInOnceALinkHasProvedIt(t *testing.T) {
	t.Parallel()
	address := testbed.FreeAddress(t)
	o := openOffice(t, oidcSettings(address))
	provider := testbed.StartOIDC(t, address, o.URL+identity.CallbackPath, "userinfo")
	signIn := func(account, email, want string) *testbed.Visitor {
		t.Helper()
		v := o.visitor()
		v.Get(provider.Authorize(t, beginSignIn(t, v), fmt.Sprintf(`{"sub":%q,"email":%q,"email_verified":false}`, account, email)))
		expectSignedIn(t, v, want)
		return v
	}
	sam, dee := signIn("sam", theOwner, ""), signIn("dee", theOwner, "") // dee has typed in sam's address
	o.as(theOwner)                                                       // in another browser
	expect(t, dee.Spend(o.link(theDeputy)), http.StatusSeeOther)
	signIn("sam", theOwner, "")

	link := o.link(theOwner)
	expect(t, sam.Get(link), http.StatusOK, "Shop ID")
	expect(t, sam.Spend(link), http.StatusSeeOther)
	signIn("sam", theOwner, theOwner)
	signIn("dee", theOwner, "")
	signIn("sam", theAdmin, "")

	expect(t, sam.Post("/sign-out/everywhere"), http.StatusSeeOther)
	signIn("sam", theOwner, "")
}
