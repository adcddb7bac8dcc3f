package report_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/report"
)

const shopPolicy = `# The shop's policy.
version: 1
owners:
  sales: sam@shop.example
  ops: omar@shop.example
  finance: [ana@shop.example, raj@shop.example]
  relations: rita@shop.example
auditors: [aud@shop.example]
sources:
  products: { file: products.csv, key: sku }
fields:
  moq:           { source: products }
  incoterm:      { tier: review, source: products, approver: ops } # ours to ship
  unit_price:    { tier: review, source: products, approver: sales }
  certification: { tier: review, source: products, approver: ops }
  payment_terms: { tier: human_only, approver: finance }
hard_stops: [bank_detail_change]
categories:
  enquiry: { auto_reply: true }
  grievance: { approver: relations, restricted: true }
actions:
  lookup:
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields: { order: {} }
  tag:
    tier: review
    approver: ops
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    target: order
    fields: { order: { from: any } }
  refund:
    tier: review
    approver: finance
    risk: { reversible: false, blast_radius: one, cost: low, external: true }
    target: order
    amount: cents
    fields: { order: { from: any }, cents: { type: integer, from: any } }
    rules:
      - { when: "args.cents > 5000", tier: review, quorum: 2 }
  credit:
    tier: auto
    approver: finance
    target: order
    amount: cents
    fields: { order: { from: any }, cents: { type: integer, from: any } }
    limits:
      - { per: target, within: 24h, total: 1000 }
  close_case:
    steps: [tag, credit]
`

const products = `sku,moq,incoterm,unit_price,certification
VLV-20,200 pcs,FOB Ningbo,USD 4.20,CE
VLV-25,100 pcs,FOB Ningbo,USD 5.60,CE
`

const (
	sam  = "sam@shop.example"
	omar = "omar@shop.example"
	ana  = "ana@shop.example"
	raj  = "raj@shop.example"
	rita = "rita@shop.example"

	careful = 20 * time.Second
	hasty   = 900 * time.Millisecond
)

// A shop makes history through a real gate.
type shop struct {
	*gatetest.Rig
	t     *testing.T
	agent gate.Caller
	made  int
}

func newShop(t *testing.T, policy string, options ...gatetest.Option) *shop {
	rig := gatetest.New(t, map[string]string{"policy.yaml": policy, "products.csv": products}, options...)
	return &shop{Rig: rig, t: t, agent: rig.Agent("bot")}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var onRecord = map[string]string{"moq": "200 pcs", "incoterm": "FOB Ningbo", "certification": "CE"}

func stating(sku string, fields ...string) proposal.Payload {
	p := proposal.Payload{Fields: map[string]proposal.Field{}, BodyTemplate: "Thank you for your enquiry."}
	for _, name := range fields {
		value := onRecord[name]
		if name == "unit_price" {
			value = map[string]string{"VLV-20": "USD 4.20", "VLV-25": "USD 5.60"}[sku]
		}
		p.Fields[name] = proposal.Field{Value: proposal.Text(value), SourceRef: "products:" + sku}
		p.BodyTemplate += "\n\n{" + name + "}"
	}
	return p
}

// quote proposes a reply to a new customer that states the fields as on record.
func (s *shop) quote(sku string, fields ...string) *approval.Proposal {
	s.made++
	p := stating(sku, fields...)
	return s.Ask(s.agent, string(must(json.Marshal(map[string]any{
		"to": fmt.Sprintf("buyer%d@far.example", s.made), "fields": p.Fields, "body_template": p.BodyTemplate,
	}))))
}

// act proposes an action on a new order.
func (s *shop) act(action, moreArgs string) *approval.Proposal {
	s.made++
	return s.Ask(s.agent, fmt.Sprintf(`{"action": %q, "args": {"order": "o%d" %s}}`, action, s.made, moreArgs))
}

// mail has a new customer write, and a second later proposes the reply.
func (s *shop) mail(facts policy.MailFacts, reply proposal.Payload) *approval.Proposal {
	s.made++
	reply.To, reply.Subject = fmt.Sprintf("buyer%d@far.example", s.made), "Re: Hello"
	raw := fmt.Appendf(nil, "From: %s\r\nSubject: Hello\r\nMessage-ID: <%d@far.example>\r\n\r\nHello\r\n", reply.To, s.made)
	id := must(mailroom.Receive(s.t.Context(), s.Gate, mailroom.Inbound{Desk: "main", Raw: raw}))
	s.Advance(time.Second)
	facts.Safe, facts.Confident, facts.Authenticated, facts.Language = true, true, true, "en"
	return s.Must(mailroom.Reply(s.t.Context(), s.Gate, mailroom.Draft{
		Mail: id, Payload: reply, Facts: facts, Envelope: approval.Envelope{From: message.Address{Address: "desk@shop.example"}},
	}))
}

// approve lets a minute pass, and approves with the card open that long.
func (s *shop) approve(p *approval.Proposal, who string, open time.Duration) *approval.Proposal {
	s.t.Helper()
	s.Advance(time.Minute)
	return s.Must(s.Approve(s.t.Context(), identity.Person(who), p.ID, gate.Yes{Digest: p.Digest, Open: open}))
}

func (s *shop) edit(p *approval.Proposal, who, field, value string) *approval.Proposal {
	s.t.Helper()
	change := proposal.Change{Fields: map[string]*proposal.Field{field: {Value: proposal.Text(value), SourceRef: p.Payload.Fields[field].SourceRef}}}
	return s.Must(s.Edit(s.t.Context(), identity.Person(who), p.ID, gate.Edit{Digest: p.Digest, Change: change}))
}

func (s *shop) send(id string) {
	s.t.Helper()
	s.Must(s.Claim(s.t.Context(), identity.System, id))
	s.Must(s.Finish(s.t.Context(), identity.System, id, gate.Report{Status: approval.Executed}))
}

func (s *shop) expire() {
	s.Advance(5 * 24 * time.Hour)
	if err := s.Sweep(s.t.Context(), identity.System); err != nil {
		s.t.Fatal(err)
	}
}

func (s *shop) study() *ledger.Study { return must(s.Study(s.t.Context(), identity.Operator, "", "")) }

func (s *shop) report() *report.Report { return must(s.study().Report(s.t.Context())) }

func (s *shop) replay(text string) *report.Replay {
	return must(s.study().Replay(s.t.Context(), must(load.Policy("other.yaml", []byte(text)))))
}

func findings(r *report.Report) []string {
	all := []string{}
	for _, f := range r.Findings {
		all = append(all, string(f.Code)+" "+f.Subject)
	}
	return all
}

func field(r *report.Report, label string) report.Field {
	for _, f := range r.Fields {
		if f.Label() == label {
			return f
		}
	}
	return report.Field{}
}

func same(t *testing.T, what string, got, want any) {
	t.Helper()
	if g, w := fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", want); g != w {
		t.Errorf("%s:\n got %s\nwant %s", what, g, w)
	}
}
