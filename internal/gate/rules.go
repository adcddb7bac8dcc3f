package gate

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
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

// Rules returns the policy in force and its records. Among several nodes the
// database says which that is, so that all decide alike whatever their files.
func (g *Gate) Rules(ctx context.Context) (*source.Rules, error) {
	own := g.opts.Project.Rules()
	if !g.store.Shared() {
		return own, nil
	}
	q := g.store.Read(ctx)
	// Read first: an offer that ends in between must not hide what it put in force.
	offered := g.adopted.Load() == own.Policy
	term, err := q.InForce()
	if g.since.Swap(term.Since.UnixMicro()) != term.Since.UnixMicro() { // another node may have had a policy in between
		g.traced.Store(nil)
	}
	inForce := term.Digest
	if err != nil || inForce == own.Policy.Digest || inForce == "" {
		return own, err
	}
	if !offered {
		if takes, err := g.takesOver(q, own.Policy, inForce); takes || err != nil {
			return own, err
		}
	}
	pol := g.newest.Load()
	if pol == nil || pol.Digest != inForce {
		stored, err := q.Policy(inForce)
		if err != nil {
			return nil, fmt.Errorf("reading the policy in force: %w", err)
		}
		if pol, err = load.Policy(own.Policy.File, []byte(stored.Text)); err != nil {
			return nil, fmt.Errorf("another node has adopted policy version %d, which this one cannot read: %w", stored.Version, err)
		}
		g.newest.Store(pol)
	}
	return g.opts.Project.Under(pol), nil
}

// takesOver reports whether this node's file replaces the policy in force: either
// the node had that policy and its file was then changed, or the file is the
// newest that any node has shown. A file that was merely left behind is neither.
func (g *Gate) takesOver(q store.Queries, own *policy.Policy, inForce string) (bool, error) {
	if !g.store.Shared() || inForce == "" {
		return true, nil
	}
	if own.Doubted() {
		return false, nil
	}
	if had, err := g.lastOffered(); had == inForce || err != nil {
		return err == nil, err
	}
	return q.IsNewest(own.Digest, own.Version)
}

// offeredFile, in the state folder, holds the digest of the policy file that this node last had.
const offeredFile = "policy.digest"

func (g *Gate) lastOffered() (string, error) {
	if pol := g.adopted.Load(); pol != nil && !pol.Doubted() {
		return pol.Digest, nil
	} else if g.opts.State == "" {
		return "", nil
	}
	digest, err := os.ReadFile(filepath.Join(g.opts.State, offeredFile))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return string(digest), err
}

// deciding is Rules for a call that decides by them: it first offers this
// node's policy, if that has changed.
func (g *Gate) deciding(ctx context.Context) (*source.Rules, error) {
	for {
		own := g.opts.Project.Rules()
		if g.adopted.Load() != own.Policy {
			if err := g.offer(ctx, identity.System, false); err != nil {
				return nil, err
			}
		}
		rules, err := g.Rules(ctx)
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
	g.offering.Lock()
	defer g.offering.Unlock()
	own := g.opts.Project.Rules()
	if !insists && g.adopted.Load() == own.Policy {
		return nil
	}
	err := g.writeUnder(ctx, c, own, func(tx *Tx) error {
		if err := tx.Store.Lock("policies"); err != nil {
			return err
		}
		inForce, err := tx.Store.InForce()
		if err != nil {
			return err
		}
		if inForce.Digest != tx.Policy.Digest {
			takes, err := g.takesOver(tx.Store.Queries, tx.Policy, inForce.Digest)
			if err != nil {
				return err
			} else if !takes && !insists {
				g.opts.Log.Warn("this node's policy file does not decide: the database has another in force", "version", tx.Policy.Version)
				return nil
			}
			if err := tx.adopt(); err != nil {
				return err
			}
		}
		return tx.respellStops()
	})
	g.traced.Store(nil)
	if err == nil && g.opts.State != "" && !own.Policy.Doubted() {
		err = store.ReplaceFile(filepath.Join(g.opts.State, offeredFile), own.Policy.Digest)
	}
	if err == nil {
		g.adopted.Store(own.Policy)
	}
	return err
}

// The codes of an adoption.
const (
	CodeReusedVersion = "reused_version" // the content changed under the same number
	CodeReinstated    = "reinstated"     // the policy has been in force before
)

func (tx *Tx) adopt() error {
	fresh, err := tx.Store.AddPolicy(store.Policy{Digest: tx.Policy.Digest, Version: tx.Policy.Version, Text: tx.Policy.Text})
	if err != nil {
		return err
	}
	if err := tx.Store.PutInForce(tx.Policy.Digest, !fresh); err != nil {
		return err
	}
	others, err := tx.Store.OtherPolicies(tx.Policy.Version, tx.Policy.Digest)
	if err != nil {
		return err
	}
	var data audit.Data
	if !fresh {
		data.Code = CodeReinstated
		tx.g.opts.Log.Warn("an earlier policy is in force again", "version", tx.Policy.Version)
	} else if others > 0 {
		data.Code = CodeReusedVersion
		tx.g.opts.Log.Warn("the policy has changed under the same version number: raise it", "version", tx.Policy.Version)
	}
	return tx.Log(audit.PolicyAdopted, data)
}
