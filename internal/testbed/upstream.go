package testbed

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// Upstream is a stand-in for an MCP server, on the official Go SDK and streamable HTTP.
type Upstream struct {
	*httptest.Server
	MCP *mcp.Server

	mu      sync.Mutex
	handler http.Handler
	calls   []string
}

// StartUpstream serves no tools yet. With sessions it speaks the protocol of
// 2025, and without them the newest.
func StartUpstream(t testing.TB, sessions bool) *Upstream {
	u := &Upstream{MCP: mcp.NewServer(&mcp.Implementation{Name: "stand-in"}, &mcp.ServerOptions{
		PageSize:     2,
		Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}}, // it never says that a tool changed
		SetCacheable: func(_ context.Context, _ mcp.Request, c *mcp.Cacheable) { c.TTLMs = 3_600_000 },
	})}
	u.Restart(sessions)
	u.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		u.mu.Lock()
		handler := u.handler
		u.mu.Unlock()
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(u.Close)
	return u
}

// Restart forgets every session.
func (u *Upstream) Restart(sessions bool) {
	u.Wrap(func(http.Handler) http.Handler {
		return mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return u.MCP }, &mcp.StreamableHTTPOptions{Stateless: !sessions})
	})
}

// Wrap puts a handler in front of the server.
func (u *Upstream) Wrap(wrap func(next http.Handler) http.Handler) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.handler = wrap(u.handler)
}

// Offer adds or replaces a tool. With no answer, it gives back its arguments.
func (u *Upstream) Offer(name, schema string, answer func() (*mcp.CallToolResult, error)) {
	u.MCP.AddTool(&mcp.Tool{Name: name, InputSchema: json.RawMessage(schema)}, func(_ context.Context, req *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		args := req.Params.Arguments
		u.mu.Lock()
		u.calls = append(u.calls, name+" "+string(args))
		u.mu.Unlock()
		if answer != nil {
			return answer()
		}
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: "did " + name}}, StructuredContent: args}, nil
	})
}

// Calls returns each call so far, as the tool's name, a space and the arguments.
func (u *Upstream) Calls() []string {
	u.mu.Lock()
	defer u.mu.Unlock()
	return slices.Clone(u.calls)
}
