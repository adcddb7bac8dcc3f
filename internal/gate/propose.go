package gate

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/screen"
	"github.com/countersign-project/countersign/internal/source"
)

const maxName = 200 // of an action, in bytes

// Submission is an agent's request, and how it wants it handled.
type Submission struct {
	proposal.Request
	IdempotencyKey string
	// Redeem spends the grant in the same commit, if the proposal is new, needs
	// no person and is the agent's to run. NoResult is as in Redemption.
	Redeem, NoResult bool
}

// Filed is the answer to a Submission.
type Filed struct {
	*approval.Proposal
	// Repeat says that the proposal is an earlier one.
	Repeat bool
	// Redeemed says that this very call spent the grant, so its caller must act.
	Redeemed bool
}

// Propose decides an agent's request and stores it, whatever the verdict.
func (g *Gate) Propose(ctx context.Context, c Caller, s Submission) (Filed, error) {
	if err := c.must(agent); err != nil {
		return Filed{}, err
	}
	payload, facts, err := open(c, s.Request)
	if err != nil {
		return Filed{}, err
	}
	rules, err := g.deciding(ctx)
	if err != nil {
		return Filed{}, err
	}
	r, err := g.reachOf(rules.Policy, payload, c.name)
	if err != nil {
		return Filed{}, err
	}
	records, names := g.fetch(ctx, rules, payload, facts), g.namesOf(c.name, payload, s.IdempotencyKey)

	var filed Filed
	err = g.writeUnder(ctx, c, rules, func(o *op) error {
		if err := o.tx.Lock(append(g.tallyKeys(r), names.locks()...)...); err != nil {
			return err
		}
		h := o.begin(payload.Action, c.name, approval.Revision{Rationale: s.Rationale, Inbound: s.Inbound, Facts: facts})
		first, err := o.repeated(h.Proposal, payload, names)
		if filed = (Filed{Proposal: first, Repeat: true}); first != nil || err != nil {
			return err
		}
		if err := o.fileRequest(h, payload, r, records, s.Supersedes); err != nil {
			return err
		}
		if err := o.name(h.Proposal, names); err != nil {
			return err
		}
		if filed = (Filed{Proposal: h.Proposal}); !s.Redeem || h.Status != approval.Approved || h.Executor {
			return nil
		}
		if paused, err := isPaused(o.tx.Queries); paused || err != nil {
			return err
		}
		filed.Redeemed = true
		return o.spend(h, s.NoResult)
	})
	if err != nil {
		return Filed{}, err
	}
	return filed, nil
}

func (o *op) fileRequest(h *held, payload proposal.Payload, r reach, records record.Finder, cites *proposal.Supersedes) (err error) {
	var root *held
	var mayPass pass
	if cites != nil {
		h.Revision.Because = cites.Reason
		if root, mayPass, err = o.cite(h.Proposal, cites.ID); err != nil {
			return err
		}
	}
	if err := o.weigh(h.Proposal, payload, r, records, mayPass); err != nil {
		return err
	}
	if err := o.applyStanding(h.Proposal); err != nil {
		return err
	}
	if full, err := o.atCap(h.Proposal); err != nil {
		return err
	} else if full {
		ask(h.Proposal, policy.Ask{Code: CodeTooManyWaiting, Tier: policy.Never,
			Message: "This agent has too many requests waiting for a person. Wait until some are answered."})
		o.decide(h.Proposal, payload, records)
	}
	if err := o.file(h, r); err != nil || root == nil || h.Status == approval.Blocked {
		return err
	}
	root.Corrected++
	return o.save(root, audit.Superseded, audit.Data{Subject: h.ID})
}

// atCap reports whether p would wait, and its agent has no room for that.
func (o *op) atCap(p *approval.Proposal) (bool, error) {
	if len(p.Approvers) == 0 || p.Standing != "" {
		return false, nil
	}
	// Only near the cap do one agent's proposals take turns. The margin is more
	// than all nodes' connections could add in the meantime.
	const margin = 256
	n, err := o.tx.Pending(p.Agent, o.pol.MaxWaiting)
	if err == nil && o.g.store.Shared() && n+margin >= o.pol.MaxWaiting {
		if err = o.tx.Lock("waiting " + p.Agent); err == nil {
			n, err = o.tx.Pending(p.Agent, o.pol.MaxWaiting)
		}
	}
	return n >= o.pol.MaxWaiting, err
}

