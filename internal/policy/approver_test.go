package policy_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/recordtest"
)

const fromData = twoOwners + `
fields:
  moq: { tier: review, approver: requester }
categories:
  grievance: { approver: finance, restricted: true }
actions:
  confirm: { tier: review, approver: requester }
  four_eyes: { tier: review, approver: requester, not_requester: true }
  credit:
    tier: review
    approver: records.accounts.manager
    fields: { account: { source: accounts, by: account }, plan: { source: accounts } }
  wary: { tier: review, approver: records.accounts.manager, not_requester: true, fields: { account: { source: accounts, by: account } } }
  pair: { tier: review, approver: records.accounts.manager, quorum: 2, fields: { account: { source: accounts, by: account } } }
  refund:
    tier: auto
    fields:
      charge: { source: charges, by: charge }
      plan:   { source: accounts, by: charges.account }
      note:   { tier: review, approver: requester }
      cents:  {}
    rules:  [{ when: "args.?cents.orValue(0) > 100", approver: records.accounts.manager }]
    limits: [{ per: agent, within: 1h, count: 1, approver: requester }]
  batch:
    tier: review
    approver: records.accounts.manager
    fields: { items: { items: { fields: { account: { source: accounts, by: account } } } } }
  both: { steps: [{ name: from, action: credit }, { name: to, action: credit }] }
  twice: { steps: [{ name: a, action: refund }, { name: b, action: refund }] }
`

var managers = record.Set{
	"charges": recordtest.Literal("charge|account", "ch_1|one"),
	"accounts": recordtest.LiteralJSON(`{
		"one": {"manager": " Mia@Acme.example ", "plan": "gold"}, "same": {"manager": "Mia Wu <mia@acme.example>"},
		"other": {"manager": "gus@globex.example", "plan": "gold"}, "two": {"manager": "mia@acme.example;\nkim@acme.example,"},
		"list": {"manager": ["mia@acme.example", "MIA@acme.example", "kim@acme.example"]}, "empty": {"manager": ""}, "none": {"plan": "gold"},
		"words": {"manager": "ask Mia"}, "half": {"manager": "mia@acme.example, tbd"}, "spaced": {"manager": "mia@acme.example kim@acme.example"},
		"number": {"manager": 7}, "kelvin": {"manager": "\u212aim@acme.example"}, "owner": {"manager": "finance"}}`),
}

func whoIsAsked(d policy.Decision) string {
	var asked []string
	for _, a := range d.Approvers {
		asked = append(asked, strings.Join(append([]string{strings.TrimPrefix(a.Owner, "records.accounts.")}, d.People[a.Owner]...), "="))
		if a.Quorum > 1 {
			asked[len(asked)-1] += fmt.Sprint("×", a.Quorum)
		}
	}
	return strings.Join(asked, " ")
}

func TestAnApproverComesFromDataOrIsTheDefaultOne(t *testing.T) {
	const mia, kim, both = "manager=mia@acme.example", "requester=kim@acme.example", "manager=kim@acme.example=mia@acme.example"
	by := func(user string) string { return `,"intent":{"user":"` + user + `","text":"go"}` }
	of := func(key string) string { return `"args":{"account":` + key + `}` }
	p := loadText(t, fromData)
	for _, c := range []struct{ action, rest, want string }{
		{"confirm", `"args":{}` + by(" Kim@Acme.example"), kim},
		{"confirm", `"args":{}`, "lead"},
		{"confirm", `"args":{}` + by("u_17"), "lead"},
		{"confirm", `"args":{}` + by("Kim <kim@acme.example>"), "lead"},
		{"confirm", `"args":{}` + by(`\u212aim@acme.example`), "lead"},
		{"four_eyes", `"args":{}` + by("kim@acme.example"), "lead"},
		{"credit", of(`"one"`), mia},
		{"credit", of(`"two"`), both},
		{"credit", of(`"list"`), both},
		{"credit", of(`["one","same"]`), mia},
		{"credit", of(`["one","other"]`), "lead"},
		{"credit", of(`[]`), "lead"},
		{"credit", of(`"gus@globex.example"`), "lead"},
		{"credit", `"fields":{"plan":{"value":"gold","source_ref":"accounts:other"}}`, "lead"},
		{"credit", `"fields":{"account":{"value":"one","source_ref":"accounts:other"}}`, mia + " lead"},
		{"wary", of(`"two"`) + by("kim@acme.example"), mia},
		{"wary", of(`"one"`) + by("MIA@acme.example"), "lead"},
		{"pair", of(`"two"`), both + "×2"},
		{"pair", of(`"one"`), "lead×2"},
		{"refund", `"args":{"charge":"ch_1","cents":5}`, ""},
		{"refund", `"args":{"charge":"ch_1","cents":500,"note":"x"}` + by("kim@acme.example"), kim + " " + mia},
		{"twice", `"args":{"a":{"charge":"ch_1"},"b":{"charge":"ch_1"}}` + by("kim@acme.example"), kim},
		{"batch", `"args":{"items":[{"account":"one"},{"account":"same"}]}`, mia},
		{"batch", `"args":{"items":[{"account":"one"},{"account":"other"}]}`, "lead"},
		{"batch", `"args":{"items":[{"account":"one"},{}]}`, "lead"},
		{"both", `"args":{"from":{"account":"one"},"to":{"account":"other"}}`, "manager (from)=mia@acme.example manager (to)=gus@globex.example"},
	} {
		payload, facts := requestOf(t, `{"action":"`+c.action+`",`+c.rest+`}`)
		if d := p.Decide(payload, managers, facts); whoIsAsked(d) != c.want {
			t.Errorf("%s %s asks %q, want %q\n%+v", c.action, c.rest, whoIsAsked(d), c.want, d.Reasons)
		}
	}
	for _, key := range []string{"empty", "none", "words", "half", "spaced", "number", "kelvin", "owner", "missing"} {
		payload, facts := requestOf(t, `{"action":"credit",`+of(`"`+key+`"`)+`}`)
		if d := p.Decide(payload, managers, facts); whoIsAsked(d) != "lead" || !d.Has(policy.CodeNoApprover) {
			t.Errorf("the cell of %s asks %q", key, whoIsAsked(d))
		}
	}
}

