package gate_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
)

// together starts all the calls at once, and fails on any error that is no refusal.
func together(t *testing.T, calls ...func() error) {
	var wg sync.WaitGroup
	start := make(chan struct{})
	for _, call := range calls {
		wg.Go(func() {
			<-start
			if err := call(); err != nil && gate.CodeOf(err) == "" {
				t.Error(err)
			}
		})
	}
	close(start)
	wg.Wait()
}

func TestOfTwoPeopleWhoApproveAtOnceTheSecondIsToldWhoWasFirst(t *testing.T) {
	inShop(t, func(s shop) {
		for i := range 30 {
			p := s.ask(credit(fmt.Sprint("ch_x", i), 5000))
			var byAna, byRaj error
			together(s.t,
				func() error { _, byAna = s.approve(p, ana); return byAna },
				func() error { _, byRaj = s.approve(p, raj); return byRaj })
			first := s.Latest(p).ApprovedBy()
			if len(first) != 1 || (byAna == nil) == (byRaj == nil) || !strings.Contains(errors.Join(byAna, byRaj).Error(), first[0]) {
				s.t.Fatalf("approved by %v; told %v and %v", first, byAna, byRaj)
			}
		}
	})
}

// Each race throws approvals, a decline, an edit, a cancellation, the deadline
// and several redemptions at one proposal.
func TestAYesRunsAtMostOnce(t *testing.T) {
	inShop(t, func(s shop) {
		races, sideBySide := 1000, 25
		if testing.Short() {
			races = 100
		}
		random := rand.New(rand.NewPCG(1, 2))
		ended := map[approval.Status]int{}
		for round := range races / sideBySide {
			var calls []func() error
			var all []*race
			for i := range sideBySide {
				r := &race{shop: s, p: s.ask(email(fmt.Sprintf("p%d.%d@buyer.example", round, i), "original"))}
				all, calls = append(all, r), append(calls, r.moves(random)...)
			}
			if round%3 == 0 {
				nap := time.Duration(random.IntN(20)) * time.Millisecond
				calls = append(calls, func() error {
					time.Sleep(nap)
					s.Advance(24 * time.Hour)
					return s.Sweep(s.t.Context(), identity.System)
				})
			}
			random.Shuffle(len(calls), func(i, j int) { calls[i], calls[j] = calls[j], calls[i] })
			together(s.t, calls...)
			for _, r := range all {
				ended[r.check()]++
			}
		}
		s.t.Log(ended)
		if ended[approval.Redeemed] == 0 || ended[approval.Declined] == 0 || ended[approval.Cancelled] == 0 {
			s.t.Fatalf("the races were one-sided: %v", ended)
		}
	})
}

type race struct {
	shop
	p *approval.Proposal

	mu       sync.Mutex
	ran      []*approval.Proposal // the destination
	approved []string             // digests
	refused  bool                 // a decline or a cancellation succeeded
}

func (r *race) moves(random *rand.Rand) []func() error {
	ctx := r.t.Context()
	note := func(err error, record func()) error {
		r.mu.Lock()
		defer r.mu.Unlock()
		if err == nil {
			record()
		}
		return err
	}
	redeem := func(p *approval.Proposal) error {
		_, err := r.Redeem(ctx, r.bot, "g_"+p.ID[2:], gate.Redemption{Action: p.Action, Args: p.Payload.Args(), NoResult: true})
		return note(err, func() { r.ran = append(r.ran, p) })
	}
	approveAndRedeem := func(p *approval.Proposal) error {
		_, err := r.approve(p, sam)
		if note(err, func() { r.approved = append(r.approved, p.Digest) }) != nil && gate.CodeOf(err) == "" {
			return err
		}
		return redeem(p)
	}
	moves := []func() error{func() error { return approveAndRedeem(r.p) }, func() error { return approveAndRedeem(r.p) }, func() error { return redeem(r.p) }}
	for _, move := range []func() error{
		func() error {
			_, err := r.Decline(ctx, identity.Person(sam), r.p.ID, gate.No{})
			return note(err, func() { r.refused = true })
		},
		func() error {
			_, err := r.Cancel(ctx, r.bot, r.p.ID)
			return note(err, func() { r.refused = true })
		},
		func() error {
			edited, err := r.edit(r.p, sam, "body", `"edited"`)
			if err != nil {
				return err
			}
			return approveAndRedeem(edited)
		},
	} {
		if random.IntN(2) == 0 {
			moves = append(moves, move)
		}
	}
	return moves
}

