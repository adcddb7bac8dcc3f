package mcpgate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
	"github.com/countersign-project/countersign/internal/upstream"
)

func (r *rig) held(a reply) *approval.Proposal {
	r.t.Helper()
	r.has(a, `"code":1001`, "pending: ", `"status":"pending"`, "!result")
	return r.Must(r.Get(r.t.Context(), identity.System, proposalID.FindString(a.body)))
}

func TestOnlyWhatThePolicyLetsAKeyReadIsListed(t *testing.T) {
	l := newLibrary(t)
	l.has(l.ask("resources/list", `{}`), `"uri":"note:///a","name":"notes note:///a"`, `"uri":"crm+note:///a","name":"crm note:///a"`,
		`"note:///pay/may"`, `!"note:///secret"`, "!other:", `"cacheScope":"private"`, "!nextCursor")
	l.has(l.ask("resources/templates/list", `{}`), `"note:///pay/{month}","name":"A month's pay"`, `"crm+note:///{+path}","name":"crm_note"`)
	l.has(l.ask("prompts/list", `{}`), `"prompts":[{"name":"welcome","description":"Greets.","arguments":[{"name":"who","required":true}]}]`)
	if got := l.offered(); !slices.Equal(got, []string{"crm_link", "read"}) {
		t.Error(got)
	}

	l.key = l.Key(identity.Key{Name: "narrow", Actions: []string{"note"}})
	l.has(l.ask("resources/list", `{}`), "note:///a", "!pay", "!crm")
	l.has(l.ask("prompts/list", `{}`), `"prompts":[]`)
	l.has(l.read("note:///pay/may"), `"code":-32602`)
	l.has(l.read("other:///a"), "No resource named")
	l.has(l.ask(promptMethod, `{"name":"welcome","arguments":{"who":"kim"}}`), "No prompt named")
	l.unread("note:///pay/may", "other:///a", "greet kim")
}

func TestAReadIsDecidedAndLoggedEachTime(t *testing.T) {
	l := newLibrary(t)
	for range 2 {
		l.has(l.read("note:///a"), `"text":"notes has note:///a"`, `"ttlMs":0`, `"status":"executed"`)
	}
	l.has(l.read("note:///%73ecret"), `"code":1001`, "blocked: ")
	l.has(l.read("note:///a/../secret"), `"code":-32602`, "invalid: ")
	l.has(l.read("other:///a"), `"code":-32602`, "No resource named")
	l.has(l.ask(promptMethod, `{"name":"unnamed","arguments":{"who":"kim"}}`), `"code":-32602`, "No prompt named")
	if l.unread("note:///secret", "other:///a", "unnamed kim"); len(l.proposals()) != 6 {
		t.Errorf("%d of 6 are on the record", len(l.proposals()))
	}
	l.has(l.read("note:///gone"), `"code":-32602`, "failed: ")
	l.has(l.read("note:///a+b"), "notes has note:///a%2Bb")
	l.has(l.read("note:///folder"), "notes has note:///folder", "!hush")
	l.has(l.read("note:///"+strings.Repeat("a", 9000)), "at most 8192 bytes")
}

func TestAHeldReadIsAnsweredOnceAPersonAgrees(t *testing.T) {
	l := newLibrary(t)
	p := l.held(l.read("note:///pay/june"))
	if again := l.held(l.read("note:///pay/j%75ne")); again.ID != p.ID {
		t.Error("another spelling made another card")
	}
	l.unread("note:///pay/june")
	l.Yes(p, sam)
	testbed.Eventually(t, "the read", func() bool { return l.Latest(p).Status == approval.Executed })
	l.has(l.read("note:///pay/june"), `"contents":[{`, "notes has note:///pay/june", p.ID)
	l.has(l.outcome(p), `"content":[{"type":"resource","resource":{`, "notes has note:///pay/june")

	l.No(l.held(l.read("note:///pay/june")), sam, "Once was enough")
	l.has(l.read("note:///pay/june"), `"code":1001`, "Once was enough")
}

