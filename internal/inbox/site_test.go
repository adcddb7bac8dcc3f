package inbox_test

import (
	"context"
	"html"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/inbox"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/testbed"
)

const (
	lena  = "lena@export.example"
	farid = "farid@export.example"
	kim   = "kim@export.example" // whom the policy does not name
)

const sitePolicy = `version: 1
max_waiting: 20000
owners: { sales: lena@export.example, finance: farid@export.example }
hard_stops: [bank_detail_change]
fields:
  unit_price:    { tier: review, source: price_book, approver: sales }
  payment_terms: { tier: human_only, approver: finance }
actions:
  refund:
    tier: review
    approver: sales
    target: charge
    amount: amount_cents
    expires_in: 1h
    fields:
      charge:       { type: string }
      amount_cents: { type: integer, currency: USD, minor_units: true, label: amount }
      note:         {}
    rules:
      - { when: "args.amount_cents > 20000", tier: review, approver: finance, because: it is above USD 200 }
      - { when: "args.amount_cents > 900000", tier: never, because: it is far too much }
  tag: { tier: review, approver: sales, fields: { tags: { type: array } } }
  both: { steps: [{ name: first, action: refund }, { name: then, action: tag }] }
`

// A site is the inbox on a real gate, with no worker.
type site struct {
	*gatetest.Rig
	t        testing.TB
	url      string
	pages    *inbox.Inbox
	bot      gate.Caller
	problems []string
}

func newSite(t testing.TB) *site {
	t.Helper()
	return siteOn(t, gatetest.New(t, map[string]string{
		"policy.yaml": sitePolicy, "price_book.csv": "sku,unit_price\nVLV-20,USD 4.20\nVLV-25,USD 5.10\n",
	}, rendering))
}

func rendering(o *gate.Options) {
	o.Renderer = mailroom.Renderer{Sender: approval.Envelope{From: message.Address{Address: "sales@export.example"}}}
}

func siteOn(t testing.TB, rig *gatetest.Rig) *site {
	t.Helper()
	s := &site{t: t, Rig: rig}
	server := httptest.NewUnstartedServer(nil)
	s.url, s.bot = "http://"+server.Listener.Addr().String(), s.Agent("bot")
	var err error
	s.pages, err = inbox.New(inbox.Options{
		Gate: s.Gate, Sessions: identity.New(identity.Options{Tickets: rights.Of(s.Gate), URL: s.url}),
		Problems: func(context.Context) []string { return s.problems },
	})
	s.check(err)
	server.Config.Handler = s.pages
	server.Start()
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return s
}

func (s *site) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *site) link(address, next string) string {
	s.t.Helper()
	link, err := s.pages.Sessions.Link(s.t.Context(), address, next)
	s.check(err)
	return link
}

func (s *site) as(address string) *testbed.Visitor {
	v := testbed.NewVisitor(s.t, s.url)
	v.Spend(s.link(address, "/"))
	return v
}

func (s *site) refund(charge, cents string) *approval.Proposal {
	s.t.Helper()
	return s.Ask(s.bot, `{"action": "refund", "args": {"charge": "`+charge+`", "amount_cents": `+cents+`},
		"intent": {"user": "`+kim+`", "text": "refund it"}}`)
}

// mail returns the proposal for a mail that a desk could not answer.
func (s *site) mail(raw string, signals ...string) *approval.Proposal {
	s.t.Helper()
	id, err := mailroom.Receive(s.t.Context(), s.Gate, mailroom.Inbound{Desk: "sales", Raw: []byte(raw)})
	s.check(err)
	return s.Must(mailroom.Reply(s.t.Context(), s.Gate, mailroom.Draft{
		Mail: id, Payload: proposal.Payload{To: "tom@buyer.example", Subject: "Re: Valves"}, Signals: signals,
		Envelope: approval.Envelope{From: message.Address{Address: "sales@export.example"}, ToName: "Tom"},
	}))
}

func (s *site) expectStatus(p *approval.Proposal, want approval.Status) *approval.Proposal {
	s.t.Helper()
	if p = s.Latest(p); p.Status != want {
		s.t.Fatalf("it is %s, want %s", p.Status, want)
	}
	return p
}

func (s *site) lastEvent(p *approval.Proposal) audit.Data {
	s.t.Helper()
	events, err := s.Events(s.t.Context(), identity.System, p.ID)
	s.check(err)
	data, err := events[len(events)-1].Details()
	s.check(err)
	return data
}

func path(p *approval.Proposal) string { return "/proposals/" + p.ID }

var tags = regexp.MustCompile(`<[^>]*>`)

func words(page testbed.Answer) string {
	return html.UnescapeString(tags.ReplaceAllString(page.Body, ""))
}

// expect checks a page's status, and that it has these words in this order.
func expect(t testing.TB, page testbed.Answer, status int, wants ...string) {
	t.Helper()
	rest := words(page)
	if page.Status != status {
		t.Fatalf("the status is %d, want %d:\n%s", page.Status, status, rest)
	}
	for _, want := range wants {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("no %q, in this order, in:\n%s", want, words(page))
		}
	}
}

// find returns what the first group of a pattern matches in a page's source.
func find(t testing.TB, page testbed.Answer, pattern string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(page.Body)
	if match == nil {
		t.Fatalf("no %s in:\n%s", pattern, page.Body)
	}
	return html.UnescapeString(match[1])
}

// editor opens a proposal's editor, and fills in its boxes, given as label and text.
func editor(v *testbed.Visitor, p *approval.Proposal, boxes ...string) *testbed.Form {
	form := v.Form(path(p)+"/edit", "editor")
	for i := 0; i < len(boxes); i += 2 {
		form.Type(boxes[i], boxes[i+1])
	}
	return form
}

func preview(v *testbed.Visitor, p *approval.Proposal, boxes ...string) testbed.Answer {
	return editor(v, p, boxes...).Press("Show changes")
}

func (s *site) save(v *testbed.Visitor, p *approval.Proposal, boxes ...string) *approval.Proposal {
	s.t.Helper()
	return s.saveForm(editor(v, p, boxes...), p)
}

func (s *site) saveForm(form *testbed.Form, p *approval.Proposal) *approval.Proposal {
	s.t.Helper()
	expect(s.t, form.Press("Show changes"), http.StatusOK, "It will then need")
	expect(s.t, form.Press("Save"), http.StatusSeeOther)
	return s.Latest(p)
}
