package gate

import (
	"context"

	"github.com/countersign-project/countersign/internal/approval"
)

// KeepUnsaved keeps what a person has typed for a waiting proposal, for them alone
// and until it is erased or no longer waits. It changes nothing of the proposal,
// and is not logged. An empty form forgets it.
func (g *Gate) KeepUnsaved(ctx context.Context, c Caller, id, form string) error {
	if err := MustBePerson(c); err != nil {
		return err
	}
	_, err := g.OnProposal(ctx, c, id, func(tx *Tx, h *Locked) error {
		if h.Status != approval.Pending || h.Erased || len(tx.Who.AnswersFor(h.Proposal, h.Responsible(tx.Policy))) == 0 {
			return tx.Store.PutUnsavedEdit(h.ID, c.Name(), "")
		}
		return tx.Store.PutUnsavedEdit(h.ID, c.Name(), form)
	})
	return err
}

// Unsaved returns what KeepUnsaved has kept for this person, if they may still see the proposal.
func (g *Gate) Unsaved(ctx context.Context, c Caller, id string) (string, error) {
	if err := MustBePerson(c); err != nil {
		return "", err
	}
	if _, err := g.Get(ctx, c, id); err != nil {
		return "", err
	}
	return g.store.Read(ctx).UnsavedEdit(id, c.Name())
}
