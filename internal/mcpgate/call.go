package mcpgate

import (
	"errors"
	"fmt"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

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
	return v.submit(name, arguments, policy.PlainTool)
}

func (v *visit) submit(name string, arguments []byte, kind policy.ToolKind) (*result, error) {
	s := gate.Submission{Request: proposal.Request{Action: name}}
	if len(arguments) == 0 {
		arguments = []byte("{}")
	}
	if err := proposal.Decode(arguments, &s.Args); err != nil {
		return unreadable(err), nil
	}
	return v.propose(s, kind)
}

// propose stores a call of an action of one of those kinds, and waits for what comes of it. The worker
// runs it, so nothing depends on the client staying.
func (v *visit) propose(s gate.Submission, kinds ...policy.ToolKind) (*result, error) {
	pol, err := v.Gate.Policy(v.ctx)
	if err != nil {
		return nil, err
	}
	a := pol.Actions[s.Action]
	fits := func(kind policy.ToolKind) bool { return isA(a, kind) }
	if s.Action == "" || !v.caller.MayPropose(s.Action) || a != nil && (!v.runs(a) || !slices.ContainsFunc(kinds, fits)) {
		return nil, notOffered(kinds[0], s.Action)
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
		return nil, notOffered(kinds[0], s.Action)
	case filed.Repeat && filed.Ran():
		return v.await(filed.Proposal).with(ranBefore(filed.Proposal)), nil
	}
	return v.await(filed.Proposal), nil
}

func notOffered(kind policy.ToolKind, name string) error {
	return &jsonrpc.Error{Code: jsonrpc.CodeInvalidParams, Message: fmt.Sprintf("No %s named %.200q is offered to this key. Nothing ran. %s", kind, name, noOtherWay)}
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

// answer turns all but an unknown tool into a result, which is what a model reads.
func (v *visit) answer(r *result, err error) (mcp.Result, error) {
	if r, err = v.worded(r, err); err != nil {
		return nil, err
	}
	r.ResultType = complete
	return r, nil
}

// worded turns every error but the protocol's own into a notice.
func (v *visit) worded(r *result, err error) (*result, error) {
	if unknown, is := errors.AsType[*jsonrpc.Error](err); is {
		return nil, unknown
	}
	switch {
	case gate.CodeOf(err) != "":
		r = notice("refused", err.Error())
	case err != nil:
		v.note(err)
		r = notice("unavailable", "Countersign could not finish the call, which may or may not be stored. "+sameAgain)
	}
	return r, nil
}
