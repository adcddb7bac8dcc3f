package notify

import (
	"context"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/store"
)

// A trouble is a failure to deliver notices. It is stored, so that every node's
// inbox shows what one node has found.
type trouble struct {
	Channel string `json:"channel"`
	// Name tells apart the troubles of one channel. Only its keyed hash is stored.
	Name    string    `json:"-"`
	Message string    `json:"message"`
	At      time.Time `json:"at"`
}

const troubles store.Table[trouble] = "trouble"

// setTrouble stores a trouble or, if it has no message, ends it. Saying the
// same again within a minute writes nothing.
func (n *Notifier) setTrouble(ctx context.Context, t trouble) error {
	name := n.gate.Key("trouble", t.Channel, t.Name)
	old, _, err := troubles.Get(n.store.Read(ctx), name)
	if err != nil || old.Message == t.Message && (t.Message == "" || n.store.RoughlyNow().Sub(old.At) < time.Minute) {
		return err
	}
	return n.store.Write(ctx, func(tx *store.Tx) error {
		if t.At = tx.Now; t.Message != "" {
			return troubles.Put(tx, name, t)
		}
		_, err := troubles.Delete(tx, name)
		return err
	})
}

// openTroubles returns those that have not ended, and were seen lately.
func (n *Notifier) openTroubles(ctx context.Context) ([]trouble, error) {
	all, err := troubles.All(n.store.Read(ctx))
	return slices.DeleteFunc(all, func(t trouble) bool {
		lasts := troubleLasts
		if t.Channel == signInLinks {
			lasts = linkTroubleLasts
		}
		return n.store.RoughlyNow().Sub(t.At) > lasts
	}), err
}
