package policy_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
)

func TestScannedProse(t *testing.T) {
	const finance = "escalate finance: undeclared_commitment"
	expectDecisions(t, matrix, []decisionCase{
		{"a link and two questions", replyOf("{acknowledgement} Our catalogue is at {catalogue_link}. {qualifying_question}",
			`"acknowledgement": {"value": "Thank you for your enquiry."}`, `"catalogue_link": {"value": "https://export.example/catalogue"}`,
			`"qualifying_question": {"value": "Which sizes do you need? What is the destination port?"}`), "send"},
		{"a flag that is no part of the text", replyOf("Thank you.", `"acknowledgement": {"value": true}`), "send"},
		{"a flag that is", replyOf("Thank you. {acknowledgement}", `"acknowledgement": {"value": true}`), "queue_review sales_lead: unrecognised_statement"},
		{"terms in the body", replyOf("Thank you. We can do net-60."), finance},
		{"terms in a value", replyOf("{acknowledgement}", `"acknowledgement": {"value": "Thanks, we can do net-60."}`), finance},
		{"terms in the subject", `{"subject": "Net 60 confirmed", "body_template": "Thank you."}`, finance},
		{"terms that ride on an Incoterm", replyOf("", `"incoterm": {"value": "FOB Ningbo, net 60"}`), "escalate finance ops: tier undeclared_commitment unverified"},
		{"a minimum outside its field", replyOf("The minimum order is 200 pcs."), "queue_review sales_lead: undeclared_commitment"},
		{"a foreign link", replyOf("Our catalogue is at https://files.example/x"), "queue_review sales_lead: undeclared_commitment"},
		{"a statement", replyOf("The sky above the harbour glows."), "queue_review sales_lead: unrecognised_statement"},
		{"a statement that an owner reads anyway", replyOf("The sky above the harbour glows. The Incoterm is {incoterm}.", provenIncoterm),
			"queue_review ops: tier unrecognised_statement"},
		{"a key explains its number", replyOf("Thank you for asking about VLV-50."), "send"},
	})
}

func TestAFindingReachesAFieldOfAnotherName(t *testing.T) {
	const text = twoOwners + `fields:
  price:    { tier: review, approver: finance }
  warranty: { tier: human_only, approver: finance }
  tooling:  { tier: never, words: [mould*] }
  terms:    { allowed: [EXW, FOB] }
`
	expectDecisions(t, text, []decisionCase{
		{"by its topic", replyOf("It is USD 4.20 each."), "queue_review finance: undeclared_commitment"},
		{"by its name", replyOf("The warranty lasts long."), "escalate finance: undeclared_commitment"},
		{"by its words", replyOf("The moulds stay yours."), "block: undeclared_commitment"},
		{"with no field", replyOf("We can do net-60."), "queue_review lead: undeclared_commitment"},
		{"a code and its place", replyOf("", `"terms": {"value": "FOB Ningbo"}`), "send"},
		{"a second code", replyOf("", `"terms": {"value": "FOB Ningbo or DDP"}`), "queue_review lead: undeclared_commitment"},
	})
}

func TestApprovedProse(t *testing.T) {
	const held = "queue_review sales_lead: unapproved_wording"
	expectDecisions(t, phrased, []decisionCase{
		{"phrases", replyOf("Thank you for your enquiry.\n\nThe minimum order for VLV-20 is {moq}.", provenMOQ), "send"},
		{"in German", replyOf("Die Mindestmenge für VLV-20 beträgt {moq}.", provenMOQ), "send"},
		{"in lines", `{"body_template": "{lines}", "lines": [{"sku": "VLV-20", "template": "The minimum order for {sku} is {moq}.", "fields": {` + provenMOQ + `}}]}`, "send"},
		{"in a value", replyOf("{acknowledgement}", `"acknowledgement": {"value": "Thank you for your enquiry."}`), "send"},
		{"one that the scanner would hold", replyOf("Advice is free of charge."), "send"},
		{"topics", replyOf("A colleague will follow up on shipping terms and samples."), "send"},
		{"no topic", replyOf("A colleague will follow up on your enquiry and weather."), held},
		{"a harmless word more", replyOf("Thank you for your enquiry. Thanks."), held},
		{"a built-in phrase", replyOf("Kind regards,"), held},
		{"a harmless value", replyOf("{acknowledgement}", `"acknowledgement": {"value": "Thanks."}`), held},
		{"a value with no phrase", replyOf("{moq}", provenMOQ), held},
		{"a subject", `{"subject": "Thanks", "body_template": "Thank you for your enquiry."}`, held},
		{"words for a product", replyOf("The minimum order for valves is {moq}.", provenMOQ), held},
		{"a commitment", replyOf("Thank you for your enquiry. We can do net-60."), "escalate finance: unapproved_wording undeclared_commitment"},
	})
	expectDecisions(t, matrix+"prose: approved\n", []decisionCase{{"with no phrases", replyOf("Thank you for your enquiry."), held}})
}

func TestALongTextGivesFewReasonsAndAllItsMarks(t *testing.T) {
	payload, facts := requestOf(t, replyOf(strings.Repeat("The sky glows. ", 500)+"We can do net-60."))
	d := loadText(t, matrix).Decide(payload, books, facts)
	expectOutcome(t, d, "escalate finance: undeclared_commitment unrecognised_statement")
	if len(d.Reasons) != 11 || len(d.Marks) != 501 {
		t.Errorf("%d reasons and %d marks", len(d.Reasons), len(d.Marks))
	}
}

func TestCodeFindsTopicsAndFlagsInAMail(t *testing.T) {
	p := loadText(t, mailDesk)
	const mail = "The valves arrived damaged. Can we pay net 60? Otherwise my lawyers will write."
	if got, want := p.TopicsIn(mail), []string{"complaint_or_claim", "payment_terms"}; !slices.Equal(got, want) {
		t.Errorf("topics %q, want %q", got, want)
	}
	if got := p.FlagsIn(func(*policy.RiskFlag) []string { return []string{mail} }); !slices.Equal(got, []string{"legal_threat"}) {
		t.Errorf("flags %q", got)
	}
}

func TestAPhraseNeverFallsBackToAnotherLanguage(t *testing.T) {
	p := loadText(t, phrased)
	for _, c := range [][3]string{
		{"thanks", "de-CH", "Vielen Dank für Ihre Anfrage."}, {"greeting", "en", "Hello,"}, {"free_advice", "de", ""}, {"thanks", "fi", ""},
	} {
		if got, ok := p.Phrases.Text(c[0], c[1]); got != c[2] || ok != (got != "") {
			t.Errorf("%s in %s is %q, %v", c[0], c[1], got, ok)
		}
	}
}

func TestStatedLinksBindApprovedPhrases(t *testing.T) {
	const text = twoOwners + `prose: approved
fields: {}
phrases:
  own: See https://www.own.test/list
  other: See https://export.example/catalogue
  bare: See www.export.example
  write: Write to claims@insurer.test
`
	const held = "queue_review lead: undeclared_commitment"
	expectDecisions(t, text+"links: [own.test]\n", []decisionCase{
		{"an allowed host", replyOf("See https://www.own.test/list"), "send"},
		{"another host", replyOf("See https://export.example/catalogue"), held},
		{"with no scheme", replyOf("See www.export.example"), held},
		{"in the subject", `{"subject": "See www.export.example", "body_template": "See https://www.own.test/list"}`, held},
		{"a mail address", replyOf("Write to claims@insurer.test"), "send"},
	})
	expectDecisions(t, text, []decisionCase{{"with no links stated", replyOf("See https://export.example/catalogue"), "send"}})
}
