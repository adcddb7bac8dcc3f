package policy_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/recordtest"
)

// matrix is a complete policy of four keys.
const matrix = `version: 1
owners:
  sales_lead: lena@export.example
  ops: [omar@export.example, ines@export.example]
  finance: farid@export.example
hard_stops: [off_platform_payment_request, bank_detail_change, ship_before_payment]
fields:
  acknowledgement:     { tier: auto }
  catalogue_link:      { tier: auto }
  qualifying_question: { tier: auto }
  moq:                 { tier: auto, source: catalogue }
  lead_time_range:     { tier: auto, source: catalogue }
  unit_price:          { tier: review, source: price_book, approver: sales_lead }
  quantity_tiers:      { tier: review, source: price_book, approver: sales_lead }
  incoterm:            { tier: review, source: sku_default, approver: ops, allowed: [EXW, FOB, FCA] }
  sample_terms:        { tier: review, approver: sales_lead }
  certification:       { tier: review, source: cert_registry, approver: ops }
  payment_terms:       { tier: human_only, approver: finance }
  discount:            { tier: human_only, approver: sales_lead }
  exclusivity:         { tier: human_only, approver: sales_lead }
  complaint_or_claim:  { tier: human_only, approver: sales_lead }
`

const phrased = matrix + `prose: approved
phrases:
  thanks: { en: Thank you for your enquiry., de: Vielen Dank für Ihre Anfrage. }
  moq: { en: "The minimum order for {sku} is {moq}.", de: "Die Mindestmenge für {sku} beträgt {moq}." }
  lead_time_range: "The lead time for {sku} is {lead_time_range}."
  follow_up: "A colleague will follow up on {topics}."
  free_advice: Advice is free of charge.
`

const mailDesk = matrix + `categories:
  enquiry:   { auto_reply: true }
  careful:   { auto_reply: true, rung: approve }
  order:     { approver: ops }
  vendor:    { holding_reply: false }
  grievance: { approver: finance, restricted: true }
risk_flags:
  legal_threat: { words: [lawyer*, legal action] }
  health:       { approver: ops, restricted: true, words: [sick*] }
desks:
  sales: {}
  narrow: { categories: [order] }
  watching: { rung: observe }
  drafting: { rung: draft }
`

const shop = `version: 1
owners: { support_lead: sam@shop.example, finance: [ana@shop.example, raj@shop.example], security: sue@shop.example }
hard_stops: [bank_detail_change]
actions:
  lookup_order:
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields: { order_id: {} }
  delete_all:
    risk: { reversible: false, blast_radius: unbounded }
  credit:
    tier: auto
    effect: refund
    target: charge
    amount: amount_cents
    fields:
      charge:       { source: charges, by: charge }
      amount_cents: { type: integer, currency: USD, minor_units: true }
      reason:       { allowed: [shipping_delay, damaged] }
    rules:
      - { when: "args.amount_cents > int(records.charges.amount_cents)", tier: never, because: more than was charged }
      - { when: "args.amount_cents > 20000", tier: review, approver: finance, quorum: 2 }
    limits:
      - { per: target, within: 24h, total: 30000, tier: review, approver: finance }
      - { per: agent, within: 1h, count: 5, tier: review }
  notify:
    tier: auto
    approver: security
    target: to
    fields:
      charge: { source: charges, by: charge }
      to:     { source: charges, by: charge, column: email }
      note:   { prose: true }
      tag:    {}
  grant_role:
    tier: review
    approver: security
    fields: { user: { required: true }, role: { tier: human_only } }
  trial: { tier: auto, rung: suggest }
  clicked: { tier: auto, rung: approve }
  credit_and_notify:
    steps: [credit, notify]
`

var noon = time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)

var books = record.Set{
	"catalogue": recordtest.Literal("sku | moq | lead_time_range", "VLV-20 | 200 pcs | 15-20 days", "VLV-50 | 50 pcs | 25-30 days", "200 | 5 pcs | 3 days"),
	"price_book": recordtest.Literal("sku | min_quantity | unit_price | currency | valid_until | quantity_tiers",
		"VLV-20 | 200 | 4.20 | USD | 2099-12-31 | 200+ pcs: USD 4.20; 1000+ pcs: USD 3.95",
		"VLV-20 | 1000 | 3.95 | USD | 2099-12-31 | 200+ pcs: USD 4.20; 1000+ pcs: USD 3.95",
		"VLV-50 | 50 | 18.00 | USD | 2026-01-31 | 50+ pcs: USD 18.00"),
	"sku_default":   recordtest.Literal("sku | incoterm", "VLV-20 | FOB Ningbo", "VLV-50 | FOB Ningbo"),
	"cert_registry": recordtest.Literal("sku | certification", "VLV-20 | CE"),
	"charges":       recordtest.Literal("charge | amount_cents | email", "ch_7 | 50000 | kim@buyer.example", "ch_8 | 1000 | lee@buyer.example"),
}

// Fields that the books prove.
const (
	provenMOQ      = `"moq": {"value": "200 pcs", "source_ref": "catalogue:VLV-20"}`
	provenIncoterm = `"incoterm": {"value": "FOB Ningbo", "source_ref": "sku_default:VLV-20"}`
)

func requestOf(t testing.TB, text string) (proposal.Payload, policy.Facts) {
	t.Helper()
	r, err := proposal.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return r.Payload(), policy.Facts{Now: noon, Agent: "bot", Intent: r.Intent, Signals: r.Signals}
}

// replyOf returns the JSON of a reply whose fields are the members given.
func replyOf(body string, fields ...string) string {
	return `{"body_template": ` + string(proposal.Text(body)) + `, "fields": {` + strings.Join(fields, ",") + `}}`
}

// outcome writes a decision as "verdict owners: codes", each list sorted.
func outcome(d policy.Decision) string {
	var codes []string
	for _, r := range d.Reasons {
		codes = append(codes, r.Code)
	}
	slices.Sort(codes)
	codes = slices.Compact(codes)
	text := strings.Join(append([]string{string(d.Verdict)}, slices.Sorted(slices.Values(d.Owners()))...), " ")
	if len(codes) > 0 {
		text += ": " + strings.Join(codes, " ")
	}
	return text
}

func expectOutcome(t *testing.T, d policy.Decision, want string) {
	t.Helper()
	if got := outcome(d); got != want {
		t.Errorf("got %q, want %q\n%+v", got, want, d.Reasons)
	}
}

type decisionCase struct{ name, request, want string }

func expectDecisions(t *testing.T, text string, cases []decisionCase) {
	t.Helper()
	p := loadText(t, text)
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			payload, facts := requestOf(t, c.request)
			expectOutcome(t, p.Decide(payload, books, facts), c.want)
		})
	}
}

// safeMail passes every hold of mailDesk.
func safeMail() *policy.MailFacts {
	return &policy.MailFacts{Desk: "sales", Category: "enquiry", Safe: true, Confident: true, Authenticated: true}
}

const twoOwners = "version: 1\nowners: { lead: sam@shop.example, finance: [Ana@Shop.example, \"Raj <raj@bank.example>\"] }\n"

func loadText(t testing.TB, text string) *policy.Policy {
	t.Helper()
	p, err := load.Policy("policy.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}
