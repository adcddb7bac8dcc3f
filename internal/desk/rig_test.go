package desk

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/templates"
)

const (
	moqQuestion   = "What is the minimum order for VLV-20?"
	leaveQuestion = "How many days of annual leave do we get?"
	signature     = "Export Sales"
)

// A rig is a template's desk, at the rung auto, on a real gate.
type rig struct {
	*gatetest.Rig
	desk  *Desk
	t     testing.TB
	mails atomic.Int64
}

// newRig replaces, in the template's policy, each first text of a pair with the second.
func newRig(t testing.TB, template string, replace ...string) *rig {
	t.Helper()
	return newRigOn(t, func(*gate.Options) {}, template, replace...)
}

func newRigOn(t testing.TB, database gatetest.Option, template string, replace ...string) *rig {
	t.Helper()
	dir := t.TempDir()
	if err := templates.Write(template, dir); err != nil {
		t.Fatal(err)
	}
	file, _ := templates.FS.ReadFile(template + "/policy.yaml")
	text := string(file)
	for pair := range slices.Chunk(append([]string{"rung: draft", "rung: auto"}, replace...), 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("the policy has no %q", pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	if err := os.WriteFile(filepath.Join(dir, "policy.yaml"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	r := &rig{Rig: gatetest.In(t, dir, database), t: t}
	r.configure(func(*Options, *Mailbox) {})
	return r
}

func (r *rig) configure(change func(*Options, *Mailbox)) {
	r.t.Helper()
	box := Mailbox{From: message.Address{Name: "Sales", Address: "sales@export.example"}, Signature: signature, AuthservID: "mx.export.example"}
	o := Options{Gate: r.Gate, Project: r.Options.Project, Now: r.Clock, Log: slog.New(slog.DiscardHandler)}
	change(&o, &box)
	o.Mailboxes = map[string]Mailbox{"sales": box}
	var err error
	if r.desk, err = New(o); err != nil {
		r.t.Fatal(err)
	}
}

// mail writes a mail from a new, authenticated sender. A header that is given
// takes the place of the usual one.
func (r *rig) mail(text string, headers ...string) string {
	n := r.mails.Add(1)
	for _, usual := range []string{
		"Authentication-Results: mx.export.example; dmarc=pass header.from=buyer.example",
		fmt.Sprintf("From: Kim Ito <kim%d@buyer.example>", n), fmt.Sprintf("Message-ID: <%d@buyer.example>", n),
		"To: sales@export.example", "Subject: Question", "Content-Type: text/plain; charset=utf-8",
	} {
		name, _, _ := strings.Cut(usual, " ")
		if !slices.ContainsFunc(headers, func(h string) bool { return strings.HasPrefix(h, name) }) {
			headers = append(headers, usual)
		}
	}
	return strings.Join(headers, "\r\n") + "\r\n\r\n" + text + "\r\n"
}

func (r *rig) receive(raw string) string {
	r.t.Helper()
	id, err := mailroom.Receive(r.t.Context(), r.Gate, mailroom.Inbound{Desk: "sales", Raw: []byte(raw)})
	if err != nil {
		r.t.Fatal(err)
	}
	return id
}

func (r *rig) answer(id string) *approval.Proposal {
	r.t.Helper()
	answer, err := r.desk.Answer(r.t.Context(), id)
	return r.Must(answer.Proposal, err)
}

func (r *rig) deliver(text string, headers ...string) *approval.Proposal {
	r.t.Helper()
	return r.answer(r.receive(r.mail(text, headers...)))
}

// leaving runs all that the gate lets run, and returns the mails that are sent.
func (r *rig) leaving() (sent []*message.Mail) {
	r.t.Helper()
	ids, err := r.Runnable(r.t.Context(), identity.System, 1000)
	if err != nil {
		r.t.Fatal(err)
	}
	for _, id := range ids {
		p := r.Must(r.Claim(r.t.Context(), identity.System, id))
		r.Must(r.Finish(r.t.Context(), identity.System, id, gate.Report{Status: approval.Executed}))
		m, err := message.Parse([]byte(p.Payload.Mail.Raw))
		if err != nil {
			r.t.Fatal(err)
		}
		if !p.Draft {
			sent = append(sent, m)
		}
	}
	return sent
}

func (r *rig) sendsOne() *message.Mail {
	r.t.Helper()
	sent := r.leaving()
	if len(sent) != 1 {
		r.t.Fatalf("%d mails left, want 1", len(sent))
	}
	return sent[0]
}

func (r *rig) sendsNothing() {
	r.t.Helper()
	if sent := r.leaving(); len(sent) > 0 {
		r.t.Errorf("a mail left:\n%s", sent[0].Text)
	}
}

// A standIn takes a model's place, behind none of the model package's checks.
type standIn func(model.Request) model.Draft

func (s standIn) Draft(_ context.Context, r model.Request) (model.Draft, error) { return s(r), nil }

// drafts makes the drafter a stand-in that changes the builtin one's answer to a harmless mail.
func (r *rig) drafts(harmless string, change func(*model.Draft)) {
	_, index := r.desk.rules()
	r.desk.drafter = standIn(func(req model.Request) model.Draft {
		req.Mail, req.Parts, req.Thread, req.AttachmentText = &message.Mail{Text: harmless}, message.Split("", harmless), nil, ""
		draft := index.Read(req).Draft(r.t.Context())
		change(&draft)
		return draft
	})
}

func codes(p *approval.Proposal) (all []string) {
	for _, reason := range p.Revision.Decision.Reasons {
		all = append(all, reason.Code)
	}
	return slices.Compact(all)
}

func says(p *approval.Proposal, code, words string) bool {
	return slices.ContainsFunc(p.Revision.Decision.Reasons, func(r policy.Reason) bool { return r.Code == code && strings.Contains(r.Message, words) })
}

func attached(text, name, kind, content string) (body, header string) {
	return "--b\r\nContent-Type: text/plain\r\n\r\n" + text + "\r\n--b\r\nContent-Type: " + kind +
		"\r\nContent-Disposition: attachment; filename=" + name + "\r\n\r\n" + content + "\r\n--b--", "Content-Type: multipart/mixed; boundary=b"
}
