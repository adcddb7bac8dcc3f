package pricing_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

var (
	confirmed   = &policy.MailFacts{Safe: true, Confident: true, Authenticated: true}
	unconfirmed = &policy.MailFacts{Safe: true, Confident: true}
)

// replyTo returns a reply with one line for P-1. more holds the line's other members.
func replyTo(t *testing.T, to, price, more string) proposal.Payload {
	t.Helper()
	r, err := proposal.Parse([]byte(`{"to":"` + to + `","body_template":"{lines}","lines":[{"sku":"P-1","quantity":400,"template":"{sku}: {unit_price}",` +
		more + `"fields":{"unit_price":{"value":"` + price + `"}}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	return r.Payload()
}

func decide(t *testing.T, changed files, payload proposal.Payload, mail *policy.MailFacts) policy.Decision {
	t.Helper()
	rules, facts := open(t, changed), policy.Facts{Now: today, Mail: mail}
	recorder := record.Record(rules.Tables)
	d := rules.Policy.Decide(payload, recorder, facts)
	var logged record.Snapshot
	if err := json.Unmarshal(proposal.Encode(recorder.Snapshot()), &logged); err != nil {
		t.Fatal(err)
	}
	if again := rules.Policy.Decide(payload, logged, facts); string(proposal.Encode(again)) != string(proposal.Encode(d)) {
		t.Errorf("from the log, the decision is\n%+v\nand not\n%+v", again, d)
	}
	return d
}

const tenCartons = `"packs":{"count":10,"unit":"cartons","size":40},`

func TestTheGateProvesTermsAndPacksOnItsOwn(t *testing.T) {
	for _, c := range []struct {
		name, to, price, more string
		mail                  *policy.MailFacts
		code                  string // empty if it is sent
	}{
		{"a discount", "kim@alder.example", "EUR 3.82", "", confirmed, ""},
		{"in the other currency", "kim@alder.example", "4.18 USD", "", confirmed, ""},
		{"the list price for a customer", "kim@alder.example", "EUR 4.02", "", confirmed, policy.CodeUnverified},
		{"the other currency's figure", "kim@alder.example", "USD 3.82", "", confirmed, policy.CodeUnverified},
		{"another's special price", "kim@alder.example", "USD 3.33", "", confirmed, policy.CodeUnverified},
		{"a special price", "kim@birch.example", "USD 3.33", `"part_number":"b-7",`, confirmed, ""},
		{"a stranger with a special price", "kim@other.example", "USD 3.33", "", confirmed, policy.CodeUnverified},
		{"a stranger with the list's", "kim@other.example", "USD 4.40", "", confirmed, ""},
		{"unconfirmed, with the terms", "kim@birch.example", "USD 3.33", "", unconfirmed, policy.CodeUnverified},
		{"unconfirmed, with the list's", "kim@birch.example", "USD 4.40", "", unconfirmed, policy.CodeCustomer},
		{"an agent, with the terms", "kim@birch.example", "USD 3.33", "", nil, policy.CodeUnverified},
		{"an agent, with the list's", "kim@birch.example", "USD 4.40", "", nil, policy.CodeCustomer},
		{"an agent, to a stranger", "kim@other.example", "USD 4.40", "", nil, ""},
		{"another's part number", "kim@alder.example", "EUR 3.82", `"part_number":"B-7",`, confirmed, policy.CodeCustomer},
		{"packs", "kim@other.example", "USD 4.40", tenCartons, confirmed, ""},
		{"another pack size", "kim@other.example", "USD 4.40", `"packs":{"count":4,"unit":"cartons","size":100},`, confirmed, policy.CodePacks},
		{"another quantity", "kim@other.example", "USD 4.40", `"packs":{"count":11,"unit":"cartons","size":40},`, confirmed, policy.CodePacks},
		{"another pack", "kim@other.example", "USD 4.40", `"packs":{"count":10,"unit":"pallets","size":40},`, confirmed, policy.CodePacks},
		{"no figures", "kim@other.example", "USD 4.40", `"packs":{"count":"ten","unit":"cartons","size":40,"per":0},`, confirmed, policy.CodePacks},
	} {
		d := decide(t, nil, replyTo(t, c.to, c.price, c.more), c.mail)
		if (d.Verdict == policy.Send) != (c.code == "") || c.code != "" && !d.Has(c.code) {
			t.Errorf("%s: %s, want the code %q: %+v", c.name, d.Verdict, c.code, d.Reasons)
		}
		if told := string(proposal.Encode([]any{d.Reasons, d.Fields})); c.mail != confirmed && strings.Contains(told, "3.33") {
			t.Errorf("%s: the decision gives the terms away: %s", c.name, told)
		}
	}
}

func TestTheLastLookNoticesChangedTerms(t *testing.T) {
	const customers, special = "customer,mail,currency,discount\n", "customer,sku,from,part_number,unit_price,currency\n"
	alder, birch := replyTo(t, "kim@alder.example", "EUR 3.82", tenCartons), replyTo(t, "kim@birch.example", "USD 3.33", `"part_number":"B-7",`)
	stranger := replyTo(t, "kim@other.example", "USD 4.40", "")
	for _, c := range []struct {
		payload proposal.Payload
		changed files
		why     string
	}{
		{alder, files{"customers": customers + "New,new.example,,\nAlder,alder.example,EUR,0.05\n"}, ""},
		{alder, files{"customers": customers + "Alder,alder.example,EUR,3%\n"}, "unit_price"},
		{alder, files{"customers": ""}, "unit_price"},
		{alder, files{"special": special + "Alder,P-1,,,3.00,EUR\n"}, "unit_price"},
		{alder, files{"special": ""}, "customers have changed"},
		{alder, files{"catalogue": "sku,moq,pcs_per_carton\nP-1,100 pcs,50\n"}, "pack size of P-1"},
		{birch, files{"special": special + "Birch,P-1,,B-8,3.33,USD\n"}, "part number B-7"},
		{stranger, files{"customers": customers + "Other,other.example,USD,4%\n"}, "unit_price"},
	} {
		why, _ := policy.Stale(decide(t, nil, c.payload, confirmed), decide(t, c.changed, c.payload, confirmed))
		expectSaid(t, c.payload.To+" after "+string(proposal.Encode(c.changed)), why, c.why)
	}
}

func TestLintNamesTermsThatCannotBeUsed(t *testing.T) {
	for want, changed := range map[string]files{
		"":                         nil,
		`"Birch Ltd"`:              {"special": "customer,sku,from,unit_price\nBirch Ltd,P-1,,USD 3.33\n"},
		"0.5% or 50%":              {"customers": "customer,mail,discount\nBirch,birch.example,0.5\n"},
		"neither applies":          {"customers": "customer,mail,discount\nBirch,birch.example,1\nElm,birch.example,2\n"},
		"anyone can have":          {"customers": "customer,mail,discount\nBirch,outlook.de,1\n"},
		"has no column discount":   {"customers": "customer,mail,rebate\nBirch,birch.example,5%\n"},
		"has no column unit_price": {"special": "customer,sku,from,net\nBirch,P-1,,3.33\n"},
	} {
		rules := open(t, changed)
		var said []string
		for _, w := range load.Lint(rules.Policy, rules.Tables) {
			if strings.Contains(w.Message, "customers") || strings.Contains(w.Message, "special") {
				said = append(said, w.Message)
			}
		}
		expectSaid(t, "lint", strings.Join(said, "\n"), want)
	}
}
