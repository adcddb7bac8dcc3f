package gate

import (
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
)

// applyStanding approves p by the first standing grant that covers it, and drops those that have ended.
func (tx *Tx) applyStanding(p *approval.Proposal) error {
	if a := tx.Policy.Actions[p.Action]; p.Verdict != policy.QueueReview || (a.Risk == nil || !a.Risk.Reversible) && p.Revision.Facts.Seen.Session == "" {
		return nil
	}
	all, err := store.StandingGrants.All(tx.Store.Queries)
	for _, s := range all {
		if answer, covers := s.Answer(tx.Policy, p, tx.Now); covers {
			p.Standing, p.Answers = s.ID, []approval.Answer{answer}
			break
		}
		if !tx.Now.Before(s.Until) && err == nil {
			_, err = store.StandingGrants.Delete(tx.Store, s.ID)
		}
	}
	return err
}

// grantSession lets the caller's yes to p cover the same command for the rest of its session.
func (tx *Tx) grantSession(p *approval.Proposal) error {
	s, ok := p.ForSession(tx.Policy, tx.Who.Address, tx.Now)
	if !ok {
		return Conflicting(p, "not_for_session", "This can only be approved once, and not for the session.")
	}
	s.ID = NewID("s")
	if err := store.StandingGrants.Put(tx.Store, s.ID, s); err != nil {
		return err
	}
	return tx.LogTerms(audit.StandingGranted, s.ID, s)
}
