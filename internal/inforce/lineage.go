package inforce

import (
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/store"
)

type traced struct {
	pol     *policy.Policy
	lineage *policy.Lineage
}

// Lineage traces a policy through all that were in force before it, once.
func (t *Tracker) Lineage(q store.Queries, pol *policy.Policy) (*policy.Lineage, error) {
	if last := t.traced.Load(); last != nil && last.pol == pol {
		return last.lineage, nil
	}
	history, err := t.History(q, pol)
	if err != nil {
		return nil, err
	}
	lineage := pol.Lineage(history)
	t.traced.Store(&traced{pol, lineage})
	return lineage, nil
}

// History returns the policies that have been in force and can still be read, oldest first.
func (t *Tracker) History(q store.Queries, pol *policy.Policy) (Past, error) {
	stored, err := q.PolicyHistory()
	if err != nil {
		return nil, err
	}
	var history Past
	for _, s := range stored {
		past, known := t.loaded.Load(s.Digest)
		if !known {
			if past, err = load.Policy(pol.File, []byte(s.Text)); err != nil {
				t.log.Warn("an earlier policy cannot be read, so a stop under a name that only it had is not found", "version", s.Version, "error", err)
				continue
			}
			t.loaded.Store(s.Digest, past)
		}
		history = append(history, policy.Adopted{Policy: past.(*policy.Policy), At: s.AdoptedAt})
	}
	return history, nil
}
