package notify

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/testbed"
)

const (
	sam, ana, raj = "sam@shop.example", "ana@shop.example", "raj@shop.example"
	mia, rui, kim = "mia@shop.example", "rui@shop.example", "kim@shop.example"
	site          = "https://countersign.shop.example"
)

var everyone = []string{sam, ana, raj, mia, rui, kim}

const officePolicy = `version: 1
owners: { support: sam@shop.example, finance: [ana@shop.example, raj@shop.example], manager: mia@shop.example, relations: rui@shop.example }
backups: { finance: manager }
calendar: { zone: Europe/Berlin }
hard_stops: [bank_detail_change]
fields:
  payment_terms: { tier: human_only, approver: finance }
categories:
  enquiry: { auto_reply: true, approver: manager }
  grievance: { approver: relations, restricted: true }
actions:
  credit:
    tier: auto
    approver: finance
    fields: { order: {} }
  refund:
    tier: review
    approver: finance
    target: charge
    expires_in: 1h
    fields: { charge: {}, note: {}, waiver: { tier: human_only } }
`

// An office is a real gate whose notices go to stand-ins for SMTP and Slack.
type office struct {
	*gatetest.Rig
	*Notifier
	t     *testing.T
	bot   gate.Caller
	Slack *testbed.Slack

	mu     sync.Mutex
	mails  map[string][]*message.Mail // by recipient, until they are read
	refuse func(raw string) error
	logged bytes.Buffer
}

func open(t *testing.T, c Config, options ...gatetest.Option) *office {
	t.Helper()
	o := &office{t: t, mails: map[string][]*message.Mail{}}
	o.Rig = gatetest.New(t, map[string]string{"policy.yaml": officePolicy}, append(options, func(g *gate.Options) {
		g.Follow = c.Follow(true)
	})...)
	o.bot = o.Agent("bot")
	if c.Slack != nil {
		o.Slack = testbed.StartSlack(t, o.Clock, sam, ana, raj, mia, rui)
		c.Slack.APIURL = o.Slack.URL
	}
	from := message.Address{Address: "countersign@shop.example"}
	server := mailbox.Server{Host: "127.0.0.1", Port: testbed.StartSMTP(t, o.take), Security: "none"}
	account := mailbox.NewAccount(from.Address, mailbox.IMAP{}, mailbox.SMTP{Server: server}, nil)
	send := func(ctx context.Context, m message.Outgoing) error {
		m.From = from
		raw, err := message.Compose(m)
		if err != nil {
			return err
		}
		return account.Send(ctx, mailbox.Letter{From: from.Address, To: m.To.Address, Raw: raw})
	}
	log := slog.New(slog.NewTextHandler(&o.logged, nil))
	o.Notifier = New(Options{Config: c, Gate: o.Gate, URL: site, Account: &Account{Domain: from.Domain(), Send: send}, Log: log})
	return o
}

func withSlack() Config {
	return Config{Slack: &Slack{BotToken: testbed.SlackBotToken, AppToken: testbed.SlackAppToken}}
}

func (o *office) take(to, raw string) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.refuse != nil {
		if err := o.refuse(raw); err != nil {
			return err
		}
	}
	m, err := message.Parse([]byte(raw))
	o.mails[to] = append(o.mails[to], m)
	return err
}

func (o *office) refusing(refuse func(raw string) error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.refuse = refuse
}

// pass lets time go by, and then runs that many rounds.
func (o *office) pass(d time.Duration, rounds int) {
	o.t.Helper()
	o.Advance(d)
	check(o.t, o.Sweep(o.t.Context(), identity.System))
	for range rounds {
		for _, ch := range o.channels {
			check(o.t, o.round(o.t.Context(), ch))
		}
		o.Advance(pace)
	}
}

// mailed takes the mail that has come, after two more rounds. want has one
// "address: start of subject" for each, and there may be no other.
func (o *office) mailed(want ...string) []*message.Mail {
	o.t.Helper()
	o.pass(0, 2)
	o.mu.Lock()
	defer o.mu.Unlock()
	var all []*message.Mail
	var got []string
	for _, to := range everyone {
		for _, m := range o.mails[to] {
			all, got = append(all, m), append(got, to+": "+m.Subject)
		}
	}
	clear(o.mails)
	fits := len(got) == len(want)
	for i := 0; fits && i < len(want); i++ {
		fits = strings.HasPrefix(got[i], want[i])
	}
	if !fits {
		o.t.Fatalf("mailed %q, want %q", got, want)
	}
	return all
}

// chat returns a person's last message in Slack, of which there must be n.
func (o *office) chat(address string, n int) testbed.SlackMessage {
	o.t.Helper()
	messages := o.Slack.Messages("U" + address)
	if len(messages) != n {
		o.t.Fatalf("%s has %d messages, want %d: %v", address, len(messages), n, messages)
	} else if n == 0 {
		return testbed.SlackMessage{}
	}
	return messages[n-1]
}

func (o *office) background(work func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(o.t.Context())
	var running sync.WaitGroup
	running.Go(func() { work(ctx) })
	stop = func() {
		cancel()
		running.Wait()
	}
	o.t.Cleanup(stop)
	return stop
}

func (o *office) refund(charge, note string) *approval.Proposal {
	o.t.Helper()
	return o.Ask(o.bot, fmt.Sprintf(`{"action":"refund","args":{"charge":%s,"note":%s}}`, quote(charge), quote(note)))
}

func (o *office) edit(p *approval.Proposal, by string, change proposal.Change) *approval.Proposal {
	o.t.Helper()
	return o.Must(o.Edit(o.t.Context(), identity.Person(by), p.ID, gate.Edit{Digest: p.Digest, Change: change}))
}

// reply has a desk answer a mail of that category and subject.
func (o *office) reply(category, subject, body string) *approval.Proposal {
	o.t.Helper()
	from := category + "@buyer.example"
	id, err := mailroom.Receive(o.t.Context(), o.Gate, mailroom.Inbound{Desk: "main", Raw: fmt.Appendf(nil, "From: %s\r\nSubject: Hello\r\n\r\n%s\r\n", from, body)})
	check(o.t, err)
	return o.Must(mailroom.Reply(o.t.Context(), o.Gate, mailroom.Draft{
		Mail: id, Payload: proposal.Payload{To: from, Subject: subject, BodyTemplate: body},
		Envelope: approval.Envelope{From: message.Address{Address: "desk@shop.example"}},
		Facts:    policy.MailFacts{Category: category, Safe: true, Confident: true, Authenticated: true, Language: "en"},
	}))
}

func (o *office) banner() string { return strings.Join(o.Problems(o.t.Context()), "\n") }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func holds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func lacks(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q stands in:\n%s", part, text)
		}
	}
}

func quote(text string) string { return string(proposal.Text(text)) }
