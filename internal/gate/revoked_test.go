package gate_test

import (
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
)

// holder returns whoever holds a new key, and a way to revoke that key alone.
func (s shop) holder(k identity.Key) (gate.Caller, func()) {
	s.t.Helper()
	secret, k, err := s.CreateKey(s.t.Context(), identity.Operator, k)
	refused(s.t, "")(nil, err)
	c, err := s.Authenticate(s.t.Context(), secret)
	refused(s.t, "")(nil, err)
	return c, func() { refused(s.t, "")(s.RevokeKey(s.t.Context(), identity.Operator, k.ID)) }
}

func TestNothingOfARevokedKeyRuns(t *testing.T) {
	inShop(t, func(s shop) {
		ctx := s.t.Context()
		leaked, revoke := s.holder(identity.Key{Name: "bot"})
		refused(s.t, "")(nil, s.Pause(ctx, identity.Operator, "a key has leaked"))
		queued, waiting := s.Ask(leaked, credit("ch_7", 100)), s.Ask(leaked, refund("ch_8", 100))
		granted, declined := s.Yes(s.Ask(leaked, email("a@buyer.example", "Hi")), sam), s.No(s.Ask(leaked, email("b@buyer.example", "Hi")), sam, "no")
		ofTheOtherKey := s.ask(credit("ch_7", 200))
		revoke()
		inFlight := s.Ask(leaked, credit("ch_7", 300)) // it was authenticated a moment earlier
		refused(s.t, "")(nil, s.Resume(ctx, identity.Operator))

		refused(s.t, "cancelled")(s.Claim(ctx, identity.System, queued.ID))
		refused(s.t, "revoked")(s.Claim(ctx, identity.System, inFlight.ID))
		refused(s.t, "cancelled")(s.approve(waiting, sam))
		refused(s.t, "cancelled")(s.redeem(granted))
		refused(s.t, "revoked")(s.Repropose(ctx, identity.Person(sam), declined.ID, ""))
		refused(s.t, "")(s.Claim(ctx, identity.System, ofTheOtherKey.ID))
		s.is(s.ask(credit("ch_8", 1)), approval.Pending) // nobody has answered the refund
		if p := s.Latest(granted); p.Stop().Code != "revoked" || p.Place != "" {
			s.t.Fatalf("stop %+v, place %q", p.Stop(), p.Place)
		}
	}, gatetest.Executing("issue_credit"))
}

func TestAProposalThatNamesNoKeyFallsWithAnyThatItsAgentHadThen(t *testing.T) {
	inShop(t, func(s shop) {
		_, revokeEarlier := s.holder(identity.Key{Name: "bot"})
		revokeEarlier()
		s.Advance(time.Second)
		leaked, revoke := s.holder(identity.Key{Name: "bot"})
		first, second := s.Ask(leaked, credit("ch_7", 100)), s.Ask(leaked, credit("ch_8", 100))
		s.Tamper(`UPDATE proposals SET state = replace(state, '"key":', '"unread":')`)
		refused(s.t, "")(s.Claim(s.t.Context(), identity.System, first.ID))
		revoke()
		refused(s.t, "cancelled")(s.Claim(s.t.Context(), identity.System, second.ID))
	}, gatetest.Executing("issue_credit"))
}

func TestRevokingAKeyStopsTheLaterStepsOfARun(t *testing.T) {
	inShop(t, func(s shop) {
		leaked, revoke := s.holder(identity.Key{Name: "bot"})
		p := s.Must(s.Claim(s.t.Context(), identity.System, s.Yes(s.Ask(leaked, twoSteps), sam).ID))
		revoke()
		s.is(s.Must(s.Finish(s.t.Context(), identity.System, p.ID, gate.Report{Status: approval.Executed})), approval.Failed)
		s.says(p, "the step refund_charge ran, and the later steps did not")
	}, gatetest.Executing("refund_charge", "send_email"))
}

func TestTheYesesOfARevokedReviewerKeyCountNoMore(t *testing.T) {
	inShop(t, func(s shop) {
		laptop, revoke := s.holder(identity.Key{Name: "laptop", Reviewer: sam})
		yes := func(p *approval.Proposal) *approval.Proposal {
			return s.Must(s.Approve(s.t.Context(), laptop, p.ID, gate.Yes{Digest: p.Digest}))
		}
		granted, waiting := yes(s.ask(refund("ch_7", 100))), yes(s.ask(refund("ch_8", 25000)))
		clicked := s.Yes(s.ask(email("a@buyer.example", "Hi")), sam)
		revoke()
		refused(s.t, "cancelled")(s.redeem(granted))
		refused(s.t, "stale")(s.redeem(yes(s.ask(email("b@buyer.example", "Hi")))))
		s.waitsFor(waiting, sam)
		s.is(s.run(clicked, ""), approval.Executed)
	})
}
