package mailroom_test

import (
	"slices"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/report"
)

const privatePolicy = `
version: 1
owners: { team: sam@shop.example, payroll: ana@shop.example, relations: [raj@shop.example, rui@shop.example], counsel: lou@shop.example }
admins: [ida@shop.example]
fields:
  note: { tier: auto }
categories:
  enquiry: { auto_reply: true }
  other: {}
  pay: { approver: payroll, restricted: true }
  receipt: { approver: payroll, restricted: true, auto_reply: true }
  grievance: { approver: relations, restricted: true }
  legal: { approver: counsel, restricted: true }
`

const rui, lou = "rui@shop.example", "lou@shop.example"

func atPrivateDesk(t *testing.T, test func(d desk)) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		test(desk{gatetest.New(t, map[string]string{"policy.yaml": privatePolicy}, database), t})
	})
}

func (d desk) handleWith(l gatetest.Letter, change func(*policy.MailFacts)) *approval.Proposal {
	d.t.Helper()
	draft := l.Draft(d.Receive(mailroom.Inbound{Raw: l.Raw()}))
	change(&draft.Facts)
	return d.Must(mailroom.Reply(d.t.Context(), d.Gate, draft))
}

// seenBy checks every way in which a person could come upon a proposal.
func (d desk) seenBy(p *approval.Proposal, readers ...string) {
	d.t.Helper()
	ctx := d.t.Context()
	for _, address := range []string{sam, ana, raj, rui, lou, ida} {
		c := identity.Person(address)
		_, err := d.Get(ctx, c, p.ID)
		page, _, _ := d.List(ctx, c, gate.Query{Search: "hello"})
		ways := []bool{err == nil, slices.ContainsFunc(page, func(q *approval.Proposal) bool { return q.ID == p.ID }), false, false}
		refused(d.t, "")(nil, d.ReadLog(ctx, c, ledger.Reading{}, func(e audit.Event) error { ways[2] = ways[2] || e.Proposal == p.ID; return nil }))
		study, err := d.Study(ctx, c, "", "")
		refused(d.t, "")(nil, err)
		refused(d.t, "")(nil, study.Walk(ctx, false, func(s report.Story) error { ways[3] = ways[3] || s.Events[0].Proposal == p.ID; return nil }))
		if slices.Contains(ways, !slices.Contains(readers, address)) {
			d.t.Errorf("%s finds it by its id, by search, in the log, in a report: %v", address, ways)
		}
	}
}

func (d desk) handOver(p *approval.Proposal, by, owner string) *approval.Proposal {
	d.t.Helper()
	_, err := mailroom.HandOver(d.t.Context(), d.Gate, identity.Person(by), p.ID, owner)
	refused(d.t, "")(nil, err)
	return d.Must(d.Get(d.t.Context(), identity.System, d.Latest(p).Next))
}

func TestANamedReaderNeverSeesTheMailOrItsThread(t *testing.T) {
	atPrivateDesk(t, func(d desk) {
		p := d.handleWith(gatetest.Letter{From: pat, ID: "a1", Category: "grievance"}, func(f *policy.MailFacts) { f.Named = []string{raj} })
		d.seenBy(is(d.t, p, approval.Pending, "counsel"), lou)
		p = is(d.t, d.handOver(p, lou, "relations"), approval.Pending, "relations")
		d.seenBy(p, rui)
		p = d.Handle(gatetest.Letter{From: pat, ID: "a2", Category: "pay"})
		d.seenBy(p, rui)
		d.send(d.Yes(p, rui))
	})
}

func TestAnyoneWhoSeesAMailCanRestrictItsThread(t *testing.T) {
	atPrivateDesk(t, func(d desk) {
		sent := d.Handle(gatetest.Letter{From: pat, ID: "a1", Category: "enquiry"})
		d.send(sent)
		p := d.Handle(gatetest.Letter{From: pat, ID: "a2", Category: "other"})
		if moved, err := mailroom.Restrict(d.t.Context(), d.Gate, identity.Person(ida), p.ID); err != nil || moved != (mailroom.Moved{Owner: "relations", Restricted: true}) {
			d.t.Fatal(moved, err)
		}
		next := is(d.t, d.Must(d.Get(d.t.Context(), identity.System, d.Latest(p).Next)), approval.Pending, "relations")
		for _, each := range []*approval.Proposal{sent, p, next, d.Handle(gatetest.Letter{From: pat, ID: "a3", Category: "enquiry"})} {
			d.seenBy(each, raj, rui)
		}
		_, err := mailroom.HandOver(d.t.Context(), d.Gate, identity.Person(sam), p.ID, "payroll")
		refused(d.t, "not_found")(nil, err)
	})
}

func TestAThreadFollowsItsHandover(t *testing.T) {
	atPrivateDesk(t, func(d desk) {
		p := d.Handle(gatetest.Letter{From: pat, ID: "a1", Category: "other"})
		for owner, code := range map[string]string{"payroll": "own_owner", "nobody": "unknown_owner"} {
			_, err := mailroom.HandOver(d.t.Context(), d.Gate, identity.Person(ana), p.ID, owner)
			refused(d.t, code)(nil, err)
		}
		d.seenBy(is(d.t, d.handOver(p, ana, "counsel"), approval.Pending, "counsel"), sam, ana, raj, rui, lou, ida)
		is(d.t, d.Handle(gatetest.Letter{From: pat, ID: "a2", Category: "other"}), approval.Pending, "counsel")

		unrecognised := func(f *policy.MailFacts) { f.Unrecognised = true }
		p = d.handleWith(gatetest.Letter{From: pat, ID: "b1", Category: "other"}, unrecognised)
		d.seenBy(d.handOver(p, raj, "team"), sam)
		d.seenBy(d.handleWith(gatetest.Letter{From: pat, ID: "b2", Category: "other"}, unrecognised), raj, rui)
	})
}

func TestAGrievanceTakesItsThreadFromEarlierReaders(t *testing.T) {
	atPrivateDesk(t, func(d desk) {
		open, pay := d.Handle(gatetest.Letter{From: pat, ID: "a1", Category: "other"}), d.Handle(gatetest.Letter{From: pat, ID: "a2", Category: "pay"})
		d.seenBy(open, ana)
		for _, p := range []*approval.Proposal{open, pay, is(d.t, d.Handle(gatetest.Letter{From: pat, ID: "a3", Category: "grievance"}), approval.Pending, "relations")} {
			d.seenBy(p, raj, rui)
		}
	})
}

func TestNoReasonOnAnotherCardBetraysARestrictedMail(t *testing.T) {
	atPrivateDesk(t, func(d desk) {
		d.Handle(gatetest.Letter{From: pat, ID: "a", Category: "grievance"})
		d.No(d.Handle(gatetest.Letter{From: pat, ID: "b", Category: "legal"}), lou, "Not by mail.")
		d.send(d.Handle(gatetest.Letter{From: pat, ID: "c", Category: "receipt"}))
		if p := d.Handle(gatetest.Letter{From: pat, ID: "d", Category: "enquiry"}); p.Verdict != policy.Send {
			d.t.Errorf("reasons: %v", p.Revision.Decision.Reasons)
		}
	})
}
