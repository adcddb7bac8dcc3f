package policy_test

import (
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

func moqOf(value, ref string) string {
	return `"moq": {"value": "` + value + `", "source_ref": "` + ref + `"}`
}

func TestAValueIsComparedWithItsRecord(t *testing.T) {
	const body, invented = "The minimum order for VLV-20 is {moq}.", "queue_review sales_lead: unverified"
	expectDecisions(t, matrix, []decisionCase{
		{"proven", replyOf(body, provenMOQ), "send"},
		{"as a person reads it", replyOf(body, moqOf("200 PCS", "catalogue:vlv-20")), "send"},
		{"with no text", `{"fields": {` + provenMOQ + `}}`, "send"},
		{"no reference", replyOf(body, moqOf("200 pcs", "")), invented},
		{"invented reference", replyOf(body, moqOf("200 pcs", "catalogue:VLV-99")), invented},
		{"another source", replyOf(body, moqOf("200 pcs", "price_book:VLV-20")), invented},
		{"another value", replyOf(body, moqOf("100 pcs", "catalogue:VLV-20")), invented},
		{"another unit", replyOf(body, moqOf("200 kg", "catalogue:VLV-20")), invented},
		{"a review field", replyOf("The terms are {incoterm}.", provenIncoterm), "queue_review ops: tier"},
		{"off the menu", replyOf("The MOQ is {moq}. The Incoterm is {incoterm}.", provenMOQ, `"incoterm": {"value": "CIF Hamburg"}`),
			"escalate ops: not_allowed tier unverified"},
		{"off the menu, in other words", replyOf("The MOQ is {moq}. We can do {incoterm}.", provenMOQ, `"incoterm": {"value": "CIF Hamburg"}`),
			"escalate ops: not_allowed tier undeclared_commitment unverified"},
		{"a lapsed price", replyOf("", `"unit_price": {"value": "USD 18", "source_ref": "price_book:VLV-50"}`), "escalate sales_lead: tier unverified"},
		{"human only", replyOf("", `"payment_terms": {"value": "net 30"}`), "escalate finance: tier"},
		{"a topic with no value", replyOf("", `"payment_terms": {}`), "escalate finance: topic"},
		{"an unknown field", replyOf("", `"warranty": {"value": "2 years"}`), "escalate sales_lead: unknown_field"},
		{"a hard stop", `{"signals": ["bank_detail_change"]}`, "block: hard_stop"},
		{"another signal", `{"signals": ["reply_to_mismatch"]}`, "queue_review sales_lead: signal"},
	})
}

func TestARecordOfAnotherProductProvesNothing(t *testing.T) {
	const other = "queue_review sales_lead: unverified"
	expectDecisions(t, matrix, []decisionCase{
		{"in its sentence", replyOf("The minimum order for VLV-50 is {moq}.", provenMOQ), other},
		{"elsewhere", replyOf("Thank you for asking about VLV-50. The MOQ is {moq}.", provenMOQ), other},
		{"its own product is named too", replyOf("Thank you for asking about VLV-20. The MOQ for VLV-50 is {moq}.", provenMOQ), other},
		{"stated for two", replyOf("The MOQ for VLV-20 is {moq}. The MOQ for VLV-50 is {moq}.", provenMOQ), other},
		{"not put in", replyOf("Thank you for asking about VLV-50.", provenMOQ), other},
		{"in the subject", `{"subject": "VLV-50", "body_template": "The MOQ is {moq}.", "fields": {` + provenMOQ + `}}`, other},
		{"one that only another source lists", replyOf("The certification for VLV-50 is {certification}.",
			`"certification": {"value": "CE", "source_ref": "cert_registry:VLV-20"}`), "escalate ops: tier unverified"},
		{"one of several", replyOf("Thank you for asking about VLV-50 and VLV-20. The MOQ is {moq}.", provenMOQ), "send"},
		{"a value that spells a key", replyOf("The MOQ is {moq}.", provenMOQ), "send"},
	})
}

func TestEachLineIsVerifiedAgainstItsOwnProduct(t *testing.T) {
	quote := func(lines ...string) string {
		return `{"body_template": "Hello,\n{lines}", "lines": [` + strings.Join(lines, ",") + `]}`
	}
	moq := func(sku, field string) string {
		return `{"sku": "` + sku + `", "template": "The MOQ for {sku} is {moq}.", "fields": {` + field + `}}`
	}
	price := func(quantity, value string) string {
		return `{"sku": "VLV-20", "quantity": ` + quantity + `, "fields": {"unit_price": {"value": "` + value + `"}}}`
	}
	const invented, priced = "queue_review sales_lead: unverified", "queue_review sales_lead: tier"
	expectDecisions(t, matrix, []decisionCase{
		{"both right", quote(moq("VLV-20", provenMOQ), moq("VLV-50", moqOf("50 pcs", ""))), "send"},
		{"the other line's record", quote(moq("VLV-20", provenMOQ), moq("VLV-50", provenMOQ)), invented},
		{"words that name another product", quote(`{"sku": "VLV-20", "template": "The MOQ for VLV-50 is {moq}.", "fields": {` + provenMOQ + `}}`), invented},
		{"words in the sku", quote(moq("VLV-20 on net-60 terms", "")), "block: placeholder undeclared_commitment unverified"},
		{"the break of the quantity", quote(price("1000", "3.95 USD")), priced},
		{"a quantity as text", quote(price(`"1,000 pcs"`, "USD 3.95")), priced},
		{"a break not reached", quote(price("999", "USD 3.95")), "escalate sales_lead: tier unverified"},
		{"another currency", quote(price("1000", "EUR 3.95")), "escalate sales_lead: tier unverified"},
		{"no quantity", quote(`{"sku": "VLV-20", "quantity": -1}`), "queue_review sales_lead: bad_quantity undeclared_commitment"},
		{"a quantity passed off as a minimum", quote(`{"sku": "VLV-20", "quantity": 5, "template": "The minimum order for {sku} is {quantity}."}`),
			"queue_review sales_lead: undeclared_commitment"},
		{"a quantity that is not put in", quote(`{"sku": "VLV-20", "quantity": 500, "template": "The MOQ for {sku} is {moq}.", "fields": {` + provenMOQ + `}}`), "send"},
		{"not shown", `{"body_template": "Hello,", "lines": [` + moq("VLV-20", provenMOQ) + `]}`, "queue_review sales_lead: lines_not_shown"},
	})
}

func TestValuesArePutInOnceAsText(t *testing.T) {
	p := loadText(t, matrix)
	payload, facts := requestOf(t, replyOf("{acknowledgement} The MOQ is {moq}.", provenMOQ, `"acknowledgement": {"value": "Thanks {moq}"}`))
	d := p.Decide(payload, books, facts)
	if want := "Thanks {moq} The MOQ is 200 pcs."; d.Text != want {
		t.Errorf("text %q, want %q", d.Text, want)
	}
	last := d.Marks[len(d.Marks)-1]
	if d.Text[last.Start:last.End] != "200 pcs" || last.Path != "moq" {
		t.Errorf("the last mark is %+v", last)
	}
	expectDecisions(t, matrix, []decisionCase{
		{"no such field", replyOf("Hello {customer name},"), "block: placeholder"},
		{"a field not given", replyOf("The MOQ is {moq}."), "block: placeholder undeclared_commitment"},
	})
}

func TestAReplyThatRendersPastTheLimitIsBlocked(t *testing.T) {
	payload := proposal.Payload{
		BodyTemplate: strings.Repeat("{acknowledgement}", 20_000),
		Fields:       proposal.FieldsOf(map[string]proposal.Value{"acknowledgement": proposal.Text(strings.Repeat("Thank you. ", 1000))}),
	}
	expectOutcome(t, loadText(t, matrix).Decide(payload, books, policy.Facts{}), "block: too_long")
}

func TestWhatAnOwnerMustWrite(t *testing.T) {
	p := loadText(t, matrix)
	for request, want := range map[string]bool{
		replyOf("", `"payment_terms": {"value": "net 30"}`):                      true,
		replyOf("", `"incoterm": {"value": "CIF Hamburg"}`):                      true,
		replyOf("The payment terms are {payment_terms}.", `"payment_terms": {}`): true,
		replyOf("We can do net-60."):                                             true,
		replyOf("Thank you.", `"payment_terms": {}`):                             false,
		replyOf("", provenIncoterm):                                              false,
	} {
		payload, facts := requestOf(t, request)
		if got := p.Decide(payload, books, facts).MustWrite(); got != want {
			t.Errorf("%s: MustWrite is %v", request, got)
		}
	}
}
