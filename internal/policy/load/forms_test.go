package load

import (
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/recordtest"
)

// Users' files have these forms. They must load, and mean the same, in every release.
const (
	matrixForm = `
version: 1
owners:
  sales_lead: lena@export.example
  ops: [omar@export.example, ines@export.example]
  finance: farid@export.example
fields:
  moq:           { tier: auto, source: catalogue }
  incoterm:      { tier: review, source: sku_default, approver: ops, allowed: [EXW, FOB, FCA] }
  payment_terms: { tier: human_only, approver: finance }
hard_stops: [off_platform_payment_request, bank_detail_change, ship_before_payment]
`
	matrixOptions = `
rung: approve
sources:
  price_book: { file: data/prices.xlsx, key: sku, breaks: min_quantity }
phrases:
  moq: { en: "The minimum order for {sku} is {moq}.", de: "Die Mindestmenge für {sku} beträgt {moq}." }
`
	actionForm = `
version: 1
owners: { support_lead: sam@shop.example, finance: [ana@shop.example, raj@shop.example] }
sources:
  charges: { file: data/charges.csv, key: charge }
actions:
  lookup_order:
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields: { order_id: {} }
  refund_charge:
    tier: review
    approver: support_lead
    effect: refund
    target: charge
    amount: amount_cents
    expires_in: 1h
    grant_for: 10m
    stop_for: 24h
    fields:
      charge:       { source: charges, by: charge }
      amount_cents: { type: integer, currency: USD, minor_units: true }
      reason:       { allowed: [shipping_delay, damaged] }
    rules:
      - { when: "args.amount_cents > int(records.charges.amount_cents)", tier: never, because: more than was charged }
      - { when: "args.amount_cents > 20000", tier: review, approver: finance, quorum: 2 }
    limits:
      - { per: target, within: 24h, total: 30000, tier: review, approver: finance }
`
)

// A meaning is a proposal, and its verdict followed by its approvers.
type meaning struct{ proposal, want string }

func expectMeanings(t *testing.T, p *policy.Policy, records record.Set, facts policy.Facts, meanings []meaning) {
	t.Helper()
	for _, m := range meanings {
		request, err := proposal.Parse([]byte(m.proposal))
		if err != nil {
			t.Fatal(err)
		}
		facts.Intent, facts.Signals = request.Intent, request.Signals
		d := p.Decide(request.Payload(), records, facts)
		got := string(d.Verdict)
		for _, a := range d.Approvers {
			got += strings.Repeat(" "+a.Owner, a.Quorum)
		}
		if got != m.want {
			t.Errorf("%s\ngot %q, want %q: %+v", m.proposal, got, m.want, d.Reasons)
		}
	}
}

func moqReply(value, ref, body string) string {
	return `{"fields":{"moq":{"value":"` + value + `","source_ref":"` + ref + `"}},"body_template":"` + body + `"}`
}

