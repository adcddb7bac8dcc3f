package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestAnOperatorWatchesBacksUpRestoresAndMoves(t *testing.T) {
	t.Parallel()
	url, dir := testbed.Postgres(t), t.TempDir()
	run := func(code int, want string, args ...string) string {
		t.Helper()
		stdout, stderr, got := testbed.Run(t, dir, args...)
		if got != code || !strings.Contains(stdout+stderr, want) {
			t.Fatalf("%v exits with %d\n%s%s", args, got, stdout, stderr)
		}
		return strings.TrimSpace(stdout)
	}
	run(0, "", "init", "support", ".")
	key := run(0, "cs_", "key", "create", "bot")
	// lookUp proposes on a server, and returns its metrics.
	lookUp := func(server *testbed.Server) string {
		t.Helper()
		agent := &client.Client{URL: server.URL, Key: key}
		if _, err := agent.Propose(t.Context(), client.Request{Action: "lookup_order", Args: map[string]string{"order_id": "1"}}); err != nil {
			t.Fatal(err)
		}
		prometheus := testbed.NewVisitor(t, server.URL)
		prometheus.Header.Set("Authorization", "Bearer "+key)
		return prometheus.Get("/metrics").Body
	}
	shows := func(metrics string, lines ...string) {
		t.Helper()
		for _, line := range lines {
			if !strings.Contains(metrics, line+"\n") {
				t.Fatalf("no %s in\n%s", line, metrics)
			}
		}
	}

	server := testbed.Serve(t, dir)
	shows(lookUp(server), `countersign_proposals_total{action="lookup_order",verdict="send"} 1`, "countersign_paused 0",
		`countersign_http_request_seconds_count{code="201",route="POST /v1/proposals"} 1`)
	run(0, "monday.db", "backup", "monday.db")
	lookUp(server)
	run(2, "not empty", "restore", "monday.db")
	server.Stop()

	files, _ := filepath.Glob(filepath.Join(dir, ".countersign", "countersign.db*"))
	for _, file := range files {
		if !strings.HasSuffix(file, ".checkpoint") && os.Remove(file) != nil {
			t.Fatal("cannot lose", file)
		}
	}
	run(0, "since the backup: 1.", "restore", "monday.db")
	run(0, "", "audit", "verify")

	run(0, "Moved.", "move", url)
	run(2, "moved to PostgreSQL", "serve", "--listen", "127.0.0.1:0")
	shows(lookUp(testbed.Serve(t, dir, "--database", url)), "countersign_paused 1", `countersign_waiting{place="unknown"} 1`, "countersign_problems 0")
	run(0, "", "audit", "verify", "--database", url)
	run(0, "countersign ", "version")
	run(0, "complete ", "completion", "bash")
}
