package colleagues_test

import (
	"slices"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/colleagues"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
)

const (
	sam, ana, raj = "sam@shop.example", "ana@shop.example", "raj@shop.example"
	olu, ida, kim = "olu@shop.example", "ida@shop.example", "kim@shop.example"
)

const officePolicy = `version: 1
owners: { sales: sam@shop.example, finance: ana@shop.example, relations: raj@shop.example, ops: olu@shop.example, floor: [sam@shop.example, olu@shop.example] }
auditors: [ida@shop.example]
fields:
  payment_terms: { tier: human_only, approver: finance }
categories:
  enquiry: { auto_reply: true }
  grievance: { approver: relations, restricted: true }
actions:
  refund: { tier: review, approver: sales, target: charge, not_requester: true, fields: { charge: {}, reason: {} } }
`

type office struct {
	*gatetest.Rig
	t   *testing.T
	bot gate.Caller
}

func open(t *testing.T, options ...gatetest.Option) office {
	r := gatetest.New(t, map[string]string{"policy.yaml": officePolicy}, options...)
	return office{r, t, r.Agent("bot")}
}

func (o office) refund(charge, requester string) *approval.Proposal {
	o.t.Helper()
	return o.Ask(o.bot, `{"action": "refund", "args": {"charge": "`+charge+`"}, "intent": {"user": "`+requester+`", "text": "refund it"}}`)
}

func (o office) note(p *approval.Proposal, by, text string) (*approval.Proposal, error) {
	return colleagues.LeaveNote(o.t.Context(), o.Gate, identity.Person(by), p.ID, text)
}

func (o office) invite(p *approval.Proposal, by, owner string) (*approval.Proposal, error) {
	return colleagues.Invite(o.t.Context(), o.Gate, identity.Person(by), p.ID, owner, "")
}

func (o office) reads(reader string, p *approval.Proposal, want ...string) {
	o.t.Helper()
	notes, err := colleagues.NotesOf(o.t.Context(), o.Gate, identity.Person(reader), o.Latest(p))
	var got []string
	for _, note := range notes {
		got = append(got, note.Text)
	}
	if err != nil && gate.CodeOf(err) == "" || !slices.Equal(got, want) {
		o.t.Errorf("%s reads %q, want %q: %v", reader, got, want, err)
	}
}

func (o office) refused(code string) func(*approval.Proposal, error) {
	return func(_ *approval.Proposal, err error) {
		o.t.Helper()
		if gate.CodeOf(err) != code {
			o.t.Errorf("got %v, want the refusal %s", err, code)
		}
	}
}

func (o office) waitsFor(p *approval.Proposal, owners ...string) *approval.Proposal {
	o.t.Helper()
	pol, err := o.Policy(o.t.Context())
	if p = o.Must(o.Latest(p), err); p.Status != approval.Pending || !slices.Equal(p.WaitingOn(pol), owners) {
		o.t.Fatalf("it is %s and waits for %v, want %v", p.Status, p.WaitingOn(pol), owners)
	}
	return p
}