// open checks that the caller may make the request, and screens it.
func open(c Caller, r proposal.Request) (proposal.Payload, policy.Facts, error) {
	payload := r.Payload()
	facts := policy.Facts{Agent: c.name, Intent: r.Intent, Signals: r.Signals}
	if err := r.Validate(); err != nil {
		return payload, facts, refuse(Invalid, "invalid_request", "%v", err)
	}
	switch {
	case len(payload.Action) > maxName || strings.ContainsFunc(payload.Action, unicode.IsControl):
		return payload, facts, refuse(Invalid, "invalid_request", "An action's name is one line of at most %d bytes.", maxName)
	case r.Intent != nil && !c.key.Intent:
		return payload, facts, refuse(Forbidden, "intent_not_allowed", "This key may not attach intent. Create one with --intent for the code that knows what the user typed.")
	case c.role == agent && !c.key.covers(payload.Action):
		return payload, facts, refuse(Forbidden, "action_not_allowed", "This key is limited to %s.", strings.Join(c.key.Actions, ", "))
	}
	if r.Inbound != "" {
		facts.Signals = slices.Concat(screen.Text(r.Inbound), r.Signals)
	}
	return payload, facts, nil
}

// fetch makes the live lookups that deciding a payload needs, outside any transaction.
func (g *Gate) fetch(ctx context.Context, rules *source.Rules, payload proposal.Payload, facts policy.Facts) record.Finder {
	return rules.Prefetch(ctx, func(records record.Finder) {
		facts.Now, payload.Mail = g.roughlyNow(), nil
		rules.Policy.Decide(payload, records, facts)
	})
}

func (g *Gate) roughlyNow() time.Time {
	if g.opts.Now != nil {
		return g.opts.Now()
	}
	return time.Now().UTC()
}

// Check decides a request as at the rung auto, with no stops or running totals, and stores nothing.
func (g *Gate) Check(ctx context.Context, c Caller, r proposal.Request) (policy.Decision, error) {
	if c.role != agent {
		if _, err := g.mayRead(ctx, c); err != nil {
			return policy.Decision{}, err
		}
	}
	payload, facts, err := open(c, r)
	if err != nil {
		return policy.Decision{}, err
	}
	rules, err := g.Rules(ctx)
	if err != nil {
		return policy.Decision{}, err
	}
	facts.Now, facts.IgnoreRung = g.roughlyNow(), true
	return rules.Policy.Decide(payload, g.fetch(ctx, rules, payload, facts), facts), nil
}

// begin starts a proposal that has yet to be weighed and filed.
func (o *op) begin(action, agent string, revision approval.Revision) *held {
	p := &approval.Proposal{
		ID: newID("p"), Action: cmp.Or(action, proposal.Reply), Agent: agent, Revision: revision,
		CreatedAt: o.tx.Now, ExpiresAt: o.pol.Deadline(action, o.tx.Now).UTC().Truncate(time.Microsecond),
	}
	a := o.pol.Actions[p.Action]
	if a == nil {
		return &held{Proposal: p}
	}
	p.GrantFor, p.StopFor, p.Steps = a.GrantFor, a.StopFor, stepsOf(a)
	p.Executor = len(a.Steps) == 0 && o.g.opts.Executes(a.Name)
	for i, step := range a.Steps {
		p.StopFor = max(p.StopFor, step.Action.StopFor)
		runs := o.g.opts.Executes(step.Action.Name)
		if i > 0 && runs != p.Executor {
			ask(p, policy.Ask{Code: CodeNoExecutor, Tier: policy.Never,
				Message: "Only some steps of " + a.Name + " have an executor. Give every step one in countersign.yaml, or none."})
		}
		p.Executor = runs
	}
	return &held{Proposal: p}
}

func stepsOf(a *policy.Action) []approval.Step {
	var steps []approval.Step
	for _, step := range a.Steps {
		steps = append(steps, approval.Step{Name: step.Name, Action: step.Action.Name})
	}
	return steps
}

// weigh decides a payload with the stops, siblings and totals that bear on it.
func (o *op) weigh(p *approval.Proposal, payload proposal.Payload, r reach, records record.Finder, mayPass pass) error {
	if err := o.heed(p, r, mayPass); err != nil {
		return err
	}
	if err := o.readTotals(p, r); err != nil {
		return err
	}
	o.decide(p, payload, records)
	return nil
}

// file stores a new proposal in the status that its verdict gives it.
func (o *op) file(h *held, r reach) error {
	if err := o.render(h.Proposal); err != nil && h.Verdict != policy.Block {
		return err
	}
	switch {
	case h.Verdict == policy.Send, h.Standing != "":
		h.Status, h.GrantUntil = approval.Approved, o.tx.Now.Add(h.GrantFor)
	case h.Verdict.Tier() < policy.Never && len(h.Approvers) > 0:
		h.Status = approval.Pending
	default:
		h.Status, h.End = approval.Blocked, approval.End{At: o.tx.Now, Code: blockCode(h.Revision)}
	}
	if h.Status != approval.Blocked {
		h.Guards = r.holds
		if err := o.count(h.Proposal, r); err != nil {
			return err
		}
	}
	return o.freeze(h, audit.Proposed, audit.Data{Subject: cmp.Or(h.Standing, h.Supersedes)})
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
