package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/testbed"
)

// A workshop is a gateway on the generated policy, before the public filesystem and git servers. Its files are a repository.
type workshop struct {
	gateway
	*mcpClient
	t *testing.T
}

func openWorkshop(t *testing.T) workshop {
	w := workshop{gateway: gateway{Server: &testbed.Server{Dir: mcpExample(t)}}, t: t}
	server := filepath.Join(testbed.NodeModules(t), "@modelcontextprotocol", "server-filesystem", "dist", "index.js")
	w.write("../countersign.yaml", fmt.Sprintf("upstreams:\n  files: { command: [node, %q, files] }\n  git: { command: [%q, -m, mcp_server_git] }\n", server, testbed.Python(t)))
	w.git("init", "-b", "main")
	w.git("config", "user.name", "You")
	w.git("config", "user.email", "you@example.com")
	w.git("add", ".")
	w.git("commit", "-m", "Begin")
	// A busy machine may need longer than a preview gets by default.
	policy := w.run(t, "mcp", "policy", "--owner", "you@example.com")
	w.write("../policy.yaml", strings.ReplaceAll(policy, "        args: {", "        timeout: 30s\n        args: {")+"\n")
	w.gateway = startGateway(t, w.Dir)
	testbed.Eventually(t, "both upstreams", func() bool { return strings.Count(w.Log(), "an upstream is up") == 2 })
	w.mcpClient = w.connect(t, "bot", "node", filepath.Join(w.Dir, "client.mjs"), "stdio", "1", "--wait", "0s")
	return w
}

func (w workshop) write(name, text string) {
	if err := os.WriteFile(filepath.Join(w.Dir, "files", name), []byte(text), 0o600); err != nil {
		w.t.Fatal(err)
	}
}

