package gate_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/callkey"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
)

func email(to, body string) string {
	return fmt.Sprintf(`{"action":"send_email","args":{"to":%q,"body":%q}}`, to, body)
}

func TestANoHoldsAndSoDoesSilence(t *testing.T) {
	for name, kill := range map[string]func(shop, *approval.Proposal){
		"declined": func(s shop, p *approval.Proposal) { s.No(p, sam, "wrong customer") },
		"expired":  func(s shop, _ *approval.Proposal) { s.Advance(24 * time.Hour) },
	} {
		t.Run(name, func(t *testing.T) {
			inShop(t, func(s shop) {
				dead := s.ask(email("pat@buyer.example", "A long apology"))
				kill(s, dead)
				for _, retry := range []string{
					email("pat@buyer.example", "A long apology"),
					email("pat@buyer.example", "Sorry"),
					email("Pat Doe <PAT+x@Buyer.example>", "Sorry"),
					email("lee@buyer.example, pat@buyer.example", "Sorry"),
					`{"action":"send_message","args":{"to":["pat@buyer.example"],"text":"Sorry"}}`,
				} {
					for _, agent := range []gate.Caller{s.bot, s.Agent("other")} {
						stop := s.is(s.Ask(agent, retry), approval.Blocked).Stop()
						if stop.Code != name || stop.Proposal != dead.ID || !strings.Contains(stop.Message, "another tool") {
							s.t.Fatalf("%s: stop %+v", retry, stop)
						}
						if told := strings.Contains(stop.Message, "wrong customer"); told != (name == "declined" && agent.Name() == "bot") {
							s.t.Fatalf("%s is told: %s", agent.Name(), stop.Message)
						}
					}
				}
				s.is(s.ask(`{"action":"send_message","args":{"to":"lee@buyer.example","text":"Hello"}}`), approval.Approved)
				s.Advance(24 * time.Hour)
				s.is(s.ask(email("pat@buyer.example", "Sorry")), approval.Pending)
			})
		})
	}
}

func TestWithNoTargetANoBlocksThePayloadAndSendsSiblingsToAPerson(t *testing.T) {
	inShop(t, func(s shop) {
		s.No(s.ask(`{"action":"restart_service","args":{"name":"db"}}`), olu, "not now")
		other := s.Agent("other")
		s.is(s.Ask(other, `{"action":"restart_service","args":{"name":"db"}}`), approval.Blocked)
		s.is(s.Ask(other, `{"action":"reload_service","args":{"name":"web"}}`), approval.Approved)
		s.is(s.ask(`{"action":"reload_service","args":{"name":"db"}}`), approval.Blocked)
		s.is(s.ask(`{"action":"reload_service","args":{"name":"db "}}`), approval.Pending, "ops")
	})
}

func TestACorrectedRequestReachesAPersonAtMostTwice(t *testing.T) {
	inShop(t, func(s shop) {
		first := s.No(s.ask(refund("ch_7", 1800)), sam, "too much")
		second := s.is(s.ask(citing(credit("ch_7", 900), first)), approval.Pending, "support_lead")
		if second.Supersedes != first.ID || second.Revision.Because != "corrected" {
			s.t.Fatalf("it cites %q because %q", second.Supersedes, second.Revision.Because)
		}
		s.No(second, sam, "still too much")
		third := s.No(s.is(s.ask(citing(refund("ch_7", 500), second)), approval.Pending), sam, "no")
		for _, dead := range []*approval.Proposal{first, second, third} {
			if stop := s.is(s.ask(citing(refund("ch_7", 1), dead)), approval.Blocked).Stop(); !strings.Contains(stop.Message, "twice") {
				s.t.Fatal(stop.Message)
			}
		}
	})
}

func TestAnApprovedCorrectionRuns(t *testing.T) {
	inShop(t, func(s shop) {
		first := s.No(s.ask(refund("ch_7", 1800)), sam, "too much")
		s.is(s.run(s.Yes(s.ask(citing(refund("ch_7", 900), first)), sam), ""), approval.Executed)
		s.is(s.ask(credit("ch_7", 900)), approval.Blocked)
	})
}

