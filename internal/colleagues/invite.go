package colleagues

import (
	"context"
	"errors"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
)

// Invite asks another owner to approve a waiting proposal too, with a note if there is one. It is
// for someone who is asked. Nobody is relieved by it, and it cannot be taken back.
func Invite(ctx context.Context, g *gate.Gate, c identity.Caller, id, owner, note string) (*approval.Proposal, error) {
	if err := gate.MustBePerson(c); err != nil {
		return nil, err
	}
	return g.OnProposal(ctx, c, id, func(tx *gate.Tx, h *gate.Locked) error {
		switch err := tx.Who.MayInvite(h.Proposal, tx.Policy, owner); {
		case errors.Is(err, approval.ErrNotAsked):
			return gate.Refuse(gate.Forbidden, "not_asked", "Only someone who is asked can ask another owner.")
		case h.Status != approval.Pending || h.Erased || h.Tampered:
			return gate.Conflicting(h.Proposal, "not_waiting", "It no longer waits for approval.")
		case tx.Policy.Owners[owner] == nil:
			return gate.Refuse(gate.Invalid, "unknown_owner", "Choose one of the policy's owners.")
		case err != nil:
			return gate.Conflicting(h.Proposal, "cannot_ask", "You cannot ask %s: %v.", card.Words(owner), err)
		}
		h.Invite(owner)
		if err := tx.Save(h, audit.Invited, audit.Data{Subject: owner}); err != nil || strings.TrimSpace(note) == "" {
			return err
		}
		return leaveNote(tx, h, note)
	})
}
