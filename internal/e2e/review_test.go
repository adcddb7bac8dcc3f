package e2e

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestAReviewerAnswersFromATerminalAndTheExecutorGetsNumbersUnchanged(t *testing.T) {
	posted := make(chan string, 2)
	destination := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		posted <- string(body)
	}))
	defer destination.Close()
	dir := t.TempDir()
	run := func(code int, args ...string) string {
		t.Helper()
		stdout, stderr, got := testbed.Run(t, dir, args...)
		if got != code {
			t.Fatalf("%v exits with %d\n%s%s", args, got, stdout, stderr)
		}
		return stdout
	}
	run(0, "init", "support", ".")
	if err := os.WriteFile(filepath.Join(dir, "countersign.yaml"), []byte("executors: { update_setting: { http: { url: '"+destination.URL+"' } } }"), 0o600); err != nil {
		t.Fatal(err)
	}
	agent := &client.Client{Key: strings.TrimSpace(run(0, "key", "create", "bot"))}
	agent.URL = testbed.Serve(t, dir).URL
	t.Setenv("COUNTERSIGN_URL", agent.URL)
	t.Setenv("COUNTERSIGN_KEY", strings.TrimSpace(run(0, "key", "create", "pia", "--reviewer", "pia@shop.example")))

	const value = `{"id":1234567890123456789,"note":"\u001b[2J","rate":4.20}`
	propose := func(setting string) string {
		p, err := agent.Propose(t.Context(), client.Request{Action: "update_setting", Args: map[string]any{"setting": setting, "value": json.RawMessage(value)}})
		if err != nil {
			t.Fatal(err)
		}
		return p.ID
	}
	yes, no := propose("one"), propose("other")
	shown := run(0, "review", "list") + run(0, "review", "show", yes)
	if !strings.Contains(shown, no) || !strings.Contains(shown, "1234567890123456789") || !strings.Contains(shown, "4.20") || strings.Contains(shown, "\x1b") {
		t.Fatal(shown)
	}
	run(2, "review", "approve", yes)
	run(1, "review", "approve", yes, "sha256:0")
	run(0, "review", "decline", no, "Not", "today.")

	run(0, "pause", "an", "incident")
	run(0, strings.Fields(regexp.MustCompile(`review approve .*`).FindString(shown))...)
	if p, err := agent.Get(t.Context(), yes); err != nil || p.Status != client.Approved {
		t.Fatalf("in a pause: %+v, %v", p, err)
	}
	run(0, "resume")
	if p, err := agent.WaitEnded(t.Context(), yes); err != nil || p.Status != client.Executed || len(posted) != 1 {
		t.Fatalf("%+v, %v, after %d posts", p, err, len(posted))
	}
	if body := <-posted; !strings.Contains(body, value) {
		t.Fatal(body)
	}

	run(0, "key", "revoke", "bot")
	if _, err := agent.Get(t.Context(), yes); err == nil || !strings.Contains(run(0, "key", "list"), "revoked") {
		t.Fatal("the key still works")
	}
}
