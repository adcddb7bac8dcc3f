package gate

import (
	"context"

	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/source"
)

// Policy returns the policy in force.
func (g *Gate) Policy(ctx context.Context) (*policy.Policy, error) {
	rules, err := g.policies.Rules(ctx)
	if err != nil {
		return nil, err
	}
	return rules.Policy, nil
}

// LastPolicy is Policy without a query, for showing what a call has just changed. Nothing may be decided by it.
func (g *Gate) LastPolicy() *policy.Policy { return g.policies.Last() }

// Lineage returns the policy in force, and what its actions were called before.
func (g *Gate) Lineage(ctx context.Context) (*policy.Policy, *policy.Lineage, error) {
	pol, err := g.Policy(ctx)
	if err != nil {
		return nil, nil, err
	}
	lineage, err := g.policies.Lineage(g.store.Read(ctx), pol)
	return pol, lineage, err
}

// deciding returns the rules in force, for a call that decides by them: it first offers this
// node's policy, if that has changed.
func (g *Gate) deciding(ctx context.Context) (*source.Rules, error) {
	for {
		own := g.opts.Project.Rules()
		if g.policies.Offered() != own.Policy {
			if err := g.offer(ctx, identity.System, false); err != nil {
				return nil, err
			}
		}
		rules, err := g.policies.Rules(ctx)
		if err != nil {
			return nil, err
		} else if g.opts.Project.Rules().Policy == own.Policy {
			g.reassignAll(ctx, rules)
			return rules, nil
		}
	}
}

// Adopt puts this node's policy file in force on every node, whatever its version.
func (g *Gate) Adopt(ctx context.Context, c Caller) error {
	if err := must(c, c.IsOperator(), "wrong_key", "Only a command on the server can do this."); err != nil {
		return err
	}
	return g.offer(ctx, c, true)
}

// offer puts this node's policy in force if it takes over, or if the caller insists.
func (g *Gate) offer(ctx context.Context, c Caller, insists bool) error {
	return g.policies.Offer(insists, func(own *source.Rules) error {
		return g.writeUnder(ctx, c, own, func(tx *Tx) error {
			if inForce, err := g.policies.Put(tx.Store, tx.Policy, insists, tx.Log); !inForce || err != nil {
				return err
			}
			return tx.respellStops()
		})
	})
}

// rulesFor returns the rules in force, for a caller who may be a person. In a gate that has decided
// before, they find the proposals with the owners of the policy in force. A
// command that only reads changes nothing.
func (g *Gate) rulesFor(ctx context.Context, c Caller) (*source.Rules, error) {
	if c.IsPerson() && g.policies.Offered() != nil {
		return g.deciding(ctx)
	}
	return g.policies.Rules(ctx)
}
