package gate

import (
	"context"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/store"
)

const deputies store.Table[approval.Deputy] = "deputy"

// NameDeputy lets someone answer for d.For during a period. People name their
// own deputies. An admin may name anyone's, but not make themselves one.
func (g *Gate) NameDeputy(ctx context.Context, c Caller, d approval.Deputy) (approval.Deputy, error) {
	d.ID, d.For, d.Deputy = newID("d"), strings.ToLower(strings.TrimSpace(d.For)), strings.ToLower(strings.TrimSpace(d.Deputy))
	return d, g.Do(ctx, c, func(tx *Tx) error {
		if d.For != c.name || !tx.Who.Known() {
			if err := tx.MustAdminister(); err != nil {
				return err
			}
			if d.Deputy == c.name {
				return refuse(Forbidden, "not_yours", "You cannot make yourself someone's deputy.")
			}
		}
		deputy := approval.Who(tx.Policy, d.Deputy, nil, tx.Now)
		switch {
		case len(tx.Policy.OwnersOf(d.For)) == 0:
			return refuse(Invalid, "invalid_deputy", "%s belongs to no owner, so there is nothing to answer for.", d.For)
		case !deputy.Known() || deputy.ReadOnly() || d.Deputy == d.For:
			return refuse(Invalid, "invalid_deputy", "A deputy is another owner or admin whom the policy names.")
		case !d.Until.After(d.From) || !d.Until.After(tx.Now):
			return refuse(Invalid, "invalid_deputy", "The period must end after it begins, and in the future.")
		}
		if err := deputies.Put(tx.Store, d.ID, d); err != nil {
			return err
		}
		return tx.LogTerms(audit.DeputyNamed, d.ID, d)
	})
}

// RemoveDeputy ends a deputy's period. Either of the two may, or an admin.
func (g *Gate) RemoveDeputy(ctx context.Context, c Caller, id string) error {
	return g.Do(ctx, c, func(tx *Tx) error {
		d, found, err := deputies.Get(tx.Store.Queries, id)
		if err != nil {
			return err
		}
		if err := tx.MustAdminister(); err != nil && (c.role != person || c.name != d.For && c.name != d.Deputy) {
			return err
		}
		if !found {
			return notFound("deputy")
		}
		if _, err := deputies.Delete(tx.Store, id); err != nil {
			return err
		}
		return tx.Log(audit.DeputyRemoved, audit.Data{Subject: id})
	})
}

// Deputies returns the periods that have not ended.
func (g *Gate) Deputies(ctx context.Context, c Caller) ([]approval.Deputy, error) {
	if _, err := g.mayRead(ctx, c); err != nil {
		return nil, err
	}
	all, err := deputies.All(g.store.Read(ctx))
	now := g.roughlyNow()
	return slices.DeleteFunc(all, func(d approval.Deputy) bool { return !now.Before(d.Until) }), err
}
