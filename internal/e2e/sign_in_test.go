package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/testbed"
)

func TestANewcomerSignsInByDoingWhatServeSays(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	policy := "version: 1\nowners: { lead: sam@shop.test }\nactions:\n  refund: { tier: review, approver: lead }\n"
	if err := os.WriteFile(filepath.Join(dir, "policy.yaml"), []byte(policy), 0o644); err != nil {
		t.Fatal(err)
	}
	server := testbed.Serve(t, dir)
	testbed.Eventually(t, "the advice", func() bool { return strings.Contains(server.Log(), "msg=serving") })
	_, advice, _ := strings.Cut(server.Log(), "  countersign ")
	command, _, _ := strings.Cut(advice, "\n")
	link, stderr, code := testbed.Run(t, t.TempDir(), strings.Fields(command)...)
	if code != 0 || !strings.HasPrefix(link, server.URL+"/") {
		t.Fatalf("%q printed %q %s", command, link, stderr)
	}

	sam := testbed.NewVisitor(t, server.URL)
	sam.Spend(link)
	if strings.Contains(server.Log(), link[strings.Index(link, "=")+1:len(link)-1]) {
		t.Error("the link is in the server's output")
	}
	server.Kill()
	server.Start()
	if page := sam.Get("/"); page.Status != http.StatusOK {
		t.Fatalf("after a crash the queue answers %d", page.Status)
	}
	testbed.Run(t, dir, "sign-out", "Sam@shop.test")
	if page := sam.Get("/"); page.Location != "/sign-in" {
		t.Errorf("after sign-out the queue answers %d", page.Status)
	}
}
