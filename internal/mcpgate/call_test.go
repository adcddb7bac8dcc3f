package mcpgate

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
)

const noteA, noteB = `{"path":"a"}`, `{"path":"b"}`

func TestAKeyIsOfferedTheActionsThatCountersignRunsForIt(t *testing.T) {
	r := newRig(t)
	if got := r.offered(); !slices.Equal(got, []string{"append", "read", "refund", "refund_and_note", "save_note"}) {
		t.Error(got)
	}
	list := r.post(t.Context(), "0s", `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`).body
	for _, want := range []string{`"name":"save_note","inputSchema":` + noteSchema, `"cacheScope":"private"`, `"required":["cents"]`, "minor units of USD", waitTool} {
		if !strings.Contains(list, want) {
			t.Errorf("%s is not in %s", want, list)
		}
	}
	r.key = r.Key(identity.Key{Name: "reader", Actions: []string{"read"}})
	if got, a := r.offered(), r.call("append", noteA); !slices.Equal(got, []string{"read"}) || a.Error == nil {
		t.Error(got, a.body)
	}
	r.ran()
}

func TestOnlyAnAgentsKeyAndASoundRequestGetIn(t *testing.T) {
	r := newRig(t)
	expect := func(status int, wait, body string) {
		t.Helper()
		if a := r.post(t.Context(), wait, body); a.status != status {
			t.Errorf("got %d, not %d: %s", a.status, status, a.body)
		}
	}
	expect(http.StatusUnprocessableEntity, "1h", callOf("read", noteA))
	expect(http.StatusRequestEntityTooLarge, "0s", callOf("read", `{"path":"`+strings.Repeat("a", 1<<20)+`"}`))
	expect(http.StatusBadRequest, "0s", `{"jsonrpc":`)
	r.key = r.Key(identity.Key{Name: "sam", Reviewer: sam})
	expect(http.StatusForbidden, "0s", callOf("read", noteA))
	r.key = "cs_guess"
	expect(http.StatusUnauthorized, "0s", callOf("read", noteA))
	r.ran()
}

func TestACallThatIsNotPlainIsTheSDKsToAnswerOrRefuse(t *testing.T) {
	r := newRig(t)
	unannounced := strings.Replace(callOf("read", noteB), `"name"`, `"_meta":{"`+mcp.MetaKeyProtocolVersion+`":"`+newest+`"},"name"`, 1)
	for _, body := range []string{unannounced, strings.Replace(callOf("read", noteB), `"id":1,`, "", 1), strings.Replace(callOf("read", noteB), "2.0", "1.0", 1)} {
		if a := r.post(t.Context(), "50s", body); a.status != http.StatusBadRequest {
			t.Errorf("%s: %d %s", body, a.status, a.body)
		}
	}
	if batch := r.post(t.Context(), "50s", "["+callOf("read", noteA)+"]"); !strings.Contains(batch.body, `"structuredContent":`+noteA) {
		t.Error(batch.body)
	}
	r.ran("read " + noteA)
}

func TestNumbersReachTheToolAndComeBackUntouched(t *testing.T) {
	r := newRig(t)
	const long, zero = `{"n":1234567890123456789,"path":"a"}`, `{"n":4.20,"path":"a"}`
	r.success(r.call("read", long), long, "did read")
	r.success(r.call("read", zero), zero)
	r.success(r.call("read", zero), zero)
	r.ran("read "+long, "read "+zero, "read "+zero)
}

func TestACallThatDoesNotFitItsSchemaReachesNobody(t *testing.T) {
	r := newRig(t)
	for args, says := range map[string]string{
		`{"path":7}`: "want string", `{}`: "missing property 'path'", `null`: "missing property 'path'",
		`[]`: "cannot be read", `{"path":"a","path":"b"}`: "duplicate key",
	} {
		r.notice(r.call("save_note", args), "invalid", says)
	}
	r.notice(r.call("refund_and_note", `{"refund":{"cents":5},"append":{"path":7}}`), "invalid", "want string")
	if n := len(r.proposals()); n != 0 {
		t.Errorf("%d proposals", n)
	}
	r.notice(r.outcome(r.Ask(r.Agent("bot"), `{"action":"append","args":{"path":7}}`)), "failed", "want string")
	r.ran()
}

