package executor

import (
	"context"
	"errors"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/upstream"
)

// maxToolResult is the longest result of a tool that is kept.
const maxToolResult = 4 << 20

// MCP runs an action as one call of the tool, prompt or resource that its job names.
type MCP struct{ Upstreams *upstream.Pool }

// Run implements Executor.
func (m MCP) Run(ctx context.Context, job Job) Result {
	// A person's yes comes long after the call was checked, and is to the tool as it was then.
	answer, failure := m.Upstreams.Call(upstream.ForProposal(ctx, job.Proposal), job.Tool, job.Payload.Args(), job.Scope, !job.Automatic)
	if job.Tool.Kind != policy.PlainTool {
		return read(answer, failure, job)
	} else if failure != nil {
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

// read accounts for a resource or a prompt. Reading changes nothing, so its outcome is never unknown.
func read(answer proposal.Value, failure *upstream.Failure, job Job) Result {
	if failure != nil {
		r := failed(failure, job)
		if r.Outcome = NotDone; upstream.NoSuchThing(failure.Code) {
			r.Output = upstream.NotFound
		}
		return r
	}
	reading, err := upstream.ReadReading(job.Tool.Kind, answer)
	if err == nil {
		reading, err = reading.Only(job.Payload.Args()[policy.URIField].String())
	}
	if err != nil {
		return refuse(err)
	}
	output := proposal.Value(proposal.Encode(reading))
	if len(output) > maxToolResult {
		return refuse(errors.New("the answer is larger than 4 MiB"))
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
