package gate_test

import (
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
)

func (s shop) submit(json, key string) (gate.Filed, error) {
	return s.Propose(s.t.Context(), s.bot, gate.Submission{Request: gatetest.Request(s.t, json), IdempotencyKey: key})
}

// repeats checks whether a request comes back as first, and returns what came.
func (s shop) repeats(want bool, first *approval.Proposal, json, key string) *approval.Proposal {
	s.t.Helper()
	filed, err := s.submit(json, key)
	s.Must(filed.Proposal, err)
	if filed.Repeat != want || (filed.ID == first.ID) != want {
		s.t.Fatalf("repeat is %v and the id %s, after %s", filed.Repeat, filed.ID, first.ID)
	}
	return filed.Proposal
}

func TestWithNoKeyARepeatJoinsUntilItsAgentHasTheResult(t *testing.T) {
	inShop(t, func(s shop) {
		same := `{"args":{"reason":"damaged","amount_cents":1800.0,"charge":"ch_7"},"action":"refund_charge","rationale":"again"}`
		p := s.ask(refund("ch_7", 1800))
		s.repeats(true, p, same, "")
		s.Must(s.redeem(s.Yes(p, sam)))
		s.repeats(true, p, same, "")
		s.Must(s.Result(s.t.Context(), s.bot, p.ID, true, `"re_1"`))
		if again := s.is(s.repeats(false, p, same, ""), approval.Pending); again.Twin != p.ID {
			s.t.Fatalf("the reviewer is shown %q", again.Twin)
		}
	})
}

func text(to, words string) string {
	return `{"action":"send_message","args":{"to":"` + to + `","text":"` + words + `"}}`
}

func (s shop) execute(p *approval.Proposal) *approval.Proposal {
	s.t.Helper()
	s.Must(s.Claim(s.t.Context(), identity.System, p.ID))
	return s.Must(s.Finish(s.t.Context(), identity.System, p.ID, gate.Report{Status: approval.Executed, Output: `"sent"`}))
}

func TestAnExecutorsResultWaitsForItsAgentOnce(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.execute(s.ask(text("pat", "on")))
		if err := s.Hand(s.t.Context(), s.bot, s.repeats(true, p, text("pat", "on"), "")); err != nil {
			s.t.Fatal(err)
		}
		s.is(s.repeats(false, p, text("pat", "on"), ""), approval.Pending)

		late := s.execute(s.ask(text("lee", "on")))
		s.Advance(10 * time.Minute)
		s.is(s.repeats(false, late, text("lee", "on"), ""), approval.Approved)
	}, gatetest.Executing("send_message"))
}

func TestOnOffOnEndsOn(t *testing.T) {
	inShop(t, func(s shop) {
		on := s.execute(s.ask(text("lamp", "on")))
		s.execute(s.ask(text("fan", "off")))
		s.repeats(true, on, text("lamp", "on"), "")
		s.execute(s.ask(text("lamp", "off")))
		s.is(s.repeats(false, on, text("lamp", "on"), ""), approval.Approved)

		reload := func(name string) string { return `{"action":"reload_service","args":{"name":"` + name + `"}}` }
		three := s.run(s.ask(reload("three")), "")
		s.run(s.ask(reload("ten")), "")
		s.is(s.repeats(false, three, reload("three"), ""), approval.Approved)
	}, gatetest.Executing("send_message"))
}

func TestAnEqualCallGoesToAPersonWhileTheFirstMayBeRunning(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.ask(text("pat", "hello"))
		s.Must(s.redeem(p))
		other := s.is(s.Ask(s.Agent("other"), from("lee", "", text("pat", "hello"))), approval.Pending)
		s.is(s.ask(from("lee", "acme", text("kim", "hello"))), approval.Approved)
		s.Yes(other, sam)
		s.Advance(48 * time.Hour)
		s.is(s.repeats(true, p, text("pat", "hello"), ""), approval.Unknown)
		if again := s.is(s.repeats(false, p, text("pat", "hello"), "new key"), approval.Pending); again.Twin != p.ID || other.Twin != p.ID {
			s.t.Fatalf("the reviewers are shown %q and %q", other.Twin, again.Twin)
		}
	})
}

func TestOnlyARetryGetsAStoredResult(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.repeats(false, &approval.Proposal{}, text("pat", "hello"), "one")
		refused(s.t, "idempotency_key_reused")(s.submit(text("pat", "goodbye"), "one"))
		s.run(p, "")
		s.run(s.repeats(false, p, text("pat", "hello"), "two"), "")
		s.Advance(100 * time.Hour)
		s.repeats(true, p, text("pat", "hello"), "one")
	})
}

func TestAnEqualAmountUnderANewKeyGoesToAPersonForAWhile(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.run(s.repeats(false, &approval.Proposal{}, credit("ch_7", 100), "one"), "")
		s.is(s.ask(from("kim", "acme", credit("ch_7", 100))), approval.Approved)
		s.Advance(23 * time.Hour)
		s.run(s.Yes(s.is(s.repeats(false, p, from("kim", "", credit("ch_7", 100)), "two"), approval.Pending), sam), "")
		s.Advance(24 * time.Hour)
		s.is(s.repeats(false, p, credit("ch_7", 100), "three"), approval.Approved)
	})
}

