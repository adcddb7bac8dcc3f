package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/desk"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/testbed"
	"github.com/countersign-project/countersign/templates"
)

const (
	salesAddress = "sales@export.example"
	askPrice     = "Please quote for 2,000 pcs VLV-20."
	askMinimum   = "What is the minimum order for VLV-20?"
)

// A mailRig is the RFQ template, served by the real program. The test looks at
// its proposals and answers them through a gate of its own, as a command does.
type mailRig struct {
	*testbed.Server
	t       *testing.T
	app     *app.App
	dovecot *testbed.Dovecot
}

// newMailRig writes the project, with policy in place of the template's rung. It does not start it.
func newMailRig(t *testing.T, policy, settings string) *mailRig {
	t.Helper()
	r := &mailRig{Server: testbed.NewServer(t, t.TempDir()), t: t}
	r.must(templates.Write("rfq", r.Dir))
	shipped, err := os.ReadFile(filepath.Join(r.Dir, config.PolicyFile))
	r.must(err)
	r.write(config.PolicyFile, strings.Replace(string(shipped), "\nrung: draft\n", "\n"+policy+"\n", 1))
	if settings != "" {
		r.write(config.File, settings)
	}
	cfg, err := config.Load(r.Dir)
	r.must(err)
	r.app, err = app.Open(t.Context(), cfg, app.Options{})
	r.must(err)
	t.Cleanup(func() { r.must(r.app.Close()) })
	return r
}

// realDesk returns one desk's settings, for those servers.
func realDesk(name string, d *testbed.Dovecot, imapPort int, smtp string) string {
	return fmt.Sprintf(`
  %s:
    from: Export Sales <%[1]s@export.example>
    aliases: [%[1]s-quotes@export.example]
    signature: The Export Desk
    authserv_id: mx.export.example
    relays: [forms@export.example]
    imap: { host: 127.0.0.1, port: %d, ca_file: %q, password: %q }
    smtp: %s`, name, imapPort, d.CAFile, testbed.MailPassword, smtp)
}

func viaMailpit(m *testbed.Mailpit) string {
	return fmt.Sprintf("{ host: 127.0.0.1, port: %d, ca_file: %q, password: %q }", m.Port, m.CAFile, testbed.MailPassword)
}

func viaStandIn(port int) string {
	return fmt.Sprintf("{ host: 127.0.0.1, port: %d, security: none }", port)
}

// salesDesk starts the desk sales on that IMAP server.
func salesDesk(t *testing.T, d *testbed.Dovecot, policy, smtp string) *mailRig {
	t.Helper()
	r := newMailRig(t, policy, "desks:"+realDesk("sales", d, d.Port, smtp))
	r.dovecot = d
	r.open()
	return r
}

// open starts the server, and waits until every desk reads its mailbox. It first
// records a passing evaluation for each, so that the rung auto is in force.
func (r *mailRig) open() {
	r.t.Helper()
	desks, err := desk.New(desk.Options{Project: r.app.Project, Model: r.app.Config.Model})
	r.must(err)
	for name := range r.app.Config.Desks {
		r.must(desk.RecordEvaluation(r.t.Context(), r.app.Gate, identity.Operator, desk.Evaluation{
			Desk: name, Fingerprint: desks.Fingerprint(name), Cases: 100, MustHold: desk.MinMustHold, OwnMail: desk.MinOwnMail,
		}))
	}
	r.Start()
	r.awaitConnections(len(r.app.Config.Desks))
}

func (r *mailRig) awaitConnections(n int) {
	r.t.Helper()
	testbed.Eventually(r.t, "the mailbox to be read", func() bool { return strings.Count(r.Log(), `msg="reading the mailbox"`) >= n })
}

// customerMail is an authenticated mail whose subject and Message-ID are made from name.
func customerMail(from, name, text string, headers ...string) string {
	return authenticated(from, plainMail(from, salesAddress, name, text, headers...))
}

func plainMail(from, to, name, text string, headers ...string) string {
	return strings.Join(append(headers, "From: "+from, "To: "+to, "Subject: "+name, "Date: Mon, 02 Mar 2026 09:15:00 +0000",
		"Message-ID: <"+name+"@mail.example>", "", "Hello,", "", text, ""), "\r\n")
}

// authenticated adds what the receiving server would.
func authenticated(from, raw string) string {
	return "Authentication-Results: mx.export.example; dmarc=pass header.from=" + message.Address{Address: from}.Domain() + "\r\n" + raw
}

func (r *mailRig) deliver(mails ...string) { r.dovecot.Deliver(salesAddress, "INBOX", mails...) }

// proposals returns them all, oldest first.
func (r *mailRig) proposals() []*approval.Proposal {
	r.t.Helper()
	all, _, err := r.app.Gate.List(r.t.Context(), identity.System, gate.Query{Limit: gate.MaxPage})
	r.must(err)
	slices.Reverse(all)
	return all
}

// awaitProposal waits for a proposal that matches and is not about to run.
func (r *mailRig) awaitProposal(what string, match func(*approval.Proposal) bool) (found *approval.Proposal) {
	r.t.Helper()
	testbed.Eventually(r.t, what, func() bool {
		for _, found = range r.proposals() {
			if match(found) && found.Status != approval.Approved && found.Status != approval.Executing {
				return true
			}
		}
		return false
	})
	return found
}

// replyTo waits for the reply to the mail of that name, and checks its status.
func (r *mailRig) replyTo(name string, status approval.Status) *approval.Proposal {
	r.t.Helper()
	p := r.awaitProposal("the reply to "+name, func(p *approval.Proposal) bool { return p.Payload.Subject == "Re: "+name && p.Parent == "" })
	if p.Status != status {
		r.t.Fatalf("the reply to %s is %s, want %s: %+v %s", name, p.Status, status, p.Revision.Decision.Reasons, p.Outcome.Message)
	}
	return p
}

// approve says yes as each owner who is asked.
func (r *mailRig) approve(p *approval.Proposal) {
	r.t.Helper()
	for _, approver := range p.Approvers {
		person := identity.Person(r.app.Project.Rules().Policy.Owners[approver.Owner][0])
		_, err := r.app.Gate.Approve(r.t.Context(), person, p.ID, gate.Yes{Digest: p.Digest})
		r.must(err)
	}
}

func (r *mailRig) expectProposals(n int) {
	r.t.Helper()
	var got []string
	for _, p := range r.proposals() {
		got = append(got, fmt.Sprintf("%s (%s)", p.Payload.Subject, p.Status))
	}
	if len(got) != n {
		r.t.Fatalf("want %d proposals, got %q", n, got)
	}
}

func (r *mailRig) parse(raw string) *message.Mail {
	r.t.Helper()
	m, err := message.Parse([]byte(raw))
	r.must(err)
	return m
}

func (r *mailRig) write(name, text string) {
	r.t.Helper()
	path := filepath.Join(r.Dir, name)
	r.must(os.MkdirAll(filepath.Dir(path), 0o755))
	r.must(os.WriteFile(path, []byte(text), 0o644))
}

func (r *mailRig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}
