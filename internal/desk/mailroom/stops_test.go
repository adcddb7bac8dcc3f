package mailroom_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
)

const agentsMail = `{"to":"Pat <PAT@buyer.example>","body_template":"Thank you."}`

// routine returns the reply to a mail of pat's that needs nobody, and waiting one that needs sales.
func (d desk) routine(id string) *approval.Proposal {
	return d.Handle(gatetest.Letter{From: pat, ID: id, Category: "enquiry"})
}

func (d desk) waiting(id string) *approval.Proposal {
	return d.Handle(gatetest.Letter{From: pat, ID: id})
}

func (d desk) never(p *approval.Proposal, who string) {
	d.t.Helper()
	d.Must(d.Decline(d.t.Context(), identity.Person(who), p.ID, gate.No{Final: true}))
}

func TestDecliningOneDraftLeavesTheReplyToASeparateEnquiry(t *testing.T) {
	atDesk(t, func(d desk) {
		for i, final := range []bool{false, true} {
			declined, other := d.waiting(fmt.Sprint(2*i)), d.waiting(fmt.Sprint(2*i+1))
			if other.Revision.Decision.Has(gate.CodeSibling) {
				d.t.Error("a draft in another thread counts as a sibling")
			}
			d.Yes(other, sam)
			d.Must(d.Decline(d.t.Context(), identity.Person(sam), declined.ID, gate.No{Final: final}))
			d.send(other)
		}
	})
}

func TestANoCoversItsThreadAndEveryAgent(t *testing.T) {
	atDesk(t, func(d desk) {
		declined := d.No(d.Handle(gatetest.Letter{From: pat, ID: "a1", Topic: "payment_terms", Signal: "reply_to_mismatch"}), ana, "No")
		if p := is(d.t, d.routine("a2"), approval.Pending); !slices.Contains(p.Revision.Decision.Owners(), "finance") {
			d.t.Errorf("it asks %v", p.Approvers)
		}
		if p := is(d.t, d.Ask(d.Agent("bot"), agentsMail), approval.Blocked); p.StoppedBy != declined.ID {
			d.t.Errorf("it is stopped by %q", p.StoppedBy)
		}
		d.send(is(d.t, d.routine("b"), approval.Approved))
	})
}

func TestAfterAFinalNoNewThreadsReachAPerson(t *testing.T) {
	atDesk(t, func(d desk) {
		declined := d.Handle(gatetest.Letter{From: pat, ID: "a1", Topic: "payment_terms"})
		d.never(declined, ana)
		d.Advance(100 * declined.StopFor)
		is(d.t, d.Ask(d.Agent("bot"), agentsMail), approval.Blocked)
		d.send(d.Yes(d.Yes(is(d.t, d.routine("b"), approval.Pending, "finance", "sales"), sam), ana))

		blocked := d.routine("a2")
		d.placed(blocked, approval.Blocked, approval.NeedsPerson)
		refused(d.t, "still_blocked")(d.Repropose(d.t.Context(), identity.Person(ana), blocked.ID, ""))
		d.Must(d.LiftStop(d.t.Context(), identity.Person(ana), declined.ID))
		is(d.t, d.Must(d.Repropose(d.t.Context(), identity.Person(ana), blocked.ID, "")), approval.Pending)
		is(d.t, d.routine("c"), approval.Approved)
	})
}

func TestANoDoesNotBlockTheAnswerToAComplaint(t *testing.T) {
	atDesk(t, func(d desk) {
		before := d.Handle(gatetest.Letter{From: pat, ID: "a", Category: "grievance"})
		d.never(d.waiting("b"), sam)
		after := d.Handle(gatetest.Letter{From: pat, ID: "c", Category: "grievance"})
		for _, p := range []*approval.Proposal{before, after} {
			refused(d.t, "not_found")(d.Get(d.t.Context(), identity.Person(sam), p.ID))
			d.send(d.Yes(is(d.t, p, approval.Pending, "relations"), raj))
		}
	})
}

func TestARestrictedFinalNoAsksOnlyThoseWhoKnowOfIt(t *testing.T) {
	atDesk(t, func(d desk) {
		d.never(d.Handle(gatetest.Letter{From: pat, ID: "a", Category: "grievance"}), raj)
		if p := is(d.t, d.waiting("b"), approval.Pending, "sales"); p.Revision.Decision.Has(gate.CodeAfterStop) {
			d.t.Error("sales learns of the restricted mail")
		}
		p := is(d.t, d.routine("c"), approval.Pending, "relations")
		refused(d.t, "not_found")(d.Get(d.t.Context(), identity.Person(sam), p.ID))
		d.send(d.Yes(p, raj))
	})
}

func TestAnAgentsRequestBringsADraftToAPersonHoweverManyThreadsWait(t *testing.T) {
	atDesk(t, func(d desk) {
		for i := range 4 {
			d.waiting(fmt.Sprint(i))
		}
		d.Advance(time.Minute)
		request := is(d.t, d.Ask(d.Agent("bot"), agentsMail), approval.Pending)
		if p := is(d.t, d.routine("a"), approval.Pending); !p.Revision.Decision.Has(gate.CodeSibling) {
			d.t.Errorf("%+v", p.Revision.Decision.Reasons)
		}
		d.No(request, sam, "No")
		d.send(d.Yes(is(d.t, d.routine("b"), approval.Pending, "sales"), sam))
	})
}

func TestACustomerWithNoRealAnswerStaysListedUntilAnsweredOrClosed(t *testing.T) {
	atDesk(t, func(d desk) {
		held := d.Handle(gatetest.Letter{From: pat, ID: "a", Category: "enquiry", Topic: "payment_terms"})
		d.send(&approval.Proposal{ID: held.Interim})
		closed, answered := d.waiting("b"), d.waiting("c")
		for p, who := range map[*approval.Proposal]string{held: ana, closed: sam, answered: sam} {
			d.placed(d.No(p, who, "No"), approval.Declined, approval.NeedsPerson)
		}
		d.placed(d.Must(d.Settle(d.t.Context(), identity.Person(sam), closed.ID, "I rang them")), approval.Declined, "")
		d.send(d.Yes(d.Must(d.Repropose(d.t.Context(), identity.Person(sam), answered.ID, "")), sam))
		d.placed(answered, approval.Declined, "")
		d.placed(held, approval.Declined, approval.NeedsPerson)
	})
}

func TestAHardStopDoesNotTakeThePlaceOfAWaitingDraft(t *testing.T) {
	atDesk(t, func(d desk) {
		draft := d.waiting("a1")
		stopped := d.Handle(gatetest.Letter{From: pat, ID: "a2", Signal: "bank_detail_change"})
		d.Must(d.Settle(d.t.Context(), identity.Person(sam), stopped.ID, ""))
		d.placed(draft, approval.Cancelled, approval.NeedsPerson)
	})
}
