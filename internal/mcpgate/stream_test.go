package mcpgate

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
)

type connector = func(key string, options *mcp.ClientOptions) *mcp.ClientSession

func next[T any](t *testing.T, from chan T) T {
	t.Helper()
	testbed.Eventually(t, "a message", func() bool { return len(from) > 0 })
	return <-from
}

// The clients wait no time at all for a person, and each call ends only after its client has heard of its progress.
func TestASlowAutomaticCallIsWaitedForAndItsProgressReachesItsCallerAlone(t *testing.T) {
	everyWay(t, func(t *testing.T, l *library, connect connector) {
		goOn, finish := context.WithCancel(t.Context())
		defer finish()
		l.notes.MCP.AddTool(&mcp.Tool{Name: "read", InputSchema: json.RawMessage(noteSchema)}, func(ctx context.Context, req *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			report := func(token any, progress float64) {
				_ = req.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{ProgressToken: token, Progress: progress, Total: 2, Message: string(req.Params.Arguments)})
			}
			report(req.Params.GetProgressToken(), 1)
			<-goOn.Done()
			report("same", 1.5)
			report(req.Params.GetProgressToken(), 0.5)
			report(req.Params.GetProgressToken(), 2)
			return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: "at last"}}}, nil
		})
		heard, results := map[string]chan string{}, make(chan *mcp.CallToolResult, 2)
		for _, name := range []string{"ann", "bob"} {
			own := make(chan string, 16)
			heard[name] = own
			session := connect(l.Key(identity.Key{Name: name}), &mcp.ClientOptions{ProgressNotificationHandler: func(_ context.Context, req *mcp.ProgressNotificationClientRequest) {
				own <- fmt.Sprintf("%v %v/%v %s", req.Params.ProgressToken, req.Params.Progress, req.Params.Total, req.Params.Message)
			}})
			go func() {
				result, _ := session.CallTool(t.Context(), &mcp.CallToolParams{Meta: mcp.Meta{"progressToken": "same"}, Name: "read", Arguments: map[string]string{"path": name}})
				results <- result
			}()
		}
		for step := 1; step <= 2; step++ {
			for name, own := range heard {
				if got := next(t, own); got != fmt.Sprintf(`same %d/2 {"path":%q}`, step, name) {
					t.Errorf("%s heard %s", name, got)
				}
			}
			finish()
		}
		for range heard {
			if result := next(t, results); result == nil || result.IsError {
				t.Errorf("got %+v", result)
			}
		}
	})
}

func TestAnAutomaticCallIsNotWaitedForDuringAPause(t *testing.T) {
	r := newRig(t)
	if err := r.Pause(t.Context(), identity.Person(sam), "upkeep"); err != nil {
		t.Fatal(err)
	}
	r.notice(r.post(t.Context(), "0s", callOf("read", noteA)), "pending")
}

func TestAClientHearsOfChangesToWhatItIsOfferedAndOfNoOthers(t *testing.T) {
	everyWay(t, func(t *testing.T, l *library, connect connector) {
		heard := make(chan string, 64)
		session := connect(l.key, &mcp.ClientOptions{
			ToolListChangedHandler:     func(context.Context, *mcp.ToolListChangedRequest) { heard <- "tools" },
			PromptListChangedHandler:   func(context.Context, *mcp.PromptListChangedRequest) { heard <- "prompts" },
			ResourceListChangedHandler: func(context.Context, *mcp.ResourceListChangedRequest) { heard <- "resources" },
		})
		l.greet(l.notes, "hidden", "")
		added := 0
		testbed.Eventually(t, "a notice", func() bool { // the stream may not be open yet
			if listed := len(l.pool.Catalog(t.Context(), "crm").Resources); listed >= 7+added {
				added++
				l.shelve(l.crm, "crm", fmt.Sprint("note:///new", added))
			}
			return len(heard) > 0
		})
		if read, err := session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: "crm+note:///new1"}); err != nil || read.Contents[0].Text != "crm has note:///new1" {
			t.Errorf("got %+v, %v", read, err)
		}
		l.Write("policy.yaml", strings.Replace(l.pinnedPolicy(), "crm_link", "crm_find", 1))
		l.read("note:///a") // which puts it in force
		var all []string
		for !slices.Contains(all, "tools") {
			all = append(all, next(t, heard))
		}
		if all[0] != "resources" || slices.Contains(all, "prompts") {
			t.Error(all)
		}

		if l.server.CloseClientConnections(); strings.Contains(t.Name(), "bridge") {
			for next(t, heard) != "prompts" { // it may have missed anything
				continue
			}
		}
	})
}

func TestTheBridgeStopsWaitingForACancelledRequest(t *testing.T) {
	r := newRig(t)
	var out strings.Builder
	in := callOf("save_note", noteA) + "\n" + `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":1}}`
	if err := (&Bridge{URL: r.server.URL, Key: r.key, Wait: MaxWait}).Run(t.Context(), strings.NewReader(in), &out); err != nil || out.Len() > 0 {
		t.Errorf("%v, %s", err, &out)
	}
}
