package gate

import (
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/store"
)

// MaxTargets is how many targets one proposal may name.
const MaxTargets = 1000

// A reach is what a payload touches, as the keys that guards and tallies are stored under.
type reach struct {
	scopes []policy.Scope
	// A stop on an exact key blocks: it is an effect on one target or, where
	// there is no target, one payload. A stop on a near key only asks a person:
	// it is an agent's use of an effect, where one side names no target.
	exact, near []string
	// holds are the keys that the payload guards while it waits, and after a no.
	holds []string
}

func (g *Gate) reachOf(pol *policy.Policy, payload proposal.Payload, agent string) (reach, error) {
	r := reach{scopes: pol.Scopes(payload, agent)}
	steps := pol.Steps(payload)
	for i, scope := range r.scopes {
		if len(r.exact)+len(scope.Targets) > MaxTargets {
			return reach{}, refuse(Invalid, "too_many_targets", "A proposal may name at most %d targets.", MaxTargets)
		}
		for _, target := range scope.Targets {
			r.exact = append(r.exact, g.key("target", scope.Effect, target))
		}
		mixed := hasUntargeted(pol, scope.Effect)
		switch {
		case len(scope.Targets) == 0:
			steps[i].Action = scope.Effect // a sibling with the same values is the same payload
			r.exact = append(r.exact, g.key("payload", string(proposal.Canonical(steps[i]))))
			untargeted := g.key("untargeted", scope.Effect, agent)
			r.near, r.holds = append(r.near, untargeted, g.key("targeted", scope.Effect, agent)), append(r.holds, untargeted)
		case mixed && !approval.IsDesk(agent):
			r.near, r.holds = append(r.near, g.key("untargeted", scope.Effect, agent)), append(r.holds, g.key("targeted", scope.Effect, agent))
		}
	}
	if approval.IsDesk(agent) { // one customer's mail says nothing about another's
		r.near, r.holds = nil, nil
	}
	r.holds = union(r.holds, r.exact)
	return r, nil
}

func hasUntargeted(pol *policy.Policy, effect string) bool {
	for _, a := range pol.Actions {
		if a.Effect == effect && a.Target == "" && len(a.Steps) == 0 {
			return true
		}
	}
	return false
}

func union(a, b []string) []string {
	all := slices.Concat(a, b)
	slices.Sort(all)
	return slices.Compact(all)
}

// A clash is another proposal's guard on one of a payload's keys.
type clash struct {
	store.Guard
	key   string
	exact bool
}

// clashes returns the guards of other proposals on what r reaches, except the
// stops that p was allowed past.
func (o *op) clashes(p *approval.Proposal, r reach) ([]clash, error) {
	var all []clash
	for i, key := range slices.Concat(r.exact, r.near) {
		guards, err := o.guardsOn(key, p.ID)
		if err != nil {
			return nil, err
		}
		for _, g := range guards {
			if g.Proposal != p.ID && !slices.Contains(p.Passed, g.Proposal) {
				all = append(all, clash{g, key, i < len(r.exact)})
			}
		}
	}
	return all, nil
}

// guardsOn does not wait for the sweeper to turn an overdue wait into a stop.
func (o *op) guardsOn(key, self string) ([]store.Guard, error) {
	guards, err := o.tx.Guards(key, o.tx.Now)
	if err != nil {
		return nil, err
	}
	expired := false
	for _, g := range guards {
		if g.Kind == store.Waiting && !o.tx.Now.Before(g.Until) && g.Proposal != self {
			if _, err := o.hold(g.Proposal); err != nil {
				return nil, err
			}
			expired = true
		}
	}
	if expired {
		return o.tx.Guards(key, o.tx.Now)
	}
	return guards, nil
}

// forever is the end of a final no.
var forever = time.Date(9000, 1, 1, 0, 0, 0, 0, time.UTC)

func waitingGuard(p *approval.Proposal) store.Guard {
	return store.Guard{Kind: store.Waiting, Until: p.ExpiresAt, Proposal: p.ID}
}

func stopGuard(p *approval.Proposal) store.Guard {
	g := store.Guard{Kind: store.Stopped, Until: p.End.At.Add(p.StopFor), Proposal: p.ID}
	if p.End.Final {
		g.Until = forever
	}
	return g
}

// moveHolds makes a proposal's guards and tallies fit its new status.
func (o *op) moveHolds(h *held) (err error) {
	if h.stored == approval.Pending {
		if err := o.tx.RemoveGuard(h.Guards, waitingGuard(h.Proposal)); err != nil {
			return err
		}
	}
	switch {
	case h.Status == approval.Pending:
		err = o.tx.AddGuard(h.Guards, waitingGuard(h.Proposal))
	case h.LeavesStop():
		err = o.tx.AddGuard(h.Guards, stopGuard(h.Proposal))
	case h.Status == approval.Cancelled && o.caller.role == agent && h.Verdict != policy.Send:
		err = o.tx.AddGuard(h.Guards, store.Guard{Kind: store.Cancelled, Until: h.End.At.Add(h.StopFor), Proposal: h.ID})
	}
	// An agent's own word that it failed frees nothing: it could say so to get under a limit.
	failed := h.Status == approval.Failed && !h.Ran() && o.caller.role != agent
	if err == nil && h.Counted && (h.Status.Stopped() || failed) {
		h.Counted = false
		return o.tx.Untally(h.ID)
	}
	return err
}
