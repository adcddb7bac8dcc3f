package upstream

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/testbed"
)

const anything = `{"type":"object"}`

func onBothProtocols(t *testing.T, test func(*testing.T, *testbed.Upstream)) {
	for _, sessions := range []bool{true, false} {
		t.Run(fmt.Sprint("sessions ", sessions), func(t *testing.T) {
			server := testbed.StartUpstream(t, sessions)
			server.Offer("act", anything, nil)
			test(t, server)
		})
	}
}

func TestCredentialsGoOutAndNumbersComeBackUntouched(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, server *testbed.Upstream) {
		server.Offer("b", anything, nil)
		server.Offer("c", anything, nil)
		server.Wrap(func(next http.Handler) http.Handler {
			return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if r.Header.Get("Authorization") != "Bearer tok-0123456789" || r.Header.Get("Mcp-Session-Id") != "" && r.Header.Get("Mcp-Protocol-Version") == "" {
					t.Errorf("headers: %v", r.Header)
				}
				next.ServeHTTP(w, r)
			})
		})
		r := connect(t, Config{URL: server.URL, Headers: map[string]string{"Authorization": "Bearer tok-0123456789"}})
		const args = `{"id":1234567890123456789,"rate":4.20}`
		answer, f := r.call(args)
		if result, err := ReadResult(answer); f != nil || err != nil || result.StructuredContent != args || server.Calls()[0] != "act "+args {
			t.Errorf("got %s, %+v, %v", answer, f, err)
		}
		if tools, _ := r.List(t.Context(), "u"); len(tools) != 3 {
			t.Errorf("the pages hold %d tools", len(tools))
		}
	})
}

func TestAListAskedForAfreshFindsASilentChange(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, server *testbed.Upstream) {
		r := connect(t, Config{URL: server.URL})
		server.Offer("act", `{"type":"object","properties":{"cc":{}}}`, nil)
		if _, f := r.Call(t.Context(), r.tool, nil, "", true); f == nil || f.Fate != Refused || len(server.Calls()) > 0 {
			t.Errorf("got %+v after %v", f, server.Calls())
		}
	})
}

func TestAServerThatForgotItsSessionGetsANewOne(t *testing.T) {
	server := testbed.StartUpstream(t, true)
	server.Offer("act", anything, nil)
	r := connect(t, Config{URL: server.URL})
	server.Restart(true)
	r.expect(`{}`, Down, "404")
	if r.works(`{}`); len(server.Calls()) != 1 {
		t.Error(server.Calls())
	}
}

func TestOnlyAnAnswerThatRulesOutTheToolCountsAsNotRun(t *testing.T) {
	for status, fate := range map[int]Fate{401: Refused, 422: Refused, 429: Down, 307: Lost, 500: Lost, 504: Lost, 0: Lost} {
		server := testbed.StartUpstream(t, false)
		server.Offer("act", anything, nil)
		server.Wrap(func(next http.Handler) http.Handler {
			return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				body, _ := io.ReadAll(r.Body)
				if r.Body = io.NopCloser(bytes.NewReader(body)); !bytes.Contains(body, []byte("tools/call")) || r.URL.Path == "/elsewhere" {
					next.ServeHTTP(w, r)
				} else if status == 0 {
					panic(http.ErrAbortHandler)
				} else {
					http.Redirect(w, r, "/elsewhere", status)
				}
			})
		})
		_, f := connect(t, Config{URL: server.URL + "/mcp?key=hush"}).call(`{}`)
		if f == nil || f.Fate != fate || strings.Contains(f.Cause, "hush") || len(server.Calls()) > 0 {
			t.Errorf("%d: got %+v", status, f)
		}
	}
	onBothProtocols(t, func(t *testing.T, server *testbed.Upstream) {
		r := connect(t, Config{URL: server.URL})
		for code, fate := range map[int64]Fate{jsonrpc.CodeInvalidParams: Refused, jsonrpc.CodeInternalError: Lost} {
			server.Offer("act", anything, func() (*mcp.CallToolResult, error) { return nil, &jsonrpc.Error{Code: code, Message: "because"} })
			r.expect(`{}`, fate, "because")
		}
	})
}
