package upstream

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

const (
	// maxCalls bounds the calls in flight to one server, so that one which hangs
	// leaves the worker room for other actions. A call waits roomWait for its turn.
	maxCalls = 8
	roomWait = 250 * time.Millisecond
)

// Fate is how far a call that brought no result got.
type Fate int

// The fates. Only after Lost can the tool have run.
const (
	Lost    Fate = iota // it was sent, and nothing says what came of it
	Refused             // here, or by the server before its tool started
	Down                // the server cannot be reached for now
	Busy                // the server has too many calls for now
)

// Failure is a call that brought no result. Its cause holds no secret.
type Failure struct {
	Fate  Fate
	Cause string
	// Code is that of the server's JSON-RPC error, if it answered with one.
	Code int64
}

// Call calls a tool, or reads a prompt or a resource, once, if it is as pinned and args fit its
// schema. It returns the result as the server wrote it. With afresh, the pin is checked against a
// list asked for now, not one that may be lookEvery old.
func (p *Pool) Call(ctx context.Context, t policy.Tool, args map[string]proposal.Value, scope string, afresh bool) (proposal.Value, *Failure) {
	waiting, cancel := context.WithTimeout(ctx, roomWait)
	defer cancel()
	s, err := p.find(waiting, t.Upstream)
	if err != nil {
		return "", &Failure{Fate: Refused, Cause: err.Error()}
	}
	if now := s.now(); now.session == nil {
		return "", &Failure{Fate: Down, Cause: s.unreachable()}
	}
	select {
	case s.calls <- struct{}{}:
		defer func() { <-s.calls }()
	case <-waiting.Done():
		return "", &Failure{Fate: Busy, Cause: "the upstream " + s.name + " is busy with other calls"}
	}
	n, tool, failure := s.check(ctx, t, args, afresh)
	if failure != nil {
		return "", failure
	}
	if !n.inUse.TryRLock() {
		return "", &Failure{Fate: Down, Cause: s.unreachable()}
	}
	defer n.inUse.RUnlock()
	meta := mcp.Meta{}
	if scope != "" {
		meta["countersign/scope"] = scope
	}
	report, end := p.board.open(ctx)
	defer end()
	if report != nil {
		token := rand.Text()
		meta["progressToken"] = token
		n.wire.reports.Store(token, func(now Progress) {
			now.Message = fmt.Sprintf("%.1000s", s.hide.Replace(now.Message))
			report(now)
		})
		defer n.wire.reports.Delete(token)
	}
	return s.call(ctx, n, &exchange{params: tool.headers.of(args)}, s.request(n, t, args, meta))
}

// unreachable is for agents, who are not told what a program wrote as it failed.
func (s *server) unreachable() string { return "the upstream " + s.name + " cannot be reached" }

// check returns a session whose tool is the pinned one. The call must use that very session.
func (s *server) check(ctx context.Context, t policy.Tool, args map[string]proposal.Value, afresh bool) (*session, *Tool, *Failure) {
	now := s.now()
	if now.session == nil {
		return nil, nil, &Failure{Fate: Down, Cause: s.unreachable()}
	}
	ctx, cancel := context.WithTimeout(ctx, s.config.timeout())
	defer cancel()
	listed, doubt, err := now.tools, s.doubt, error(nil)
	if t.Kind == policy.PromptTool {
		doubt = s.doubtCatalog
		listed, err = now.session.listPrompts(ctx, now.catalog.prompts)
	} else if afresh || now.settled != s.doubts.Load() {
		listed, err = now.session.list(ctx, now.tools)
	}
	if err != nil {
		s.doubt()
		return nil, nil, &Failure{Fate: Down, Cause: s.unreachable()}
	}
	tool := anyResource
	if t.Kind != policy.ResourceTool {
		tool, err = listed.pinned(t)
	}
	if err != nil {
		doubt()
	} else {
		err = tool.Validate(args)
	}
	if err != nil {
		return nil, nil, &Failure{Fate: Refused, Cause: err.Error()}
	}
	return now.session, tool, nil
}

func (s *server) request(n *session, t policy.Tool, args map[string]proposal.Value, meta mcp.Meta) func(context.Context) error {
	return func(ctx context.Context) (err error) {
		switch t.Kind {
		case policy.ResourceTool:
			uri := s.now().catalog.spelling(args[policy.URIField].String())
			_, err = n.client.ReadResource(ctx, &mcp.ReadResourceParams{Meta: meta, URI: uri})
		case policy.PromptTool:
			texts := map[string]string{}
			for name, value := range args {
				texts[name] = value.String()
			}
			_, err = n.client.GetPrompt(ctx, &mcp.GetPromptParams{Meta: meta, Name: t.Name, Arguments: texts})
		default:
			_, err = n.client.CallTool(ctx, &mcp.CallToolParams{Meta: meta, Name: t.Name, Arguments: args})
		}
		return err
	}
}

func (s *server) call(ctx context.Context, n *session, x *exchange, request func(context.Context) error) (proposal.Value, *Failure) {
	ctx, cancel := context.WithTimeout(ctx, s.config.timeout())
	defer cancel()
	result, err := n.wire.watch(ctx, x, request)
	if err == nil {
		return proposal.Value(s.hide.Replace(string(result))), nil
	}
	s.doubt()
	fate, what := judge(x, err)
	return "", &Failure{Fate: fate, Cause: fmt.Sprintf("the upstream %s %.1000s", s.name, s.hide.Replace(what)), Code: codeOf(err)}
}

// judge reads the fate of a call that brought no result.
func judge(x *exchange, err error) (Fate, string) {
	status := int(x.status.Load())
	switch {
	case !x.sent.Load():
		return Down, "cannot be reached"
	case status == http.StatusNotFound: // it has restarted, and forgotten the session
		return Down, "answered 404 Not Found"
	case status == http.StatusTooManyRequests:
		return Down, "answered 429 Too Many Requests"
	case status >= 400 && status < 500:
		return Refused, "refused the call: " + err.Error()
	}
	if answer := x.answer.Load(); answer != nil {
		if refusal, is := errors.AsType[*jsonrpc.Error](answer.Error); is && beforeTheTool[refusal.Code] {
			return Refused, "refused the call: " + refusal.Message
		}
	}
	return Lost, "was sent the call and gave no result: " + err.Error()
}

// beforeTheTool holds the errors that a server gives in place of starting a tool.
var beforeTheTool = map[int64]bool{
	jsonrpc.CodeParseError: true, jsonrpc.CodeInvalidRequest: true, jsonrpc.CodeMethodNotFound: true, jsonrpc.CodeInvalidParams: true,
	mcp.CodeHeaderMismatch: true, mcp.CodeMissingRequiredClientCapabilities: true, mcp.CodeUnsupportedProtocolVersion: true,
	mcp.CodeURLElicitationRequired: true,
}

// NoSuchThing reports whether an error's code says that what was asked for does not exist, or not with those arguments.
func NoSuchThing(code int64) bool {
	const resourceNotFound = -32002 // before the revision of 2026
	return code == jsonrpc.CodeInvalidParams || code == resourceNotFound
}