func TestARespelledOrRewordedRetryGoesToAPerson(t *testing.T) {
	inShop(t, func(s shop) {
		s.run(s.ask(credit("DE89 3704 0044 0532 0130 00", 100)), "")
		s.is(s.ask(credit("de89370400440532013000", 100)), approval.Pending)

		lost := s.Must(s.redeem(s.ask(text("pat", "Your parcel is late"))))
		s.Advance(time.Hour)
		s.is(lost, approval.Unknown)
		s.is(s.ask(text("Pat", "Your parcel is late (second try)")), approval.Pending)
	})
}

func TestAResultIsNotKeptForACallerWhoHasMovedOn(t *testing.T) {
	inShop(t, func(s shop) {
		const reload = `{"action":"reload_service","args":{"name":"web"}}`
		first := s.execute(s.ask(reload))
		s.run(s.ask(`{"action":"lookup_order","args":{"order_id":1}}`), "")
		s.repeats(true, first, reload, "")
		s.run(s.ask(credit("ch_7", 1)), "")
		s.is(s.repeats(false, first, reload, ""), approval.Pending)
	}, gatetest.Executing("reload_service"))
}

func TestOfTwoCallsThatShareAnApprovalOneRunsAndTheOtherIsTold(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.repeats(false, &approval.Proposal{}, refund("ch_7", 100), "one")
		s.repeats(true, s.Yes(p, sam), refund("ch_7", 100), "two")
		p = s.Must(s.Redeem(s.t.Context(), s.bot, "g"+p.ID[1:], gate.Redemption{Action: p.Action, Args: p.Payload.Args(), IdempotencyKey: "one"}))
		if s.RanForAnother(p, "one") || !s.RanForAnother(p, "two") {
			s.t.Fatal("the run is put down to the wrong call")
		}
		s.repeats(false, p, refund("ch_7", 100), "three")
	})
}

func TestReversibleAutoActionsAreNeverMerged(t *testing.T) {
	inShop(t, func(s shop) {
		lookup := `{"action":"lookup_order","args":{"order_id":1}}`
		s.repeats(false, s.ask(lookup), lookup, "")
	})
}

func TestTheOriginalDoesNotRunAfterAPersonsEditDid(t *testing.T) {
	inShop(t, func(s shop) {
		original := credit("ch_7", 2000)
		waiting := s.ask(refund("ch_7", 1))
		p := s.Must(s.edit(s.ask(original), sam, "amount_cents", "500"))
		s.run(s.Yes(waiting, sam), "")
		s.run(s.Yes(p, sam), "")
		s.is(s.repeats(false, p, original, "a new key"), approval.Pending, "support_lead")
	})
}

func signalled(json, signal string) string {
	return strings.Replace(json, "{", `{"signals":["`+signal+`"],`, 1)
}

func TestARepeatDoesNotHideAHardStop(t *testing.T) {
	inShop(t, func(s shop) {
		waiting, stopped := s.ask(refund("ch_7", 1800)), signalled(refund("ch_7", 1800), "bank_detail_change")
		blocked := s.repeats(false, waiting, stopped, "")
		s.is(blocked, approval.Blocked)
		s.is(waiting, approval.Cancelled)
		s.is(s.ask(credit("ch_7", 1800)), approval.Pending)
		s.repeats(true, s.Must(s.Repropose(s.t.Context(), identity.Person(sam), blocked.ID, "I rang them")), stopped, "")

		ran := s.ask(credit("ch_8", 100))
		s.Must(s.redeem(ran))
		s.is(s.repeats(false, ran, signalled(credit("ch_8", 100), "bank_detail_change"), ""), approval.Blocked)
		s.is(s.repeats(true, ran, signalled(credit("ch_8", 100), "odd"), ""), approval.Executing)
	})
}

func TestARetryThatBringsAHardStopLeavesNoWayRound(t *testing.T) {
	inShop(t, func(s shop) {
		first := s.repeats(false, &approval.Proposal{}, credit("ch_7", 100), "one")
		s.is(s.repeats(false, first, signalled(credit("ch_7", 100), "bank_detail_change"), "one"), approval.Blocked)
		s.is(first, approval.Cancelled)
		s.is(s.ask(credit("ch_7", 99)), approval.Pending)
	})
}

func TestARepeatWithANewSignalGetsNoGrantThatNobodyRead(t *testing.T) {
	inShop(t, func(s shop) {
		first := s.ask(credit("ch_7", 100))
		second := s.repeats(false, first, signalled(credit("ch_7", 100), "odd"), "")
		s.is(second, approval.Pending)
		refused(s.t, "cancelled")(s.redeem(first))
		s.repeats(true, second, signalled(credit("ch_7", 100), "odder"), "")
	})
}
