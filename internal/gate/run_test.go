package gate_test

import (
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
)

func TestWhatWasApprovedIsWhatRuns(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.Yes(s.ask(refund("ch_7", 1800)), sam)
		redeem := func(json string) (*approval.Proposal, error) {
			r := gatetest.Request(s.t, json)
			return s.Redeem(s.t.Context(), s.bot, p.Grant().ID, gate.Redemption{Action: r.Action, Args: r.Args})
		}
		for _, other := range []string{
			refund("ch_8", 1800), refund("ch_7", 1801), refund("ch_7", 0), refund("ch_7", -5), credit("ch_7", 1800),
			strings.Replace(refund("ch_7", 1800), "1800", "17.5", 1),
			strings.Replace(refund("ch_7", 1800), "1800", `"1800"`, 1),
			strings.Replace(refund("ch_7", 1800), `"reason"`, `"to":"me","reason"`, 1),
			strings.Replace(refund("ch_7", 1800), `,"reason":"damaged"`, "", 1),
		} {
			refused(s.t, "payload_mismatch")(redeem(other))
		}
		refused(s.t, "not_found")(s.Redeem(s.t.Context(), s.Agent("other"), p.Grant().ID, gate.Redemption{Action: p.Action, Args: p.Payload.Args()}))
		if ran := s.Must(redeem(refund("ch_7", 1000))); s.Latest(ran).Outcome.Amount != "1000" {
			s.t.Fatalf("the log has the amount %q", ran.Outcome.Amount)
		}
		refused(s.t, "executing")(redeem(refund("ch_7", 800)))
	})
}

func TestAChangedStoredAmountRaisesAnAlarmAndNothingRuns(t *testing.T) {
	inShop(t, func(s shop) {
		redeemed, waiting := s.Yes(s.ask(refund("ch_7", 25)), sam), s.ask(refund("ch_8", 25))
		claimed := s.Yes(s.ask(email("pat@buyer.example", "We owe you :25}")), sam)
		s.Tamper(`UPDATE events SET payload = replace(payload, ':25}', ':2500}')`)
		refused(s.t, "tampered")(s.redeem(s.Latest(redeemed)))
		refused(s.t, "tampered")(s.Claim(s.t.Context(), identity.System, claimed.ID))
		refused(s.t, "tampered")(s.approve(waiting, sam))
		s.logged(redeemed, audit.Proposed, audit.Approved, audit.Alarm, audit.Cancelled)
		s.logged(claimed, audit.Proposed, audit.Approved, audit.Alarm, audit.Cancelled)
	}, gatetest.Executing("send_email"))
}

func TestTheGateLooksAgainBeforeRunning(t *testing.T) {
	for name, change := range map[string]struct{ file, text, refusal string }{
		"a value that a rule read":  {"data/charges.csv", "charge,amount_cents\nch_7,49000\n", "stale"},
		"the record is gone":        {"data/charges.csv", "charge,amount_cents\nch_8,50000\n", "stale"},
		"the policy asks for more":  {"policy.yaml", strings.Replace(gatetest.ShopPolicy, "> 20000", "> 100", 1), "stale"},
		"another record":            {"data/charges.csv", "charge,amount_cents\nch_7,50000\nch_8,1\n", ""},
		"the policy asks no longer": {"policy.yaml", strings.Replace(gatetest.ShopPolicy, "> 20000", "> 300000", 1), ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := openShop(t)
			p := s.Yes(s.ask(refund("ch_7", 1800)), sam)
			s.Write(change.file, change.text)
			refused(t, change.refusal)(s.redeem(p))
		})
	}
}

func TestARunCutOffIsUnknownUntilAPersonResolvesIt(t *testing.T) {
	inShop(t, func(s shop) {
		ctx := s.t.Context()
		p := s.Yes(s.ask(refund("ch_7", 1800)), sam)
		refused(s.t, "has_executor")(s.redeem(p))
		s.Must(s.Claim(ctx, identity.System, p.ID))
		s.Advance(gate.Lease - time.Second)
		refused(s.t, "")(nil, s.Heartbeat(ctx, identity.System, p.ID))
		s.Restart()
		s.Advance(gate.Lease - time.Second)
		s.is(p, approval.Executing)
		s.Advance(time.Second)
		if s.is(p, approval.Unknown).Place != approval.Unknowns {
			s.t.Fatal("it is shown to nobody")
		}
		refused(s.t, "unknown")(s.Claim(ctx, identity.System, p.ID))
		refused(s.t, "has_executor")(s.Result(ctx, s.bot, p.ID, false, ""))
		refused(s.t, "not_asked")(s.Resolve(ctx, identity.Person(olu), p.ID, true, ""))
		s.is(s.Must(s.Resolve(ctx, identity.Person(sam), p.ID, true, "it is on the statement")), approval.Executed)
	}, gatetest.Executing("refund_charge"))
}

