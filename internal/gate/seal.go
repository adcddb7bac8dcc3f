package gate

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/store"
)

// sealPatience is how long Close waits to seal. What is left is sealed by the next to do so.
const sealPatience = 10 * time.Second

var errBrokenSeal = errors.New("the log's last seal is broken, so nothing more is sealed: run countersign audit verify")

// Seal adds every event that is committed to the tree, signs its checkpoint, and
// keeps that in Options.State. Any number of nodes may seal at once, and no
// writer waits for one.
func (g *Gate) Seal(ctx context.Context) error {
	if g.opts.State == "" {
		return errors.New("there is no folder for the signing key")
	}
	g.sealing.Lock()
	defer g.sealing.Unlock()
	q := g.store.Read(ctx)
	upTo, err := q.LastEvent()
	if err != nil {
		return err
	}
	for awaited := false; ; awaited = true {
		last, err := q.LastSeal()
		switch {
		case err != nil:
			return err
		case last.Last() >= upTo:
			return g.keep(ctx, last)
		case !awaited:
			if err := g.store.AwaitWriters(ctx); err != nil {
				return err
			}
		}
		if err := g.extend(ctx, last, upTo); err != nil && !errors.Is(err, store.ErrChanged) {
			return fmt.Errorf("sealing the log: %w", err)
		}
	}
}

// extend seals one page of the events after last.
func (g *Gate) extend(ctx context.Context, last audit.Seal, upTo int64) error {
	// Signing what follows a forged seal would vouch for the forgery.
	if last.Tree().Size > 0 && !last.Signed() {
		return errBrokenSeal
	}
	key, err := g.signingKey()
	if err != nil {
		return err
	}
	page, err := g.store.Read(ctx).EventPage(store.EventFilter{SeesAll: true}, last.Last(), upTo)
	if err != nil {
		return err
	} else if len(page) == 0 {
		return fmt.Errorf("event %d has gone", upTo)
	}
	leaves := make([]audit.Leaf, len(page))
	for i, e := range page {
		leaves[i] = e.Leaf()
	}
	seals, err := last.Extend(leaves, key)
	if err != nil {
		return err
	}
	return g.store.Write(ctx, func(tx *store.Tx) error { return tx.PutSeals(last, seals) })
}

// sealOwn seals if this gate has written to the log, so that a command which
// only reads signs nothing. The events are stored whether or not it works.
func (g *Gate) sealOwn() {
	if g.opts.State == "" || !g.logged.Swap(false) {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), sealPatience)
	defer cancel()
	if err := g.Seal(ctx); err != nil {
		g.opts.Log.Error("the log was not sealed", "error", err)
	}
}

// Checkpoint returns the log's latest signed checkpoint and the public key that
// signed it. Both are empty if nothing is sealed.
func (g *Gate) Checkpoint(ctx context.Context, c Caller) (signed, key string, err error) {
	if _, err := g.MayRead(ctx, c); err != nil {
		return "", "", err
	}
	last, err := g.store.Read(ctx).LastSeal()
	if err == nil && last.Tree().Size > 0 && !last.Signed() {
		return "", "", errBrokenSeal
	}
	return last.Checkpoint, last.Signer, err
}
