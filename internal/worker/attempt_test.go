package worker

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/executor"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestOnlyWhatCannotRepeatTheEffectIsTriedAgain(t *testing.T) {
	for name, c := range map[string]struct {
		resend   bool
		answers  []int
		status   approval.Status
		requests int
	}{
		"a doubt is left to a person":        {false, []int{500, 200}, approval.Unknown, 1},
		"an idempotent destination is asked": {true, []int{500, 429, 200}, approval.Executed, 3},
		"a refusal is final":                 {true, []int{422, 200}, approval.Failed, 1},
		"a refusal settles no earlier doubt": {true, []int{500, 422}, approval.Unknown, 2},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, c.resend, statuses(c.answers...))
			r.start(Options{})
			r.ends(r.approved(refund("a")), c.status, c.requests)
			if keys := slices.Compact(r.keys); len(keys) != 1 {
				t.Errorf("the attempts had the keys %q", keys)
			}
		})
	}
}

func TestNoAttemptStartsAfterTheGrant(t *testing.T) {
	var r *rig
	r = newRig(t, true, func(int, *http.Request) int { r.Advance(4 * time.Second); return 429 })
	r.Write("policy.yaml", strings.Replace(shop, "tier: review,", "tier: review, grant_for: 10s,", 1))
	r.start(Options{})
	r.ends(r.approved(refund("a")), approval.Failed, 3)
}

func TestNoAttemptFollowsOnceTheRunWasGivenUpForLost(t *testing.T) {
	var r *rig
	r = newRig(t, true, func(int, *http.Request) int { r.Advance(time.Minute); return 500 })
	w, _ := r.start(Options{})
	p := r.approved(refund("a"))
	r.awaitRequests(1)
	testbed.Eventually(t, "the run's end", func() bool {
		w.mu.Lock()
		defer w.mu.Unlock()
		return len(w.taken) == 0
	})
	r.ends(p, approval.Unknown, 1)
}

func TestAPauseHoldsBackTheNextAttempt(t *testing.T) {
	var r *rig
	r = newRig(t, true, func(n int, req *http.Request) int {
		if n == 1 && r.Pause(req.Context(), identity.Operator, "") == nil {
			return 429
		}
		return 200
	})
	clock, stop := r.startOnClock()
	p := r.approved(refund("a"))
	clock.endWait() // before the second attempt
	clock.endWait() // between two looks at the pause
	clock.awaitWaiting()
	stop()
	r.ends(p, approval.Failed, 1)
}

func TestADestinationThatIsDownSoonFails(t *testing.T) {
	r := newRig(t, false, statuses(200))
	r.executors["refund"] = executor.HTTP{URL: "http://" + testbed.FreeAddress(t)}
	r.start(Options{})
	if p := r.ends(r.approved(refund("a")), approval.Failed, 0); !strings.Contains(p.Outcome.Message, "cannot be reached") {
		t.Error(p.Outcome.Message)
	}
}

func TestARunThatWaitsHoldsUpNoOther(t *testing.T) {
	r := newRig(t, true, statuses(429, 200))
	r.start(Options{MaxRunning: 1, FirstRetry: 5 * time.Minute})
	waiting := r.approved(refund("a"))
	r.awaitRequests(1)
	r.ends(r.approved(refund("b")), approval.Executed, 2)
	if status := r.Latest(waiting).Status; status != approval.Executing {
		t.Errorf("the first is %s", status)
	}
}
