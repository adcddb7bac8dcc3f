package e2e

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/countersign-project/countersign/internal/testbed"
)

// ask sends a client one of its script's other requests, and returns the first id in the answer.
func (c *mcpClient) ask(request string, says ...string) (id string) {
	c.t.Helper()
	var answer json.RawMessage
	if err := errors.Join(c.calls.Encode(json.RawMessage(request)), c.answers.Decode(&answer)); err != nil {
		c.t.Fatalf("%s: %v", request, err)
	}
	for _, phrase := range says {
		if !strings.Contains(string(answer), phrase) {
			c.t.Fatalf("%s: %q is not in %s", request, phrase, answer)
		}
	}
	return mcpProposal.FindString(string(answer))
}

func TestTheOfficialClientsGetResourcesPromptsAndProgressFromTheReferenceServer(t *testing.T) {
	t.Parallel()
	python, g := testbed.Python(t), gateway{Server: &testbed.Server{Dir: mcpExample(t)}}
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(g.Dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("countersign.yaml", `upstreams: { demo: { command: [node, node_modules/@modelcontextprotocol/server-everything/dist/index.js, stdio] } }`)
	starter := g.run(t, "mcp", "policy", "--owner", "you@example.com", "--auto-read-only")
	if !strings.Contains(starter, "# Left out: the tool simulate-research-query runs only as a task") {
		t.Error(starter)
	}
	write("policy.yaml", starter)
	g.run(t, "lint", "--strict")
	g = startGateway(t, g.Dir)

	script := filepath.Join(g.Dir, "client.mjs")
	var clients, beforeTheEdit sync.WaitGroup
	defer clients.Wait()
	for name, argv := range map[string][]string{
		"python-http":         {python, "testdata/mcp_client.py", "http", "auto"},
		"python-stdio-legacy": {python, "testdata/mcp_client.py", "stdio", "legacy"},
		"typescript-1-http":   {"node", script, "http", "1"},
		"typescript-2-stdio":  {"node", script, "stdio", "2"},
	} {
		beforeTheEdit.Add(1)
		clients.Go(func() {
			ready := sync.OnceFunc(beforeTheEdit.Done)
			defer ready()
			t.Run(name, func(t *testing.T) {
				c := g.connect(t, name, argv...)
				if slices.Contains(c.Tools, "simulate-research-query") {
					t.Error(c.Tools)
				}
				c.ask(`{"list":true}`, "demo://resource/static/document/features.md", "demo://resource/dynamic/text/{resourceId}", "args-prompt")
				c.ask(`{"slow":{"name":"trigger-long-running-operation","arguments":{"duration":3.2,"steps":4}}}`, `"progress":[1,2,3`, "operation completed")
				for request, says := range map[string]string{
					`{"read":"demo://resource/dynamic/text/7"}`:                     "Resource 7",
					`{"prompt":{"name":"args-prompt","arguments":{"city":"Oslo"}}}`: "weather in Oslo",
				} {
					g.approve(t, c.ask(request, `"code":1001`, "pending:"))
					c.ask(request, says)
				}
				c.ask(`{"read":"demo://resource/session/other"}`, `"code":-32602`)
				if ready(); argv[0] == "node" {
					c.ask(`{"changed":true}`, `"say"`)
				}
			})
		})
	}
	beforeTheEdit.Wait()
	write("policy.yaml", strings.Replace(starter, "  echo:\n    tool:\n", "  say:\n    tool:\n      name: echo\n", 1))
}
