package mcpgate

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/executor"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/testbed"
	"github.com/countersign-project/countersign/internal/upstream"
	"github.com/countersign-project/countersign/internal/worker"
)

const (
	sam        = "sam@shop.example"
	noteSchema = `{"type":"object","properties":{"path":{"type":"string"},"n":{"type":"number"}},"required":["path"]}`

	// PIN(name) stands for that tool's pin.
	notesPolicy = `version: 1
owners: { lead: sam@shop.example }
actions:
  read:
    tool: { upstream: notes, pin: PIN(read) }
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields: { path: {}, n: {} }
  save_note:
    tool: { upstream: notes, name: write, pin: PIN(write) }
    tier: review
    effect: change
    target: path
    fields: { path: { from: any }, n: {} }
  append:
    tool: { upstream: notes, pin: PIN(append) }
    tier: auto
    effect: change
    target: path
    fields: { path: { from: any }, n: {} }
  wipe: { tool: { upstream: notes, pin: PIN(wipe) }, tier: never }
  refund:
    about: Pays money back.
    tier: auto
    fields: { cents: { type: integer, required: true, currency: USD, minor_units: true }, reason: { allowed: [late, damaged] } }
  refund_and_note: { steps: [refund, append] }
  agents_own: { tier: auto }
`
)

// A rig is the gateway with a real gate and worker, before a stand-in upstream.
type rig struct {
	*gatetest.Rig
	t      *testing.T
	notes  *testbed.Upstream
	pool   *upstream.Pool
	server *httptest.Server
	key    string
	policy string
}

func newRig(t *testing.T, options ...gatetest.Option) *rig {
	return startRig(t, notesPolicy, func(*rig, map[string]*upstream.Config) {}, options...)
}

// startRig lets prepare add to the upstreams before they are first listed.
func startRig(t *testing.T, policy string, prepare func(*rig, map[string]*upstream.Config), options ...gatetest.Option) *rig {
	t.Parallel()
	log := slog.New(slog.DiscardHandler)
	r := &rig{t: t, policy: policy, notes: testbed.StartUpstream(t, false)}
	for _, name := range []string{"read", "write", "append", "wipe", "unnamed"} {
		r.notes.Offer(name, noteSchema, nil)
	}
	billing := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		body, _ := io.ReadAll(req.Body)
		_, _ = w.Write(body)
	}))
	t.Cleanup(billing.Close)
	configs := map[string]*upstream.Config{"notes": {URL: r.notes.URL}}
	prepare(r, configs)
	r.pool = upstream.NewPool(configs, "", log)
	r.pool.Start()
	t.Cleanup(r.pool.Close)
	r.Rig = gatetest.New(t, map[string]string{"policy.yaml": r.pinnedPolicy()}, append(options, gatetest.Executing("refund"))...)
	r.key = r.Key(identity.Key{Name: "bot"})

	ended := make(chan struct{})
	go func() {
		defer close(ended)
		worker.New(worker.Options{
			Gate: r.Gate, Tools: executor.MCP{Upstreams: r.pool}, FirstRetry: 20 * time.Millisecond,
			Executors: map[string]executor.Executor{"refund": executor.HTTP{URL: billing.URL}},
		}).Run(t.Context())
	}()
	t.Cleanup(func() { <-ended })
	r.server = httptest.NewServer(New(Options{Gate: r.Gate, Upstreams: r.pool, URL: "https://gate.example", Log: log}))
	t.Cleanup(r.server.Close)
	return r
}

func (r *rig) pinnedPolicy() string {
	tools, err := r.pool.List(r.t.Context(), "notes")
	if err != nil {
		r.t.Fatal(err)
	}
	text := r.policy
	for _, tool := range append(tools, r.pool.Catalog(r.t.Context(), "notes").Prompts()...) {
		text = strings.ReplaceAll(text, "PIN("+tool.Name+")", tool.Pin)
	}
	return text
}

type reply struct {
	status int
	body   string
	Error  *jsonrpc.Error
	Result struct {
		upstream.Result
		Tools []upstream.Definition
	}
}

func (a reply) text() (text string) {
	for _, block := range a.Result.Content {
		text += block.Members()["text"].String() + "\n"
	}
	return text
}

func (r *rig) post(ctx context.Context, wait, body string) (a reply) {
	req, _ := http.NewRequestWithContext(ctx, http.MethodPost, r.server.URL+"/mcp?wait="+wait, strings.NewReader(body))
	req.Header = http.Header{"Authorization": {"Bearer " + r.key}, "Content-Type": {"application/json"}}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return reply{body: err.Error()}
	}
	defer resp.Body.Close()
	data, _ := io.ReadAll(resp.Body)
	a.status, a.body = resp.StatusCode, string(data)
	_ = json.Unmarshal(data, &a) // a refusal of the request is no reply
	return a
}

func callOf(tool, args string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":%q,"arguments":%s}}`, tool, args)
}

// call waits for as long as a call may, and so is for one that needs nobody.
func (r *rig) call(tool, args string) reply { return r.post(r.t.Context(), "50s", callOf(tool, args)) }

var proposalID = regexp.MustCompile(`p_[0-9a-f]{32}`)

// pending makes a call that must wait for a person, and returns the proposal that its text names.
func (r *rig) pending(tool, args string) *approval.Proposal {
	r.t.Helper()
	a := r.post(r.t.Context(), "0s", callOf(tool, args))
	r.notice(a, "pending", "https://gate.example/proposals/p_", waitTool)
	return r.Must(r.Get(r.t.Context(), identity.System, proposalID.FindString(a.text())))
}

func (r *rig) outcome(p *approval.Proposal) reply { return r.call(waitTool, `{"id":"`+p.ID+`"}`) }

func (r *rig) says(a reply, phrases ...string) {
	r.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(a.text(), phrase) {
			r.t.Fatalf("%q is not in %s", phrase, a.body)
		}
	}
}

func (r *rig) notice(a reply, word string, phrases ...string) {
	r.t.Helper()
	if !a.Result.IsError || a.Result.StructuredContent != "" || !strings.HasPrefix(a.text(), word+": ") {
		r.t.Fatalf("this is no notice of %s: %s", word, a.body)
	}
	r.says(a, phrases...)
}

func (r *rig) success(a reply, structured proposal.Value, phrases ...string) {
	r.t.Helper()
	if a.Result.IsError || a.Result.Content == nil || a.Result.StructuredContent != structured {
		r.t.Fatalf("this is no success with %s: %s", structured, a.body)
	}
	r.says(a, phrases...)
}

// ran checks every call that the upstream has had.
func (r *rig) ran(calls ...string) {
	r.t.Helper()
	if got := r.notes.Calls(); !slices.Equal(got, calls) {
		r.t.Fatalf("the upstream got %q, not %q", got, calls)
	}
}

func (r *rig) proposals() []*approval.Proposal {
	all, _, err := r.List(r.t.Context(), identity.System, gate.Query{})
	if err != nil {
		r.t.Fatal(err)
	}
	return all
}

func (r *rig) offered() (names []string) {
	for _, d := range r.post(r.t.Context(), "50s", `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`).Result.Tools {
		if _, own := ownTools[d.Name]; !own {
			names = append(names, d.Name)
		}
	}
	return names
}
