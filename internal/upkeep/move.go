package upkeep

import (
	"context"
	"errors"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

// Moved reports whether this is the database that a Move left behind.
func (u Upkeep) Moved(ctx context.Context) bool {
	return errors.Is(u.store.MustBeInUse(ctx), store.ErrRetired)
}

// Unusable says why the database cannot be served now, or "" if it can.
func (u Upkeep) Unusable(ctx context.Context) string {
	err := u.store.MustBeInUse(ctx)
	if err == nil {
		_, err = u.gate.Paused(ctx)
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
func (u Upkeep) Move(ctx context.Context, c identity.Caller, url string, progress func(done, total int)) error {
	if err := gate.MustOperate(c); err != nil {
		return err
	}
	if u.store.Shared() || !store.IsPostgres(url) {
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
	wasInUse := u.store.MustBeInUse(ctx) == nil
	if err := u.store.Retire(ctx, true); err != nil {
		return err
	}
	jobs, err := u.store.UnfinishedJobs(ctx)
	committing := false
	if err == nil {
		err = u.store.CopyTo(ctx, to, func(tx *store.Tx) error {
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
		err = errors.Join(err, u.store.Retire(context.WithoutCancel(ctx), false))
	}
	return err
}