func TestTheMatrixFormMeansWhatItSays(t *testing.T) {
	const body = "The minimum order for VLV-20 is {moq}."
	records := record.Set{
		"catalogue":   recordtest.Literal("sku | moq", "VLV-20 | 200 pcs", "VLV-25 | 50 pcs"),
		"sku_default": recordtest.Literal("sku | incoterm", "VLV-20 | FOB Ningbo"),
	}
	expectMeanings(t, loadText(t, matrixForm), records, policy.Facts{}, []meaning{
		{moqReply("200 PCS", "catalogue:VLV-20", body), "send"},
		{moqReply("20 pcs", "catalogue:VLV-20", body), "queue_review sales_lead"},
		{moqReply("50 pcs", "catalogue:VLV-25", body), "queue_review sales_lead"},
		{moqReply("200 pcs", "sku_default:VLV-20", body), "queue_review sales_lead"},
		{moqReply("200 pcs", "catalogue:VLV-20", "It is {mqo}."), "block"},
		{`{"fields":{"incoterm":{"value":"FOB Ningbo","source_ref":"sku_default:VLV-20"}},"body_template":"{incoterm}"}`, "queue_review ops"},
		{`{"args":{"incoterm":"CIF Hamburg"},"body_template":"{incoterm}"}`, "escalate ops"},
		{`{"args":{"payment_terms":"net 30"},"body_template":"{payment_terms}"}`, "escalate finance"},
		{`{"args":{"colour":"red"},"body_template":"{colour}"}`, "escalate sales_lead"},
		{`{"body_template":"Our catalogue is at https://docs.export.example/catalogue"}`, "send"},
		{`{"body_template":"Our catalogue is at https://export.example.net/catalogue"}`, "queue_review sales_lead"},
		{`{"body_template":"Thank you.","signals":["ship_before_payment"]}`, "block"},
		{`{"body_template":"Thank you.","signals":["reply_to_mismatch"]}`, "queue_review sales_lead"},
	})

	p := loadText(t, matrixForm+matrixOptions+"prose: approved")
	prices := p.Sources["price_book"]
	expectLoaded(t, []string{prices.File, prices.Key, prices.Breaks}, []string{"data/prices.xlsx", "sku", "min_quantity"})
	expectMeanings(t, p, records, policy.Facts{}, []meaning{{moqReply("200 pcs", "catalogue:VLV-20", body), "queue_review sales_lead"}})
	expectMeanings(t, p, records, policy.Facts{IgnoreRung: true}, []meaning{
		{moqReply("200 pcs", "catalogue:VLV-20", body), "send"},
		{moqReply("200 pcs", "catalogue:VLV-20", "Die Mindestmenge für VLV-20 beträgt {moq}."), "send"},
		{moqReply("200 pcs", "catalogue:VLV-20", "The MOQ is {moq}."), "queue_review sales_lead"},
	})
}

func TestTheActionFormMeansWhatItSays(t *testing.T) {
	refund := func(charge, cents, reason string) string {
		return `{"action":"refund_charge","args":{"charge":"` + charge + `","amount_cents":` + cents + `,"reason":"` + reason + `"}}`
	}
	p := loadText(t, actionForm)
	a := p.Actions["refund_charge"]
	expectLoaded(t, []any{a.Effect, a.ExpiresIn.Duration, a.GrantFor, a.StopFor}, []any{"refund", time.Hour, 10 * time.Minute, 24 * time.Hour})
	records := record.Set{"charges": recordtest.Literal("charge | amount_cents", "ch_7 | 4900", "ch_8 | 45000")}
	expectMeanings(t, p, records, policy.Facts{}, []meaning{
		{`{"action":"lookup_order","args":{"order_id":1842}}`, "send"},
		{`{"action":"delete_order"}`, "block"},
		{`{"body_template":"Thank you."}`, "block"},
		{refund("ch_7", "1800", "damaged"), "queue_review support_lead"},
		{refund("ch_7", "4901", "damaged"), "block"},
		{refund("ch_7", "0", "damaged"), "block"},
		{refund("ch_7", "18.5", "damaged"), "block"},
		{refund("", "1800", "damaged"), "block"},
		{refund("ch_7", "1800", "because"), "escalate support_lead"},
		{refund("ch_0", "1800", "damaged"), "escalate support_lead"},
		{refund("ch_8", "20000", "damaged"), "queue_review support_lead"},
		{refund("ch_8", "20001", "damaged"), "queue_review support_lead finance finance"},
	})

	request, _ := proposal.Parse([]byte(refund("ch_8", "15000", "damaged")))
	scope := p.Footprints(request.Payload(), policy.Facts{})[0]
	earlier := policy.Facts{Totals: map[string]policy.Total{scope.Windows[0].Name(): {Count: 1, Sum: scope.Amount}}}
	expectMeanings(t, p, records, earlier, []meaning{
		{refund("ch_8", "15000", "damaged"), "queue_review support_lead"},
		{refund("ch_8", "15001", "damaged"), "queue_review support_lead finance"},
		{refund("ch_7", "4900", "damaged"), "queue_review support_lead"},
	})
}
