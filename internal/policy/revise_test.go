package policy_test

import (
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// An edit is a change by one owner, and either the outcome after it, followed by
// "!" while something is still to be written, or words of its refusal.
type edit struct{ owner, change, want string }

func expectEdits(t *testing.T, text, request string, edits ...edit) {
	t.Helper()
	p := loadText(t, text)
	payload, facts := requestOf(t, request)
	for _, e := range edits {
		var change proposal.Change
		if err := proposal.Decode([]byte(e.change), &change); err != nil {
			t.Fatal(err)
		}
		after := change.Apply(payload)
		typed, err := p.Revise(payload, p.Decide(payload, books, facts), facts.Typed, after, strings.Fields(e.owner), policy.Written(change)...)
		if err != nil {
			if !strings.HasPrefix(e.want, "only") || !strings.HasPrefix(err.Error(), e.want) {
				t.Fatalf("%s, %s: refused (%v), want %q", e.owner, e.change, err, e.want)
			}
			continue
		}
		payload, facts.Typed = after, typed
		d := p.Decide(payload, books, facts)
		got := outcome(d)
		if d.MustWrite() {
			got += "!"
		}
		if got != e.want {
			t.Fatalf("%s, %s: got %q, want %q\n%+v", e.owner, e.change, got, e.want, d.Reasons)
		}
	}
}

func TestOnlyAFieldsOwnerChangesIt(t *testing.T) {
	expectEdits(t, matrix, replyOf("The Incoterm is {incoterm}.", `"incoterm": {"value": "CIF Hamburg"}`, `"payment_terms": {"value": "net 30"}`),
		edit{"finance", `{"args": {"incoterm": "EXW"}}`, "only ops may change or remove the incoterm"},
		edit{"finance", `{"fields": {"incoterm": null}}`, "only ops"},
		edit{"finance", `{"body_template": "Thank you."}`, "only ops may take {incoterm}"},
		edit{"finance", `{"args": {"discount": "5%"}}`, "only sales_lead"},
		edit{"finance", `{"args": {"incoterm": "CIF Hamburg"}}`, "escalate finance ops: not_allowed tier unverified!"},
		edit{"ops", `{"args": {"incoterm": "DAP Hamburg"}}`, "escalate finance ops: tier!"},
		edit{"finance", `{"args": {"payment_terms": "net 30"}}`, "escalate finance ops: tier"},
		edit{"finance", `{"fields": {"payment_terms": null}}`, "queue_review ops: tier"},
		edit{"ops", `{"args": {"incoterm": "DAP Hamburg, net 60"}}`, "escalate finance ops: tier undeclared_commitment!"},
	)
}

func TestOnlyASentencesOwnerChangesIt(t *testing.T) {
	const asked = "escalate finance ops: tier undeclared_commitment"
	body := func(text string) string { return `{"body_template": "` + text + ` The Incoterm is {incoterm}."}` }
	expectEdits(t, matrix, replyOf("We can do net-60. The sky glows. The Incoterm is {incoterm}.", provenIncoterm),
		edit{"ops", body("Hello."), `only finance may change or remove the sentence "We can do net-60."`},
		edit{"ops", body("We can do net-90."), "only finance"},
		edit{"ops", body("Hello. We can do net-60."), asked + "!"},
		edit{"finance", body("Hello. We can do net-30."), asked},
		edit{"ops", body("Thanks. We can do net-30."), asked},
		edit{"ops", body("Thanks."), "only finance"},
		edit{"ops", body("We can do net-30. We can do net-90."), asked + "!"},
		edit{"finance", body("We can do net-30. We can do net-90."), asked},
		edit{"finance", body("Thanks."), "queue_review ops: tier"},
		edit{"ops", body("Please see https://carrier.example/rates."), "queue_review ops: tier undeclared_commitment"},
	)
}

func TestASentenceInFreeTextIsItsOwnersToRewrite(t *testing.T) {
	expectEdits(t, matrix, replyOf("{acknowledgement}", `"acknowledgement": {"value": "Thanks. We can do net-60."}`),
		edit{"ops", `{"args": {"acknowledgement": "Thanks."}}`, "only sales_lead"},
		edit{"finance", `{"args": {"acknowledgement": "Thanks. We can do net-30."}}`, "escalate finance: undeclared_commitment"},
	)
}

func TestWhatWasTypedFollowsItsLine(t *testing.T) {
	const (
		terms  = `{"sku": "VLV-50", "fields": {"incoterm": {"value": "FOB Ningbo"}}}`
		priced = `{"sku": "VLV-20", "quantity": 200, "fields": {"unit_price": {"value": "USD 4.00"}}}`
	)
	lines := func(lines ...string) string { return `{"lines": [` + strings.Join(lines, ",") + `]}` }
	expectEdits(t, matrix, lines(terms, strings.Replace(priced, "4.00", "1.00", 1)),
		edit{"ops", lines(terms, priced), "only sales_lead"},
		edit{"sales_lead", lines(priced), "only ops"},
		edit{"sales_lead", lines(terms, priced), "queue_review ops sales_lead: tier"},
		edit{"ops", lines(terms, strings.Replace(priced, "200", "1", 1)), "only sales_lead"},
		edit{"ops", lines(priced, terms), "queue_review ops sales_lead: tier"},
		edit{"ops", lines(priced), "queue_review sales_lead: tier"},
	)
}

func TestAnEditedAmountIsGatedAgain(t *testing.T) {
	expectEdits(t, shop, creditOf("ch_7", 1800, "on ch_7"),
		edit{"finance", `{"args": {"amount_cents": 100}}`, "only support_lead"},
		edit{"support_lead", `{"args": {"amount_cents": 25000, "reason": "goodwill"}}`, "queue_review finance support_lead: channel rule"},
		edit{"support_lead", `{"args": {"amount_cents": 60000}}`, "block: channel limit rule"},
	)
	expectEdits(t, shop, compositeOf(1800, "eve@other.example"),
		edit{"security", `{"args": {"credit": {"charge": "ch_7", "amount_cents": 1}}}`, "only support_lead"},
		edit{"security", `{"args": {"notify": {"charge": "ch_7", "to": "kim@home.example"}}}`, "queue_review security: channel"},
	)
}

func TestTheActionAndTheRecipientCannotBeEdited(t *testing.T) {
	p := loadText(t, matrix+"actions: { ping: { tier: auto } }\n")
	before := proposal.Payload{Action: proposal.Reply, To: "kim@buyer.example"}
	for _, after := range []proposal.Payload{{Action: "ping", To: before.To}, {Action: proposal.Reply, To: "eve@other.example"}} {
		if _, err := p.Revise(before, policy.Decision{}, policy.Typed{}, after, []string{"sales_lead"}); err == nil {
			t.Errorf("%+v was accepted", after)
		}
	}
}
