package rights

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
)

// GrantStanding gives the caller's yes ahead of time. It covers only what their
// click alone would approve.
func (r Registry) GrantStanding(ctx context.Context, c identity.Caller, s approval.Standing) (approval.Standing, error) {
	if err := gate.MustBePerson(c); err != nil {
		return approval.Standing{}, err
	}
	s.ID, s.By, s.Session = gate.NewID("s"), c.Name(), nil // one for a session is given only on a card
	return s, r.gate.Do(ctx, c, func(tx *gate.Tx) error {
		if !tx.Who.Known() || tx.Who.ReadOnly() {
			return gate.Refuse(gate.Forbidden, "not_asked", "Only an action's owner can give a standing grant for it.")
		}
		if err := s.Check(tx.Policy, tx.Now); err != nil {
			return gate.Refuse(gate.Invalid, "invalid_standing_grant", "%v", err)
		}
		if owner := approverOf(tx.Policy, s.Action); !slices.Contains(tx.Who.Owners, owner) {
			return gate.Refuse(gate.Forbidden, "not_asked", "Only %s can give a standing grant for %s.", owner, s.Action)
		}
		keys, err := identity.Keys.All(tx.Store.Queries)
		if err != nil {
			return err
		}
		if err := cmp.Or(s.CheckUse(tx.Policy), checkAgent(keys, s)); err != nil {
			return gate.Refuse(gate.Invalid, "invalid_standing_grant", "The grant would cover nothing: %v.", err)
		}
		if err := store.StandingGrants.Put(tx.Store, s.ID, s); err != nil {
			return err
		}
		return tx.LogTerms(audit.StandingGranted, s.ID, s)
	})
}

// checkAgent says why no key in use could make a proposal that the grant covers.
func checkAgent(keys []identity.Key, s approval.Standing) error {
	keys = slices.DeleteFunc(keys, func(k identity.Key) bool { return k.Name != s.Agent || !k.IsAgents() || !k.RevokedAt.IsZero() })
	if len(keys) == 0 {
		return fmt.Errorf("no agent has a key named %q", s.Agent)
	}
	if keys = slices.DeleteFunc(keys, func(k identity.Key) bool { return !k.Covers(s.Action) }); len(keys) == 0 {
		return errors.New("that agent's key may not propose this action")
	}
	if s.Tenant != "" && !slices.ContainsFunc(keys, func(k identity.Key) bool { return k.Intent }) {
		return errors.New("that agent's key may not name a scope")
	}
	return nil
}

func approverOf(pol *policy.Policy, action string) string {
	if a := pol.Actions[action]; a != nil && a.Approver != "" {
		return a.Approver
	}
	return pol.DefaultApprover
}

// RevokeStanding ends a standing grant, also for what it has approved and has not yet run.
func (r Registry) RevokeStanding(ctx context.Context, c identity.Caller, id string) error {
	return r.gate.Do(ctx, c, func(tx *gate.Tx) error {
		s, found, err := store.StandingGrants.Get(tx.Store.Queries, id)
		if err != nil {
			return err
		}
		if err := tx.MustAdminister(); err != nil && (!found || s.By != tx.Who.Address && !slices.Contains(tx.Who.Owners, approverOf(tx.Policy, s.Action))) {
			return err
		}
		if !found {
			return gate.NoSuch("standing grant")
		}
		if _, err := store.StandingGrants.Delete(tx.Store, id); err != nil {
			return err
		}
		return tx.Log(audit.StandingRevoked, audit.Data{Subject: id})
	})
}

// Standings returns the standing grants that have not ended.
func (r Registry) Standings(ctx context.Context, c identity.Caller) ([]approval.Standing, error) {
	if _, err := r.gate.MayRead(ctx, c); err != nil {
		return nil, err
	}
	all, err := store.StandingGrants.All(r.gate.Store().Read(ctx))
	now := r.gate.Store().RoughlyNow()
	return slices.DeleteFunc(all, func(s approval.Standing) bool { return !now.Before(s.Until) }), err
}
