package gate

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/source"
	"github.com/countersign-project/countersign/internal/store"
)

// Policy returns the policy in force.
func (g *Gate) Policy(ctx context.Context) (*policy.Policy, error) {
	rules, err := g.Rules(ctx)
	if err != nil {
		return nil, err
	}
	return rules.Policy, nil
}

// Rules returns the policy in force and its records. Among several nodes that
// is the highest version that any has adopted, so that one whose files lag
// behind never allows what the others have forbidden.
func (g *Gate) Rules(ctx context.Context) (*source.Rules, error) {
	own := g.opts.Project.Rules()
	if !g.store.Shared() {
		return own, nil
	}
	stored, err := g.store.Read(ctx).PolicyAbove(own.Policy.Version)
	if errors.Is(err, store.ErrNotFound) {
		return own, nil
	} else if err != nil {
		return nil, err
	}
	pol := g.newest.Load()
	if pol == nil || pol.Digest != stored.Digest {
		if pol, err = policy.Load(own.Policy.File, []byte(stored.Text)); err != nil {
			return nil, fmt.Errorf("another node has adopted policy version %d, which this one cannot read: %w", stored.Version, err)
		}
		g.newest.Store(pol)
	}
	return g.opts.Project.Under(pol), nil
}

// deciding is Rules for a call that decides by them: it first puts this node's
// policy on the record.
func (g *Gate) deciding(ctx context.Context) (*source.Rules, error) {
	for {
		own := g.opts.Project.Rules()
		if g.adopted.Load() != own.Policy {
			if err := g.writeUnder(ctx, System, own, adopt); err != nil {
				return nil, err
			}
			g.adopted.Store(own.Policy)
		}
		rules, err := g.Rules(ctx)
		if err != nil || g.opts.Project.Rules().Policy == own.Policy {
			return rules, err
		}
	}
}

// CodeReusedVersion marks the adoption of a policy whose content changed under the same number.
const CodeReusedVersion = "reused_version"

func adopt(o *op) error {
	if err := o.tx.Lock("policies"); err != nil {
		return err
	}
	fresh, err := o.tx.AddPolicy(store.Policy{Digest: o.pol.Digest, Version: o.pol.Version, Text: o.pol.Text})
	if err != nil || !fresh {
		return err
	}
	all, err := o.tx.Policies()
	if err != nil {
		return err
	}
	var data audit.Data
	if slices.ContainsFunc(all, func(p store.Policy) bool { return p.Version == o.pol.Version && p.Digest != o.pol.Digest }) {
		data.Code = CodeReusedVersion
		o.g.opts.Log.Warn("the policy has changed under the same version number: raise it", "version", o.pol.Version)
	}
	return o.log(audit.PolicyAdopted, data)
}

// Version is a policy file that has been in force.
type Version = store.Policy

// Versions returns every policy that has been in force, oldest first.
func (g *Gate) Versions(ctx context.Context, c Caller) ([]Version, error) {
	if _, err := g.mayRead(ctx, c); err != nil {
		return nil, err
	}
	return g.store.Read(ctx).Policies()
}