func TestRestrictedMailAsksNobodyFromData(t *testing.T) {
	payload, facts := requestOf(t, `{"body_template":"It is {moq}.","args":{"moq":"5"},"intent":{"user":"kim@acme.example","text":"go"}}`)
	p := loadText(t, fromData)
	if d := p.Decide(payload, nil, facts); whoIsAsked(d) != "requester=kim@acme.example" {
		t.Errorf("an agent's reply asks %q", whoIsAsked(d))
	}
	facts.Mail = &policy.MailFacts{Category: "grievance"}
	if d := p.Decide(payload, nil, facts); whoIsAsked(d) != "finance" || len(d.Restricted) != 1 {
		t.Errorf("it asks %q, and is read by %v", whoIsAsked(d), d.Restricted)
	}
}

func TestAnOwnerMayBeCalledRequester(t *testing.T) {
	p := loadText(t, "version: 1\nowners: { lead: sam@shop.example, requester: ana@shop.example }\nactions: { a: { tier: review, approver: requester } }")
	payload, facts := requestOf(t, `{"action":"a","intent":{"user":"kim@acme.example","text":"go"}}`)
	if d := p.Decide(payload, nil, facts); whoIsAsked(d) != "requester" || p.AsksFromData() {
		t.Errorf("it asks %q", whoIsAsked(d))
	}
}

func TestAnApproversRecordMustBeFoundByAValueOfTheCall(t *testing.T) {
	for rest, want := range map[string]string{
		"approver: records.accounts, fields: { a: { source: accounts, by: a } }":  "names no column",
		"approver: records.accounts.manager, fields: { a: { source: accounts } }": "looks up no record",
		"rules: [{ when: 'true', approver: records.accounts.manager }]":           "looks up no record",
		"approver: args.manager, fields: { manager: {} }":                         "not an owner",
	} {
		if _, err := load.Policy("policy.yaml", []byte(twoOwners+"actions: { act: { tier: review, "+rest+" } }")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", rest, err)
		}
	}
}

func TestASourceThatCannotBeReadIsAnOwnersDoubt(t *testing.T) {
	p := loadText(t, twoOwners+`actions: { a: { tier: review, approver: requester, fields: { k: { source: accounts, by: k } },
  rules: [{ when: "records.accounts.tenant != scope", tier: never }] } }`)
	payload, facts := requestOf(t, `{"action":"a","args":{"k":"g1"},"intent":{"user":"kim@acme.example","text":"g1"}}`)
	d := p.Decide(payload, record.Set{"accounts": record.Missing("a key stands twice")}, facts)
	if whoIsAsked(d) != "requester=kim@acme.example lead" {
		t.Errorf("it asks %q: %+v", whoIsAsked(d), d.Reasons)
	}
}

func TestLintNamesTheCellsThatAreNoAddresses(t *testing.T) {
	p := loadText(t, twoOwners+"actions: { a: { tier: review, approver: records.accounts.manager, target: k, fields: { k: { source: accounts, by: k } } } }")
	var said string
	for _, w := range load.Lint(p, managers) {
		if w.Code == "approver_unusable" {
			said += w.Message
		}
	}
	for key, named := range map[string]bool{"words": true, "half": true, "spaced": true, "number": true, "one": false, "list": false, "empty": false, "none": false} {
		if strings.Contains(said, `"`+key+`"`) != named {
			t.Errorf("%s: lint says %q", key, said)
		}
	}
}
