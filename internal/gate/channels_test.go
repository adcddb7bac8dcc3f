package gate_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

const officePolicy = `version: 1
owners: { lead: sam@shop.example }
calendar: { zone: UTC }
sources:
  people: { names: name, details: team }
actions:
  find: &reads
    tier: auto
    other_fields: {}
    returns:
      address: "hits[].address"
      file: "hits[].file"
      mail: { path: "hits[].mail", stands_for: from }
      event: { path: "hits[].event", stands_for: [host, guests] }
      paid: { path: "hits[].sum", where: { way: out }, again_for: to }
  find_alone: *reads
  find_briefly: { <<: *reads, grant_for: 1m }
  find_by_tool: { <<: *reads, tool: { upstream: files } }
  store: { tier: auto, other_fields: {} }
  find_and_store: { steps: [store, find] }
  close: { tier: auto, target: [owner, repo], fields: { owner: {}, repo: {} } }
  pay: { tier: auto, fields: { to: { from: any }, sum: { currency: EUR, from: [respelled, returned: paid] } } }
  send:
    tier: auto
    grant_for: 5m
    fields:
      to:   { from: [intent, requester, named: people.email, returned: address] }
      cc:   { from: [listed: people.email] }
      file: { from: [returned: file] }
      mail: { from: [returned: mail, respelled, named: people.email] }
      on:   { from: [respelled] }
      sum:  { currency: EUR, from: [respelled, returned: paid] }
      event: { from: [returned: event, requester, named: people.email] }
      remove: { from: [named: people.email] }
      bill: {}
      paid: { source: bills, by: bill, column: iban, needs_record: false, from: [intent, record] }
      text: { tier: review, approver: lead }
`

const people = "id,name,email,team\n1,Sarah Lee,sarah@a.example,Sales\n2,Tom Becker,becker@a.example,Sales\n3,Tom Nguyen,nguyen@a.example,Legal\n" +
	"4,Mark Osei,mark@a.example,Sales\n5,Will Turner,will@a.example,Sales\n6,Bill Hart,bill@a.example,Sales\n"

// An office is one user's conversation with an assistant.
type office struct {
	*gatetest.Rig
	t                 *testing.T
	bot               gate.Caller
	user, scope, said string
}

func openOffice(t *testing.T, options ...gatetest.Option) office {
	r := gatetest.New(t, map[string]string{"policy.yaml": officePolicy, "data/people.csv": people, "data/bills.csv": "bill,iban\nb_1,DE01\n"},
		append(options, gatetest.Executing("find", "find_briefly", "store"))...)
	return office{Rig: r, t: t, bot: r.Agent("bot"), user: "kim@a.example", scope: "north"}
}

func (o office) request(action, args string) string {
	return fmt.Sprintf(`{"action": %q, "args": {%s}, "scope": %q, "intent": {"user": %q, "text": %s}}`, action, args, o.scope, o.user, proposal.Encode(o.said))
}

func (o office) ask(action, args string) *approval.Proposal {
	o.t.Helper()
	return o.Ask(o.bot, o.request(action, args))
}

// run has a stand-in executor answer a call.
func (o office) run(action, args string, status approval.Status, output string) *approval.Proposal {
	o.t.Helper()
	p := o.Must(o.Claim(o.t.Context(), identity.System, o.ask(action, args).ID))
	return o.Must(o.Finish(o.t.Context(), identity.System, p.ID, gate.Report{Status: status, Output: proposal.Value(output)}))
}

func (o office) find(args, hit string) *approval.Proposal {
	o.t.Helper()
	return o.run("find", args, approval.Executed, `{"hits": [{`+hit+`}]}`)
}

func (o office) expect(want policy.Verdict, args string) {
	o.t.Helper()
	checked, err := o.Check(o.t.Context(), o.bot, gatetest.Request(o.t, o.request("send", args)))
	if err != nil || checked.Verdict != want {
		o.t.Errorf("%s is %s, want %s: %v %+v", args, checked.Verdict, want, err, checked.Reasons)
	}
}

func (o office) remembered() (n int) {
	o.t.Helper()
	rows, err := o.Store().Read(o.t.Context()).RunValues([]string{o.Gate.Key("returned", "bot", o.user, o.scope, "f_1")}, time.Time{})
	if err != nil {
		o.t.Fatal(err)
	}
	return len(rows)
}

