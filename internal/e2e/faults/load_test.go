package faults

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/testbed"
)

// A story is what one caller was told about one order.
type story struct {
	order, id          string
	approved, declined bool
}

// A load is callers who go on through every fault, on any node, and remember each acknowledgement.
type load struct {
	*world
	stop    func()
	callers sync.WaitGroup

	mu      sync.Mutex
	stories []*story
}

func (w *world) startLoad() *load {
	ctx, stop := context.WithCancel(w.t.Context())
	l := &load{world: w, stop: stop}
	w.t.Cleanup(l.callers.Wait)
	w.intercept(func(_ string, effect func()) { // so that a kill can fall on either side of the effect
		time.Sleep(rand.N(10 * time.Millisecond))
		effect()
		time.Sleep(rand.N(10 * time.Millisecond))
	})
	for caller := range 6 {
		random := rand.New(rand.NewPCG(1, uint64(caller)))
		l.callers.Go(func() {
			for i := 0; ctx.Err() == nil; i++ {
				l.tell(ctx, random, &story{order: fmt.Sprintf("%d-%d", caller, i)})
				time.Sleep(30 * time.Millisecond) // no faster than the destination takes them
			}
		})
	}
	return l
}

func (l *load) tell(ctx context.Context, random *rand.Rand, s *story) {
	// insist repeats a call, on any node, until a server answers it for sure.
	insist := func(call func(agent, reviewer *client.Client) (*client.Proposal, error)) *client.Proposal {
		for ctx.Err() == nil {
			p, err := call(l.clients(random.IntN(len(l.nodes))))
			if problem, refused := errors.AsType[*client.Problem](err); err == nil || refused && problem.Status == 409 {
				return p
			} else if refused && problem.Status < 500 {
				l.t.Errorf("%s: %v", s.order, err)
				return nil
			}
			time.Sleep(20 * time.Millisecond)
		}
		return nil
	}
	r := request([]string{"refund", "refund", "credit", "by_agent"}[random.IntN(4)], s.order)
	r.IdempotencyKey = s.order
	p := insist(func(agent, _ *client.Client) (*client.Proposal, error) { return agent.Propose(ctx, r) })
	if p == nil {
		return
	}
	l.mu.Lock()
	s.id, l.stories = p.ID, append(l.stories, s)
	l.mu.Unlock()
	if r.Action == "credit" {
		return
	}
	approved := insist(func(_, reviewer *client.Client) (*client.Proposal, error) {
		return reviewer.Approve(ctx, p.ID, p.Digest)
	})
	if s.approved = approved != nil; random.IntN(4) == 0 { // a no that races the run
		s.declined = insist(func(_, reviewer *client.Client) (*client.Proposal, error) {
			return reviewer.Decline(ctx, p.ID, "no", false)
		}) != nil
	}
	if r.Action == "by_agent" && s.approved {
		if insist(func(agent, _ *client.Client) (*client.Proposal, error) {
			return agent.Redeem(ctx, approved.Grant, p.Args)
		}) != nil {
			l.affect(s.order)
			insist(func(agent, _ *client.Client) (*client.Proposal, error) { return agent.Report(ctx, p.ID, true, nil) })
		}
	}
}

// awaitMore waits until n more proposals have been acknowledged.
func (l *load) awaitMore(n int) {
	told := func() int {
		l.mu.Lock()
		defer l.mu.Unlock()
		return len(l.stories)
	}
	want := told() + n
	testbed.Eventually(l.t, "more proposals", func() bool { return told() >= want })
}

// check ends the load, lets every run end, and holds the record against what
// callers were told and what the destination counted. It returns the ids of
// Countersign's own runs that are unknown.
func (l *load) check() (unknown []string) {
	l.stop()
	l.callers.Wait()
	_, reviewer := l.clients(0)
	testbed.Eventually(l.t, "every run to end", func() bool {
		for _, status := range []client.Status{client.Approved, client.Executing} {
			for range reviewer.List(l.t.Context(), status) {
				return false
			}
		}
		return true
	})
	stored, ends := map[string]*client.Proposal{}, map[client.Status]int{}
	for p, err := range reviewer.List(l.t.Context(), "") {
		if err != nil {
			l.t.Fatal(err)
		}
		var args struct{ Order string }
		_ = json.Unmarshal(p.Args, &args)
		effects, happened := l.count(args.Order), p.Status == client.Executed
		if stored[args.Order] != nil || effects > 1 || p.Status != client.Unknown && happened != (effects == 1) {
			l.t.Errorf("order %s is %s and had %d effects; proposed twice: %v", args.Order, p.Status, effects, stored[args.Order] != nil)
		}
		if stored[args.Order], ends[p.Status] = p, ends[p.Status]+1; p.Status == client.Unknown && p.Executor {
			unknown = append(unknown, p.ID)
		}
	}
	for _, s := range l.stories {
		if p := stored[s.order]; p == nil || p.ID != s.id || s.approved && p.Status == client.Pending || s.declined && p.Status != client.Declined {
			l.t.Errorf("the caller was told %+v, and the record has %+v", s, p)
		}
	}
	if l.t.Logf("%d acknowledged: %v", len(l.stories), ends); ends[client.Executed] == 0 {
		l.t.Error("nothing ran")
	}
	l.run("audit", "verify")
	slices.Sort(unknown)
	return unknown
}
