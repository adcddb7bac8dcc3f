// Package preview says which read-only calls show what a payload would change, and what
// is kept of their answers. It touches no file, network, clock or randomness.
package preview

import (
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Call is one preview of a plain action, or of a step.
type Call struct {
	*policy.Preview
	// Step is empty outside a composite.
	Step             string
	Payload          proposal.Payload
	Scope, Requester string
}

// Calls returns the previews of a payload, in the policy's order.
func Calls(pol *policy.Policy, payload proposal.Payload, facts policy.Facts) (calls []Call) {
	a := pol.Actions[payload.Action]
	if !a.Previewed() {
		return nil
	}
	payloads := pol.Steps(payload)
	for i, run := range a.Runs() {
		for _, p := range run.Previews {
			call := Call{Preview: p, Payload: payloads[i], Scope: facts.Scope, Requester: facts.User()}
			if len(a.Steps) > 0 {
				call.Step = a.Steps[i].Name
			}
			calls = append(calls, call)
		}
	}
	return calls
}

// Answer is what came of a Call. It holds no credential.
type Answer struct {
	Text string
	// Exact says that Text is the very bytes. A tool that answers in text has replaced those that are not UTF-8.
	Exact bool
	// Structured is a tool's structured content, if it gave any.
	Structured proposal.Value
	// Refusal is the error that the other end answered with, and Failure says why there is no answer.
	Refusal, Failure string
	// Passing marks a Failure that ends by itself, as when a server is restarting.
	Passing bool
}

// State is what a preview found.
type State string

// The states.
const (
	Found  State = "found"
	Absent State = "absent" // nothing is there yet
	Failed State = "failed" // nobody knows
)

// Withheld says why the content of a Result is not kept.
type Withheld string

// The reasons.
const (
	TooLong Withheld = "too_long"
	NotText Withheld = "not_text"
	NotUTF8 Withheld = "not_utf8"
	Garbled Withheld = "garbled" // it came with replacement characters, which stand for any bytes
	Hidden  Withheld = "hidden"  // it may repeat a value that the agent hides
)

// Result is what the log keeps of a preview. It is personal content, and never reaches an agent.
type Result struct {
	Step    string      `json:"step,omitempty"`
	Label   string      `json:"label,omitempty"`
	Show    policy.Show `json:"show"`
	Against string      `json:"against,omitempty"`

	State State `json:"state"`
	// Content is the answer, or for a count its number.
	Content  proposal.Value `json:"content,omitempty"`
	Withheld Withheld       `json:"withheld,omitempty"`
	// Sum is a keyed hash of the whole answer, kept or not.
	Sum string `json:"sum,omitempty"`
	// Cause says why it failed.
	Cause string `json:"cause,omitempty"`

	passing bool
}

// AnyFailed reports whether some preview is missing from what a person sees.
func AnyFailed(results []Result) bool {
	return slices.ContainsFunc(results, func(r Result) bool { return r.State == Failed })
}

const askAgain = " Nobody refused it: it can be proposed again, with a new preview."

// Stale compares the previews that were approved with those fetched just before running. It says why
// the approval no longer stands, in words that hold nothing of either, or else that it is too soon to tell.
func Stale(before, now []Result) (why string, tooSoon bool) {
	if len(before) != len(now) {
		return "The policy has changed this action's previews." + askAgain, false
	}
	for i, old := range before {
		switch is := now[i]; {
		case is.State == old.State && is.Sum == old.Sum:
		case is.passing:
			tooSoon = true
		case is.State == Failed:
			return "Its preview could not be read again, so something may have changed while it waited." + askAgain, false
		case old.State == Failed:
			return "It was approved without a preview, and there is one now." + askAgain, false
		default:
			return "Something that its preview showed has changed while it waited, and was left as it now is." + askAgain, false
		}
	}
	return "", tooSoon
}
