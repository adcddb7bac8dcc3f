package e2e

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/testbed"
)

// A gateway is the real program serving examples/mcp, before the reference filesystem server.
type gateway struct {
	*testbed.Server
	reviewer *client.Client
}

// mcpExample copies the example. Beside the installed packages, its npx downloads nothing.
func mcpExample(t *testing.T) (dir string) {
	modules, dir := testbed.NodeModules(t), t.TempDir()
	script, err := os.ReadFile("testdata/mcp_client.mjs")
	err = errors.Join(err, os.CopyFS(dir, os.DirFS("../../examples/mcp")),
		os.Symlink(modules, filepath.Join(dir, "node_modules")), os.WriteFile(filepath.Join(dir, "client.mjs"), script, 0o600))
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func startGateway(t *testing.T, dir string) gateway {
	g := gateway{Server: testbed.Serve(t, dir)}
	g.reviewer = &client.Client{URL: g.URL, Key: g.run(t, "key", "create", "you", "--reviewer", "you@example.com")}
	g.awaitUpstream(t)
	return g
}

func (g gateway) awaitUpstream(t *testing.T) {
	testbed.Eventually(t, "the upstream", func() bool { return strings.Contains(g.Log(), "an upstream is up") })
}

func (g gateway) run(t *testing.T, args ...string) string {
	t.Helper()
	stdout, stderr, code := testbed.Run(t, g.Dir, args...)
	if code != 0 {
		t.Fatalf("%v exits with %d\n%s%s", args, code, stdout, stderr)
	}
	return strings.TrimSpace(stdout)
}

// command runs as a new agent of that name.
func (g gateway) command(t *testing.T, agent string, argv ...string) *exec.Cmd {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Stderr = t.Output()
	cmd.Env = append(os.Environ(), "COUNTERSIGN_URL="+g.URL, "COUNTERSIGN_KEY="+g.run(t, "key", "create", agent),
		"PATH="+filepath.Dir(testbed.Binary(t))+string(os.PathListSeparator)+os.Getenv("PATH"))
	return cmd
}

func (g gateway) file(name string) string {
	text, _ := os.ReadFile(filepath.Join(g.Dir, "files", name))
	return string(text)
}

// cards returns an agent's proposals that needed a person.
func (g gateway) cards(t *testing.T, agent string) (cards []*client.Proposal) {
	for p, err := range g.reviewer.List(t.Context(), "") {
		if err != nil {
			t.Fatal(err)
		}
		if p.Agent == agent && p.Verdict == "queue_review" {
			cards = append(cards, p)
		}
	}
	return cards
}

func (g gateway) approve(t *testing.T, id string) {
	t.Helper()
	p, err := g.reviewer.Get(t.Context(), id)
	if err == nil {
		_, err = g.reviewer.Approve(t.Context(), id, p.Digest)
	}
	if err == nil {
		_, err = g.reviewer.WaitEnded(t.Context(), id)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// An mcpClient is one of the scripts in testdata, connected.
type mcpClient struct {
	Tools   []string
	Version string

	t       *testing.T
	calls   *json.Encoder
	answers *json.Decoder
}

func (g gateway) connect(t *testing.T, agent string, argv ...string) *mcpClient {
	cmd := g.command(t, agent, argv...)
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := errors.Join(in.Close(), cmd.Wait()); err != nil {
			t.Error(err)
		}
	})
	c := &mcpClient{t: t, calls: json.NewEncoder(in), answers: json.NewDecoder(out)}
	if err := c.answers.Decode(c); err != nil {
		t.Fatal(err)
	}
	return c
}

var mcpProposal = regexp.MustCompile(`p_[0-9a-f]{32}`)

// expect makes a call, and returns the first id in its text. Unless it expects
// "pending", it follows that answer as a model is told to.
func (c *mcpClient) expect(tool, args string, isError bool, says string) (id string) {
	c.t.Helper()
	var result struct {
		Content []struct{ Text string }
		IsError bool
	}
	if err := errors.Join(c.calls.Encode(map[string]any{"name": tool, "arguments": json.RawMessage(args)}), c.answers.Decode(&result)); err != nil {
		c.t.Fatalf("%s: %v", tool, err)
	}
	text := ""
	for _, block := range result.Content {
		text += block.Text
	}
	if id = mcpProposal.FindString(text); says != "pending:" && strings.HasPrefix(text, "pending:") && strings.Contains(text, "is approved as") {
		return c.expect("countersign_wait", `{"id":"`+id+`"}`, isError, says)
	}
	if result.IsError != isError || !strings.Contains(text, says) {
		c.t.Fatalf("%s %s: got %+v, and want %q", tool, args, result, says)
	}
	return id
}