func TestCitingSomethingElsePassesNoStop(t *testing.T) {
	inShop(t, func(s shop) {
		s.No(s.ask(refund("ch_7", 1800)), sam, "no")
		elsewhere := s.No(s.ask(refund("ch_8", 1800)), sam, "no")
		s.is(s.ask(citing(refund("ch_7", 900), elsewhere)), approval.Blocked)
		s.is(s.ask(citing(refund("ch_7", 900), &approval.Proposal{ID: "p_none"})), approval.Blocked)
		s.is(s.ask(citing(credit("ch_9", 1), &approval.Proposal{ID: "p_none"})), approval.Pending)
	})
}

func TestAFinalNoLastsUntilItsOwnerLiftsIt(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.ask(refund("ch_7", 25000))
		s.Must(s.Decline(s.t.Context(), identity.Person(ana), p.ID, gate.No{Reason: "fraud", Final: true}))
		s.Advance(400 * 24 * time.Hour)
		s.is(s.ask(credit("ch_7", 1)), approval.Blocked)
		s.is(s.ask(citing(refund("ch_7", 1), p)), approval.Blocked)
		refused(s.t, "still_blocked")(s.Repropose(s.t.Context(), identity.Person(sam), p.ID, ""))
		refused(s.t, "not_asked")(s.LiftStop(s.t.Context(), identity.Person(sam), p.ID))
		s.Must(s.LiftStop(s.t.Context(), identity.Person(raj), p.ID))
		s.is(s.ask(credit("ch_7", 1)), approval.Approved)
	})
}

func TestANoCoversEveryRevision(t *testing.T) {
	inShop(t, func(s shop) {
		s.No(s.Must(s.edit(s.ask(refund("ch_7", 100)), sam, "charge", `"ch_8"`)), sam, "neither")
		s.is(s.ask(credit("ch_7", 1)), approval.Blocked)
		s.is(s.ask(credit("ch_8", 1)), approval.Blocked)
	})
}

func TestNoSiblingRunsUnreviewedBesideAWaitingOrCancelledProposal(t *testing.T) {
	inShop(t, func(s shop) {
		s.ask(refund("ch_8", 1800))
		s.is(s.ask(credit("ch_8", 1)), approval.Pending, "support_lead")

		p := s.ask(refund("ch_7", 1800))
		s.Must(s.Cancel(s.t.Context(), s.bot, p.ID))
		sibling := s.is(s.ask(credit("ch_7", 1800)), approval.Pending, "support_lead")
		s.run(s.Yes(sibling, sam), "")
		s.Advance(24 * time.Hour)
		s.is(s.ask(credit("ch_7", 1)), approval.Approved)
	})
}

func TestATwinDeclinedBeforeTheOtherRunsStopsBoth(t *testing.T) {
	inShop(t, func(s shop) {
		one, twin := s.ask(refund("ch_7", 1800)), s.Ask(s.Agent("other"), refund("ch_7", 1800))
		s.Yes(one, sam)
		s.No(twin, sam, "no")
		refused(s.t, "stale")(s.redeem(one))
		s.logged(one, audit.Proposed, audit.Approved, audit.Cancelled)
	})
}

func TestAnAgentsWaitingProposalsAreCapped(t *testing.T) {
	inShop(t, func(s shop) {
		s.Write("policy.yaml", gatetest.ShopPolicy+"max_waiting: 2\n")
		first := s.ask(email("a@buyer.example", "x"))
		s.ask(email("b@buyer.example", "x"))
		if stop := s.is(s.ask(email("c@buyer.example", "x")), approval.Blocked).Stop(); stop.Code != gate.CodeTooManyWaiting {
			s.t.Fatalf("stop: %+v", stop)
		}
		s.is(s.ask(credit("ch_7", 1)), approval.Approved)
		s.is(s.Ask(s.Agent("other"), email("d@buyer.example", "x")), approval.Pending)
		s.Yes(first, sam)
		s.is(s.ask(email("c@buyer.example", "x")), approval.Pending)
	})
}

func TestTooManyTargetsAreRefused(t *testing.T) {
	s := openShop(t)
	var to []string
	for i := range callkey.MaxTargets + 1 {
		to = append(to, fmt.Sprintf("p%d@buyer.example", i))
	}
	refused(t, "too_many_targets")(s.submit(email(strings.Join(to, ","), "x"), ""))
}

