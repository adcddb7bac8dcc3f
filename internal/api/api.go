// Package api serves the HTTP API, and describes it in OpenAPI.
//
// Requests are read by the project's own strict decoder. It refuses repeated and
// misspelt keys and keeps numbers as written, which a generated handler would not.
// The OpenAPI document is generated from the same routes and types.
package api

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/view"
)

// API is the front for programs.
type API struct {
	Gate *gate.Gate
	// URL is where people reach the server.
	URL string
	Log *slog.Logger
}

// A call is one request whose key has been accepted.
type call struct {
	*API
	*http.Request
	caller gate.Caller
	w      http.ResponseWriter
	status int
}

// Mount adds /v1/, /openapi.json and /embed.js to a mux.
func (a *API) Mount(mux *http.ServeMux) {
	methods, forPages := map[string][]string{}, map[string]bool{}
	for _, r := range routes() {
		mux.HandleFunc(r.method+" "+r.path, func(w http.ResponseWriter, req *http.Request) { a.serve(w, req, r) })
		methods[r.path], forPages[r.path] = append(methods[r.path], r.method), r.who == embedded
	}
	for path, allowed := range methods {
		mux.HandleFunc(path, func(w http.ResponseWriter, req *http.Request) {
			if forPages[path] && req.Method == http.MethodOptions {
				a.preflight(w, req)
				return
			}
			w.Header().Set("Allow", strings.Join(allowed, ", "))
			writeProblem(w, problem(http.StatusMethodNotAllowed, "method_not_allowed", "This route takes "+strings.Join(allowed, " or ")+"."))
		})
	}
	mux.HandleFunc("/v1/", func(w http.ResponseWriter, _ *http.Request) {
		writeProblem(w, problem(http.StatusNotFound, "not_found", "There is no such route. See /openapi.json."))
	})
	mux.HandleFunc("GET /openapi.json", a.serveOpenAPI)
	mux.HandleFunc("GET /embed.js", serveComponent)
}

func (a *API) serve(w http.ResponseWriter, req *http.Request, r route) {
	c := &call{API: a, Request: req, w: w, status: http.StatusOK}
	var answer any
	err := c.authenticate(r.who)
	if err == nil {
		answer, err = r.handle(c)
	}
	if err != nil {
		writeProblem(w, c.problemOf(err))
		return
	}
	write(w, c.status, "application/json", answer)
}

func (c *call) authenticate(who who) (err error) {
	scheme, secret, _ := strings.Cut(c.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		secret = ""
	}
	if who == embedded {
		c.caller, err = rights.Of(c.Gate).AuthenticateHostToken(c.Context(), strings.TrimSpace(secret), c.Header.Get("Origin"))
		c.caller = c.caller.Via(hostFront)
		c.allowListedOrigin()
		return err
	}
	if c.caller, err = rights.Of(c.Gate).Authenticate(c.Context(), strings.TrimSpace(secret)); err != nil {
		return err
	}
	c.caller = c.caller.Via("api")
	if c.caller.IsHost() != (who == hosts) || who != either && c.caller.IsAgent() != (who == agents) {
		return problem(http.StatusForbidden, "wrong_key", "This route takes "+string(who)+".")
	}
	return nil
}

// bodyTimeout keeps a caller who stops sending from holding a connection.
const bodyTimeout = time.Minute

// body reads the request's JSON strictly. No body counts as an empty object.
func (c *call) body(v any) error {
	if c.ContentLength > proposal.MaxBytes {
		return unreadable(proposal.ErrTooLarge)
	}
	_ = http.NewResponseController(c.w).SetReadDeadline(time.Now().Add(bodyTimeout)) // only a test's recorder has no deadlines
	data, err := io.ReadAll(http.MaxBytesReader(c.w, c.Body, proposal.MaxBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return unreadable(proposal.ErrTooLarge)
	} else if err != nil {
		return unreadable(errors.New("the body ends too early"))
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if r, isRequest := v.(*proposal.Request); isRequest {
		*r, err = proposal.Parse(data)
	} else if len(data) > 0 {
		err = proposal.Decode(data, v)
	}
	return unreadable(err)
}

// show answers with a proposal.
func (c *call) show(p *approval.Proposal, err error) (*client.Proposal, error) {
	if err != nil {
		return nil, err
	}
	// The change is stored, so the caller must hear of it even as the server stops.
	if err := c.Gate.Hand(context.WithoutCancel(c.Context()), c.caller, p); err != nil {
		return nil, err
	}
	v := view.Of(p, c.Gate.LastPolicy(), c.API.URL)
	if c.Gate.RanForAnother(p, c.idempotencyKey()) {
		v.RanForAnotherCall, v.Result = true, nil
	}
	return v, nil
}

func write(w http.ResponseWriter, status int, contentType string, v any) {
	h := w.Header()
	h.Set("Content-Type", contentType)
	h.Set("Cache-Control", "no-store")
	h.Set("X-Content-Type-Options", "nosniff")
	body := wholeBody{w, status}
	if _, common := v.(*client.Proposal); !common || proposal.WriteQuickly(body, v) != nil {
		_, _ = body.Write(append(proposal.Encode(v), '\n'))
	}
}

// A wholeBody sends an answer in one Write, which never fails: a caller who has gone needs no answer.
type wholeBody struct {
	w      http.ResponseWriter
	status int
}

func (b wholeBody) Write(body []byte) (int, error) {
	b.w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	b.w.WriteHeader(b.status)
	_, _ = b.w.Write(body)
	return len(body), nil
}
