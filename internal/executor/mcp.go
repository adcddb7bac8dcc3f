package executor

import (
	"context"
	"errors"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/upstream"
)

// maxToolResult is the longest result of a tool that is kept.
const maxToolResult = 4 << 20

// MCP runs an action as one call of the tool that its job names.
type MCP struct{ Upstreams *upstream.Pool }

// Run implements Executor.
func (m MCP) Run(ctx context.Context, job Job) Result {
	// A person's yes comes long after the call was checked, and is to the tool as it was then.
	answer, failure := m.Upstreams.Call(ctx, job.Tool, job.Payload.Args(), job.Scope, !job.Automatic)
	if failure != nil {
		return failed(failure, job)
	}
	result, err := upstream.ReadResult(answer)
	if errors.Is(err, upstream.ErrNeedsInput) {
		return refuse(err)
	} else if err != nil {
		return Result{Outcome: Unknown, Cause: err.Error()}
	}
	output := proposal.Value(proposal.Encode(result))
	if len(output) > maxToolResult {
		output = ""
	}
	if result.IsError {
		return Result{Outcome: NotDone, Output: output, Cause: "the tool answered with an error"}
	}
	return Result{Outcome: Done, Output: output}
}

func failed(f *upstream.Failure, job Job) Result {
	r := Result{Outcome: NotDone, Cause: f.Cause, Again: f.Fate == upstream.Down || f.Fate == upstream.Busy}
	switch {
	case f.Fate == upstream.Lost:
		r.Outcome = Unknown
	case f.Fate == upstream.Down && job.Automatic: // its agent is waiting, and can ask again at no one's cost
		r.MaxAttempts = 4
	}
	return r
}