func TestWhoeverSaidNoIsAskedAgain(t *testing.T) {
	inShop(t, func(s shop) {
		first := s.No(s.ask(refund("ch_7", 25000)), ana, "too much")
		second := s.is(s.ask(citing(refund("ch_7", 900), first)), approval.Pending, "finance", "support_lead")
		s.No(second, sam, "wait")
		s.is(s.ask(citing(refund("ch_7", 800), second)), approval.Pending, "finance", "support_lead")

		other := s.No(s.ask(refund("ch_8", 25000)), ana, "too much")
		again := s.Must(s.Repropose(s.t.Context(), identity.Person(sam), other.ID, ""))
		s.is(s.Must(s.edit(again, sam, "amount_cents", "900")), approval.Pending, "finance", "support_lead")
	})
}

func TestAnUnrelatedRequestUsesUpNoCorrections(t *testing.T) {
	inShop(t, func(s shop) {
		dead := s.No(s.ask(refund("ch_7", 1800)), sam, "too much")
		for _, unrelated := range []string{email("a@buyer.example", "x"), refund("ch_8", 1), `{"action":"restart_service","args":{"name":"db"}}`} {
			s.is(s.ask(citing(unrelated, dead)), approval.Pending)
		}
		s.is(s.ask(citing(refund("ch_7", 900), dead)), approval.Pending)
	})
}

func TestLiftingACorrectionsStopLiftsTheChainsThatAreOnesOwn(t *testing.T) {
	inShop(t, func(s shop) {
		lift := func(p *approval.Proposal, who string) *approval.Proposal {
			s.Must(s.LiftStop(s.t.Context(), identity.Person(who), p.ID))
			return s.Must(s.StillStopped(s.t.Context(), identity.Person(who), p.ID))
		}
		first := s.No(s.ask(refund("ch_7", 1800)), sam, "too much")
		if left := lift(s.No(s.ask(citing(refund("ch_7", 900), first)), sam, "no"), sam); left != nil {
			s.t.Fatalf("%s still stops it", left.ID)
		}
		s.is(s.ask(credit("ch_7", 1)), approval.Approved)

		finances := s.No(s.ask(refund("ch_8", 25000)), ana, "too much")
		if left := lift(s.No(s.ask(citing(refund("ch_8", 900), finances)), sam, "no"), sam); left == nil || left.ID != finances.ID {
			s.t.Fatalf("the lifter is shown %v", left)
		}
		s.is(s.ask(credit("ch_8", 1)), approval.Blocked)
	})
}

func TestAStopKnowsOneTargetFromAnother(t *testing.T) {
	inShop(t, func(s shop) {
		for _, c := range []struct{ no, same, other string }{
			{"Acme, Inc.", "ACME Inc|Acme|acme,  inc.", "Globex, Inc.|Inc. Magazine"},
			{"Smith, John", "smith john", "Smith, Jane|Doe, John"},
			{"12 High St, London", "12 high st london", "4 Elm Rd, London"},
			{"DE89 3704 0044 0532 0130 00", "de89370400440532013000|DE89-3704-0044-0532-0130-00|IBAN DE89 37040044 0532013000", "DE89 3704 0044 0532 0130 01"},
			{"+49 (0)30 1234-5678", "+493012345678|0049 30 12345678|030/12345678", "+49 30 12345679"},
			{"(555) 123-4567", "555.123.4567|+1 555 123 4567|5551234567; 5550000000", "555 123 4568"},
			{"10.0.1.111", "10.0.1.111", "10.0.11.11"},
			{"/srv/notes/a.txt", "/srv//notes/x/../a.txt|./a.txt|notes/a.txt", "/srv/old/a.txt|old/a.txt"},
			{"ord_7, ord_8", "ord_8,ord_9|ORD_7", "ord_9"},
			{"prod, staging", "dev, staging|Prod, Europe", "dev"},
		} {
			s.No(s.ask(email(c.no, "x")), sam, "no")
			for to := range strings.SplitSeq(c.same, "|") {
				if p := s.ask(text(to, "x")); p.Status != approval.Blocked {
					s.t.Errorf("after a no to %q, %q is %s", c.no, to, p.Status)
				}
			}
			for to := range strings.SplitSeq(c.other, "|") {
				if p := s.ask(text(to, "x")); p.Status != approval.Approved {
					s.t.Errorf("after a no to %q, %q is %s", c.no, to, p.Status)
				}
			}
		}
		s.is(s.ask(credit("Acme, Inc.", 3000)), approval.Approved)
		s.is(s.ask(credit("Globex, Inc.", 3000)), approval.Approved)
		s.is(s.ask(credit("ACME Inc", 1)), approval.Pending)
	})
}