func TestAPauseHaltsEverythingAndALapsedGrantLeavesNoStop(t *testing.T) {
	inShop(t, func(s shop) {
		ctx := s.t.Context()
		p, mail := s.Yes(s.ask(refund("ch_7", 1800)), sam), s.Yes(s.ask(email("pat@buyer.example", "x")), sam)
		refused(s.t, "not_admin")(nil, s.Pause(ctx, identity.Person(ana), ""))
		refused(s.t, "")(nil, s.Pause(ctx, identity.Person(sam), "incident"))
		refused(s.t, "paused")(s.redeem(p))
		refused(s.t, "paused")(s.Claim(ctx, identity.System, mail.ID))
		if filed, err := s.Propose(ctx, s.bot, gate.Submission{Request: gatetest.Request(s.t, credit("ch_8", 1)), Redeem: true}); err != nil || filed.Redeemed {
			s.t.Fatalf("redeemed in a pause: %v", err)
		}
		s.Advance(10 * time.Minute)
		refused(s.t, "")(nil, s.Resume(ctx, identity.Operator))
		refused(s.t, "expired")(s.redeem(p))
		if s.Latest(p).Place != approval.NeedsPerson {
			s.t.Fatal("it did not return to its approver")
		}
		s.is(s.ask(credit("ch_7", 1)), approval.Approved)
	}, gatetest.Executing("send_email"))
}

func TestProposingAndRedeemingInOneCallSpendsOnlyANewAutoGrant(t *testing.T) {
	inShop(t, func(s shop) {
		for _, step := range []struct {
			request  string
			redeemed bool
		}{{credit("ch_7", 1), true}, {credit("ch_7", 1), false}, {refund("ch_8", 1), false}, {credit("ch_9", 0), false}} {
			filed, err := s.Propose(s.t.Context(), s.bot, gate.Submission{Request: gatetest.Request(s.t, step.request), Redeem: true, NoResult: true})
			if err != nil || filed.Redeemed != step.redeemed {
				s.t.Fatalf("%s: redeemed %v, %v", step.request, filed.Redeemed, err)
			}
		}
	})
}

const composite = `{"action":"refund_and_tell","args":{
	"refund_charge":{"charge":"ch_7","amount_cents":1800,"reason":"damaged"},"send_email":{"to":"pat@buyer.example","body":"Refunded."}}}`

func TestACompositeRunsInOrderAndStopsAtTheFirstFailure(t *testing.T) {
	inShop(t, func(s shop) {
		finish := func(p *approval.Proposal, step int, status approval.Status, output proposal.Value) *approval.Proposal {
			return s.Must(s.Finish(s.t.Context(), identity.System, p.ID, gate.Report{Step: step, Status: status, Output: output}))
		}
		p := s.Must(s.Claim(s.t.Context(), identity.System, s.Yes(s.ask(composite), sam).ID))
		if runs := p.Runs(); len(runs) != 2 || runs[1].Action != "send_email" || runs[0].Args()["amount_cents"] != "1800" {
			s.t.Fatalf("runs: %+v", runs)
		}
		finish(p, 0, approval.Executed, `"re_1"`)
		s.is(finish(p, 0, approval.Executed, `"re_1"`), approval.Executing)
		p = s.is(finish(p, 1, approval.Failed, ""), approval.Failed)
		if p.Steps[0].Status != approval.Executed || p.Steps[1].Status != approval.Failed || p.Outcome.Output != `{"refund_charge":"re_1"}` {
			s.t.Fatalf("steps %+v, output %s", p.Steps, p.Outcome.Output)
		}
		s.repeats(true, p, composite, "")
		refused(s.t, "failed")(s.Repropose(s.t.Context(), identity.Person(sam), p.ID, ""))
	}, gatetest.Executing("refund_charge", "send_email"))
}

func TestEachStepOfACompositeKeepsItsStops(t *testing.T) {
	inShop(t, func(s shop) {
		s.No(s.ask(composite), sam, "no")
		s.is(s.ask(credit("ch_7", 1)), approval.Blocked)
		s.is(s.ask(email("pat@buyer.example", "x")), approval.Blocked)
		s.is(s.ask(strings.Replace(composite, "ch_7", "ch_8", 1)), approval.Blocked)
	})
}

func TestACompositeWithHalfItsExecutorsIsBlocked(t *testing.T) {
	s := openShop(t, gatetest.Executing("refund_charge"))
	if stop := s.is(s.ask(composite), approval.Blocked).Stop(); stop.Code != gate.CodeNoExecutor {
		t.Fatalf("stop: %+v", stop)
	}
}
