package upkeep

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/store"
)

// Recover must be called before a database is served. It refuses one that has
// been moved. In one that is a backup, whatever was approved may have run since,
// so it becomes unknown, and it reports how many that is. Whatever waited
// may have run too, and says so from now on.
func (u Upkeep) Recover(ctx context.Context) (unknown int, err error) {
	if err := u.store.MustBeInUse(ctx); err != nil {
		return 0, err
	}
	if r, found, err := store.Restores.Get(u.store.Read(ctx), ""); !found || !r.At.IsZero() {
		return 0, err
	}
	// This node's checkpoint is of the log that was lost, and stays as the proof of that.
	checkpoint := ledger.CheckpointFile(u.gate.Options().State, u.gate.Options().Database)
	if err := os.Rename(checkpoint, checkpoint+".before-"+time.Now().UTC().Format("20060102-150405")); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	if unknown, err = u.doubtAll(ctx, approval.Approved); err != nil {
		return 0, err
	}
	if _, err := u.doubtAll(ctx, approval.Pending); err != nil {
		return 0, err
	}
	// After a crash before this line, the next start does it all again.
	return unknown, u.gate.Do(ctx, identity.System, func(tx *gate.Tx) error {
		if err := store.Restores.Put(tx.Store, "", store.Restore{At: tx.Now}); err != nil {
			return err
		}
		return tx.Log(audit.Paused, audit.Data{Code: gate.CodeRestored})
	})
}

// doubtAll takes every proposal in a status through Restored, each in a commit of its own, and counts them.
func (u Upkeep) doubtAll(ctx context.Context, status approval.Status) (int, error) {
	ids, err := u.store.Read(ctx).InStatus(status)
	for _, id := range ids {
		if err == nil {
			err = u.gate.Do(ctx, identity.System, func(tx *gate.Tx) error { return tx.Restored(id, status) })
		}
	}
	return len(ids), err
}
