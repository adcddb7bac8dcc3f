package gate

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
)

// A restore marks a database that began as a backup. At is zero until Recover has run.
type restore struct {
	At time.Time `json:"at,omitzero"`
}

const restores store.Table[restore] = "restore" // holds one, with no name

// CodeRestored is the reason that holds whatever the database lost in a restore may have run.
const CodeRestored = "restored"

var restoredAsk = policy.Ask{
	Code: CodeRestored, IfUnasked: true,
	Message: "The database was restored from a backup, so this may have been done or declined already. Check before you approve.",
}

// Recover must be called before a database is served. It refuses one that has
// been moved. In one that is a backup, whatever was approved may have run since,
// so it becomes unknown, and it reports how many that is. Whatever waited
// may have run too, and says so from now on.
func (g *Gate) Recover(ctx context.Context) (unknown int, err error) {
	if err := g.store.MustBeInUse(ctx); err != nil {
		return 0, err
	}
	if r, found, err := restores.Get(g.store.Read(ctx), ""); !found || !r.At.IsZero() {
		return 0, err
	}
	// This node's checkpoint is of the log that was lost, and stays as the proof of that.
	checkpoint := CheckpointFile(g.opts.State, g.opts.Database)
	if err := os.Rename(checkpoint, checkpoint+".before-"+time.Now().UTC().Format("20060102-150405")); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	if unknown, err = g.eachIn(ctx, approval.Approved, (*Tx).mayHaveRun); err != nil {
		return 0, err
	}
	if _, err := g.eachIn(ctx, approval.Pending, (*Tx).askAfresh); err != nil {
		return 0, err
	}
	// After a crash before this line, the next start does it all again.
	return unknown, g.Do(ctx, identity.System, func(tx *Tx) error {
		if err := restores.Put(tx.Store, "", restore{At: tx.Now}); err != nil {
			return err
		}
		return tx.Log(audit.Paused, audit.Data{Code: CodeRestored})
	})
}

// eachIn calls fn for every proposal in a status, each in a commit of its own, and
// counts them. It applies no deadline: one that has passed since the backup says
// nothing about what ran.
func (g *Gate) eachIn(ctx context.Context, status approval.Status, fn func(*Tx, *Locked) error) (int, error) {
	ids, err := g.store.Read(ctx).InStatus(status)
	if err != nil {
		return 0, err
	}
	for _, id := range ids {
		err := g.Do(ctx, identity.System, func(tx *Tx) error {
			p, err := tx.rows.LockProposal(id)
			if err != nil || p.Status != status {
				return err
			}
			return fn(tx, &Locked{Proposal: p, stored: p.Status, storedDigest: p.Digest})
		})
		if err != nil {
			return 0, err
		}
	}
	return len(ids), nil
}

func (tx *Tx) mayHaveRun(h *Locked) error {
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
	}
	ask(h.Proposal, restoredAsk)
	h.Answers, h.Revision.Changes = nil, nil
	return tx.freeze(h, audit.Restored, audit.Data{})
}

// warnIfRestored tells p's reviewers if the proposal that it follows came from a
// backup, where it had not run: the lost database may have run it, or revived it.
func (tx *Tx) warnIfRestored(p, earlier *approval.Proposal) error {
	r, found, err := restores.Get(tx.Store.Queries, "")
	if found && !earlier.CreatedAt.After(r.At) {
		ask(p, restoredAsk)
	}
	return err
}