func (w workshop) git(args ...string) string {
	cmd := exec.Command(testbed.Program(w.t, "git"), args...)
	cmd.Dir = filepath.Join(w.Dir, "files")
	out, err := cmd.CombinedOutput()
	if err != nil {
		w.t.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// ask makes a call as the agent, and checks the card that it leaves.
func (w workshop) ask(tool, args string, cardSays ...string) (id string) {
	w.t.Helper()
	id = w.expect(tool, args, true, "pending:")
	shown, err := w.reviewer.Card(w.t.Context(), id)
	if err != nil {
		w.t.Fatal(err)
	}
	for _, want := range cardSays {
		if !strings.Contains(shown.Text, want) {
			w.t.Errorf("the card of %s lacks %q:\n%s", tool, want, shown.Text)
		}
	}
	return id
}

func (w workshop) runs(id, result string) {
	w.t.Helper()
	w.approve(w.t, id)
	w.expect("countersign_wait", `{"id":"`+id+`"}`, false, result)
}

func (w workshop) goesStale(id string) {
	w.t.Helper()
	w.approve(w.t, id)
	w.expect("countersign_wait", `{"id":"`+id+`"}`, true, "has changed while it waited")
}

func TestTheGeneratedPolicyPreviewsThePublicServers(t *testing.T) {
	t.Parallel()
	w := openWorkshop(t)
	w.previewsFiles()
	w.previewsGit()
	w.previewsBytes()
	w.keepsToANo()
}

func (w workshop) previewsFiles() {
	var sixty strings.Builder
	for i := range 60 {
		fmt.Fprintf(&sixty, "line %d\n", i+1)
	}
	w.write("plan.txt", sixty.String())
	const write = `{"path":"plan.txt","content":"one\ntwo\n"}`
	id := w.ask("write_file", write, "How “plan.txt” would change:\n  ! This overwrites everything that is there now: it replaces 60 lines with 2.", "| - line 1\n", "| - line 60\n  | + one\n  | + two\n")
	w.write("plan.txt", sixty.String()+"added meanwhile\n")
	if w.goesStale(id); !strings.HasSuffix(w.file("plan.txt"), "added meanwhile\n") {
		w.t.Fatalf("the change is lost: %q", w.file("plan.txt"))
	}
	w.runs(w.ask("write_file", write, "replaces 61 lines with 2", "- added meanwhile"), "Successfully wrote")

	const edit = `{"path":"plan.txt","edits":[{"oldText":"two","newText":"three"}]}`
	id = w.ask("edit_file", edit, "|   one\n  | - two\n  | + three\n")
	w.write("plan.txt", "zero\ntwo\n")
	w.goesStale(id)
	w.runs(w.ask("edit_file", edit), "+three")

	// Two writes are approved on the same preview, and only one may run.
	first := w.ask("write_file", `{"path":"new.txt","content":"first"}`, "Nothing is there yet")
	second := w.ask("write_file", `{"path":"./new.txt","content":"second"}`, "Nothing is there yet")
	w.runs(first, "Successfully wrote")
	w.goesStale(second)

	w.ask("write_file", `{"path":".git","content":"a"}`, "This preview failed", "EISDIR")
	w.ask("move_file", `{"source":"new.txt","destination":"plan.txt"}`, "Something is there already")
	id = w.ask("move_file", `{"source":"new.txt","destination":"moved.txt"}`, "size: 5", "Nothing is there yet")
	w.file("new.txt") // reading is no change
	w.runs(id, "Successfully moved")
	w.runs(w.ask("create_directory", `{"path":"drafts"}`, "Nothing is there."), "Successfully created")
}

func (w workshop) previewsGit() {
	in := func(more string) string {
		return fmt.Sprintf(`{"repo_path":%q%s}`, filepath.Join(w.Dir, "files"), more)
	}
	w.runs(w.ask("git_create_branch", in(`,"branch_name":"old"`), "* main"), "Created branch")
	w.write("notes.txt", "Shipped\n")
	w.runs(w.ask("git_add", in(`,"files":["notes.txt"]`), "@ File notes.txt", "+ Shipped", "plan.txt"), "staged")

	commit := in(`,"message":"Note it"`)
	id := w.ask("git_commit", commit, "In 1 file", "+ Shipped", "* main")
	w.git("add", "plan.txt")
	if w.goesStale(id); w.git("rev-list", "--count", "HEAD") != "1" {
		w.t.Fatal("it committed what nobody saw")
	}
	reset := w.ask("git_reset", in(""), "no longer be staged", "In 2 files")
	w.runs(w.ask("git_commit", commit, "In 2 files", "+ three"), "committed")
	w.goesStale(reset)
	w.runs(w.ask("git_checkout", in(`,"branch_name":"old"`), "@ File plan.txt", "On branch main"), "Switched")
}

func (w workshop) previewsBytes() {
	w.write("data.bin", "\xff\xfe\x80A")
	id := w.ask("write_file", `{"path":"data.bin","content":"a"}`, "not UTF-8 text")
	w.write("data.bin", "\xfd\xfc\x81A")
	w.goesStale(id)

	w.write("menu.txt", "caf\xe9\ntea\n")
	w.ask("edit_file", `{"path":"menu.txt","edits":[{"oldText":"tea","newText":"milk"}]}`, "not UTF-8 text", "will damage")
	w.write("sign.svg", "\ufffd\ntea\n")
	w.ask("edit_file", `{"path":"sign.svg","edits":[{"oldText":"tea","newText":"milk"}]}`, "- tea")
}

func (w workshop) keepsToANo() {
	id := w.ask("write_file", `{"path":"keep","content":"x"}`, "Write file: keep")
	if _, err := w.reviewer.Decline(w.t.Context(), id, "Leave it.", false); err != nil {
		w.t.Fatal(err)
	}
	for _, path := range []string{"keep", "./keep", "../files/keep", filepath.Join(w.Dir, "files") + "//drafts/../keep"} {
		w.expect("write_file", fmt.Sprintf(`{"path":%q,"content":"x\n"}`, path), true, "Leave it.")
		w.expect("edit_file", fmt.Sprintf(`{"path":%q,"edits":[]}`, path), true, "Leave it.")
		w.expect("move_file", fmt.Sprintf(`{"source":%q,"destination":"a"}`, path), true, "Leave it.")
		w.expect("move_file", fmt.Sprintf(`{"source":"a","destination":%q}`, path), true, "Leave it.")
	}
	shown, err := w.reviewer.Card(w.t.Context(), w.ask("move_file", `{"source":"drafts/keep","destination":"kept"}`))
	if err != nil || strings.Contains(shown.Text, "same effect") {
		w.t.Errorf("another file: %v\n%+v", err, shown)
	}
}
