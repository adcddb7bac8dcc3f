package gate_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
)

// Each write of a proposal's life fails once: lost, or stored and reported as failed.
func TestEachWriteMayFailEitherWay(t *testing.T) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		var countdown atomic.Int64
		var stored atomic.Bool
		s := openShop(t, database, gatetest.Executing("send_email"), func(o *gate.Options) {
			o.Commit = func(commit func() error) error {
				if countdown.Add(-1) != 0 {
					return commit()
				}
				if stored.Load() {
					_ = commit()
				}
				return errors.New("the commit failed")
			}
		})
		s.ask(credit("ch_0", 1)) // the policy is adopted
		for i, life := range []func(shop, int) (*approval.Proposal, bool){byExecutor, byAgent} {
			for write := 1; write <= 5; write++ {
				for way, wasStored := range []bool{false, true} {
					stored.Store(wasStored)
					countdown.Store(int64(write))
					p, ran := life(s, 100*i+10*write+way)
					if countdown.Load() > 0 {
						t.Fatalf("life %d has no write %d", i, write)
					}
					s.Advance(time.Hour)
					// The one cost: a grant that was spent without its caller hearing so is never run.
					if lost := write == 4 && wasStored; ran == lost {
						t.Fatalf("life %d, write %d, stored %v: ran is %v", i, write, wasStored, ran)
					}
					s.is(p, map[bool]approval.Status{true: approval.Executed, false: approval.Unknown}[ran])
				}
			}
		}
		if all, _, _ := s.List(t.Context(), s.bot, gate.Query{}); len(all) != 21 {
			t.Fatalf("retries made %d proposals of 21", len(all))
		}
	})
}

// retried calls again after a fault, as a caller would. A refusal then shows the real state.
func retried(s shop, call func() (*approval.Proposal, error)) (_ *approval.Proposal, ok bool) {
	p, err := call()
	if err != nil && gate.CodeOf(err) == "" {
		p, err = call()
	}
	if refusal, refused := errors.AsType[*gate.Error](err); refused {
		return refusal.Proposal, false
	}
	return s.Must(p, err), true
}

func editedAndApproved(s shop, request, field, value string) *approval.Proposal {
	first, _ := retried(s, func() (*approval.Proposal, error) { f, err := s.submit(request, ""); return f.Proposal, err })
	edited, _ := retried(s, func() (*approval.Proposal, error) { return s.edit(first, sam, field, value) })
	p, _ := retried(s, func() (*approval.Proposal, error) { return s.approve(edited, sam) })
	return p
}

func byExecutor(s shop, n int) (p *approval.Proposal, ran bool) {
	p = editedAndApproved(s, email(fmt.Sprintf("p%d@buyer.example", n), "x"), "body", `"y"`)
	if _, ran = retried(s, func() (*approval.Proposal, error) { return s.Claim(s.t.Context(), identity.System, p.ID) }); ran {
		retried(s, func() (*approval.Proposal, error) {
			return s.Finish(s.t.Context(), identity.System, p.ID, gate.Report{Status: approval.Executed})
		})
	}
	return p, ran
}

func byAgent(s shop, n int) (p *approval.Proposal, ran bool) {
	p = editedAndApproved(s, refund("ch_7", n), "amount_cents", fmt.Sprint(n+1000))
	if _, ran = retried(s, func() (*approval.Proposal, error) { return s.redeem(p) }); ran {
		retried(s, func() (*approval.Proposal, error) { return s.Result(s.t.Context(), s.bot, p.ID, true, "") })
	}
	return p, ran
}

// modelled is a proposal as the manual describes it, and revision counts its edits.
type modelled struct {
	status   approval.Status
	revision int
}

type move struct {
	name     string
	revision int // the one that the caller had read
}

// step returns the state after a move, and whether the move succeeds.
func (m modelled) step(in move) (modelled, bool) {
	current := in.revision == m.revision
	switch {
	case in.name == "approve" && m.status == approval.Pending && current:
		m.status = approval.Approved
	case in.name == "edit" && m.status == approval.Pending && current:
		m.revision++
	case in.name == "decline" && m.status.Open():
		m.status = approval.Declined
	case in.name == "cancel" && m.status.Open():
		m.status = approval.Cancelled
	case in.name == "redeem" && m.status == approval.Approved && current:
		m.status = approval.Executing
	case in.name == "result" && (m.status == approval.Executing || m.status == approval.Executed):
		m.status = approval.Executed
	default:
		return m, false
	}
	return m, true
}

func TestConcurrentHistoriesFitTheStateMachine(t *testing.T) {
	model := porcupine.Model{
		Init: func() any { return modelled{status: approval.Pending} },
		Step: func(state, input, output any) (bool, any) {
			if input.(move).name == "read" {
				return state == output, state
			}
			next, ok := state.(modelled).step(input.(move))
			return ok == output, next
		},
	}
	moves := []string{"approve", "approve", "approve", "edit", "edit", "edit", "redeem", "redeem", "redeem", "result", "result", "decline", "cancel"}
	inShop(t, func(s shop) {
		for round := range 30 {
			id := s.ask(email(fmt.Sprintf("p%d@buyer.example", round), "0")).ID
			var history []porcupine.Operation
			var mu sync.Mutex
			var clock atomic.Int64
			note := func(caller int, in move, call func() any) {
				op := porcupine.Operation{ClientId: caller, Input: in, Call: clock.Add(1)}
				op.Output = call()
				op.Return = clock.Add(1)
				mu.Lock()
				defer mu.Unlock()
				history = append(history, op)
			}
			var callers []func() error
			for caller := range 4 {
				random := rand.New(rand.NewPCG(uint64(round), uint64(caller)))
				callers = append(callers, func() (err error) {
					for i := 0; i < 3 && (err == nil || gate.CodeOf(err) != ""); i++ {
						var p *approval.Proposal
						note(caller, move{name: "read"}, func() any { p = s.Latest(&approval.Proposal{ID: id}); return modelled{p.Status, p.Edits} })
						in := move{moves[random.IntN(len(moves))], p.Edits}
						note(caller, in, func() any { err = s.play(in.name, p); return err == nil })
					}
					return err
				})
			}
			if together(s.t, callers...); !porcupine.CheckOperations(model, history) {
				s.t.Fatalf("no order of these calls fits: %+v", history)
			}
		}
	})
}

func (s shop) play(move string, p *approval.Proposal) (err error) {
	switch ctx := s.t.Context(); move {
	case "approve":
		_, err = s.approve(p, sam)
	case "edit":
		_, err = s.edit(p, sam, "body", fmt.Sprintf(`"%d"`, p.Edits+1))
	case "decline":
		_, err = s.Decline(ctx, identity.Person(sam), p.ID, gate.No{})
	case "cancel":
		_, err = s.Cancel(ctx, s.bot, p.ID)
	case "redeem":
		_, err = s.redeem(p)
	case "result":
		_, err = s.Result(ctx, s.bot, p.ID, true, "")
	}
	return err
}
