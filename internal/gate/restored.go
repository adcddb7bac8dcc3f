package gate

import (
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
)

// CodeRestored is the reason on whatever the database lost in a restore may have run.
const CodeRestored = "restored"

var restoredAsk = policy.Ask{
	Code: CodeRestored, IfUnasked: true,
	Message: "The database was restored from a backup, so this may have been done or declined already. Check before you approve.",
}

// Restored casts doubt on a proposal that a backup had as approved or pending, if
// it still is. It applies no deadline: one that has passed since the backup says
// nothing about what ran.
func (tx *Tx) Restored(id string, status approval.Status) error {
	p, err := tx.rows.LockProposal(id, nil)
	if err != nil || p.Status != status {
		return err
	}
	h := &Locked{Proposal: p, stored: p.Status, storedDigest: p.Digest}
	if status == approval.Pending {
		return tx.askAfresh(h)
	}
	tx.end(h, approval.Unknown, "")
	h.Outcome.Message = "It was approved when the backup was made, and may have run since."
	return tx.SaveOutcome(h, audit.Unknown, audit.Data{Code: CodeRestored})
}

// askAfresh gives a waiting proposal a revision that carries the warning. That
// has a new digest, so no yes counts that was given on a card without it.
func (tx *Tx) askAfresh(h *Locked) error {
	if h.Tampered || h.Erased { // it cannot run, and a new digest would hide why
		return nil
	}
	if d := &h.Revision.Decision; !d.Has(CodeRestored) {
		d.Reasons = slices.Insert(d.Reasons, 0, policy.Reason{Code: CodeRestored, Message: restoredAsk.Message, Tier: policy.Review})
		tx.Policy.LeaveDoubtToOwners(d)
		h.Approvers = d.Approvers
	}
	ask(h.Proposal, restoredAsk)
	h.Answers, h.Revision.Changes = nil, nil
	return tx.freeze(h, audit.Restored, audit.Data{})
}

// warnIfRestored tells p's reviewers if the proposal that it follows came from a
// backup, where it had not run: the lost database may have run it, or revived it.
func (tx *Tx) warnIfRestored(p, earlier *approval.Proposal) error {
	r, found, err := store.Restores.Get(tx.Store.Queries, "")
	if found && !earlier.CreatedAt.After(r.At) {
		ask(p, restoredAsk)
	}
	return err
}
