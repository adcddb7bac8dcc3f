// Package fraud closes a hard stop as real fraud, reopens it for two people, and
// remembers its sender.
package fraud

import (
	"context"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
)

// Close records that a hard stop was right, and takes it off its list. It can then not be dismissed.
func Close(ctx context.Context, g *gate.Gate, c identity.Caller, id, note string) (*approval.Proposal, error) {
	return withNote(ctx, g, c, id, note, func(tx *gate.Tx, h *gate.Locked) (audit.Kind, error) {
		switch {
		case !h.HardStopped() || h.Next != "" || h.Fraud != nil:
			return "", gate.Conflicting(h.Proposal, "no_hard_stop", "Only a hard stop that still stands can be closed as fraud.")
		case !tx.Who.MayCloseAsFraud(h.Proposal, tx.Policy):
			return "", gate.NotAsked(h.Responsible(tx.Policy))
		}
		h.Fraud, h.Place = &approval.Fraud{By: c.Name(), At: tx.Now}, ""
		return audit.ClosedAsFraud, markSender(tx, h.Proposal)
	})
}

// Reopen records that a person thinks it was no fraud after all. When a second
// person does, it is a hard stop again, and its sender's mail loses the warning.
func Reopen(ctx context.Context, g *gate.Gate, c identity.Caller, id, reason string) (*approval.Proposal, error) {
	return withNote(ctx, g, c, id, reason, func(tx *gate.Tx, h *gate.Locked) (audit.Kind, error) {
		switch {
		case h.Fraud == nil:
			return "", gate.Conflicting(h.Proposal, "not_closed", "It is not closed as fraud.")
		case h.Fraud.DoubtedBy == tx.Who.Address:
			return "", gate.Conflicting(h.Proposal, "already_answered", "You have asked to reopen it. A second person must agree.")
		case !tx.Who.MayReopen(h.Proposal, tx.Policy):
			return "", gate.NotAsked(h.Responsible(tx.Policy))
		case strings.TrimSpace(reason) == "":
			return "", gate.Refuse(gate.Invalid, "reason_required", "Say how you know that it was no fraud.")
		case h.Fraud.DoubtedBy == "":
			h.Fraud.DoubtedBy = tx.Who.Address
			return audit.FraudDoubted, nil
		}
		h.Fraud = nil
		if !h.Erased {
			h.Place = h.DuePlace()
		}
		return audit.FraudReopened, nil
	})
}

// withNote saves a person's change to a proposal, and adds their words to its outcome.
func withNote(ctx context.Context, g *gate.Gate, c identity.Caller, id, note string, change func(*gate.Tx, *gate.Locked) (audit.Kind, error)) (*approval.Proposal, error) {
	if err := gate.MustBePerson(c); err != nil {
		return nil, err
	}
	if err := gate.CheckNote(note); err != nil {
		return nil, err
	}
	return g.OnProposal(ctx, c, id, func(tx *gate.Tx, h *gate.Locked) error {
		kind, err := change(tx, h)
		if err != nil {
			return err
		}
		h.Outcome.Message = strings.TrimSpace(h.Outcome.Message + "\n" + strings.TrimSpace(note))
		return tx.SaveOutcome(h, kind, audit.Data{Owners: tx.Who.AnswersFor(h.Proposal, h.Responsible(tx.Policy))})
	})
}
