package card_test

import (
	"slices"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
)

func TestACardSaysWhyAValueWasTrusted(t *testing.T) {
	rig := gatetest.New(t, map[string]string{"people.csv": "email,name\nsarah@a.example,Sarah Lee\ntom@a.example,Tom Becker\n", "policy.yaml": `version: 1
owners: { lead: sam@shop.example }
sources: { people: { names: name } }
actions:
  mail_search: { tier: auto, returns: { mail: { path: id, stands_for: from } } }
  answer:
    tier: review
    fields:
      mail: { from: [returned: mail, named: people] }
      cc:   { from: [requester, listed: people] }
      on:   { from: [respelled] }
`}, gatetest.Executing("mail_search"))
	const intent = `, "intent": {"user": "kim@a.example", "text": "Answer Sarah on May 20th"}}`
	bot := rig.Agent("bot")
	search := rig.Must(rig.Claim(t.Context(), identity.System, rig.Ask(bot, `{"action": "mail_search"`+intent).ID))
	rig.Must(rig.Finish(t.Context(), identity.System, search.ID, gate.Report{Status: approval.Executed, Output: `{"id": "m_1", "from": "sarah@a.example"}`}))
	p := rig.Ask(bot, `{"action": "answer", "args": {"mail": "m_1", "cc": ["kim@a.example", "tom@a.example", "x@b.example"], "on": "2027-05-20"}`+intent)

	var origins []string
	for _, f := range card.Of(rig.Latest(p), rig.LastPolicy()).Fields() {
		origins = append(origins, f.Origin)
	}
	for _, want := range []string{
		"Chosen by the agent from what “Mail search” had just returned. It stands for sarah@a.example: kim@a.example typed “Sarah”, which in people fits only Sarah Lee",
		"Only the agent gave x@b.example · kim@a.example: It is the person who asked · tom@a.example: Chosen by the agent; it is on record in people, under Tom Becker",
		"kim@a.example typed “May 20th”",
	} {
		if !slices.Contains(origins, want) {
			t.Errorf("%q is not among %q", want, origins)
		}
	}
}
