package gate_test

import (
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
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

func TestARerunStepGetsTheFirstProposalAndItsResult(t *testing.T) {
	inShop(t, func(s shop) {
		same := `{"args":{"reason":"damaged","amount_cents":1800.0,"charge":"ch_7"},"action":"refund_charge","rationale":"again"}`
		p := s.ask(refund("ch_7", 1800))
		s.repeats(true, p, same, "")
		s.run(s.Yes(p, sam), `"re_1"`)
		if got := s.repeats(true, p, same, "").Outcome.Output; got != `"re_1"` {
			s.t.Fatalf("result: %s", got)
		}
		s.Advance(10 * time.Minute)
		s.is(s.repeats(false, p, refund("ch_7", 1800), ""), approval.Pending)
	})
}

func TestAnUnknownRunIsNeverProposedAfresh(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.ask(credit("ch_7", 100))
		s.Must(s.redeem(p))
		s.Advance(48 * time.Hour)
		s.is(s.repeats(true, p, credit("ch_7", 100), "new key"), approval.Unknown)
	})
}

func TestANewIdempotencyKeyRepeatsDeliberatelyOnceTheFirstHasRun(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.repeats(false, &approval.Proposal{}, credit("ch_7", 100), "one")
		refused(s.t, "idempotency_key_reused")(s.submit(credit("ch_7", 101), "one"))
		s.repeats(true, p, credit("ch_7", 100), "two")
		s.run(p, "")
		s.repeats(true, p, credit("ch_7", 100), "two")
		s.repeats(false, p, credit("ch_7", 100), "three")
		s.Advance(100 * time.Hour)
		s.repeats(true, p, credit("ch_7", 100), "one")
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
		if ran := s.repeats(true, p, original, "").Payload.Args()["amount_cents"]; ran != "500" {
			s.t.Fatalf("the agent is told that %s ran", ran)
		}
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
		s.repeats(true, s.Must(s.Repropose(s.t.Context(), gate.Person(sam), blocked.ID, "I rang them")), stopped, "")

		ran := s.ask(credit("ch_8", 100))
		s.run(ran, "")
		s.is(s.repeats(false, ran, signalled(credit("ch_8", 100), "bank_detail_change"), ""), approval.Blocked)
		s.is(s.repeats(true, ran, signalled(credit("ch_8", 100), "odd"), ""), approval.Executed)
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
