package app_test

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/doctor"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/store"
	"github.com/countersign-project/countersign/internal/testbed"
)

const refundPolicy = `version: 1
owners: { lead: sam@shop.test }
actions:
  refund: { tier: review, approver: lead, fields: { charge: {} } }
`

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// projectOf writes a project, and reads its configuration.
func projectOf(t *testing.T, policy, settings string) *config.Config {
	t.Helper()
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, config.PolicyFile), []byte(policy), 0o644))
	if settings != "" {
		check(t, os.WriteFile(filepath.Join(dir, config.File), []byte(settings), 0o644))
	}
	c, err := config.Load(dir)
	check(t, err)
	c.Listen = "127.0.0.1:0"
	return c
}

func listenOn(t *testing.T, c *config.Config) *app.Server {
	t.Helper()
	s, err := app.Listen(t.Context(), c, app.Options{})
	check(t, err)
	return s
}

// serveUntilStopped serves until stop, or the end of the test.
func serveUntilStopped(t *testing.T, s *app.Server) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() { ended <- s.Serve(ctx) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			t.Errorf("serving: %v", err)
		}
	})
	t.Cleanup(stop)
	return stop
}

func statusAt(client *http.Client, url string) int {
	resp, err := client.Get(url)
	if err != nil {
		return 0
	}
	defer resp.Body.Close()
	return resp.StatusCode
}

func TestAFolderWithOnlyAPolicyIsServed(t *testing.T) {
	t.Parallel()
	s := listenOn(t, projectOf(t, refundPolicy, ""))
	stop := serveUntilStopped(t, s)
	for _, route := range []string{"/healthz", "/readyz"} {
		if status := statusAt(http.DefaultClient, s.URL+route); status != http.StatusOK {
			t.Errorf("%s answers %d", route, status)
		}
	}
	if stop(); statusAt(http.DefaultClient, s.URL+"/healthz") != 0 {
		t.Error("it still answers")
	}
	if info, err := os.Stat(s.Config.State()); err != nil || info.Mode().Perm() != 0o700 {
		t.Errorf("the state folder: %v, %v", info, err)
	}
}

func TestANodeIsUnreadyWhileItsDatabaseIsDown(t *testing.T) {
	t.Parallel()
	database := testbed.StartPostgres(t)
	s := listenOn(t, projectOf(t, refundPolicy, fmt.Sprintf("database: %q", database.Database(t))))
	var worked atomic.Bool
	s.Jobs()["probe"] = store.Handler{Every: time.Second, Do: func(context.Context, gate.Job) error { worked.Store(true); return nil }}
	database.Stop()
	serveUntilStopped(t, s)
	ready := func() int { return statusAt(http.DefaultClient, s.URL+"/readyz") }
	if ready, alive := ready(), statusAt(http.DefaultClient, s.URL+"/healthz"); ready != http.StatusServiceUnavailable || alive != http.StatusOK {
		t.Errorf("/readyz answers %d and /healthz %d", ready, alive)
	}
	database.Start()
	testbed.Eventually(t, "readiness and a job", func() bool { return ready() == http.StatusOK && worked.Load() })
}

func TestTheServerSpeaksTLS(t *testing.T) {
	t.Parallel()
	cert, key := testbed.Certificate(t)
	s := listenOn(t, projectOf(t, refundPolicy, fmt.Sprintf("tls: { cert_file: %q, key_file: %q }", cert, key)))
	serveUntilStopped(t, s)
	pem, err := os.ReadFile(cert)
	check(t, err)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(pem)
	client := &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}
	if status := statusAt(client, s.URL+"/healthz"); !strings.HasPrefix(s.URL, "https://") || status != http.StatusOK {
		t.Errorf("%s answers %d", s.URL, status)
	}
}

func TestABrokenPolicyIsAProblemUntilItIsMended(t *testing.T) {
	t.Parallel()
	s := listenOn(t, projectOf(t, refundPolicy, ""))
	serveUntilStopped(t, s)
	check(t, os.WriteFile(s.Config.Path(config.PolicyFile), []byte(refundPolicy+"nonsense: 1\n"), 0o644))
	testbed.Eventually(t, "the problem", func() bool { return strings.Contains(strings.Join(s.Problems(t.Context()), ""), "policy.yaml:5:1") })
	check(t, os.WriteFile(s.Config.Path(config.PolicyFile), []byte(refundPolicy), 0o644))
	testbed.Eventually(t, "the problem to go", func() bool { return len(s.Problems(t.Context())) == 0 })
}

func TestStoppingEndsALongPollAndThenDoesTheLastWork(t *testing.T) {
	t.Parallel()
	s := listenOn(t, projectOf(t, refundPolicy, ""))
	waiting, answered := make(chan struct{}), make(chan int)
	s.Mux().HandleFunc("GET /poll", func(w http.ResponseWriter, r *http.Request) {
		close(waiting)
		<-r.Context().Done()
		w.WriteHeader(http.StatusAccepted)
	})
	wrote := false
	s.AtLast(func(ctx context.Context) error {
		wrote = true
		return s.Gate.Store().Write(ctx, func(tx *store.Tx) error { return store.Table[string]("last").Put(tx, "", "words") })
	})
	stop := serveUntilStopped(t, s)
	go func() { answered <- statusAt(http.DefaultClient, s.URL+"/poll") }()
	<-waiting
	stop()
	if status := <-answered; status != http.StatusAccepted || !wrote {
		t.Errorf("the poll got %d, and the last work ran: %t", status, wrote)
	}
}

// expectFindings checks that each of want starts a finding, written "status check: message; fix".
func expectFindings(t *testing.T, c *config.Config, want ...string) (all string) {
	t.Helper()
	for _, f := range doctor.Examine(t.Context(), c).Findings {
		all += fmt.Sprintf("\n%s %s: %s; %s", f.Status, f.Check, f.Message, f.Fix)
	}
	for _, text := range want {
		if !strings.Contains(all, text) {
			t.Errorf("no %q in:%s", text, all)
		}
	}
	return all
}
