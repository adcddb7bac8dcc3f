package worker

import (
	"context"
	"strconv"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/executor"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
)

// A run is one claimed proposal. It holds a slot except while it waits.
type run struct {
	*Worker
	p *approval.Proposal
	// stopping closes when the node wants no more waiting. The run's context
	// ends later, when an attempt in flight has had its time.
	stopping <-chan struct{}
}

var statusOf = map[executor.Outcome]approval.Status{
	executor.Done: approval.Executed, executor.NotDone: approval.Failed, executor.Unknown: approval.Unknown,
}

func (w *Worker) run(ctx context.Context, stopping <-chan struct{}, id string) {
	p, err := w.Gate.Claim(ctx, identity.System, id)
	if err != nil {
		// A claim that failed may be stored all the same. Running on that chance
		// could run it twice, so it is left to become unknown.
		if gate.CodeOf(err) == "" {
			w.Log.Error("a proposal could not be claimed", "proposal", id, "error", err)
			sleep(stopping, time.After(w.FirstRetry))
		}
		return
	}
	w.mark(id, true)
	r := run{w, p, stopping}
	for step, job := range jobsOf(p) {
		job.Trace = w.Spans.RunContext(p)
		result := r.attempt(ctx, job, step > 0)
		now := r.record(ctx, gate.Report{Step: step, Status: statusOf[result.Outcome], Output: result.Output, Cause: result.Cause})
		if result.Outcome == executor.Done && result.Tidy != nil {
			defer r.tidy(ctx, result.Tidy)
		}
		if now == nil || now.Status != approval.Executing || result.Outcome != executor.Done {
			return
		}
	}
}

func jobsOf(p *approval.Proposal) (jobs []executor.Job) {
	for i, payload := range p.Runs() {
		job := executor.Job{Proposal: p.ID, Key: p.ID, Payload: payload, Desk: p.Desk, Draft: p.Draft, Private: len(p.Restricted) > 0, Automatic: len(p.Answers) == 0}
		job.Scope, job.Requester = p.Scope(), p.Revision.Facts.User()
		job.Tool = p.Revision.Tools[payload.Action]
		if len(p.Steps) > 0 {
			job.Key += "-" + strconv.Itoa(i+1)
		}
		jobs = append(jobs, job)
	}
	return jobs
}

// record insists: a result that is lost makes a person find it out again. It
// returns nil if the node had to stop first.
func (r run) record(ctx context.Context, report gate.Report) *approval.Proposal {
	log := r.Log.With("proposal", r.p.ID, "action", r.p.Action, "step", report.Step+1, "status", report.Status)
	for wait := r.FirstRetry / 10; ; wait = min(2*wait, 2*time.Second) {
		writing, cancel := context.WithTimeout(context.WithoutCancel(ctx), gate.Lease/3)
		p, err := r.Gate.Finish(writing, identity.System, r.p.ID, report)
		cancel()
		switch {
		case err == nil && report.Status == approval.Executed:
			log.Debug("ran")
			return p
		case err == nil:
			log.Warn("did not run to its end") // the cause may be personal, and is in the log that can erase it
			return p
		case ctx.Err() != nil:
			log.Error("a result was not recorded, and the proposal will be unknown", "error", err)
			return nil
		}
		log.Error("a result is not recorded yet", "error", err)
		sleep(ctx.Done(), time.After(wait))
	}
}

const tidyAttempts = 7

func (r run) tidy(ctx context.Context, tidy func(context.Context) error) {
	err := tidy(ctx)
	for i := 0; err != nil && i < tidyAttempts-1 && r.wait(r.FirstRetry<<i); i++ {
		err = tidy(ctx)
	}
	if err != nil {
		r.Log.Warn("a mail has left, and no copy could be filed in Sent", "proposal", r.p.ID, "error", err)
	}
}

// wait gives up the slot meanwhile, so that a destination that is down holds up
// no other. It reports false if the node is stopping.
func (r run) wait(d time.Duration) bool {
	<-r.slots
	defer func() { r.slots <- struct{}{} }()
	return sleep(r.stopping, r.after(d))
}
