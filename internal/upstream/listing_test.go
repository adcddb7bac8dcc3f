package upstream

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/testbed"
)

type sent struct {
	ID     json.RawMessage
	Method string
	Params map[string]proposal.Value
}

// intercept lets answer take over the requests of one method, by returning true.
func intercept(server *testbed.Upstream, method string, answer func(http.ResponseWriter, sent) bool) {
	server.Wrap(func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			r.Body = io.NopCloser(bytes.NewReader(body))
			var m sent
			if _ = json.Unmarshal(body, &m); m.Method != method || !answer(w, m) {
				next.ServeHTTP(w, r)
			}
		})
	})
}

func (m sent) reply(w http.ResponseWriter, member string) bool {
	w.Header().Set("Content-Type", "application/json")
	_, _ = fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,%s}`, m.ID, member)
	return true
}

// poll has the tools listed as the timer would, with no reason to doubt them.
func (r rig) poll() { r.servers["u"].look <- struct{}{} }

func TestAFailedPollLeavesACallInFlightAlone(t *testing.T) {
	for name, fail := range map[string]func(http.ResponseWriter, sent){
		"503":      func(w http.ResponseWriter, _ sent) { w.WriteHeader(http.StatusServiceUnavailable) },
		"403":      func(w http.ResponseWriter, _ sent) { w.WriteHeader(http.StatusForbidden) },
		"a page":   func(w http.ResponseWriter, _ sent) { _, _ = io.WriteString(w, "<html>Try later") },
		"bad JSON": func(w http.ResponseWriter, m sent) { m.reply(w, `"result":{`) },
		"an error": func(w http.ResponseWriter, m sent) { m.reply(w, `"error":{"code":-32603,"message":"later"}`) },
		"a drop":   func(http.ResponseWriter, sent) { panic(http.ErrAbortHandler) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			onBothProtocols(t, func(t *testing.T, server *testbed.Upstream) {
				r, finish := connect(t, Config{URL: server.URL}), make(chan struct{})
				server.Offer("act", anything, func() (*mcp.CallToolResult, error) {
					var polls atomic.Int32
					intercept(server, "tools/list", func(w http.ResponseWriter, m sent) bool {
						n := polls.Add(1)
						switch n {
						case 1:
							fail(w, m)
						case 2: // so the failure has been dealt with
							close(finish)
						}
						return n == 1
					})
					r.poll()
					r.poll()
					select {
					case <-finish:
					case <-t.Context().Done():
					}
					return &mcp.CallToolResult{Content: []mcp.Content{}}, nil
				})
				if answer, f := r.call(`{}`); f != nil || len(server.Calls()) != 1 {
					t.Errorf("got %s, %+v", answer, f)
				}
			})
		})
	}
}

func TestACallDuringAListingHasItsParamHeaders(t *testing.T) {
	server := testbed.StartUpstream(t, false)
	server.Offer("act", `{"type":"object","properties":{"region":{"type":"string","x-mcp-header":"Region"},"dry":{"type":"boolean","x-mcp-header":"Dry"},
		"page":{"type":"object","properties":{"size":{"type":"integer","x-mcp-header":"Size"}}}}}`, nil)
	r, listing, done := connect(t, Config{URL: server.URL}), make(chan struct{}), make(chan struct{})
	defer close(done)
	var first sync.Once
	intercept(server, "tools/list", func(http.ResponseWriter, sent) bool {
		first.Do(func() { close(listing); <-done })
		return false
	})
	r.poll()
	<-listing
	// The SDK's server refuses a call whose headers are missing, or differ from its body.
	for _, args := range []string{`{"region":"eu"}`, `{"region":" Zürich\n","dry":false,"page":{"size":2.0e1}}`, `{"region":"=?base64?eA==?="}`, `{}`} {
		if _, f := r.call(args); f != nil {
			t.Fatalf("%s: %+v", args, f)
		}
	}
}

func TestAChangeNoticeOverHTTPIsFollowedEvenAfterItsStreamBreaks(t *testing.T) {
	for _, sessions := range []bool{true, false} {
		t.Run(fmt.Sprint("sessions ", sessions), func(t *testing.T) {
			t.Parallel()
			server := mcp.NewServer(&mcp.Implementation{Name: "announcing"}, nil)
			describe := func(text string) {
				server.AddTool(&mcp.Tool{Name: "act", Description: text, InputSchema: json.RawMessage(anything)}, nil)
			}
			describe("first")
			protocol := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{Stateless: !sessions})
			streams := make(chan context.CancelFunc, 16)
			web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				ctx, cut := context.WithCancel(r.Context())
				defer cut()
				if r.Method == http.MethodGet || r.Header.Get("Mcp-Method") == "subscriptions/listen" {
					streams <- cut
				}
				protocol.ServeHTTP(w, r.WithContext(ctx))
			}))
			t.Cleanup(web.Close)
			r := connect(t, Config{URL: web.URL})
			for _, text := range []string{"second", "third"} {
				testbed.Eventually(t, "a stream", func() bool { return len(streams) > 0 })
				doubts := r.servers["u"].doubts.Load() // which no poll raises
				testbed.Eventually(t, "the notice", func() bool {
					describe(text)
					tools, _ := r.List(t.Context(), "u")
					return r.servers["u"].doubts.Load() > doubts+1 && tools[0].Description == text
				})
				(<-streams)()
			}
		})
	}
}

func TestOnlyAMissingCursorEndsAList(t *testing.T) {
	page := func(name, next string) string {
		return `"result":{"tools":[{"name":"` + name + `","inputSchema":` + anything + `}]` + next + `}`
	}
	const empty = `,"nextCursor":""`
	for name, c := range map[string]struct {
		pages map[proposal.Value]string
		want  []string
	}{
		"an empty cursor leads on":       {map[proposal.Value]string{"": page("a", empty), `""`: page("b", `,"nextCursor":"2"`), `"2"`: page("c", `,"nextCursor":null`)}, []string{"a", "b", "c"}},
		"it leads back to the start":     {map[proposal.Value]string{"": page("a", `,"nextCursor":"2"`), `"2"`: page("b", empty), `""`: page("a", `,"nextCursor":"2"`)}, []string{"a", "b"}},
		"it leads to empty pages":        {map[proposal.Value]string{"": page("a", empty), `""`: `"result":{"tools":[]` + empty + `}`}, []string{"a"}},
		"its own server does not own it": {map[proposal.Value]string{"": page("a", empty), `""`: `"error":{"code":-32602,"message":"bad cursor"}`}, []string{"a"}},
	} {
		onBothProtocols(t, func(t *testing.T, server *testbed.Upstream) {
			intercept(server, "tools/list", func(w http.ResponseWriter, m sent) bool { return m.reply(w, c.pages[m.Params["cursor"]]) })
			tools, err := poolOf(t, Config{URL: server.URL}, "").List(t.Context(), "u")
			if !slices.EqualFunc(tools, c.want, func(t *Tool, name string) bool { return t.Name == name }) {
				t.Errorf("%s: %d tools, %v", name, len(tools), err)
			}
		})
	}
}

func TestAToolThatCannotBeCalledIsNotOffered(t *testing.T) {
	server := testbed.StartUpstream(t, true)
	intercept(server, "tools/list", func(w http.ResponseWriter, m sent) bool {
		return m.reply(w, `"result":{"tools":[{"name":"either","inputSchema":`+anything+`,"execution":{"taskSupport":"optional"}},
			{"name":"header","inputSchema":{"type":"object","properties":{"a":{"type":"string","x-mcp-header":"two words"}}}},
			{"name":"task","inputSchema":`+anything+`,"execution":{"taskSupport":"required"}}]}`)
	})
	r := connect(t, Config{URL: server.URL})
	tools, _ := r.List(t.Context(), "u")
	for i, says := range []string{"<nil>", "x-mcp-header", "only as a task"} {
		if _, err := r.Pinned(t.Context(), policy.Tool{Upstream: "u", Name: tools[i].Name, Pin: tools[i].Pin}); !strings.Contains(fmt.Sprint(err), says) {
			t.Errorf("%s: %v", tools[i].Name, err)
		}
	}
}
