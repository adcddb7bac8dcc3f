package upkeep

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

// Backup writes the database as it stands to a new SQLite file, while others go
// on writing. Whatever is later started from that file starts paused: see Recover.
func (u Upkeep) Backup(ctx context.Context, c identity.Caller, file string, progress func(done, total int)) error {
	if err := gate.MustOperate(c); err != nil {
		return err
	}
	if err := u.store.MustBeInUse(ctx); err != nil {
		return err
	}
	if _, err := os.Lstat(file); err == nil {
		return fmt.Errorf("%s exists already: name a new file", file)
	}
	// Only a whole backup ever has the name.
	dir, err := os.MkdirTemp(filepath.Dir(file), ".backup-*")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	partial := filepath.Join(dir, "partial.db")
	err = copyStore(ctx, u.store, partial, progress, func(tx *store.Tx) error {
		pause := store.Pause{By: c.Name(), At: tx.Now, Reason: "Restored from a backup of " + tx.Now.Format("2 January 2006, 15:04 MST") +
			". What waits here may have been answered since: check before you approve."}
		return errors.Join(store.Restores.Put(tx, "", store.Restore{}), store.Pauses.Put(tx, "", pause))
	})
	if err != nil {
		return err
	}
	return os.Rename(partial, file)
}

// Restore fills an empty database from a backup.
func Restore(ctx context.Context, file, database string, progress func(done, total int)) error {
	// Opening it would migrate it, and a backup must stay readable by the release that made it.
	dir, err := os.MkdirTemp("", "countersign-restore-*")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	working := filepath.Join(dir, "backup.db")
	if err := copyFile(file, working); err != nil {
		return err
	}
	backup, err := store.Open(ctx, working, store.Options{})
	if err != nil {
		return fmt.Errorf("%s cannot be read as a backup: %w", file, err)
	}
	r, marked, err := store.Restores.Get(backup.Read(ctx), "")
	if err == nil && (!marked || !r.At.IsZero()) {
		err = fmt.Errorf("%s was not written by countersign backup", file)
	}
	if err == nil {
		err = copyStore(ctx, backup, database, progress, func(*store.Tx) error { return nil })
	}
	return errors.Join(err, backup.Close())
}

func copyFile(from, to string) error {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer in.Close()
	out, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = out.ReadFrom(in)
	return errors.Join(err, out.Close())
}

func copyStore(ctx context.Context, from *store.Store, database string, progress func(done, total int), finish func(*store.Tx) error) error {
	to, err := store.Open(ctx, database, store.Options{})
	if err != nil {
		return err
	}
	return errors.Join(from.CopyTo(ctx, to, finish, progress), to.Close())
}

// ErrNotEmpty refuses to restore or move into a database that has a log of its own.
var ErrNotEmpty = store.ErrNotEmpty
