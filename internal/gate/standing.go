package gate

import (
	"context"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
)

const standings store.Table[approval.Standing] = "standing"

// GrantStanding gives the caller's yes ahead of time. It covers only what their
// click alone would approve.
func (g *Gate) GrantStanding(ctx context.Context, c Caller, s approval.Standing) (approval.Standing, error) {
	if err := c.must(person); err != nil {
		return approval.Standing{}, err
	}
	s.ID, s.By = newID("s"), c.name
	return s, g.Do(ctx, c, func(tx *Tx) error {
		if !tx.Who.Known() || tx.Who.ReadOnly() {
			return refuse(Forbidden, "not_asked", "Only an action's owner can give a standing grant for it.")
		}
		if err := s.Check(tx.Policy, tx.Now); err != nil {
			return refuse(Invalid, "invalid_standing_grant", "%v", err)
		}
		if owner := approverOf(tx.Policy, s.Action); !slices.Contains(tx.Who.Owners, owner) {
			return refuse(Forbidden, "not_asked", "Only %s can give a standing grant for %s.", owner, s.Action)
		}
		if err := standings.Put(tx.Store, s.ID, s); err != nil {
			return err
		}
		return tx.LogTerms(audit.StandingGranted, s.ID, s)
	})
}

func approverOf(pol *policy.Policy, action string) string {
	if a := pol.Actions[action]; a != nil && a.Approver != "" {
		return a.Approver
	}
	return pol.DefaultApprover
}

// RevokeStanding ends a standing grant, also for what it has approved and has not yet run.
func (g *Gate) RevokeStanding(ctx context.Context, c Caller, id string) error {
	return g.Do(ctx, c, func(tx *Tx) error {
		s, found, err := standings.Get(tx.Store.Queries, id)
		if err != nil {
			return err
		}
		if err := tx.MustAdminister(); err != nil && (!found || !slices.Contains(tx.Who.Owners, approverOf(tx.Policy, s.Action))) {
			return err
		}
		if !found {
			return notFound("standing grant")
		}
		if _, err := standings.Delete(tx.Store, id); err != nil {
			return err
		}
		return tx.Log(audit.StandingRevoked, audit.Data{Subject: id})
	})
}

// Standings returns the standing grants that have not ended.
func (g *Gate) Standings(ctx context.Context, c Caller) ([]approval.Standing, error) {
	if _, err := g.mayRead(ctx, c); err != nil {
		return nil, err
	}
	all, err := standings.All(g.store.Read(ctx))
	now := g.roughlyNow()
	return slices.DeleteFunc(all, func(s approval.Standing) bool { return !now.Before(s.Until) }), err
}

// applyStanding approves p by the first standing grant that covers it, and drops those that have ended.
func (tx *Tx) applyStanding(p *approval.Proposal) error {
	if a := tx.Policy.Actions[p.Action]; p.Verdict != policy.QueueReview || a.Risk == nil || !a.Risk.Reversible {
		return nil
	}
	all, err := standings.All(tx.Store.Queries)
	for _, s := range all {
		if answer, covers := s.Answer(tx.Policy, p, tx.Now); covers {
			p.Standing, p.Answers = s.ID, []approval.Answer{answer}
			break
		}
		if !tx.Now.Before(s.Until) && err == nil {
			_, err = standings.Delete(tx.Store, s.ID)
		}
	}
	return err
}
