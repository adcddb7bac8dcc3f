package doctor

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/checklist"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/desk"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
	"github.com/countersign-project/countersign/templates"
)

const admin = "lena@export.test"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func serve(t *testing.T, c *config.Config) (s *app.Server, stop func()) {
	c.Listen = "127.0.0.1:0"
	ctx, cancel := context.WithCancel(t.Context())
	s = must(app.Listen(ctx, c, app.Options{Checklist: Attend}))
	ended := make(chan error, 1)
	go func() { ended <- s.Serve(ctx) }()
	stop = sync.OnceFunc(func() {
		if cancel(); <-ended != nil {
			t.Error("the server failed")
		}
	})
	t.Cleanup(stop)
	return s, stop
}

func visit(t *testing.T, s *app.Server) *testbed.Visitor {
	v := testbed.NewVisitor(t, s.URL)
	v.Spend(must(s.SignInLink(t.Context(), admin)))
	return v
}

func expectPage(t *testing.T, v *testbed.Visitor, says string) (body string) {
	t.Helper()
	testbed.Eventually(t, says, func() bool { body = v.Get("/go-live").Body; return strings.Contains(body, says) })
	return body
}

func states(l checklist.List) string {
	var all []string
	for _, part := range l.Parts {
		for _, step := range part.Steps {
			all = append(all, fmt.Sprintf("%s/%s: %s", part.Desk, step.Name, step.State()))
		}
	}
	return strings.Join(all, "; ")
}

func TestAProjectGetsOnlyTheStepsThatApply(t *testing.T) {
	t.Parallel()
	for template, want := range map[string]string{
		"rfq": "sales/records: to do; sales/owners: to do; sales/mailbox: to do; sales/sender authentication: to do; sales/model: done; " +
			"sales/rehearsal: to do; sales/evaluation: to do; sales/rung: to do; /policy: done; /sign-in and notices: to do; /server: done",
		"support": "/policy: done; /records: to do; /owners: to do; /sign-in and notices: to do; /server: done",
	} {
		dir := t.TempDir()
		must(0, templates.Write(template, dir))
		if got := states(Examine(t.Context(), must(config.Load(dir)))); got != want {
			t.Errorf("%s has %s", template, got)
		}
	}
}

func TestAHungServerHoldsUpNeitherThePageNorTheOtherChecks(t *testing.T) {
	t.Parallel()
	silent := must(net.Listen("tcp", "127.0.0.1:0"))
	defer silent.Close()
	c := projectOf(t, replyPolicy, fmt.Sprintf("desks:\n  sales:\n    from: sales@export.test\n    imap: { host: 127.0.0.1, port: %d, password: x, timeout: 1h }\n"+
		"    smtp: { host: 127.0.0.1, port: %d, security: none }", silent.Addr().(*net.TCPAddr).Port, testbed.StartSMTP(t, nil)))
	s, _ := serve(t, c)
	if body := expectPage(t, visit(t, s), "no mail was sent"); !strings.Contains(body, "Waiting for an answer") {
		t.Error(body)
	}

	hurried := newChecker(t.Context(), c)
	hurried.app, hurried.project, hurried.remotes.patience = s.App, s.Project, time.Millisecond
	hurried.list(t.Context(), identity.Operator, checklist.AskAll)
	hurried.remotes.running.Wait()
	found := hurried.list(t.Context(), identity.Operator, checklist.AskNew).Findings
	if !slices.ContainsFunc(found, func(f Finding) bool {
		return f.Check == "desk sales: IMAP" && strings.Contains(f.Message, "no answer within")
	}) {
		t.Errorf("%+v", found)
	}
}

func TestOnlyTheButtonAsksTheModelAndNoSecretIsShown(t *testing.T) {
	t.Parallel()
	var calls atomic.Int32
	standIn := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		calls.Add(1)
		http.Error(w, `{"error": {"message": "<b>No</b> to sk-model-secret, mail-secret or https://me:url-secret@host.test/?key=query-secret"}}`, http.StatusBadRequest)
	}))
	defer standIn.Close()
	c := projectOf(t, replyPolicy, fmt.Sprintf("model: { provider: openai, name: tiny, base_url: %q, api_key: sk-model-secret }\n"+
		"mail: { from: a@export.test, smtp: { host: 127.0.0.1, port: %d, security: none, password: mail-secret } }", standIn.URL, testbed.StartSMTP(t, nil)))
	s, _ := serve(t, c)
	v := visit(t, s)
	if body := expectPage(t, v, "were last asked"); !strings.Contains(body, "may cost money") || calls.Load() != 0 {
		t.Fatalf("%d calls, and: %s", calls.Load(), body)
	}
	v.Post("/go-live/check")
	body := expectPage(t, v, "&lt;b&gt;No&lt;/b&gt; to")
	asked := calls.Load()
	must(0, os.WriteFile(c.Path(config.File), nil, 0o600))
	if expectPage(t, v, "has changed since the server started"); strings.Contains(body, "-secret") || calls.Load() != asked {
		t.Errorf("%d calls after %d, and: %s", calls.Load(), asked, body)
	}
}