func (r *race) check() approval.Status {
	p := r.Latest(r.p)
	switch {
	case len(r.ran) > 1, len(r.approved) > 1:
		r.t.Fatalf("%s was approved %d times and ran %d times", p.ID, len(r.approved), len(r.ran))
	case (len(r.ran) == 1) != (p.Status == approval.Redeemed):
		r.t.Fatalf("%s ran %d times and is %s", p.ID, len(r.ran), p.Status)
	case len(r.ran) == 1 && (r.refused || !slices.Contains(r.approved, r.ran[0].Digest)):
		r.t.Fatalf("%s ran with the digest %s; approved %v, refused %v", p.ID, r.ran[0].Digest, r.approved, r.refused)
	}
	return p.Status
}

func TestASplitRefundReachesAPersonUnderConcurrencyToo(t *testing.T) {
	inShop(t, func(s shop) {
		var passed atomic.Int64
		var calls []func() error
		for i := range 100 {
			agent, request := s.Agent(fmt.Sprint("bot", i)), gatetest.Request(s.t, credit("ch_7", 2*(200+i)))
			calls = append(calls, func() error {
				filed, err := s.Propose(s.t.Context(), agent, gate.Submission{Request: request, Redeem: true})
				if filed.Redeemed {
					passed.Add(int64(2 * (200 + i)))
				}
				return err
			})
		}
		together(s.t, calls...)
		if passed.Load() <= 2400 || passed.Load() > 3000 {
			s.t.Fatalf("%d went out under a limit of 3000", passed.Load())
		}
	})
}

func TestAnAgentCannotFreeItsLimitByReportingFailure(t *testing.T) {
	inShop(t, func(s shop) {
		unspent := s.ask(credit("ch_7", 3000))
		s.Must(s.Cancel(s.t.Context(), s.bot, unspent.ID))
		spent := s.Must(s.redeem(s.ask(credit("ch_7", 3000))))
		s.Must(s.Result(s.t.Context(), s.bot, spent.ID, false, ""))
		s.is(s.ask(credit("ch_7", 1)), approval.Pending, "finance")
	})
}

func TestSimultaneousRepeatsMakeOneProposal(t *testing.T) {
	inShop(t, func(s shop) {
		together(s.t, slices.Repeat([]func() error{func() error { _, err := s.submit(refund("ch_7", 100), ""); return err }}, 20)...)
		if page, _, err := s.List(s.t.Context(), s.bot, gate.Query{}); err != nil || len(page) != 1 {
			s.t.Fatalf("%d proposals, %v", len(page), err)
		}
	})
}

func TestAWaiterWakesWhenItsProposalIsAnswered(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.ask(refund("ch_7", 100))
		otherNode := gatetest.In(s.t, s.Dir, func(o *gate.Options) { *o = s.Options })
		looked := make(chan struct{}, 10)
		var got *approval.Proposal
		together(s.t,
			func() (err error) {
				got, err = s.Wait(s.t.Context(), s.bot, p.ID, time.Minute, func(p *approval.Proposal) bool {
					looked <- struct{}{}
					return p.Status != approval.Pending
				})
				return err
			},
			func() error {
				<-looked
				_, err := otherNode.Approve(s.t.Context(), identity.Person(sam), p.ID, gate.Yes{Digest: p.Digest})
				return err
			})
		is(s.t, got, approval.Approved)
	})
}

func TestNothingHappensOffTheRecord(t *testing.T) {
	inShop(t, func(s shop) {
		waiting, approved := s.ask(refund("ch_7", 100)), s.Yes(s.ask(refund("ch_8", 100)), sam)
		mail := s.Yes(s.ask(email("pat@buyer.example", "x")), sam)
		s.Tamper(`ALTER TABLE events RENAME COLUMN actor TO broken`)
		_, proposing := s.submit(credit("ch_9", 1), "")
		_, approving := s.approve(waiting, sam)
		_, redeeming := s.redeem(approved)
		_, claiming := s.Claim(s.t.Context(), identity.System, mail.ID)
		if slices.Contains([]error{proposing, approving, redeeming, claiming}, nil) {
			s.t.Fatalf("with no log: %v, %v, %v, %v", proposing, approving, redeeming, claiming)
		}
		s.Tamper(`ALTER TABLE events RENAME COLUMN broken TO actor`)
		s.is(waiting, approval.Pending)
		s.is(mail, approval.Approved)
		s.logged(s.is(approved, approval.Approved), audit.Proposed, audit.Approved)
		s.is(s.ask(credit("ch_9", 3000)), approval.Approved)
	}, gatetest.Executing("send_email"))
}
