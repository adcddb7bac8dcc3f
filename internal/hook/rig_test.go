package hook_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/testbed"
)

var agents = []string{"claude", "codex", "gemini"}

// A rig is the real program serving a policy, and the hook as a process of its own.
type rig struct {
	t        testing.TB
	url, key string
	reviewer *client.Client
}

func printed(t testing.TB, dir string, args ...string) string {
	t.Helper()
	out, errOut, code := testbed.Run(t, dir, args...)
	if code != 0 {
		t.Fatalf("%v: exit %d: %s%s", args, code, out, errOut)
	}
	return strings.TrimSpace(out)
}

func project(t testing.TB, policy string) string {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "policy.yaml"), []byte(policy), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func starter(t testing.TB, agent string) string {
	return printed(t, ".", "hook", "policy", agent, "--owner", "kim@shop.example", "--root", "/shop")
}

func serve(t testing.TB, policy string, keyFlags ...string) *rig {
	dir := project(t, policy)
	r := &rig{t: t, key: printed(t, dir, append([]string{"key", "create", "coder"}, keyFlags...)...)}
	r.reviewer = &client.Client{Key: printed(t, dir, "key", "create", "kim", "--reviewer", "kim@shop.example")}
	r.url = testbed.Serve(t, dir).URL
	r.reviewer.URL = r.url
	return r
}

func event(tool, input string) string {
	return `{"session_id":"s","cwd":"/shop","tool_use_id":"same","tool_name":"` + tool + `","tool_input":` + input + `}`
}

func bash(command string) string {
	input, _ := json.Marshal(map[string]string{"command": command})
	return event("Bash", string(input))
}

type run struct {
	t           testing.TB
	cmd         *exec.Cmd
	input       string
	out, errOut bytes.Buffer
}

func (r *rig) command(input, program string, args ...string) *run {
	h := &run{t: r.t, cmd: exec.Command(program, args...), input: input}
	h.cmd.Env = []string{"COUNTERSIGN_URL=" + r.url, "COUNTERSIGN_KEY=" + r.key, "PATH=" + filepath.Dir(testbed.Binary(r.t))}
	h.cmd.Stdin, h.cmd.Stdout, h.cmd.Stderr = strings.NewReader(input), &h.out, &h.errOut
	return h
}

func (h *run) start() *run {
	if err := h.cmd.Start(); err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(func() { _ = h.cmd.Process.Kill() })
	return h
}

func (r *rig) hook(input string, args ...string) *run {
	return r.command(input, testbed.Binary(r.t), append([]string{"hook"}, args...)...).start()
}

func (h *run) exit() int {
	_ = h.cmd.Wait() // the status is the answer
	return h.cmd.ProcessState.ExitCode()
}

// denies expects the one refusal that every agent obeys.
func (h *run) denies(because string) {
	h.t.Helper()
	if code := h.exit(); code != 2 || h.out.Len() > 0 || !strings.Contains(h.errOut.String(), because) {
		h.t.Errorf("%v on %.150s: exit %d, output %q, error %q; want a denial with %q", h.cmd.Args[1:], h.input, code, &h.out, &h.errOut, because)
	}
}

func (h *run) passes() string {
	h.t.Helper()
	if code := h.exit(); code != 0 || h.errOut.Len() > 0 {
		h.t.Errorf("%v on %.150s: exit %d: %s", h.cmd.Args[1:], h.input, code, &h.errOut)
	}
	return h.out.String()
}

func (r *rig) all(status client.Status) (all []*client.Proposal) {
	for p, err := range r.reviewer.List(r.t.Context(), status) {
		if err != nil {
			r.t.Fatal(err)
		}
		all = append(all, p)
	}
	return all
}

// card returns the one proposal that waits, once there is one.
func (r *rig) card() *client.Proposal {
	r.t.Helper()
	for end := time.Now().Add(30 * time.Second); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
		if waiting := r.all(client.Pending); len(waiting) == 1 {
			return waiting[0]
		}
	}
	r.t.Fatalf("%d proposals wait, want 1", len(r.all(client.Pending)))
	return nil
}

func (r *rig) must(p *client.Proposal, err error) *client.Proposal {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
	return p
}

func (r *rig) approve(p *client.Proposal) { r.must(r.reviewer.Approve(r.t.Context(), p.ID, p.Digest)) }

func (r *rig) decline(p *client.Proposal) {
	r.must(r.reviewer.Decline(r.t.Context(), p.ID, "We need it.", false))
}
