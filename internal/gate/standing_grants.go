package gate

import (
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
)

// applyStanding approves p by the first standing grant that covers it, and drops those that have ended.
func (tx *Tx) applyStanding(p *approval.Proposal) error {
	if a := tx.Policy.Actions[p.Action]; p.Verdict != policy.QueueReview || a.Risk == nil || !a.Risk.Reversible {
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
