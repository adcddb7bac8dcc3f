package gate

import (
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/store"
)

type traced struct {
	pol     *policy.Policy
	lineage *policy.Lineage
}

// lineageOf traces a policy through all that were in force before it, once.
func (g *Gate) lineageOf(q store.Queries, pol *policy.Policy) (*policy.Lineage, error) {
	if last := g.traced.Load(); last != nil && last.pol == pol {
		return last.lineage, nil
	}
	history, err := g.history(q, pol)
	if err != nil {
		return nil, err
	}
	lineage := pol.Lineage(history)
	g.traced.Store(&traced{pol, lineage})
	return lineage, nil
}

// history returns the policies that have been in force and can still be read, oldest first.
func (g *Gate) history(q store.Queries, pol *policy.Policy) ([]policy.Adopted, error) {
	stored, err := q.PolicyHistory()
	if err != nil {
		return nil, err
	}
	var history []policy.Adopted
	for _, s := range stored {
		past, known := g.pastPolicies.Load(s.Digest)
		if !known {
			if past, err = load.Policy(pol.File, []byte(s.Text)); err != nil {
				g.opts.Log.Warn("an earlier policy cannot be read, so a stop under a name that only it had is not found", "version", s.Version, "error", err)
				continue
			}
			g.pastPolicies.Store(s.Digest, past)
		}
		history = append(history, policy.Adopted{Policy: past.(*policy.Policy), At: s.AdoptedAt})
	}
	return history, nil
}
