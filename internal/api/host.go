package api

import (
	"crypto/sha256"
	_ "embed"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/rights"
)

// hostFront is how the log names an answer that was given in the host's app.
const hostFront = "host_app"

func (c *call) token() (any, error) {
	var r client.TokenRequest
	if err := c.body(&r); err != nil {
		return nil, err
	}
	ask := rights.TokenRequest{Proposal: c.PathValue("id"), Person: r.Person, Scope: r.Scope, Origin: r.Origin}
	sealed, t, err := rights.Of(c.Gate).IssueHostToken(c.Context(), c.caller, ask)
	return client.Token{Token: sealed, Proposal: t.Proposal, Digest: t.Digest, ExpiresAt: t.Until}, err
}

func (c *call) embeddedApprove() (any, error) {
	var y yes
	if err := c.body(&y); err != nil {
		return nil, err
	}
	if _, err := c.Gate.Approve(c.Context(), c.caller, c.PathValue("id"), gate.Yes{Digest: y.Digest}); err != nil {
		return nil, err
	}
	return c.card()
}

func (c *call) embeddedDecline() (any, error) {
	if _, err := c.decline(); err != nil {
		return nil, err
	}
	return c.card()
}

// allowListedOrigin lets a page read the answer, refusals too, if a host's key lists its origin.
func (c *call) allowListedOrigin() (allowed bool) {
	origin := c.Header.Get("Origin")
	if allowed = c.caller.HostToken() != nil; !allowed && origin != "" {
		allowed, _ = rights.Of(c.Gate).ListsOrigin(c.Context(), origin) // a fault allows nothing
	}
	if c.w.Header().Add("Vary", "Origin"); allowed {
		c.w.Header().Set("Access-Control-Allow-Origin", origin)
	}
	return allowed
}

func (a *API) preflight(w http.ResponseWriter, req *http.Request) {
	if !(&call{API: a, Request: req, w: w}).allowListedOrigin() {
		writeProblem(w, problem(http.StatusForbidden, "origin_not_listed", "No host's key lists this origin."))
		return
	}
	w.Header().Set("Access-Control-Allow-Headers", "Authorization, Content-Type")
	w.Header().Set("Access-Control-Max-Age", "600")
	w.WriteHeader(http.StatusNoContent)
}

var (
	//go:embed embed/card.js
	componentScript string
	//go:embed embed/card.css
	componentStyle string
)

// component carries its style inside it, so that a host's content policy need allow no style sheet.
var component = sync.OnceValues(func() (script, version string) {
	script = strings.Replace(componentScript, `"card.css"`, string(proposal.Encode(componentStyle)), 1)
	return script, fmt.Sprintf(`"%.8x"`, sha256.Sum256([]byte(script)))
})

func serveComponent(w http.ResponseWriter, r *http.Request) {
	script, version := component()
	h := w.Header()
	h.Set("Content-Type", "text/javascript; charset=utf-8")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cross-Origin-Resource-Policy", "cross-origin")
	h.Set("Cache-Control", "no-cache")
	h.Set("ETag", version)
	http.ServeContent(w, r, "", time.Time{}, strings.NewReader(script))
}
