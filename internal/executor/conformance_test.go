package executor

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/emersion/go-smtp"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/testbed"
	"github.com/countersign-project/countersign/internal/upstream"
)

const frozen = "From: sales@export.example\r\nTo: kim@buyer.example\r\nMessage-ID: <1@export.example>\r\n\r\nHello.\r\n"

func job(args string) Job {
	return Job{Proposal: "p1", Key: "k1", Desk: "sales", Payload: proposal.Payload{
		Action: "act", Fields: proposal.FieldsOf(proposal.Value(args).Members()),
	}}
}

// A destination behaves as told, and counts what it has acted on.
type destination struct {
	behaviour string
	acted     atomic.Int32
	giveUp    func()
}

// take says whether the destination accepts, once it is ready to answer.
func (d *destination) take(t *testing.T) bool {
	if d.behaviour == "refuses" {
		return false
	}
	d.acted.Add(1)
	if d.behaviour == "acts and goes silent" {
		d.giveUp()
		<-t.Context().Done()
	}
	return true
}

func (d *destination) http(t *testing.T) Executor {
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if !d.take(t) {
			w.WriteHeader(http.StatusUnprocessableEntity)
		}
	}))
	t.Cleanup(web.Close)
	if d.behaviour == "is down" {
		web.Close()
	}
	return HTTP{URL: web.URL}
}

// withTool gives every job the same tool, as the gate would.
type withTool struct {
	MCP
	tool policy.Tool
}

func (w withTool) Run(ctx context.Context, job Job) Result {
	job.Tool = w.tool
	return w.MCP.Run(ctx, job)
}

func (d *destination) mcp(t *testing.T) Executor {
	server := testbed.StartUpstream(t, true)
	server.Offer("act", `{"type":"object"}`, func() (*mcp.CallToolResult, error) { return &mcp.CallToolResult{IsError: !d.take(t)}, nil })
	pool := upstream.NewPool(map[string]*upstream.Config{"u": {URL: server.URL}}, "", slog.New(slog.DiscardHandler))
	pool.Start()
	t.Cleanup(pool.Close)
	tools, err := pool.List(t.Context(), "u")
	if err != nil {
		t.Fatal(err)
	}
	if d.behaviour == "is down" {
		server.Close()
	}
	return withTool{MCP{pool}, policy.Tool{Upstream: "u", Name: "act", Pin: tools[0].Pin}}
}

func (d *destination) mailbox(t *testing.T) mailbox.Mailbox {
	port := testbed.StartSMTP(t, func(string, string) error {
		if !d.take(t) {
			return &smtp.SMTPError{Code: 550, Message: "no"}
		}
		return nil
	})
	if d.behaviour == "is down" {
		address, _ := net.ResolveTCPAddr("tcp", testbed.FreeAddress(t))
		port = address.Port
	}
	return mailbox.NewAccount("", mailbox.IMAP{}, mailbox.SMTP{Server: mailbox.Server{Host: "127.0.0.1", Port: port, Security: "none"}}, nil)
}

func TestEveryExecutorTellsDoneFromNotDoneFromUnknown(t *testing.T) {
	executors := map[string]func(*destination, *testing.T) Executor{
		"http": (*destination).http,
		"mcp":  (*destination).mcp,
		"reply": func(d *destination, t *testing.T) Executor {
			return Replies{Mailboxes: map[string]mailbox.Mailbox{"sales": d.mailbox(t)}}
		},
		"mail": func(d *destination, t *testing.T) Executor {
			return Mail{From: message.Address{Address: "sales@export.example"}, Mailbox: d.mailbox(t)}
		},
	}
	for name, start := range executors {
		for behaviour, want := range map[string]struct {
			outcome Outcome
			again   bool
			acted   int32
		}{
			"accepts":              {Done, false, 1},
			"refuses":              {NotDone, false, 0},
			"is down":              {NotDone, true, 0},
			"acts and goes silent": {Unknown, false, 1},
		} {
			t.Run(name+" "+behaviour, func(t *testing.T) {
				ctx, cancel := context.WithCancel(t.Context())
				defer cancel()
				d := &destination{behaviour: behaviour, giveUp: cancel}
				j := job(`{"to":"kim@buyer.example","subject":"Hi","body":"Hello."}`)
				j.Payload.Mail = &proposal.Mail{Raw: frozen}
				got := start(d, t).Run(ctx, j)
				if got.Outcome != want.outcome || got.Again != want.again || d.acted.Load() != want.acted || (got.Cause == "") != (want.outcome == Done) {
					t.Errorf("got %+v after %d effects", got, d.acted.Load())
				}
			})
		}
	}
}

func TestADraftIsFiledAndNeverSent(t *testing.T) {
	dir := t.TempDir()
	box := mailbox.Folder{Outbox: filepath.Join(dir, "outbox"), Drafts: filepath.Join(dir, "drafts")}
	j := job(`{}`)
	j.Draft, j.Payload.Mail = true, &proposal.Mail{Raw: frozen}
	got := Replies{Mailboxes: map[string]mailbox.Mailbox{"sales": box}}.Run(t.Context(), j)
	draft, _ := os.ReadFile(filepath.Join(box.Drafts, "k1.eml"))
	if sent, _ := os.ReadDir(box.Outbox); got.Outcome != Done || string(draft) != frozen || len(sent) != 0 {
		t.Errorf("got %+v, draft %q, sent %v", got, draft, sent)
	}
	d := &destination{}
	if got := d.http(t).Run(t.Context(), j); got.Outcome != NotDone || d.acted.Load() != 0 {
		t.Errorf("HTTP: %+v", got)
	}
}

func TestAValueCannotAddAHeaderOrARecipient(t *testing.T) {
	box := mailbox.Folder{Outbox: filepath.Join(t.TempDir(), "outbox")}
	m := Mail{From: message.Address{Address: "sales@export.example"}, Mailbox: box, Body: "Dear {name}"}
	for _, to := range []string{`"a@b.example\r\nBcc: c@d.example"`, `"a@b.example, c@d.example"`, `["a@b.example","c@d.example"]`, `null`} {
		if got := m.Run(t.Context(), job(`{"to":`+to+`,"subject":"s","name":"n"}`)); got.Outcome != NotDone || got.Again {
			t.Errorf("to %s: %+v", to, got)
		}
	}
	m.Run(t.Context(), job(`{"to":"a@b.example","subject":"s\r\nBcc: c@d.example","name":"{to}"}`))
	raw, _ := os.ReadFile(filepath.Join(box.Outbox, "k1.eml"))
	if sent, err := message.Parse(raw); err != nil || sent.Subject != "s  Bcc: c@d.example" || sent.Text != "Dear {to}" {
		t.Errorf("%v: %s", err, raw)
	}
}
