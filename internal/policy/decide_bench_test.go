package policy_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/recordtest"
)

// booksOf returns the matrix's four sources, each with so many products.
func booksOf(products int) record.Set {
	table := func(columns, cells string) *record.Table {
		rows := make([]string, products)
		for i := range rows {
			rows[i] = fmt.Sprintf("VLV-%d | %s", i, cells)
		}
		return recordtest.Literal("sku | "+columns, rows...)
	}
	return record.Set{
		"catalogue":     table("moq | lead_time_range", "200 pcs | 15-20 days"),
		"price_book":    table("unit_price", "USD 4.20"),
		"sku_default":   table("incoterm", "FOB Ningbo"),
		"cert_registry": table("certification", "CE"),
	}
}

func benchmarkDecide(b *testing.B, p *policy.Policy, payload proposal.Payload, records record.Set, want policy.Verdict) {
	b.Helper()
	if d := p.Decide(payload, records, policy.Facts{Now: noon}); d.Verdict != want {
		b.Fatalf("%s: %+v", d.Verdict, d.Reasons)
	}
	b.ReportAllocs()
	for b.Loop() {
		p.Decide(payload, records, policy.Facts{Now: noon})
	}
}

// BenchmarkDecideReply decides a quote with a 2 KB body.
func BenchmarkDecideReply(b *testing.B) {
	const size = 2048
	fill := func(start, more string) string { return start + strings.Repeat(more, (size-len(start))/len(more)+1) }
	const stated = "The minimum order for VLV-20 is {moq}. The lead time for VLV-20 is {lead_time_range}.\n"
	const asks = "Thank you for your enquiry about VLV-20. Which sizes do you need? Could you tell us the destination port?\n"
	fields := []string{provenMOQ, `"lead_time_range": {"value": "15-20 days", "source_ref": "catalogue:VLV-20"}`}
	for _, products := range []int{100, 100_000} {
		records := booksOf(products)
		for _, c := range []struct {
			name, text, body string
			want             policy.Verdict
		}{
			{"scanned", matrix, fill(stated, asks), policy.Send},
			{"escalated", matrix, fill(stated+"We can do net-60.\n", asks), policy.Escalate},
			{"approved", phrased, fill(stated, "Thank you for your enquiry.\n"), policy.Send},
		} {
			payload, _ := requestOf(b, replyOf(c.body, fields...))
			b.Run(fmt.Sprintf("%s/records=%d", c.name, products), func(b *testing.B) {
				benchmarkDecide(b, loadText(b, c.text), payload, records, c.want)
			})
		}
	}
}

// BenchmarkDecideMatrix decides 14 fields, each verified against a record, with
// all their reasons and no prose.
func BenchmarkDecideMatrix(b *testing.B) {
	text, records := twoOwners+"fields:\n", record.Set{}
	payload := proposal.Payload{Fields: map[string]proposal.Field{}}
	for i := range 14 {
		name, value, source := fmt.Sprintf("field_%d", i), fmt.Sprintf("%d pcs", 100+i), fmt.Sprintf("source_%d", i)
		text += fmt.Sprintf("  %s: { tier: %s, source: %s, approver: finance }\n", name, policy.Tier(i/5), source)
		records[source] = recordtest.Literal("sku | "+name, "VLV-20 | "+value)
		payload.Fields[name] = proposal.Field{Value: proposal.Text(value), SourceRef: source + ":VLV-20"}
	}
	benchmarkDecide(b, loadText(b, text), payload, records, policy.Escalate)
}

// BenchmarkDecideTyped decides a call whose target and amount the user typed.
func BenchmarkDecideTyped(b *testing.B) {
	p := loadText(b, shop)
	payload, facts := requestOf(b, `{"action": "credit", "args": {"charge": "ch_7", "amount_cents": 1800, "reason": "damaged"},
		"intent": {"user": "kim", "text": "The mug arrived broken, so please refund $18 on ch_7 and let me know when it is done."}}`)
	if d := p.Decide(payload, books, facts); d.Verdict != policy.Send {
		b.Fatal(d.Reasons)
	}
	for b.Loop() {
		p.Decide(payload, books, facts)
	}
}
