package testbed

import (
	_ "embed"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

//go:embed oidc_provider.mjs
var oidcProvider []byte

// OIDC is a real OpenID Connect provider, the npm package oidc-provider. It
// demands PKCE, and knows the client "countersign" with the secret "client-secret".
type OIDC struct {
	*process
	Issuer string
}

// StartOIDC runs the provider until the test ends. claimsIn says where it puts
// a person's address: "id_token" or "userinfo".
func StartOIDC(t testing.TB, address, redirect, claimsIn string) *OIDC {
	t.Helper()
	dir := t.TempDir()
	script := filepath.Join(dir, "provider.mjs")
	must(t, os.Symlink(NodeModules(t), filepath.Join(dir, "node_modules")))
	must(t, os.WriteFile(script, oidcProvider, 0o600))
	o := &OIDC{Issuer: "http://" + address}
	o.process = launch(t, exec.Command("node", script, o.Issuer, redirect, claimsIn))
	o.await(t, func() bool {
		resp, err := http.Get(o.Issuer + "/.well-known/openid-configuration")
		return err == nil && resp.Body.Close() == nil
	})
	return o
}

// Authorize signs in at the provider's page as an account with those claims, in
// JSON, or cancels if there are none. It returns where the browser is sent back to.
func (o *OIDC) Authorize(t testing.TB, page, claims string) string {
	t.Helper()
	visitor := NewVisitor(t, o.Issuer)
	for range 3 {
		if strings.Contains(page, "/interaction/") {
			page += "?claims=" + url.QueryEscape(claims)
		}
		answer := visitor.Get(page)
		if page = answer.Location; page == "" {
			t.Fatalf("the provider answered %d: %s", answer.Status, answer.Body)
		}
	}
	return page
}