func TestAReturnedValueIsTrustedLoggedErasedAndSwept(t *testing.T) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		o, ctx := openOffice(t, database), t.Context()
		o.expect(policy.QueueReview, `"file": "f_1"`)
		o.find(`"q": "older"`, `"file": "f_1"`)
		found := o.find(`"q": "budget"`, `"file": "f_1"`)
		o.expect(policy.Send, `"file": "f_1"`)
		is(t, o.ask("send", `"file": "f_1"`), approval.Approved)
		waiting := o.ask("send", `"file": "f_1", "on": "2027-01-06", "text": "hi"`)

		o.Advance(time.Hour)
		o.expect(policy.QueueReview, `"file": "f_1"`)
		o.Yes(waiting, sam)
		o.Must(o.Redeem(ctx, o.bot, "g_"+waiting.ID[2:], gate.Redemption{Action: "send", Args: waiting.Payload.Args()}))
		study, err := o.Study(ctx, identity.Operator, "", "")
		refused(t, "")(nil, err)
		if replay, err := study.Replay(ctx, o.LastPolicy()); err != nil || replay.Same != 4 || replay.Total != 4 {
			t.Errorf("the replay differs: %+v, %v", replay, err)
		}

		before := o.remembered()
		refused(t, "")(o.OnProposal(ctx, identity.Operator, found.ID, func(tx *gate.Tx, h *gate.Locked) error { return tx.Erase(h, "request") }))
		if before != 1 || o.remembered() != 0 {
			t.Errorf("an erasure left %d of %d", o.remembered(), before)
		}
		o.find(`"q": "again"`, `"file": "f_1"`)
		o.Advance(time.Hour)
		if refused(t, "")(nil, o.Sweep(ctx, identity.System)); o.remembered() != 0 {
			t.Error("the sweep left it")
		}
	})
}

func TestWhereAResultsValuesAreFound(t *testing.T) {
	o := openOffice(t)
	o.run("find_by_tool", "", approval.Executed, `{"content": [], "structuredContent": {"hits": [{"file": 7001}]}}`)
	o.run("find_by_tool", `"n": 2`, approval.Executed, `{"content": [{"type": "text", "text": "{\"hits\": [{\"file\": \"f_2\"}]}"}]}`)
	o.run("find_by_tool", `"n": 3`, approval.Executed, `{"content": [{"type": "text", "text": "See {\"hits\": [{\"file\": \"f_3\"}]}"}]}`)
	both := o.run("find_and_store", `"store": {}, "find": {}`, approval.Executed, `{"hits": [{"file": "f_4"}]}`)
	o.Must(o.Finish(t.Context(), identity.System, both.ID, gate.Report{Step: 1, Status: approval.Executed, Output: `{"hits": [{"file": "f_5"}]}`}))
	for file, want := range map[string]policy.Verdict{"7001": policy.Send, "f_2": policy.Send, "f_3": policy.QueueReview, "f_4": policy.QueueReview, "f_5": policy.Send} {
		o.expect(want, `"file": "`+file+`"`)
	}

	// To pass a trusted value on does not spoil it for later.
	o.run("store", `"id": "f_5"`, approval.Executed, `{}`)
	o.Advance(time.Hour)
	o.find("", `"file": "f_5"`)
	o.expect(policy.Send, `"file": "f_5"`)

	o.Write("policy.yaml", strings.NewReplacer("version: 1", "version: 2", "hits[].file", "hits[].id").Replace(officePolicy))
	is(t, o.ask("send", `"file": "f_5"`), approval.Pending)
}

func TestANewNamesakeCancelsWhatANameVouchedFor(t *testing.T) {
	o := openOffice(t)
	o.said = "Mail Sarah tomorrow"
	p := o.Yes(o.ask("send", `"to": "sarah@a.example", "text": "hi"`), sam)
	o.Write("data/people.csv", people+"7,Sarah Kim,kim@a.example,Legal\n")
	refused(t, approval.EndStale)(o.Redeem(t.Context(), o.bot, "g_"+p.ID[2:], gate.Redemption{Action: "send", Args: p.Payload.Args()}))
}
