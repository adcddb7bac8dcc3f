package gate

import (
	"slices"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/callkey"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/store"
)

// migrated names the migrations that have run, of those that need a policy and so cannot be SQL.
const migrated store.Table[bool] = "migrated"

// respellStops migrates the stops of format 1, which split a target at each comma
// and kept a number's spacing. One whose payload is erased stays as it is, and
// still holds for the spelling that it was given in.
func (tx *Tx) respellStops() error {
	const name = "stops of format 1"
	if done, _, err := migrated.Get(tx.Store.Queries, name); done || err != nil || tx.Policy.Doubted() {
		return err
	}
	ids, err := tx.Store.Stopping(tx.Now)
	for _, id := range ids {
		if err == nil {
			err = tx.respell(id)
		}
	}
	if err != nil {
		return err
	}
	return migrated.Put(tx.Store, name, true)
}

func (tx *Tx) respell(id string) error {
	h, err := tx.Lock(id)
	if err != nil {
		return err
	}
	a := tx.Policy.Actions[h.Action]
	if a == nil || a.Target == "" || a.Target != h.Revision.Target || h.Tampered {
		return nil
	}
	r, err := tx.g.keysOf(tx.Store.Queries, tx.Policy, proposal.Change{}.Apply(h.Payload), h.Revision.Facts, h.Traits)
	if CodeOf(err) != "" {
		return nil
	} else if err != nil {
		return err
	}
	// Whatever else it guards stays, such as the target of an earlier revision.
	keys := slices.DeleteFunc(slices.Clone(h.Guards), func(key string) bool {
		return slices.ContainsFunc(r.Exact, func(l callkey.Lookup) bool { return l.Key == key })
	})
	if keys = union(keys, r.Guards); slices.Equal(keys, h.Guards) {
		return nil
	}
	if err := tx.rows.RemoveGuard(h.Guards, stopGuard(h.Proposal)); err != nil {
		return err
	}
	if err := tx.rows.AddGuard(keys, stopGuard(h.Proposal)); err != nil {
		return err
	}
	h.Guards = keys
	return tx.Save(h, audit.Respelled, audit.Data{})
}
