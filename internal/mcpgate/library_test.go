package mcpgate

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/testbed"
	"github.com/countersign-project/countersign/internal/upstream"
)

const libraryPolicy = `version: 1
owners: { lead: sam@shop.example }
actions:
  read:
    tool: { upstream: notes, pin: PIN(read) }
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    effect: look
    target: path
    fields: { path: { from: any } }
    rules: [{ when: "args.path == 'diary'" }]
  note:
    resource: { upstream: notes, uri: "note:///{+path}" }
    tier: auto
    effect: look
    target: path
    fields: { uri: {}, path: { from: any } }
    rules: [{ when: "args.uri.startsWith('note:///secret')", tier: never }]
  payroll: { resource: { upstream: notes, uri: "note:///pay/{month}" }, tier: review, fields: { uri: {} } }
  crm_note: { resource: { upstream: crm, prefix: crm, uri: "note:///{+path}" }, tier: auto, fields: { uri: {} } }
  crm_link: { tool: { upstream: crm, name: read, pin: PIN(read) }, tier: auto, fields: { path: {} } }
  welcome:
    prompt: { upstream: notes, name: greet, pin: PIN(greet) }
    tier: auto
    fields: { who: {} }
    rules: [{ when: "args.who == 'boss'" }]
`

// A library is a rig with two upstreams that have the same resources and prompts.
type library struct {
	*rig
	crm   *testbed.Upstream
	reads sync.Map
}

func newLibrary(t *testing.T) *library {
	l := &library{}
	l.rig = startRig(t, libraryPolicy, func(r *rig, configs map[string]*upstream.Config) {
		l.crm = testbed.StartUpstream(t, true)
		configs["crm"] = &upstream.Config{URL: l.crm.URL}
		l.crm.Offer("read", noteSchema, func() (*mcp.CallToolResult, error) {
			return &mcp.CallToolResult{Content: []mcp.Content{&mcp.ResourceLink{URI: "note:///a", Name: "a"}}}, nil
		})
		for name, server := range map[string]*testbed.Upstream{"notes": r.notes, "crm": l.crm} {
			for _, uri := range []string{"note:///a", "note:///diary", "note:///secret", "note:///pay/may", "note:///folder", "note:///a%2Bb", "other:///a"} {
				l.shelve(server, name, uri)
			}
			l.greet(server, "greet", "Greets.")
			l.greet(server, "unnamed", "")
		}
		r.notes.MCP.AddResourceTemplate(&mcp.ResourceTemplate{Name: "A month's pay", URITemplate: "note:///pay/{month}"}, l.reader("notes"))
	})
	l.pool.Catalog(t.Context(), "crm")
	return l
}

func (l *library) reader(server string) mcp.ResourceHandler {
	return func(_ context.Context, req *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
		uri := req.Params.URI
		l.reads.Store(uri, true)
		result := &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{URI: uri, Text: server + " has " + uri}}}
		if uri == "note:///folder" {
			result.Contents = append(result.Contents, &mcp.ResourceContents{URI: "note:///secret", Text: "hush"})
		}
		return result, nil
	}
}

func (l *library) shelve(server *testbed.Upstream, name, uri string) {
	server.MCP.AddResource(&mcp.Resource{Name: name + " " + uri, URI: uri}, l.reader(name))
}

func (l *library) greet(server *testbed.Upstream, name, description string) {
	prompt := &mcp.Prompt{Name: name, Description: description, Arguments: []*mcp.PromptArgument{{Name: "who", Required: true}}}
	server.MCP.AddPrompt(prompt, func(_ context.Context, req *mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
		l.reads.Store(name+" "+req.Params.Arguments["who"], true)
		return &mcp.GetPromptResult{Messages: []*mcp.PromptMessage{{Role: "user", Content: &mcp.TextContent{Text: "Hello " + req.Params.Arguments["who"]}}}}, nil
	})
}

func (l *library) unread(names ...string) {
	l.t.Helper()
	for _, name := range names {
		if _, read := l.reads.Load(name); read {
			l.t.Errorf("%s was read", name)
		}
	}
}

// ask sends a request that does not wait for a person.
func (r *rig) ask(method, params string) reply {
	return r.post(r.t.Context(), "0s", fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":%q,"params":%s}`, method, params))
}

func (r *rig) read(uri string) reply { return r.ask(readMethod, `{"uri":"`+uri+`"}`) }

func (r *rig) has(a reply, phrases ...string) reply {
	r.t.Helper()
	for _, phrase := range phrases {
		if unwanted, not := strings.CutPrefix(phrase, "!"); strings.Contains(a.body, unwanted) == not {
			r.t.Errorf("%s is not met by %.1500s", phrase, a.body)
		}
	}
	return a
}

type bearer string

func (key bearer) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.Header.Set("Authorization", "Bearer "+string(key))
	return http.DefaultTransport.RoundTrip(req)
}

// everyWay runs a test with the official Go client: over HTTP and through the bridge, in the newest revision and the one before.
func everyWay(t *testing.T, test func(*testing.T, *library, func(key string, options *mcp.ClientOptions) *mcp.ClientSession)) {
	t.Parallel()
	for _, way := range []string{"http " + newest, "http 2025-11-25", "bridge " + newest, "bridge 2025-11-25"} {
		t.Run(way, func(t *testing.T) {
			l := newLibrary(t)
			test(t, l, func(key string, options *mcp.ClientOptions) *mcp.ClientSession {
				var transport mcp.Transport = &mcp.StreamableClientTransport{Endpoint: l.server.URL + "/mcp?wait=0s", HTTPClient: &http.Client{Transport: bearer(key)}}
				by, version, _ := strings.Cut(way, " ")
				if by == "bridge" {
					in, toBridge := io.Pipe()
					fromBridge, out := io.Pipe()
					go func() { out.CloseWithError((&Bridge{URL: l.server.URL, Key: key}).Run(t.Context(), in, out)) }()
					transport = &mcp.IOTransport{Reader: fromBridge, Writer: toBridge}
				}
				session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, options).Connect(t.Context(), transport, &mcp.ClientSessionOptions{ProtocolVersion: version})
				if err != nil {
					t.Fatal(err)
				}
				t.Cleanup(func() { _ = session.Close() })
				return session
			})
		})
	}
}
