package gate

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/countersign-project/countersign/internal/store"
)

// Backup writes the database as it stands to a new SQLite file, while others go
// on writing. Whatever is later started from that file starts paused: see Recover.
func (g *Gate) Backup(ctx context.Context, c Caller, file string, progress func(done, total int)) error {
	if err := MustOperate(c); err != nil {
		return err
	}
	if err := g.store.MustBeInUse(ctx); err != nil {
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
	err = copyStore(ctx, g.store, partial, progress, func(tx *store.Tx) error {
		pause := Pause{By: c.Name(), At: tx.Now, Reason: "Restored from a backup of " + tx.Now.Format("2 January 2006, 15:04 MST") +
			". What waits here may have been answered since: check before you approve."}
		return errors.Join(restores.Put(tx, "", restore{}), pauses.Put(tx, "", pause))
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
	r, marked, err := restores.Get(backup.Read(ctx), "")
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

// Moved reports whether this is the database that a Move left behind.
func (g *Gate) Moved(ctx context.Context) bool {
	return errors.Is(g.store.MustBeInUse(ctx), store.ErrRetired)
}

// Unusable says why the database cannot be served now, or "" if it can.
func (g *Gate) Unusable(ctx context.Context) string {
	err := g.store.MustBeInUse(ctx)
	if err == nil {
		_, err = g.Paused(ctx)
	}
	for _, known := range []error{store.ErrMisplaced, store.ErrRetired} {
		if errors.Is(err, known) {
			return known.Error()
		}
	}
	if err != nil { // its words may name a host or a path
		return "the database does not answer"
	}
	return ""
}

// Move copies a SQLite database into an empty PostgreSQL one. The SQLite one is
// retired first, so that no yes can run from both.
func (g *Gate) Move(ctx context.Context, c Caller, url string, progress func(done, total int)) error {
	if err := MustOperate(c); err != nil {
		return err
	}
	if g.store.Shared() || !store.IsPostgres(url) {
		return errors.New("a move is from a SQLite database to a postgres:// URL")
	}
	to, err := store.Open(ctx, url, store.Options{})
	if err != nil {
		return err
	}
	defer to.Close()
	if last, err := to.Read(ctx).LastEvent(); err != nil {
		return err
	} else if last > 0 {
		return ErrNotEmpty
	}
	wasInUse := g.store.MustBeInUse(ctx) == nil
	if err := g.store.Retire(ctx, true); err != nil {
		return err
	}
	jobs, err := g.store.UnfinishedJobs(ctx)
	committing := false
	if err == nil {
		err = g.store.CopyTo(ctx, to, func(tx *store.Tx) error {
			for _, job := range jobs {
				if err := tx.Enqueue(job, 0); err != nil {
					return err
				}
			}
			committing = true
			return nil
		}, progress)
	}
	if err != nil && wasInUse && !committing { // a failed commit may have been stored
		err = errors.Join(err, g.store.Retire(context.WithoutCancel(ctx), false))
	}
	return err
}
