package gate

import (
	"context"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/store"
)

// Pause says who halted all execution, and why.
type Pause = store.Pause

// Pause halts all execution on every node: nothing is claimed and no grant is
// redeemed. Proposals are still decided and answered, and their clocks run on.
func (g *Gate) Pause(ctx context.Context, c Caller, reason string) error {
	return g.Do(ctx, c, func(tx *Tx) error {
		if err := tx.MustAdminister(); err != nil {
			return err
		}
		if err := CheckNote(reason); err != nil {
			return err
		}
		if paused, err := isPaused(tx.Store.Queries); paused || err != nil {
			return err
		}
		pause := Pause{By: c.Name(), At: tx.Now, Reason: reason}
		if err := store.Pauses.Put(tx.Store, "", pause); err != nil {
			return err
		}
		return tx.LogTerms(audit.Paused, "", pause)
	})
}

// Resume ends a pause.
func (g *Gate) Resume(ctx context.Context, c Caller) error {
	return g.Do(ctx, c, func(tx *Tx) error {
		if err := tx.MustAdminister(); err != nil {
			return err
		}
		if was, err := store.Pauses.Delete(tx.Store, ""); !was || err != nil {
			return err
		}
		tx.wake = true
		return tx.Log(audit.Resumed, audit.Data{})
	})
}

// Paused returns the pause in force, or nil.
func (g *Gate) Paused(ctx context.Context) (*Pause, error) {
	pause, paused, err := store.Pauses.Get(g.store.Read(ctx), "")
	if !paused {
		return nil, err
	}
	return &pause, nil
}

func isPaused(q store.Queries) (bool, error) {
	_, paused, err := store.Pauses.Get(q, "")
	return paused, err
}

func (tx *Tx) mustNotBePaused(h *Locked) error {
	paused, err := isPaused(tx.Store.Queries)
	if paused {
		return Conflicting(h.Proposal, "paused", "Countersign is paused, so nothing may run. The grant is not spent.")
	}
	return err
}
