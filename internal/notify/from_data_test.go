package notify

import (
	"strings"
	"testing"
)

func TestSomeoneFromDataIsToldOfTheirOwnProposalAlone(t *testing.T) {
	o := open(t, Config{})
	o.Write("accounts.csv", "account,manager\na1,"+kim+"\n")
	o.Write("policy.yaml", strings.Replace(officePolicy, "version: 1", "version: 2", 1)+
		"  upgrade: { tier: review, approver: records.accounts.manager, target: account, fields: { account: { source: accounts, by: account }, note: {} } }\n")
	first := o.Ask(o.bot, `{"action":"upgrade","args":{"account":"a1","note":"first-note"}}`)
	asked := o.mailed(kim + ": To approve")[0].Text
	holds(t, asked, "first-note", "It waits for manager")
	lacks(t, asked, "in their place")

	o.Write("accounts.csv", "account,manager\na1,"+rui+"\n")
	o.mailed(rui + ": To approve")
	o.No(o.Latest(first), rui, "rui-reason")
	o.Write("accounts.csv", "account,manager\na1,"+kim+"\n")
	second := o.Ask(o.bot, `{"action":"upgrade","args":{"account":"a1","note":"second-note"},"supersedes":{"id":"`+first.ID+`","reason":"again"}}`)
	o.mailed(sam + ": To approve") // the earlier no is a doubt, so the owner comes first
	o.Yes(second, sam)
	lacks(t, o.mailed(kim + ": To approve")[0].Text, "first-note", "rui-reason", rui)
}