func TestAToolThatThePolicyDoesNotNameOrAllowDoesNotRun(t *testing.T) {
	r := newRig(t)
	for _, tool := range []string{"unnamed", "write", "agents_own", "reply", ""} {
		if a := r.call(tool, noteA); a.Error == nil || a.Error.Code != jsonrpc.CodeInvalidParams {
			t.Errorf("%q: %s", tool, a.body)
		}
	}
	r.notice(r.call("wipe", noteA), "blocked", "Do not try again")
	if all := r.proposals(); len(all) != 4 || slices.ContainsFunc(all, func(p *approval.Proposal) bool { return p.Status != approval.Blocked }) {
		t.Errorf("%d attempts are on the record", len(all))
	}
	r.ran()
}

func TestThePolicysOwnActionsRunThroughTheirExecutors(t *testing.T) {
	r := newRig(t)
	r.success(r.call("refund", `{"cents":1234567890123456789}`), "", `"cents":1234567890123456789`)
	r.notice(r.call("refund", `{"cents":"many"}`), "invalid", "must be of type integer")
	r.success(r.call("refund_and_note", `{"refund":{"cents":5},"append":{"path":"a"}}`), "", `"cents":5`, "did append")
	r.ran("append " + noteA)
}

func TestAToolThatChangesBetweenApprovalAndRunDoesNotRun(t *testing.T) {
	r := newRig(t)
	first, second := r.pending("save_note", noteA), r.pending("save_note", noteB)
	r.notes.Offer("write", `{"type":"object"}`, nil)
	r.notice(r.outcome(r.Yes(first, sam)), "failed", "has changed since it was pinned")
	testbed.Eventually(t, "the tool to go", func() bool { return !slices.Contains(r.offered(), "save_note") })
	r.notice(r.call("save_note", `{"path":"c"}`), "blocked", "has changed since it was pinned", noOtherWay)

	r.Write("policy.yaml", r.pinnedPolicy())
	r.notice(r.outcome(r.Yes(second, sam)), "cancelled", "The policy has changed what this action does")
	r.ran()
	r.success(r.outcome(r.Yes(r.pending("save_note", noteB), sam)), noteB)
}

func TestAToolsErrorIsRelayedAndALostAnswerIsUnknown(t *testing.T) {
	r := newRig(t)
	r.notes.Offer("append", noteSchema, func() (*mcp.CallToolResult, error) {
		return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: "ENOENT: no such note"}}, StructuredContent: map[string]int{"code": 2}}, nil
	})
	r.notice(r.call("append", noteA), "ENOENT")

	r.notes.Offer("append", noteSchema, func() (*mcp.CallToolResult, error) { return nil, &jsonrpc.Error{Code: jsonrpc.CodeInternalError} })
	r.notice(r.call("append", noteB), "unknown", "Do not repeat it")
	r.notice(r.call("append", noteB), "unknown")
	r.ran("append "+noteA, "append "+noteB)
}

func TestAResultTooLongToKeepStillCountsAsRun(t *testing.T) {
	r := newRig(t)
	r.notes.Offer("read", noteSchema, func() (*mcp.CallToolResult, error) {
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: strings.Repeat("x", 4<<20)}}}, nil
	})
	r.notice(r.call("read", noteA), "executed", "over 4 MiB")
}

func TestAYesOutlastsAnOutageThatFailsAnAutomaticCall(t *testing.T) {
	r := newRig(t)
	p := r.pending("save_note", noteA)
	r.notes.Wrap(func(http.Handler) http.Handler { return http.NotFoundHandler() })
	r.Yes(p, sam)
	r.notice(r.call("read", noteB), "failed", "did not run")
	r.success(r.call("refund", `{"cents":5}`), "")
	r.notes.Restart(false)
	r.success(r.outcome(p), noteA)
	r.ran("write " + noteA)
}
