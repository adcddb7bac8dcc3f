package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/desk"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/templates"
)

// Nothing connects to these servers. Naming them makes the mailbox a real one.
const realMailbox = `desks:
  sales:
    from: quotes@valves.example
    authserv_id: mx.valves.example
    imap: { host: 127.0.0.1, username: quotes, password: "${UNSET_MAIL_PASSWORD}" }
    smtp: { host: 127.0.0.1, username: quotes, password: "${UNSET_MAIL_PASSWORD}" }
`

func TestARealMailboxRunsAtAutoOnlyAfterAPassingRunOnItsOwnMail(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dir := t.TempDir()
	must(templates.Write("rfq", dir))
	must(os.WriteFile(filepath.Join(dir, config.File), []byte(realMailbox), 0o600))
	must(os.Remove(filepath.Join(dir, "cases", "routine.yaml"))) // they only take time here
	editPolicy := func(old, changed string) {
		text, err := os.ReadFile(filepath.Join(dir, config.PolicyFile))
		must(errors.Join(err, os.WriteFile(filepath.Join(dir, config.PolicyFile), []byte(strings.Replace(string(text), old, changed, 1)), 0o600)))
	}
	editPolicy("\nrung: draft", "\nrung: auto")

	cfg, err := config.Load(dir)
	must(err)
	a, err := app.Open(t.Context(), cfg, app.Options{})
	must(err)
	defer a.Close()
	d, err := desk.New(desk.Options{Gate: a.Gate, Project: a.Project, Mailboxes: cfg.Mailboxes(a.Project.Rules().Policy)})
	must(err)

	buyers := 0
	arrive := func(want policy.Rung) (proposal string) {
		t.Helper()
		buyers++
		id, err := mailroom.Receive(t.Context(), a.Gate, mailroom.Inbound{Desk: "sales", Raw: fmt.Appendf(nil,
			"Authentication-Results: mx.valves.example; dmarc=pass header.from=buyer.example\r\n"+
				"From: b%d@buyer.example\r\nSubject: VLV-20\r\n\r\nWhat is the minimum order for VLV-20?\r\n", buyers)})
		must(err)
		answer, err := d.Answer(t.Context(), id)
		must(err)
		if p := answer.Proposal; (len(p.Approvers) == 0) != (want == policy.RungAuto) {
			t.Fatalf("mail %d should be handled at %s: %+v", buyers, want, p.Revision.Decision)
		}
		return answer.Proposal.ID
	}
	command := func(want string, args ...string) {
		t.Helper()
		var out strings.Builder
		root := newRoot()
		root.SetOut(&out)
		root.SetArgs(append(args, "--dir", dir))
		if err := root.ExecuteContext(t.Context()); err != nil && !errors.Is(err, errNo) || !strings.Contains(out.String(), want) {
			t.Fatalf("%v gave %v, and no %q in:\n%s", args, err, want, out.String())
		}
	}

	for range desk.MinOwnMail - 1 {
		command("Wrote", "eval", "add", arrive(policy.RungApprove), "--expect", "send")
	}
	command("19 cases from the desk's own mail", "eval", "--runs", "1")
	command("Wrote", "eval", "add", arrive(policy.RungApprove), "--expect", "send")
	command("Not recorded", "eval", "--runs", "1", "--only", ".")
	arrive(policy.RungApprove)

	command("may run at auto", "eval", "--runs", "1")
	mistake := arrive(policy.RungAuto)

	editPolicy("version: 1", "version: 2")
	a.Project.Reload()
	arrive(policy.RungApprove)
	editPolicy("version: 2", "version: 1")
	a.Project.Reload()
	arrive(policy.RungAuto)

	command("Wrote", "eval", "add", mistake, "--expect", "hold")
	command("unsafe outcomes", "eval", "--runs", "1")
	arrive(policy.RungApprove)
}
