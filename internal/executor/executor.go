// Package executor runs an approved payload against the world, and says
// truthfully which of three things came of it: done, surely not done, or unknown.
package executor

import (
	"context"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Executor holds the credentials for one action.
type Executor interface {
	// Run makes one attempt. When ctx ends it returns, with Unknown if the
	// destination may have acted.
	Run(ctx context.Context, job Job) Result
}

// Job is one approved payload, or one step of a composite.
type Job struct {
	Proposal string
	// Key is the same for every attempt at this job and for no other. It is safe
	// in a header or a file's name.
	Key     string
	Payload proposal.Payload
	// Scope and Requester say for whom it runs. Either may be empty.
	Scope, Requester string
	// Trace is the context to pass on, if any.
	Trace proposal.Trace
	// Desk is the desk that a reply leaves from.
	Desk string
	// Draft says to file a reply for a person to send.
	Draft bool
	// Private says that no copy of a reply may be filed in the mailbox, which the whole team reads.
	Private bool
	// Automatic says that no person approved it.
	Automatic bool
	// Tool is the MCP tool that it was decided for, if any.
	Tool policy.Tool
}

// Outcome is what came of an attempt. The zero Outcome is Unknown.
type Outcome int

// The outcomes.
const (
	Unknown Outcome = iota
	Done
	NotDone
)

func (o Outcome) String() string { return [...]string{"unknown", "done", "not done"}[o] }

// Result is the account of one attempt.
type Result struct {
	Outcome Outcome
	// Output is what the destination answered, as JSON.
	Output proposal.Value
	// Cause says why the outcome is not Done. It holds no secret.
	Cause string
	// Again says that another attempt may succeed, and cannot repeat the effect.
	Again bool
	// After is the least time to leave before it.
	After time.Duration
	// MaxAttempts, if set, ends the trying before the grant does.
	MaxAttempts int
	// Tidy, if set, is work to do once Done is on record. It may be repeated, and
	// its failure changes no outcome.
	Tidy func(context.Context) error
}

func refuse(err error) Result { return Result{Outcome: NotDone, Cause: err.Error()} }
