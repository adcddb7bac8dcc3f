package ledger

import (
	"context"
	"errors"
	"fmt"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

var errBrokenSeal = errors.New("the log's last seal is broken, so nothing more is sealed: run countersign audit verify")

// Seal adds every event that is committed to the tree, signs its checkpoint, and
// keeps that in Options.State. Any number of nodes may seal at once, and no
// writer waits for one.
func (l *Ledger) Seal(ctx context.Context) error {
	if l.opts.State == "" {
		return errors.New("there is no folder for the signing key")
	}
	l.sealing.Lock()
	defer l.sealing.Unlock()
	q := l.store.Read(ctx)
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
			return l.keep(ctx, last)
		case !awaited:
			if err := l.store.AwaitWriters(ctx); err != nil {
				return err
			}
		}
		if err := l.extend(ctx, last, upTo); err != nil && !errors.Is(err, store.ErrChanged) {
			return fmt.Errorf("sealing the log: %w", err)
		}
	}
}

// extend seals one page of the events after last.
func (l *Ledger) extend(ctx context.Context, last audit.Seal, upTo int64) error {
	// Signing what follows a forged seal would vouch for the forgery.
	if last.Tree().Size > 0 && !last.Signed() {
		return errBrokenSeal
	}
	key, err := l.signingKey()
	if err != nil {
		return err
	}
	page, err := l.store.Read(ctx).EventPage(store.EventFilter{SeesAll: true}, last.Last(), upTo)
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
	return l.store.Write(ctx, func(tx *store.Tx) error { return tx.PutSeals(last, seals) })
}

// Checkpoint returns the log's latest signed checkpoint and the public key that
// signed it. Both are empty if nothing is sealed.
func (l *Ledger) Checkpoint(ctx context.Context, c identity.Caller) (signed, key string, err error) {
	if _, err := l.gate.MayRead(ctx, c); err != nil {
		return "", "", err
	}
	last, err := l.store.Read(ctx).LastSeal()
	if err == nil && last.Tree().Size > 0 && !last.Signed() {
		return "", "", errBrokenSeal
	}
	return last.Checkpoint, last.Signer, err
}

// Seal is for gate.Options.
func Seal(ctx context.Context, g *gate.Gate) error { return Of(g).Seal(ctx) }
