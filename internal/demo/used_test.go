package demo_test

import (
	"context"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/testbed"
	"github.com/countersign-project/countersign/templates"
)

// mailbag holds the notices that a stand-in for an SMTP server took.
type mailbag struct {
	sync.Mutex
	texts []string
}

func (b *mailbag) take(_, raw string) error {
	m, err := message.Parse([]byte(raw))
	b.Lock()
	defer b.Unlock()
	b.texts = append(b.texts, m.Subject+"\n"+m.Text)
	return err
}

func (b *mailbag) all() []string {
	if b == nil {
		return nil
	}
	b.Lock()
	defer b.Unlock()
	return slices.Clone(b.texts)
}

func (d running) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d running) must(p *approval.Proposal, err error) *approval.Proposal {
	d.t.Helper()
	d.check(err)
	return p
}

// serveTemplate serves a shipped template, with notices by mail and some more settings.
func serveTemplate(t *testing.T, name, settings string) running {
	d, dir := running{t: t, notices: &mailbag{}}, t.TempDir()
	d.check(templates.Write(name, dir))
	shipped, err := os.ReadFile(filepath.Join(dir, config.File))
	d.check(err)
	d.check(os.WriteFile(filepath.Join(dir, config.File), fmt.Appendf(shipped,
		"\nmail: { from: countersign@shop.example, smtp: { host: 127.0.0.1, port: %d, security: none } }\n%s\n",
		testbed.StartSMTP(t, d.notices.take), settings), 0o600))
	cfg, err := config.Load(dir)
	d.check(err)
	cfg.Listen = "127.0.0.1:0"
	d.Server, err = app.Listen(t.Context(), cfg, app.Options{})
	d.check(err)
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() { ended <- d.Serve(ctx) }()
	t.Cleanup(func() {
		stop()
		d.check(<-ended)
	})
	return d
}

func (d running) awaitNotice(words string) {
	d.t.Helper()
	testbed.Eventually(d.t, "a notice that says "+words, func() bool { return strings.Contains(strings.Join(d.notices.all(), "\n"), words) })
}

func (d running) agent(name string) func(request string) *approval.Proposal {
	secret, _, err := rights.Of(d.Gate).CreateKey(d.t.Context(), identity.Operator, identity.Key{Name: name, Intent: true})
	d.check(err)
	caller, err := rights.Of(d.Gate).Authenticate(d.t.Context(), secret)
	d.check(err)
	return func(request string) *approval.Proposal {
		d.t.Helper()
		filed, err := d.Gate.Propose(d.t.Context(), caller, gate.Submission{Request: gatetest.Request(d.t, request)})
		return d.must(filed.Proposal, err)
	}
}

func (d running) decline(p *approval.Proposal, address string) {
	d.t.Helper()
	d.must(d.Gate.Decline(d.t.Context(), identity.Person(address), p.ID, gate.No{Reason: "This is not justified.", Digest: p.Digest}))
}

// usedSupportDesk has passed a limit, and been declined, blocked, corrected, edited and let down by a server.
func usedSupportDesk(t *testing.T) running {
	const sam = "sam@shop.example"
	billing := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadRequest) }))
	t.Cleanup(billing.Close)
	d := serveTemplate(t, "support", fmt.Sprintf("executors: { refund_charge: { http: { url: %q } } }", billing.URL))
	ask := d.agent("support-bot")
	refund := func(charge, card string, cents int, more string) *approval.Proposal {
		return ask(fmt.Sprintf(`{"action": "refund_charge", "args": {"charge": %q, "amount_cents": %d, "destination": %q, "reason": "damaged"}%s}`, charge, cents, card, more))
	}
	credit := func(cents int) *approval.Proposal {
		return ask(fmt.Sprintf(`{"action": "issue_credit", "args": {"customer": "cus_101", "amount_cents": %d, "reason": "goodwill"},
			"intent": {"user": "kim@shop.example", "text": "give cus_101 $%d"}}`, cents, cents/100))
	}
	credit(6000)
	d.awaitNotice("The total for this customer would exceed USD 50 in 30 days.")

	declined := refund("ch_8", "Mastercard ending 4444", 45000, "")
	d.decline(declined, sam)
	refund("ch_8", "Mastercard ending 4444", 44000, "")
	corrected := refund("ch_8", "Mastercard ending 4444", 25000, fmt.Sprintf(`, "supersedes": {"id": %q, "reason": "Only a part broke."}`, declined.ID))
	d.must(d.Gate.Edit(t.Context(), identity.Person(sam), corrected.ID, gate.Edit{
		Digest: corrected.Digest, Change: proposal.Change{Args: map[string]proposal.Value{"amount_cents": "24000"}},
	}))
	failing := refund("ch_7", "Visa ending 4242", 1000, "")
	d.must(d.Gate.Approve(t.Context(), identity.Person(sam), failing.ID, gate.Yes{Digest: failing.Digest}))
	testbed.Eventually(t, "the refund to fail", func() bool {
		return d.must(d.Gate.Get(t.Context(), identity.System, failing.ID)).Status == approval.Failed
	})
	refund("ch_unlisted", "Visa ending 1111", 100, "")
	ask(`{"action": "issue_credit", "args": {"customer": "cus_102", "amount_cents": "lots"}}`)

	samples, err := filepath.Glob(filepath.Join(d.Config.Dir, "proposals", "*.json"))
	d.check(err)
	for _, file := range samples {
		request, err := os.ReadFile(file)
		d.check(err)
		ask(string(request))
	}
	_, err = rights.Of(d.Gate).GrantStanding(t.Context(), identity.Person(sam), approval.Standing{
		Agent: "support-bot", Action: "issue_credit", MaxAmount: "1000", Until: time.Now().Add(time.Hour),
	})
	d.check(err)
	_, err = rights.Of(d.Gate).NameDeputy(t.Context(), identity.Person(sam), approval.Deputy{
		For: sam, Deputy: "pia@shop.example", From: time.Now().Add(-time.Hour), Until: time.Now().Add(time.Hour),
	})
	d.check(err)
	d.awaitNotice("deputy")
	return d
}

