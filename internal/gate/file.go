package gate

import (
	"cmp"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// Begin starts a proposal that has yet to be decided and filed.
func (tx *Tx) Begin(action, agent string, revision approval.Revision) *Locked {
	p := &approval.Proposal{
		ID: NewID("p"), Action: cmp.Or(action, proposal.Reply), Agent: agent, Revision: revision,
		CreatedAt: tx.Now, ExpiresAt: tx.Policy.Deadline(action, tx.Now).UTC().Truncate(time.Microsecond),
	}
	p.Key = tx.caller.Key().Hash
	a := tx.Policy.Actions[p.Action]
	if a == nil {
		return &Locked{Proposal: p}
	}
	p.GrantFor, p.StopFor, p.Steps = a.GrantFor, a.StopFor, stepsOf(a)
	p.Executor = len(a.Steps) == 0 && tx.g.Executes(a)
	for i, step := range a.Steps {
		p.StopFor = max(p.StopFor, step.Action.StopFor)
		runs := tx.g.Executes(step.Action)
		if i > 0 && runs != p.Executor {
			ask(p, policy.Ask{Code: CodeNoExecutor, Tier: policy.Never,
				Message: "Only some steps of " + a.Name + " have an executor. Give every step one in countersign.yaml, or none."})
		}
		p.Executor = runs
	}
	return &Locked{Proposal: p}
}

// Executes says whether Countersign runs a plain action itself.
func (g *Gate) Executes(a *policy.Action) bool { return a.Tool != nil || g.opts.Executes(a.Name) }

func stepsOf(a *policy.Action) []approval.Step {
	var steps []approval.Step
	for _, step := range a.Steps {
		steps = append(steps, approval.Step{Name: step.Name, Action: step.Action.Name})
	}
	return steps
}

// decideInContext decides a payload with the stops, siblings and totals that bear on it.
func (tx *Tx) decideInContext(p *approval.Proposal, payload proposal.Payload, r callKeys, records record.Finder, mayPass pass) error {
	if err := tx.checkGuards(p, r, mayPass); err != nil {
		return err
	}
	if err := tx.readTotals(p, r); err != nil {
		return err
	}
	return tx.decideAndPreview(p, payload, records)
}

// file stores a new proposal in the status that its verdict gives it.
func (tx *Tx) file(h *Locked, r callKeys) error {
	if err := tx.Render(h.Proposal); err != nil && h.Verdict != policy.Block {
		return err
	}
	switch {
	case h.Verdict == policy.Send, h.Standing != "":
		h.Status, h.GrantUntil = approval.Approved, tx.Now.Add(h.GrantFor)
	case h.Verdict.Tier() < policy.Never && len(h.Approvers) > 0:
		h.Status = approval.Pending
	default:
		h.Status, h.End = approval.Blocked, approval.End{At: tx.Now, Code: blockCode(h.Revision)}
	}
	if h.Status != approval.Blocked {
		h.Guards, h.touches = r.Guards, r.Noted()
		if err := tx.count(h.Proposal, r); err != nil {
			return err
		}
	}
	return tx.freeze(h, audit.Proposed, audit.Data{Subject: cmp.Or(h.Standing, h.Supersedes)})
}

func blockCode(r approval.Revision) string {
	if stop := r.Facts.Stop; stop != nil {
		return stop.Code
	}
	for _, reason := range r.Decision.Reasons {
		if reason.Tier == policy.Never {
			return reason.Code
		}
	}
	return string(approval.Blocked)
}