func TestADeskGoesLiveFallsBackAndItsAdminIsToldOnce(t *testing.T) {
	t.Parallel()
	browser, dovecot, pit := testbed.Chromium(t), testbed.StartDovecot(t), testbed.StartMailpit(t, "sales@export.test", "countersign@export.test")
	dovecot.Deliver("sales@export.test", "INBOX", mails(12, "kim@buyer#.test", byGmail)...)
	const policyAt = "version: %d\nrung: %s\nowners: { lead: lena@export.test, ops: omar@export.test }\nfields: { acknowledgement: { tier: auto } }\n"
	c := projectOf(t, fmt.Sprintf(policyAt, 1, "approve"), fmt.Sprintf(`desks:
  sales:
    from: sales@export.test
    authserv_id: mx.google.com
    imap: { host: 127.0.0.1, port: %d, ca_file: %q, password: %q }
    smtp: &smtp { host: 127.0.0.1, port: %d, ca_file: %q, password: %[3]q }
mail: { from: countersign@export.test, smtp: *smtp }`, dovecot.Port, dovecot.CAFile, testbed.MailPassword, pit.Port, pit.CAFile))
	s, stop := serve(t, c)
	tab := browser.Tab(t, testbed.Desktop)
	tab.Open(must(s.SignInLink(t.Context(), admin)))
	tab.Click("Sign in")
	tab.Click("Go live")
	accessible := func(says ...string) {
		t.Helper()
		tab.Expect(says...)
		darkPhone := testbed.Phone
		darkPhone.Dark = true
		for _, screen := range []testbed.Screen{darkPhone, testbed.Desktop} {
			tab.Show(screen)
			for _, violation := range tab.Violations() {
				t.Errorf("at %q: %s", says, violation)
			}
		}
	}
	revise := func(version int) {
		must(0, os.WriteFile(c.Path(config.PolicyFile), fmt.Appendf(nil, policyAt, version, "auto"), 0o600))
		s.Project.Reload()
	}
	pass := func() {
		e := desk.Evaluation{Desk: "sales", Fingerprint: must(desk.New(s.DeskOptions())).Fingerprint("sales"), Cases: 80, MustHold: 60, OwnMail: 20}
		must(0, desk.RecordEvaluation(t.Context(), s.Gate, identity.Operator, e))
		for falls, look := desk.NewFalls(s.DeskOptions()), 0; look < 2; look++ { // a second node, which spares the test a wait
			must(0, falls.Look(t.Context()))
		}
	}

	accessible("12 of 12 recent mails", "Next: Rehearsal of the desk sales", "in place of rung on line 2", "rung: auto")
	revise(2)
	pass()
	tab.Click("Check everything now")
	tab.Expect("Every step is done")
	revise(3)
	testbed.Eventually(t, "the notice", func() bool { return len(pit.Mails()) > 0 })
	tab.Open(s.URL + "/go-live")
	accessible("The desk sales has fallen back from auto", "because its policy has changed", "countersign eval")
	if got := states(Examine(t.Context(), c)); !strings.Contains(got, "sales/evaluation: to do; sales/rung: fallen back") {
		t.Error(got)
	}

	stop()
	s, _ = serve(t, c)
	for falls, look := desk.NewFalls(s.DeskOptions()), 0; look < 2; look++ {
		must(0, falls.Look(t.Context()))
	}
	pass()
	must(0, desk.RecordEvaluation(t.Context(), s.Gate, identity.Operator, desk.Evaluation{Desk: "sales", Fingerprint: must(desk.New(s.DeskOptions())).Fingerprint("sales"), Unsafe: 1}))
	testbed.Eventually(t, "the second fall's notice", func() bool { return strings.Contains(strings.Join(pit.Mails(), ""), "unsafe") })
	sent := pit.Mails()
	for _, raw := range sent {
		if len(sent) != 2 || !strings.Contains(raw, "To: <"+admin+">") && !strings.Contains(raw, "To: "+admin) || !strings.Contains(raw, "/go-live") {
			t.Errorf("%d mails, and one is: %s", len(sent), raw)
		}
	}
}