func (d running) deliver(desk string, raw []byte) {
	d.t.Helper()
	id, err := mailroom.Receive(d.t.Context(), d.Gate, mailroom.Inbound{Desk: desk, Raw: raw})
	d.check(err)
	testbed.Eventually(d.t, "a reply to the mail", func() bool {
		return slices.ContainsFunc(d.list(gate.Query{Desk: desk}), func(p *approval.Proposal) bool { return p.MailID == id })
	})
}

// usedHRDesk has read its samples.
func usedHRDesk(t *testing.T) running {
	d := serveTemplate(t, "hr", "")
	samples := os.DirFS(filepath.Join(d.Config.Dir, "samples"))
	names, err := fs.Glob(samples, "*.eml")
	d.check(err)
	for _, name := range names {
		raw, err := fs.ReadFile(samples, name)
		d.check(err)
		d.deliver("hr", raw)
	}
	d.awaitNotice("It waits for")
	return d
}

const longName = "Maximiliane von Hohenberg-Schwarzenfeld de la Cruz y Fernández"

// usedDemo has a declined reply, a rewritten one, a second refund on one payment, and a mail for three owners from someone with a long name.
func usedDemo(t *testing.T) running {
	d := start(t)
	find := func(words string) *approval.Proposal {
		return d.must(d.Gate.Get(t.Context(), identity.System, strings.TrimPrefix(d.card(words), "/proposals/")))
	}
	d.deliver("sales", []byte("From: "+longName+" <maximiliane.von.hohenberg-schwarzenfeld@einkauf.internationale-armaturen-handelsgesellschaft.example>\r\n"+
		"To: sales@export.example\r\nSubject: Request for a quotation for the second phase of the waterworks in Niederschönhausen\r\n\r\n"+
		"Please quote 1,000 pcs of VLV-25 and 40 pcs of XQZ-900. What are your shipping terms, and can we pay net 60?\r\n"))
	d.deliver("sales", []byte("From: Ola <ola@fjord.example>\r\nTo: sales@export.example\r\nSubject: Gauges\r\n\r\nPlease quote 500 pcs of GAU-63.\r\n"))
	d.decline(find("ola@fjord.example"), "lena@export.example")
	ask := d.agent("follow-up-agent")
	const chaser = `{"to": "pat@quay.example", "subject": "Your order", "body_template": %q%s}`
	first := ask(fmt.Sprintf(chaser, "Hello Pat,\n\nYou still have not told us what you want. Make up your mind.", ""))
	d.decline(first, "lena@export.example")
	ask(fmt.Sprintf(chaser, "Hello Pat,\n\nWe would be glad to help with the choice of valves whenever it suits you.",
		fmt.Sprintf(`, "supersedes": {"id": %q, "reason": "It is kinder now."}`, first.ID)))
	ask(`{"action": "refund_payment", "args": {"payment": "PAY-2041", "amount_cents": 7900, "destination": "First Harbour Bank account ending 4417", "reason": "paid twice"}}`)
	return d
}
