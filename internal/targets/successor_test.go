package targets_test

import (
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/targets"
)

func (s shop) gaveWay(old, next *approval.Proposal) {
	s.t.Helper()
	got, replaced, err := targets.Successor(s.t.Context(), s.Gate, identity.Person(sam), s.Latest(old))
	if err != nil || !replaced || got.ID != next.ID {
		s.t.Fatalf("its successor is %v, want %s: %v", got, next.ID, err)
	}
	if _, err := s.Repropose(s.t.Context(), identity.Person(sam), old.ID, ""); gate.CodeOf(err) != "superseded" {
		s.t.Fatalf("proposing it again gave %v", err)
	}
}

func TestWhatWasCorrectedCannotBeProposedAgain(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		s := open(t, shopPolicy, database)

		first := s.No(s.ask("refund", "twice", 900), sam, "Too much.")
		second := s.No(s.ask("refund", "twice", 800, citing(first)), sam, "Still too much.")
		third := s.run(s.ask("refund", "twice", 700, citing(first)))
		s.gaveWay(first, second)
		s.gaveWay(second, third)

		first = s.No(s.ask("refund", "side by side", 900), sam, "Too much.")
		second = s.ask("refund", "side by side", 800, citing(first))
		third = s.run(s.ask("refund", "side by side", 700, citing(first)))
		s.gaveWay(s.No(second, sam, ""), third)

		lapsed := s.Yes(s.ask("refund", "lapsed", 900), sam)
		s.pass(72 * time.Hour)
		s.gaveWay(lapsed, s.run(s.ask("refund", "lapsed", 800, citing(lapsed))))
	})
}

func TestCitingSomethingElseTakesNothingsPlace(t *testing.T) {
	s := open(t, shopPolicy)
	declined := s.No(s.ask("refund", "ch_1", 900), sam, "")
	s.run(s.ask("refund", "ch_2", 900, citing(declined)))
	again := s.Must(s.Repropose(t.Context(), identity.Person(sam), declined.ID, ""))
	if twice := s.Must(s.Repropose(t.Context(), identity.Person(sam), declined.ID, "")); again.Status != approval.Pending || twice.ID != again.ID {
		t.Fatalf("it is %s, and a second click made %s", again.Status, twice.ID)
	}
}

func TestOnlyOneCorrectionOfARequestRuns(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		s := open(t, shopPolicy, database)
		declined := s.No(s.ask("refund", "ch_1", 4900), sam, "Too much.")
		s.run(s.ask("refund", "ch_1", 1800, citing(declined)))
		for _, later := range []time.Duration{0, 100 * time.Hour} { // while its stop holds, and afterwards
			s.pass(later)
			again := s.ask("refund", "ch_1", 4900, citing(declined))
			if again.Status != approval.Blocked || !strings.Contains(again.Revision.Blockers(), "has already run") {
				t.Errorf("after %s it is %s:%s", later, again.Status, again.Revision.Blockers())
			}
		}
		if fresh := s.ask("refund", "ch_1", 500); fresh.Status != approval.Pending {
			t.Errorf("a new request after the stop is %s", fresh.Status)
		}

		declined = s.No(s.ask("refund", "ch_2", 4900), sam, "Too much.")
		waiting := s.ask("refund", "ch_2", 1700, citing(declined))
		s.run(s.ask("refund", "ch_2", 1800, citing(declined)))
		waiting = s.Yes(waiting, sam)
		_, err := s.Redeem(t.Context(), s.bot, waiting.Grant().ID, gate.Redemption{Action: waiting.Action, Args: waiting.Payload.Args()})
		if gate.CodeOf(err) != approval.EndStale {
			t.Errorf("the second correction gave %v", err)
		}
	})
}
