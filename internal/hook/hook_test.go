package hook_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/hook"
	"github.com/countersign-project/countersign/internal/testbed"
)

const (
	head     = "version: 1\nowners: { developer: kim@shop.example }\nactions:\n"
	open     = head + "  Bash: { tier: auto, fields: { command: {} } }"
	reviewed = head + "  Bash: { tier: review, approver: developer, target: command, fields: { command: {} } }"
)

func TestEveryFaultDeniesWhatThePolicyWouldPass(t *testing.T) {
	r := serve(t, open)
	impostor := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "{}") }))
	defer impostor.Close()
	for _, agent := range agents {
		if out := r.hook(bash("ls"), agent).passes(); out != "" {
			t.Errorf("%s is told %s, which overrides its own permissions", agent, out)
		}
		(&rig{t: t, url: "http://" + testbed.FreeAddress(t), key: r.key}).hook(bash("ls"), agent).denies("could not be asked")
		(&rig{t: t, url: impostor.URL, key: r.key}).hook(bash("ls"), agent).denies("did not approve")
		(&rig{t: t, url: r.url, key: "wrong"}).hook(bash("ls"), agent).denies("unauthenticated")
		(&rig{t: t, url: r.url}).hook(bash("ls"), agent).denies("COUNTERSIGN_KEY")
		r.hook("\x00garbage", agent).denies("not a JSON object")
	}
	for input, because := range map[string]string{
		"": "not a JSON object", bash("ls") + "{}": "not a JSON object", "null": "tool_name", event("", "{}"): "tool_name", event("Bash", `"ls"`): "tool_input",
		strings.Replace(bash("ls"), "/shop", "shop", 1):    "cwd",
		event("Bash", `{"command":"ls","command":"rm x"}`): "invalid_request", event("Other", "{}"): "no action", bash(strings.Repeat("a", 1<<20)): "1 MiB",
	} {
		r.hook(input, "claude").denies(because)
	}
	r.hook(bash("ls")).denies("name one coding agent")
	r.hook(bash("ls"), "cursor").denies("not a coding agent")
	r.hook(bash("ls"), "claude", "--wiat", "1s").denies("unknown flag")
	if used := r.all(client.Redeemed); len(used) != len(agents) {
		t.Errorf("the log has %d calls, want %d", len(used), len(agents))
	}
}

type panicking struct{}

func (panicking) Read([]byte) (int, error) { panic("broken") }

func TestAPanicDenies(t *testing.T) {
	if _, err := (hook.Agent{}).Answer(t.Context(), &client.Client{}, panicking{}); err == nil || !strings.Contains(err.Error(), "broken") {
		t.Errorf("got %v", err)
	}
}

func TestTheDeadlineDeniesWhenInputOrTheServerHangs(t *testing.T) {
	release := make(chan struct{})
	silent := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-release }))
	defer silent.Close()
	defer close(release)
	r := &rig{t: t, url: silent.URL, key: "any"}
	r.hook(bash("ls"), "gemini", "--wait", "100ms").denies("deadline")

	endless, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	h := r.command("", testbed.Binary(t), "hook", "codex", "--wait", "100ms")
	h.cmd.Stdin = endless
	h.start().denies("deadline")
}

func TestASignalDenies(t *testing.T) {
	r := serve(t, reviewed)
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		h := r.hook(bash("make "+signal.String()), "claude")
		p := r.card()
		_, _ = h.cmd.Process.Signal(signal), h.cmd.Process.Signal(signal)
		h.denies("did not run")
		r.decline(p)
	}
}

func TestARetryFindsTheWaitingProposalAndItsApprovalPassesOneCall(t *testing.T) {
	r := serve(t, reviewed)
	first := r.hook(bash("make"), "codex", "--wait", "2s")
	p := r.card()
	first.denies(p.URL)
	r.approve(p)

	twins := []*run{r.hook(bash("make"), "codex", "--wait", "1s"), r.hook(bash("make"), "codex", "--wait", "1s")}
	if a, b := twins[0].exit(), twins[1].exit(); a+b != 2 || a == b {
		t.Errorf("the two calls exit with %d and %d: %s%s", a, b, &twins[0].errOut, &twins[1].errOut)
	}
	if now := r.must(r.reviewer.Get(t.Context(), p.ID)); now.Status != client.Redeemed {
		t.Errorf("the first proposal is %s", now.Status)
	}
	again := r.hook(bash("make"), "codex")
	r.decline(r.card())
	again.denies("We need it.")
}

func TestAnApprovalIsToldInEachAgentsForm(t *testing.T) {
	r := serve(t, reviewed)
	for agent, want := range map[string]string{
		"claude": `{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"Approved by kim@shop.example."}}`,
		"codex":  "", "gemini": "",
	} {
		h := r.hook(bash("make <a >b && echo é"), agent)
		r.approve(r.card())
		if got := h.passes(); got != want {
			t.Errorf("%s is told %s", agent, got)
		}
	}
}

func TestAnEditNeverRunsAsTheOriginal(t *testing.T) {
	r := serve(t, reviewed)
	edit := func(command string) {
		p := r.card()
		r.approve(r.must(r.reviewer.Edit(t.Context(), p.ID, client.Change{Digest: p.Digest, Args: map[string]string{"command": command}})))
	}
	for _, agent := range agents {
		original := bash("rm -r " + agent)
		h := r.hook(original, agent)
		edit("ls " + agent)
		h.denies(`{"command":"ls ` + agent + `"}`)
		r.hook(original, agent).denies("a person changed it")
		r.hook(bash("ls "+agent), agent, "--wait", "10s").passes()
	}
}

func BenchmarkHookProcess(b *testing.B) {
	r := serve(b, starter(b, "claude"))
	for b.Loop() {
		r.hook(bash("git status && ls -la | head"), "claude").passes()
	}
}
