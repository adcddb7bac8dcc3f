// Package mcpgate is the front for MCP clients. It offers actions as tools, resources and
// prompts, and turns each call or read into a proposal. It never calls an upstream itself.
package mcpgate

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/upstream"
)

// How long a call waits for a person. The OpenAI Agents client gives up after
// five seconds, and most others after sixty.
const (
	DefaultWait = 3 * time.Second
	MaxWait     = 50 * time.Second
)

const instructions = "Each call here is checked against a policy, and some wait for a person's approval. " +
	"A call that answers \"pending\" is stored, and runs by itself once approved: fetch its outcome with " + waitTool + ". " +
	"If a call is declined, expires or is blocked, tell the user, and do not look for another way to the same end."

// Options configure the gateway. All are required.
type Options struct {
	Gate *gate.Gate
	// Upstreams say what they offer, and how far a call has come.
	Upstreams Upstreams
	// URL is where people reach the server.
	URL string
	Log *slog.Logger
}

// Upstreams is the part of an upstream.Pool that calls nothing.
type Upstreams interface {
	Pinned(context.Context, policy.Tool) (*upstream.Tool, error)
	Catalog(ctx context.Context, name string) upstream.Catalog
	Changes() int64
	Timeout(name string) time.Duration
	Follow(proposal string) (reports <-chan upstream.Progress, stop func())
}

// A visit is one request whose key has been accepted.
type visit struct {
	*Options
	ctx    context.Context
	caller gate.Caller
	scope  string    // from the address, which the host sets and the model cannot
	until  time.Time // when it stops waiting for a person or for an upstream to start
	secret string

	out           *outlet // nil if the client takes no stream
	progressToken proposal.Value
}

type visitKey struct{}

// New returns the handler of /mcp. It keeps no sessions, so any node can answer any request.
func New(o Options) http.Handler {
	server := mcp.NewServer(&mcp.Implementation{Name: "countersign", Version: "1"}, &mcp.ServerOptions{
		Instructions: instructions, Capabilities: &mcp.ServerCapabilities{
			Tools: &mcp.ToolCapabilities{ListChanged: true}, Prompts: &mcp.PromptCapabilities{ListChanged: true}, Resources: &mcp.ResourceCapabilities{ListChanged: true},
		},
	})
	server.AddReceivingMiddleware(serveActions)
	protocol := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{
		Stateless: true, JSONResponse: true,
		DisableLocalhostProtection: true, // it would refuse a reverse proxy, and a rebound page has no key
	})
	return http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v := &visit{Options: &o, ctx: r.Context()}
		if status, code, detail := v.admit(r); status != http.StatusOK {
			writeProblem(w, status, code, detail)
			return
		}
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, proposal.MaxBytes))
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			writeProblem(w, http.StatusRequestEntityTooLarge, "too_large", "The request is larger than 1 MiB.")
			return
		} else if err != nil {
			writeProblem(w, http.StatusBadRequest, "invalid_request", "The body ends too early.")
			return
		}
		w.Header().Set("X-Content-Type-Options", "nosniff")
		r.Header.Set(upstream.NameHeader, upstream.DecodeHeader(r.Header.Get(upstream.NameHeader)))
		if v.serveDirectly(w, r, body) {
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		r.Header.Add("Accept", "*/*") // the answer is JSON, so a client need not take a stream
		protocol.ServeHTTP(w, r.WithContext(context.WithValue(v.ctx, visitKey{}, v)))
	}))
}

func (v *visit) admit(r *http.Request) (status int, code, detail string) {
	var err error
	wait := DefaultWait
	if r.URL.Query().Has("wait") {
		wait, err = time.ParseDuration(r.URL.Query().Get("wait"))
	}
	badWait := err != nil || wait < 0 || wait > MaxWait
	v.until, v.scope = time.Now().Add(wait), r.URL.Query().Get("scope")

	scheme, secret, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		secret = ""
	}
	v.secret = strings.TrimSpace(secret)
	caller, err := rights.Of(v.Gate).Authenticate(v.ctx, v.secret)
	switch v.caller = caller.Via("mcp"); {
	case gate.CodeOf(err) != "":
		return http.StatusUnauthorized, gate.CodeOf(err), err.Error()
	case err != nil:
		v.note(err)
		return http.StatusServiceUnavailable, "unavailable", "The server cannot check keys now. Ask again."
	case !caller.IsAgent():
		return http.StatusForbidden, "wrong_key", "This route takes an agent's key."
	case v.scope != "" && !caller.MayNameScope():
		return http.StatusForbidden, "intent_not_allowed", "This key may not name a scope. Create one with --intent."
	case r.URL.Query().Has("scope") && v.scope == "":
		return http.StatusUnprocessableEntity, "invalid_request", "The scope is empty. Name the tenant, or leave scope out."
	case badWait:
		return http.StatusUnprocessableEntity, "invalid_request", fmt.Sprintf("wait is a length of time from 0s to %s.", MaxWait)
	}
	return http.StatusOK, "", ""
}

func writeProblem(w http.ResponseWriter, status int, code, detail string) {
	if status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(status)
	problem := map[string]any{"type": "about:blank", "title": http.StatusText(status), "status": status, "code": code, "detail": detail}
	_, _ = w.Write(proposal.Encode(problem)) // the caller has gone
}

// serveActions answers for what differs by key and policy. The SDK does the rest of the protocol.
func serveActions(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
		v := ctx.Value(visitKey{}).(*visit)
		switch req := req.(type) {
		case *mcp.ListToolsRequest, *mcp.ListPromptsRequest, *mcp.ListResourcesRequest, *mcp.ListResourceTemplatesRequest:
			list, err := v.list(method, proposal.Value(proposal.Encode(req.GetParams())).Members()["cursor"].String())
			if errors.Is(err, errCursor) {
				return nil, err
			} else if err != nil {
				v.note(err)
				return nil, &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: "The list cannot be made now. Ask again."}
			}
			return list, nil
		case *mcp.CallToolRequest:
			return v.serve(method, req.Params.Name, req.Params.Arguments)
		case *mcp.ReadResourceRequest:
			return v.serve(method, req.Params.URI, nil)
		case *mcp.GetPromptRequest:
			return v.serve(method, req.Params.Name, proposal.Encode(req.Params.Arguments))
		}
		return next(ctx, method, req)
	}
}

// note logs a fault. Its cause is not for the caller.
func (v *visit) note(err error) {
	if v.ctx.Err() == nil {
		v.Log.Error("a call failed", "route", "/mcp", "error", err)
	}
}
