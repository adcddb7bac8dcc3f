package gate

import (
	"cmp"
	"context"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/store"
)

// LiftStop ends a no before its time. It is for the owner who gave it, and also ends
// theirs to the requests that this one corrected, and to its own corrections.
func (g *Gate) LiftStop(ctx context.Context, c Caller, id string) (*approval.Proposal, error) {
	if err := MustBePerson(c); err != nil {
		return nil, err
	}
	return g.OnProposal(ctx, c, id, func(tx *Tx, h *Locked) error {
		owners, err := tx.mustAnswerFor(h.Proposal, h.StopOwners(tx.Policy))
		if err != nil {
			return err
		}
		if !h.StopsAt(tx.Now) {
			return Conflicting(h.Proposal, "no_stop", "It holds nothing back.")
		}
		if err := tx.lift(h, owners); err != nil {
			return err
		}
		others := h.Passed
		for _, key := range h.Guards {
			guards, err := tx.Store.Guards(key, "", tx.Now)
			if err != nil {
				return err
			}
			for _, g := range guards {
				if g.Kind == store.Stopped {
					others = union(others, []string{g.Proposal})
				}
			}
		}
		for _, id := range others {
			other, err := tx.Lock(id)
			if err != nil {
				return err
			}
			owners := tx.Who.AnswersFor(other.Proposal, other.StopOwners(tx.Policy))
			if len(owners) > 0 && other.StopsAt(tx.Now) && inOneChain(h.Proposal, other.Proposal) {
				if err := tx.lift(other, owners); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func inOneChain(a, b *approval.Proposal) bool {
	return cmp.Or(a.Root, a.ID) == cmp.Or(b.Root, b.ID) || slices.Contains(a.Passed, b.ID) || slices.Contains(b.Passed, a.ID)
}

func (tx *Tx) lift(h *Locked, owners []string) error {
	if err := tx.rows.RemoveGuard(h.Guards, stopGuard(h.Proposal)); err != nil {
		return err
	}
	h.End.Lifted = true
	return tx.Save(h, audit.StopLifted, audit.Data{Owners: owners})
}

// StillStopped returns another proposal whose no would block this one's request today,
// or nil. It returns only one that the caller may see.
func (g *Gate) StillStopped(ctx context.Context, c Caller, id string) (by *approval.Proposal, err error) {
	_, err = g.OnProposal(ctx, c, id, func(tx *Tx, h *Locked) error {
		r, err := g.keysOf(tx.Store.Queries, tx.Policy, proposal.Change{}.Apply(h.Payload), h.Revision.Facts, h.Traits)
		if err != nil {
			return err
		}
		clashes, err := tx.clashes(&approval.Proposal{ID: h.ID, Action: h.Action, Thread: h.Thread, State: approval.State{Traits: h.Traits}}, r)
		for _, clash := range clashes {
			if err != nil || clash.Kind != store.Stopped || !clash.exact {
				continue
			}
			if by, err = tx.Store.Proposal(clash.Proposal); err == nil && Admit(c, tx.Who, by) == nil {
				return nil
			}
		}
		by = nil
		return err
	})
	return by, err
}
