package worker

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestEachYesRunsOnceAmongSeveralWorkers(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		r := newRig(t, false, statuses(200), database)
		waiting := r.Ask(r.agent, refund("unapproved"))
		var all []*approval.Proposal
		for i := range 40 {
			all = append(all, r.approved(refund(fmt.Sprint(i))))
		}
		var stops []func()
		for range 3 {
			node, err := gate.Open(t.Context(), r.Options)
			must(t, err)
			t.Cleanup(func() { node.Close() })
			_, stop := r.start(Options{Gate: node})
			stops = append(stops, stop)
		}
		r.awaitRequests(len(all))
		for _, stop := range stops {
			stop()
		}
		for _, p := range all {
			r.ends(p, approval.Executed, len(all))
		}
		if distinct := slices.Compact(slices.Sorted(slices.Values(r.requests()))); len(distinct) != len(all) || r.Latest(waiting).Status != approval.Pending {
			t.Errorf("ran %q", distinct)
		}
	})
}

func TestACompositeRunsInOrderAndStopsAtTheFirstFailure(t *testing.T) {
	for name, c := range map[string]struct {
		second int
		status approval.Status
		ran    int
		steps  string
	}{
		"done":     {200, approval.Executed, 3, "executed executed executed"},
		"refused":  {422, approval.Failed, 2, "executed failed "},
		"in doubt": {500, approval.Unknown, 2, "executed unknown "},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, false, statuses(200, c.second))
			r.start(Options{})
			p := r.ends(r.approved(settle), c.status, c.ran)
			if want := []string{"/refund/a", "/receipt/b", "/close/c"}[:c.ran]; !slices.Equal(r.requests(), want) {
				t.Errorf("ran %q", r.requests())
			}
			if got := fmt.Sprint(p.Steps[0].Status, " ", p.Steps[1].Status, " ", p.Steps[2].Status); got != c.steps {
				t.Errorf("the steps are %q", got)
			}
			if r.keys[0] == r.keys[1] || p.Outcome.Output.Members()["refund"] != `{"n":1}` {
				t.Errorf("keys %q, output %s", r.keys, p.Outcome.Output)
			}
		})
	}
}

func TestAPauseHoldsACompositeBetweenItsSteps(t *testing.T) {
	var r *rig
	r = newRig(t, false, func(n int, req *http.Request) int {
		if n == 1 && r.Pause(req.Context(), identity.Operator, "") != nil {
			return 500
		}
		return 200
	})
	clock, _ := r.startOnClock()
	p := r.approved(settle)
	clock.endWait()
	clock.awaitWaiting()
	if got := r.requests(); len(got) != 1 || r.Latest(p).Steps[0].Status != approval.Executed {
		t.Fatalf("during the pause: %q", got)
	}
	must(t, r.Resume(t.Context(), identity.Operator))
	clock.endWait()
	r.ends(p, approval.Executed, 3)
}

func TestAnActionThatLostItsExecutorFails(t *testing.T) {
	r := newRig(t, false, statuses(200))
	delete(r.executors, "refund")
	r.start(Options{})
	if p := r.ends(r.approved(refund("a")), approval.Failed, 0); !strings.Contains(p.Outcome.Message, "no executor for refund") {
		t.Error(p.Outcome.Message)
	}
}

// failing makes one commit fail each time that it is armed: lost, or stored all the same.
func failing(armed *atomic.Bool, stored bool) gatetest.Option {
	return func(o *gate.Options) {
		o.Commit = func(commit func() error) error {
			if !armed.Swap(false) {
				return commit()
			} else if stored {
				return errors.Join(commit(), errors.New("the answer was lost"))
			}
			return errors.New("the disk is full")
		}
	}
}

func TestAResultIsRecordedThoughItsWriteFailsAtFirst(t *testing.T) {
	for _, stored := range []bool{false, true} {
		var armed atomic.Bool
		r := newRig(t, false, func(int, *http.Request) int { armed.Store(true); return 200 }, failing(&armed, stored))
		r.start(Options{})
		r.ends(r.approved(settle), approval.Executed, 3)
	}
}

func TestNothingRunsOnAClaimThatReportedFailure(t *testing.T) {
	var armed atomic.Bool
	r := newRig(t, false, statuses(200), func(o *gate.Options) {
		o.Commit = func(commit func() error) error { // every one, since the claim need not be the first
			if armed.Load() {
				return errors.Join(commit(), errors.New("the answer was lost"))
			}
			return commit()
		}
	})
	p := r.approved(refund("a"))
	armed.Store(true)
	_, stop := r.start(Options{})
	testbed.Eventually(t, "the claim", func() bool { return r.Latest(p).Status == approval.Executing })
	stop()
	armed.Store(false)
	r.Advance(gate.Lease)
	r.ends(p, approval.Unknown, 0)
}

func TestALongRunKeepsItsLease(t *testing.T) {
	t.Parallel()
	finish := make(chan struct{})
	r := newRig(t, false, func(int, *http.Request) int { <-finish; return 200 })
	r.start(Options{})
	p := r.approved(refund("a"))
	r.awaitRequests(1)
	first := r.Latest(p).ResultBy
	r.Advance(gate.Lease - time.Second)
	testbed.Eventually(t, "a heartbeat", func() bool { return r.Latest(p).ResultBy.After(first) })
	r.Advance(gate.Lease - time.Second)
	status := r.Latest(p).Status
	if close(finish); status != approval.Executing {
		t.Errorf("while it ran it was %s", status)
	}
	r.ends(p, approval.Executed, 1)
}

func TestTheSweeperExpiresWhatNobodyLooksAt(t *testing.T) {
	t.Parallel()
	r := newRig(t, false, statuses(200))
	r.start(Options{})
	r.Ask(r.agent, refund("a"))
	r.Advance(25 * time.Hour)
	testbed.Eventually(t, "the expiry", func() bool {
		expired, _, err := r.List(t.Context(), identity.System, gate.Query{Status: approval.Expired})
		return err == nil && len(expired) == 1
	})
}

func TestStoppingLetsARunFinishAndClaimsNoOther(t *testing.T) {
	r := newRig(t, false, func(int, *http.Request) int { time.Sleep(300 * time.Millisecond); return 200 })
	first, second := r.approved(refund("a")), r.approved(refund("b"))
	_, stop := r.start(Options{MaxRunning: 1})
	r.awaitRequests(1)
	stop()
	if a, b := r.Latest(first).Status, r.Latest(second).Status; a != approval.Executed || b != approval.Approved {
		t.Errorf("they are %s and %s", a, b)
	}
}

func TestARunThatStoppingCutsOffIsUnknown(t *testing.T) {
	r := newRig(t, true, func(_ int, req *http.Request) int { <-req.Context().Done(); return 200 })
	_, stop := r.start(Options{Drain: time.Millisecond})
	p := r.approved(refund("a"))
	r.awaitRequests(1)
	stop()
	if p = r.Latest(p); p.Status != approval.Unknown || len(r.requests()) != 1 {
		t.Errorf("it is %s after %q", p.Status, r.requests())
	}
}
