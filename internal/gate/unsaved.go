package gate

import (
	"context"

	"github.com/countersign-project/countersign/internal/approval"
)

// KeepUnsaved keeps what a person has typed for a proposal that is theirs to answer, for them alone and
// until it is erased or nobody waits for it. It changes nothing of the proposal, and is not logged.
// What is typed for a desk's reply that has given way is kept for its successor. An empty form forgets it.
func (g *Gate) KeepUnsaved(ctx context.Context, c Caller, id, form string) error {
	if err := MustBePerson(c); err != nil {
		return err
	}
	p, err := g.OnProposal(ctx, c, id, func(tx *Tx, h *Locked) error {
		waits := h.Status == approval.Pending || h.Internal && h.Revivable() && h.Next == ""
		if form != "" && (!waits || h.Erased || len(tx.Who.AnswersFor(h.Proposal, h.Responsible(tx.Policy))) == 0) {
			return nil
		}
		return tx.Store.PutUnsavedEdit(h.ID, c.Name(), form)
	})
	if err != nil || form == "" || !p.Internal || p.Next == "" {
		return err
	}
	if err := g.KeepUnsaved(ctx, c, p.Next, form); CodeOf(err) == "" { // they may not be allowed to see it
		return err
	}
	return nil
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
