package rights

import (
	"context"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

// NameDeputy lets someone answer for d.For during a period. People name their
// own deputies. An admin may name anyone's, but not make themselves one.
// If a period already gives that right, it is returned and no other is made.
func (r Registry) NameDeputy(ctx context.Context, c identity.Caller, d approval.Deputy) (approval.Deputy, error) {
	d.ID, d.For, d.Deputy = gate.NewID("d"), strings.ToLower(strings.TrimSpace(d.For)), strings.ToLower(strings.TrimSpace(d.Deputy))
	err := r.gate.Do(ctx, c, func(tx *gate.Tx) error {
		if d.For != c.Name() || !tx.Who.Known() {
			if err := tx.MustAdminister(); err != nil {
				return err
			}
			if d.Deputy == c.Name() {
				return gate.Refuse(gate.Forbidden, "not_yours", "You cannot make yourself someone's deputy.")
			}
		}
		deputy := approval.Who(tx.Policy, d.Deputy, nil, tx.Now)
		switch {
		case len(tx.Policy.OwnersOf(d.For)) == 0:
			return gate.Refuse(gate.Invalid, "invalid_deputy", "%s belongs to no owner, so there is nothing to answer for.", d.For)
		case !deputy.Known() || deputy.ReadOnly() || d.Deputy == d.For:
			return gate.Refuse(gate.Invalid, "invalid_deputy", "A deputy is another owner or admin whom the policy names.")
		case !d.Until.After(d.From) || !d.Until.After(tx.Now):
			return gate.Refuse(gate.Invalid, "invalid_deputy", "The period must end after it begins, and in the future.")
		}
		if same, found, err := periodAround(tx, d); found || err != nil {
			d = same
			return err
		}
		if err := store.Deputies.Put(tx.Store, d.ID, d); err != nil {
			return err
		}
		return tx.LogTerms(audit.DeputyNamed, d.ID, d)
	})
	return d, err
}

// periodAround finds a period of the same two people that holds all of d. Without one it returns d.
func periodAround(tx *gate.Tx, d approval.Deputy) (_ approval.Deputy, found bool, _ error) {
	if err := tx.Store.Lock("deputies of " + d.For); err != nil {
		return d, false, err
	}
	all, err := store.Deputies.All(tx.Store.Queries)
	for _, old := range all {
		if old.For == d.For && old.Deputy == d.Deputy && !old.From.After(d.From) && !old.Until.Before(d.Until) {
			return old, true, nil
		}
	}
	return d, false, err
}

// RemoveDeputy ends a deputy's period. Either of the two may, or an admin.
func (r Registry) RemoveDeputy(ctx context.Context, c identity.Caller, id string) error {
	return r.gate.Do(ctx, c, func(tx *gate.Tx) error {
		d, found, err := store.Deputies.Get(tx.Store.Queries, id)
		if err != nil {
			return err
		}
		if err := tx.MustAdminister(); err != nil && (!c.IsPerson() || c.Name() != d.For && c.Name() != d.Deputy) {
			return err
		}
		if !found {
			return gate.NoSuch("deputy")
		}
		if _, err := store.Deputies.Delete(tx.Store, id); err != nil {
			return err
		}
		return tx.Log(audit.DeputyRemoved, audit.Data{Subject: id})
	})
}

// Deputies returns the periods that have not ended.
func (r Registry) Deputies(ctx context.Context, c identity.Caller) ([]approval.Deputy, error) {
	if _, err := r.gate.MayRead(ctx, c); err != nil {
		return nil, err
	}
	all, err := store.Deputies.All(r.gate.Store().Read(ctx))
	now := r.gate.Store().RoughlyNow()
	return slices.DeleteFunc(all, func(d approval.Deputy) bool { return !now.Before(d.Until) }), err
}
