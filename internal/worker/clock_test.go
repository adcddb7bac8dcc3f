package worker

import (
	"sync"
	"time"

	"github.com/countersign-project/countersign/internal/testbed"
)

// A clock ends a run's wait only when the test says so. While the run waits on
// it, what has not happened cannot happen.
type clock struct {
	rig *rig

	mu      sync.Mutex
	waitFor time.Duration
	wake    chan time.Time // nil unless a run waits
}

// startOnClock starts a worker for one run at a time.
func (r *rig) startOnClock() (c *clock, stop func()) {
	c = &clock{rig: r}
	w := New(Options{Gate: r.Gate, Executors: r.executors})
	w.after = c.after
	return c, background(r.t, w.Run)
}

func (c *clock) after(d time.Duration) <-chan time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waitFor, c.wake = d, make(chan time.Time, 1)
	return c.wake
}

func (c *clock) awaitWaiting() {
	c.rig.t.Helper()
	testbed.Eventually(c.rig.t, "the run to wait", func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		return c.wake != nil
	})
}

// endWait moves the gate's time to the end of the run's next wait, and wakes the run.
func (c *clock) endWait() {
	c.rig.t.Helper()
	c.awaitWaiting()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.rig.Advance(c.waitFor)
	c.wake <- c.rig.Clock()
	c.wake = nil
}
