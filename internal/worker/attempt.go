package worker

import (
	"context"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/executor"
	"github.com/countersign-project/countersign/internal/identity"
)

const longestWait = time.Minute

// attempt runs a job until it is done, or may not be tried again. The claim
// covers the first attempt at the first step; any later one asks again.
func (r run) attempt(ctx context.Context, job executor.Job, later bool) executor.Result {
	e := r.Executors[job.Payload.Action]
	if job.Tool.Upstream != "" {
		e = r.Tools
	}
	if e == nil {
		return executor.Result{Outcome: executor.NotDone, Cause: "countersign.yaml has no executor for " + job.Payload.Action}
	}
	if later && !r.mayGoOn(ctx) {
		return executor.Result{Outcome: executor.NotDone, Cause: "Countersign was paused or stopped before this step started"}
	}
	var doubt *executor.Result
	for wait, attempts := r.FirstRetry, 1; ; wait, attempts = min(2*wait, longestWait), attempts+1 {
		result, holds := executor.Result{}, true
		if attempts > 1 && !later { // a later step finds what the earlier ones changed
			result, holds = r.previewAgain(ctx)
		}
		if holds {
			result = e.Run(ctx, job)
		}
		if result.Outcome == executor.Unknown {
			doubt = &result
		}
		pause := max(wait, result.After)
		switch {
		case result.Outcome == executor.Done:
			return result
		case result.Again && attempts != result.MaxAttempts && r.granted(ctx, pause) && r.wait(pause) && r.mayGoOn(ctx) && r.granted(ctx, 0):
		case doubt != nil: // a later refusal says nothing of the attempt that was not answered
			return *doubt
		default:
			return result
		}
	}
}

// previewAgain reports whether the previews still hold after a wait, or else what stands for the attempt.
func (r run) previewAgain(ctx context.Context) (_ executor.Result, holds bool) {
	why, tooSoon, err := r.Gate.PreviewAgain(ctx, identity.System, r.p)
	if err != nil || tooSoon {
		return executor.Result{Outcome: executor.NotDone, Again: true, Cause: "its preview cannot be read again"}, false
	}
	return executor.Result{Outcome: executor.NotDone, Cause: why}, why == ""
}

// granted says whether the grant will still last after d.
func (r run) granted(ctx context.Context, d time.Duration) bool {
	now, err := r.Gate.Now(ctx)
	return err == nil && now.Add(d).Before(r.p.GrantUntil)
}

// mayGoOn waits out a pause, while the grant lasts. It says no once the run was
// given up for lost, since a person may be acting on that.
func (r run) mayGoOn(ctx context.Context) bool {
	for {
		p, err := r.Gate.Get(ctx, identity.System, r.p.ID)
		if err != nil || p.Status != approval.Executing {
			return false
		}
		pause, err := r.Gate.Paused(ctx)
		if err != nil || pause == nil {
			return err == nil
		}
		if !r.wait(lookEvery) || !r.granted(ctx, 0) {
			return false
		}
	}
}
