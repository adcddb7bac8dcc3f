package mcpgate

import (
	"errors"
	"fmt"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/upstream"
)

func (v *visit) call(name string, arguments []byte) (*result, error) {
	if len(arguments) == 0 {
		arguments = []byte("{}")
	}
	switch name {
	case waitTool:
		return v.waitFor(arguments)
	case cancelTool:
		return v.cancel(arguments)
	case supersedeTool:
		return v.supersede(arguments)
	}
	s := gate.Submission{Request: proposal.Request{Action: name}}
	if err := proposal.Decode(arguments, &s.Args); err != nil {
		return unreadable(err), nil
	}
	return v.propose(s)
}

// propose stores a call, and waits a little for what comes of it. The worker
// runs it, so nothing depends on the client staying.
func (v *visit) propose(s gate.Submission) (*result, error) {
	pol, err := v.Gate.Policy(v.ctx)
	if err != nil {
		return nil, err
	}
	a := pol.Actions[s.Action]
	if s.Action == "" || !v.caller.MayPropose(s.Action) || a != nil && !v.runs(a) {
		return nil, noSuchTool(s.Action)
	}
	if a != nil && a.Tier != policy.Never {
		if refusal := v.check(a, s.Args); refusal != nil {
			return refusal, nil
		}
	}
	// A name that the policy lacks is proposed too, so that the attempt is on the record.
	s.Scope = v.scope
	filed, err := v.Gate.Propose(v.ctx, v.caller, s)
	switch {
	case err != nil:
		return nil, err
	case a == nil && filed.Status == approval.Blocked:
		return nil, noSuchTool(s.Action)
	case filed.Repeat && filed.Ran():
		return v.await(filed.Proposal).with(ranBefore(filed.Proposal)), nil
	}
	return v.await(filed.Proposal), nil
}

func noSuchTool(name string) error {
	return &jsonrpc.Error{Code: jsonrpc.CodeInvalidParams, Message: fmt.Sprintf("No tool named %.80q is offered to this key. Nothing ran. %s", name, noOtherWay)}
}

// check keeps from people a call that could not run. The gate checks the
// fields of an action that has no tool, and the executor checks again.
func (v *visit) check(a *policy.Action, args map[string]proposal.Value) *result {
	for _, step := range a.Steps {
		if refusal := v.check(step.Action, args[step.Name].Members()); refusal != nil {
			return refusal
		}
	}
	if a.Tool == nil {
		return nil
	}
	tool, err := v.pinned(*a.Tool)
	switch {
	case errors.Is(err, upstream.ErrNotListed):
		return notice("unavailable", fmt.Sprintf("Nothing ran: %v. Try again shortly.", err))
	case err != nil:
		return notice("blocked", fmt.Sprintf("Nothing ran: %v. Whoever keeps the policy must look at that. %s", err, noOtherWay))
	}
	if err := tool.Validate(args); err != nil {
		return invalid(err.Error() + ".")
	}
	return nil
}

// await relays a proposal's outcome or, when the time is up, how it stands.
func (v *visit) await(p *approval.Proposal) *result {
	now, err := v.Gate.Outcome(v.ctx, v.caller, p, time.Until(v.until))
	if err != nil { // as when the server stops: the id must still reach the client
		v.note(err)
		return v.relay(p)
	}
	if err := v.Gate.Hand(v.ctx, v.caller, now); err != nil {
		v.note(err)
		return notice("unavailable", "The outcome of "+p.ID+" cannot be given now. "+howToWait(p.ID))
	}
	return v.relay(now)
}