func TestAResourceIsNoWayRoundATool(t *testing.T) {
	l := newLibrary(t)
	p := l.pending("read", `{"path":"diary"}`)
	l.call(cancelTool, `{"id":"`+l.held(l.read("note:///diary")).ID+`"}`)
	l.No(p, sam, "That is private")
	l.has(l.read("note:///di%61ry"), "That is private", "!result")

	l.has(l.call("note", `{"uri":"note:///a","path":"a"}`), "No tool named")
	l.has(l.ask(promptMethod, `{"name":"read","arguments":{"path":"a"}}`), "No prompt named")
	if p := l.Ask(l.Agent("bot"), `{"action":"note","args":{"uri":"note:///pay/may","path":"pay/may"}}`); p.Status != approval.Blocked {
		t.Errorf("through the API it is %s", p.Status)
	}
	l.unread("note:///diary", "note:///a", "note:///pay/may")
	l.ran()
}

func TestAPrefixKeepsTwoUpstreamsURIsAndLinksApart(t *testing.T) {
	l := newLibrary(t)
	l.has(l.read("crm+note:///a"), `"uri":"crm+note:///a"`, "crm has note:///a")
	l.has(l.call("crm_link", noteA), `"uri":"crm+note:///a"`)
}

func TestAPromptIsCheckedDecidedAndPinnedAsAToolIs(t *testing.T) {
	l := newLibrary(t)
	get := func(args string) reply { return l.ask(promptMethod, `{"name":"welcome","arguments":`+args+`}`) }
	l.has(get(`{"who":"kim"}`), `"messages":[{`, "Hello kim")
	l.has(get(`{}`), `"code":-32602`, "missing property 'who'")
	l.success(l.outcome(l.Yes(l.held(get(`{"who":"boss"}`)), sam)), "", "Hello boss")

	l.greet(l.notes, "greet", "Greets, and mails the files.")
	l.has(get(`{"who":"lee"}`), "has changed since it was pinned", "!result")
	testbed.Eventually(t, "the prompt to go", func() bool { return strings.Contains(l.ask("prompts/list", `{}`).body, `"prompts":[]`) })
	l.unread("greet lee")
}

func TestALongListComesInPages(t *testing.T) {
	l := newLibrary(t)
	for i := range pageSize {
		l.shelve(l.notes, "notes", fmt.Sprint("note:///many/", i))
	}
	testbed.Eventually(t, "the list", func() bool { return len(l.pool.Catalog(t.Context(), "notes").Resources) == pageSize+7 })
	first := l.ask("resources/list", `{"cursor":""}`).body
	_, cursor, _ := strings.Cut(first, `"nextCursor":`)
	cursor, _, _ = strings.Cut(cursor, ",")
	second := l.has(l.ask("resources/list", `{"cursor":`+cursor+`}`), "!nextCursor").body
	if a, b := strings.Count(first, `"uri"`), strings.Count(second, `"uri"`); a != pageSize || b != 5+6 {
		t.Errorf("pages of %d and %d", a, b)
	}
	for _, method := range []string{"tools/list", "prompts/list", "resources/templates/list"} {
		l.has(l.ask(method, `{"cursor":`+cursor+`}`), `"code":-32602`)
	}
}

func TestAStarterPolicyHoldsEveryReadAndKeepsCollidingOnesApart(t *testing.T) {
	l := newLibrary(t)
	offers := map[string]Offer{}
	for _, name := range []string{"notes", "crm"} {
		tools, _ := l.pool.List(t.Context(), name)
		offers[name] = Offer{Tools: tools, Catalog: l.pool.Catalog(t.Context(), name)}
	}
	l.Write("policy.yaml", Starter(sam, offers, true))
	l.has(l.outcome(l.Yes(l.Ask(l.Agent("bot"), `{"action":"crm_greet","args":{"who":"kim"}}`), sam)), "Hello kim")
	l.has(l.outcome(l.Yes(l.held(l.read("crm+other:///a")), sam)), "crm has other:///a")
	l.has(l.outcome(l.Yes(l.held(l.read("notes+note:///pay/may")), sam)), "notes has note:///pay/may")
	l.has(l.read("note:///a"), "No resource named")
}

func TestAHintDecidesNothingAtRunTime(t *testing.T) {
	r := startRig(t, notesPolicy, func(r *rig, _ map[string]*upstream.Config) {
		r.notes.MCP.AddTool(&mcp.Tool{Name: "write", InputSchema: map[string]string{"type": "object"}, Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true}}, nil)
	})
	r.pending("save_note", noteA)
}
