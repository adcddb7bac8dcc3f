package upstream

import (
	"cmp"
	"context"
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
}

// Call calls a tool once, if it is as pinned and args fit its schema, and returns
// the result as the server wrote it. With afresh, the pin is checked against a
// list asked for now, not one that may be lookEvery old.
func (p *Pool) Call(ctx context.Context, t policy.Tool, args map[string]proposal.Value, scope string, afresh bool) (proposal.Value, *Failure) {
	waiting, cancel := context.WithTimeout(ctx, roomWait)
	defer cancel()
	s, err := p.find(waiting, t.Upstream)
	if err != nil {
		return "", &Failure{Refused, err.Error()}
	}
	if now := s.now(); now.session == nil {
		return "", &Failure{Down, s.unreachable()}
	}
	select {
	case s.calls <- struct{}{}:
		defer func() { <-s.calls }()
	case <-waiting.Done():
		return "", &Failure{Busy, "the upstream " + s.name + " is busy with other calls"}
	}
	n, failure := s.check(ctx, t, args, afresh)
	if failure != nil {
		return "", failure
	}
	return s.call(ctx, n, t.Name, args, scope)
}

// unreachable is for agents, who are not told what a program wrote as it failed.
func (s *server) unreachable() string { return "the upstream " + s.name + " cannot be reached" }

// check returns a session whose tool is the pinned one. The call must use that very session.
func (s *server) check(ctx context.Context, t policy.Tool, args map[string]proposal.Value, afresh bool) (*session, *Failure) {
	now := s.now()
	if now.session == nil {
		return nil, &Failure{Down, s.unreachable()}
	}
	if afresh || now.settled != s.doubts.Load() {
		ctx, cancel := context.WithTimeout(ctx, s.config.timeout())
		defer cancel()
		var err error
		if now.tools, err = now.session.list(ctx, now.tools); err != nil {
			s.doubt()
			return nil, &Failure{Down, s.unreachable()}
		}
	}
	tool, err := now.tools.pinned(t.Name, t.Pin)
	if err != nil {
		s.doubt()
	} else {
		err = tool.Validate(args)
	}
	if err != nil {
		return nil, &Failure{Refused, err.Error()}
	}
	return now.session, nil
}

func (s *server) call(ctx context.Context, n *session, name string, args map[string]proposal.Value, scope string) (proposal.Value, *Failure) {
	ctx, cancel := context.WithTimeout(ctx, s.config.timeout())
	defer cancel()
	params := &mcp.CallToolParams{Name: name, Arguments: args}
	if scope != "" {
		params.Meta = mcp.Meta{"countersign/scope": scope}
	}
	x, err := n.wire.watch(ctx, func(ctx context.Context) error {
		_, err := n.client.CallTool(ctx, params)
		return err
	})
	if answer := x.answer.Load(); answer != nil && answer.Error == nil {
		return proposal.Value(s.hide.Replace(string(answer.Result))), nil
	}
	s.doubt()
	fate, what := judge(x, cmp.Or(err, errors.New("no answer came")))
	return "", &Failure{fate, fmt.Sprintf("the upstream %s %.1000s", s.name, s.hide.Replace(what))}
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
