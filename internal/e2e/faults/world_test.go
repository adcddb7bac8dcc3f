package faults

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/testbed"
)

const policy = `
version: 1
owners: { lead: sam@shop.example }
max_waiting: 100000
actions:
  refund: { tier: review, target: order, fields: { order: { from: any } } }
  credit: { tier: auto, target: order, fields: { order: { from: any } } }
  by_agent: { tier: review, target: order, grant_for: 15s, fields: { order: { from: any } } }
  both: { steps: [refund, credit] }
`

// maxRunning is how many runs a node has in flight at most.
const maxRunning = 4

// A world is some nodes of the real program, and a destination that counts what reaches it.
type world struct {
	t               *testing.T
	nodes           []*testbed.Server
	database        []string // flags
	agent, reviewer string   // keys

	mu      sync.Mutex
	effects map[string]int // by order
	// around, if set, is given each request's order and the function that has its effect.
	around func(order string, effect func())
}

func newWorld(t *testing.T, nodes int, database string) *world {
	w := &world{t: t, effects: map[string]int{}}
	destination := httptest.NewServer(http.HandlerFunc(w.receive))
	t.Cleanup(destination.Close)
	if database != "" {
		w.database = []string{"--database", database}
	}
	config := fmt.Sprintf("max_running: %d\nexecutors: { refund: { http: { url: %q } }, credit: { http: { url: %[2]q } } }\n", maxRunning, destination.URL)
	for range nodes {
		dir := t.TempDir()
		for name, text := range map[string]string{"policy.yaml": policy, "countersign.yaml": config} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		w.nodes = append(w.nodes, testbed.Serve(t, dir, w.database...))
	}
	w.agent, w.reviewer = w.run("key", "create", "bot"), w.run("key", "create", "sam", "--reviewer", "sam@shop.example")
	return w
}

func (w *world) receive(_ http.ResponseWriter, r *http.Request) {
	var body struct{ Args struct{ Order string } }
	if json.NewDecoder(r.Body).Decode(&body) != nil {
		return // the node died half way through its request
	}
	w.mu.Lock()
	around := w.around
	w.mu.Unlock()
	if effect := func() { w.affect(body.Args.Order) }; around == nil {
		effect()
	} else {
		around(body.Args.Order, effect)
	}
}

func (w *world) affect(order string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.effects[order]++
}

func (w *world) count(order string) int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.effects[order]
}

func (w *world) intercept(around func(order string, effect func())) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.around = around
}

// run runs a command in the first node's folder, and expects it to succeed.
func (w *world) run(args ...string) string {
	w.t.Helper()
	stdout, stderr, code := testbed.Run(w.t, w.nodes[0].Dir, append(args, w.database...)...)
	if code != 0 {
		w.t.Fatalf("%v exits with %d\n%s%s", args, code, stdout, stderr)
	}
	return strings.TrimSpace(stdout)
}

func (w *world) clients(node int) (agent, reviewer *client.Client) {
	url := w.nodes[node].URL
	return &client.Client{URL: url, Key: w.agent}, &client.Client{URL: url, Key: w.reviewer}
}

func request(action, order string) client.Request {
	return client.Request{Action: action, Args: map[string]string{"order": order}}
}
