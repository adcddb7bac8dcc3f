// Package worker does what nobody waits on a request for: it runs approved
// proposals through their executors, applies deadlines and reads mailboxes.
// The gate's guarded updates are its only authority, so any number of nodes may
// run one.
//
// Runs do not go through the job queue. A queue repeats a job after a crash, which
// is right for a draft or a notice and wrong for a refund.
package worker

import (
	"cmp"
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/executor"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/tracing"
)

const (
	// lookEvery is how soon another process's approval is found.
	lookEvery  = 250 * time.Millisecond
	sweepEvery = time.Second
	batch      = 256
)

// Options configure a Worker. Only Gate is required.
type Options struct {
	Gate *gate.Gate
	// Executors are by action.
	Executors map[string]executor.Executor
	// Tools runs every action for which the policy names a tool.
	Tools executor.Executor
	// Spans, if any are exported, become the parents of what the executors do.
	Spans *tracing.Exporter
	// MaxRunning bounds the attempts in flight; default 16.
	MaxRunning int
	// FirstRetry is the wait before a second attempt, and doubles; default 1s.
	FirstRetry time.Duration
	// Drain is how long runs may go on once the worker is told to stop; default
	// 20s. Too low, and a restart leaves unknowns; too high, and the process is killed first.
	Drain time.Duration
	Log   *slog.Logger
}

// Worker runs approved proposals, each at most once.
type Worker struct {
	Options
	slots chan struct{}
	// after is the clock on which a run waits between attempts, and through a pause.
	after func(time.Duration) <-chan time.Time

	mu sync.Mutex
	// taken holds the proposals that have a goroutine here, and says which are claimed.
	taken map[string]bool
}

// New returns a worker that does nothing until Run.
func New(o Options) *Worker {
	o.FirstRetry, o.Drain = cmp.Or(o.FirstRetry, time.Second), cmp.Or(o.Drain, 20*time.Second)
	o.Log = cmp.Or(o.Log, slog.New(slog.DiscardHandler))
	return &Worker{Options: o, slots: make(chan struct{}, cmp.Or(o.MaxRunning, 16)), after: time.After, taken: map[string]bool{}}
}

func (w *Worker) requeueMail(ctx context.Context) error { return mailroom.Requeue(ctx, w.Gate) }

func (w *Worker) indexMail(ctx context.Context) error { return mailroom.IndexStored(ctx, w.Gate) }

// Run works until ctx ends, and then until every run in flight is on record.
func (w *Worker) Run(ctx context.Context) {
	lasting, cutOff := context.WithCancel(context.WithoutCancel(ctx))
	var chores, runs sync.WaitGroup
	chores.Go(func() { w.repeat(ctx, sweepEvery, "applying deadlines", w.sweep) })
	chores.Go(func() { w.repeat(ctx, sweepEvery, "queueing unhandled mail", w.requeueMail) })
	chores.Go(func() { w.repeat(ctx, sweepEvery, "making stored mail searchable", w.indexMail) })
	chores.Go(func() { w.repeat(lasting, gate.Lease/5, "renewing leases", w.heartbeat) })

	looking := trouble{log: w.Log, doing: "looking for approved proposals"}
	tick := time.NewTicker(lookEvery)
	defer tick.Stop()
	for ctx.Err() == nil {
		ids, err := w.Gate.Runnable(ctx, identity.System, batch)
		looking.note(ctx, err)
		for _, id := range ids {
			if w.take(ctx, id) {
				runs.Go(func() {
					defer w.release(id)
					w.run(lasting, ctx.Done(), id)
				})
			}
		}
		select {
		case <-w.Gate.Ready():
		case <-tick.C:
		case <-ctx.Done():
		}
	}
	defer time.AfterFunc(w.Drain, cutOff).Stop()
	runs.Wait()
	cutOff()
	chores.Wait()
}

// take waits for a slot, unless the proposal is in hand already.
func (w *Worker) take(ctx context.Context, id string) bool {
	w.mu.Lock()
	_, inHand := w.taken[id]
	w.mu.Unlock()
	if inHand || ctx.Err() != nil {
		return false
	}
	select {
	case w.slots <- struct{}{}:
		w.mark(id, false)
		return true
	case <-ctx.Done():
		return false
	}
}

func (w *Worker) mark(id string, claimed bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.taken[id] = claimed
}

func (w *Worker) release(id string) {
	<-w.slots
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.taken, id)
}

func (w *Worker) heartbeat(ctx context.Context) error {
	w.mu.Lock()
	claimed := maps.Clone(w.taken)
	w.mu.Unlock()
	maps.DeleteFunc(claimed, func(_ string, is bool) bool { return !is })
	if len(claimed) == 0 {
		return nil
	}
	return w.Gate.Heartbeat(ctx, identity.System, slices.Sorted(maps.Keys(claimed))...)
}

func (w *Worker) repeat(ctx context.Context, every time.Duration, doing string, chore func(context.Context) error) {
	t := trouble{log: w.Log, doing: doing}
	for {
		if t.note(ctx, chore(ctx)); !sleep(ctx.Done(), time.After(every)) {
			return
		}
	}
}

// sleep reports whether the timer fired before stop closed.
func sleep(stop <-chan struct{}, timer <-chan time.Time) bool {
	select {
	case <-stop:
		return false
	case <-timer:
		return true
	}
}

// trouble logs a chore's failure once a minute, and its recovery.
type trouble struct {
	log    *slog.Logger
	doing  string
	logged time.Time
}

func (t *trouble) note(ctx context.Context, err error) {
	switch {
	case ctx.Err() != nil:
	case err != nil && time.Since(t.logged) >= time.Minute:
		t.logged = time.Now()
		t.log.Error(t.doing+" fails", "error", err)
	case err == nil && !t.logged.IsZero():
		t.logged = time.Time{}
		t.log.Info(t.doing + " works again")
	}
}

func (w *Worker) sweep(ctx context.Context) error { return w.Gate.Sweep(ctx, identity.System) }
