package gate

import (
	"context"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/store"
)

// Trouble is a failure to deliver notices. It is stored, so that every node's
// inbox shows what one node has found.
type Trouble struct {
	Channel string `json:"channel"`
	// Name tells apart the troubles of one channel. Only its keyed hash is stored.
	Name    string    `json:"-"`
	Message string    `json:"message"`
	At      time.Time `json:"at"`
}

const troubles store.Table[Trouble] = "trouble"

// SetTrouble stores a trouble or, if it has no message, ends it. Saying the
// same again within a minute writes nothing.
func (g *Gate) SetTrouble(ctx context.Context, t Trouble) error {
	name := g.key("trouble", t.Channel, t.Name)
	old, _, err := troubles.Get(g.store.Read(ctx), name)
	if err != nil || old.Message == t.Message && (t.Message == "" || g.store.RoughlyNow().Sub(old.At) < time.Minute) {
		return err
	}
	return g.store.Write(ctx, func(tx *store.Tx) error {
		if t.At = tx.Now; t.Message != "" {
			return troubles.Put(tx, name, t)
		}
		_, err := troubles.Delete(tx, name)
		return err
	})
}

// Troubles returns those that have not ended, and were last seen within that long.
func (g *Gate) Troubles(ctx context.Context, within time.Duration) ([]Trouble, error) {
	all, err := troubles.All(g.store.Read(ctx))
	return slices.DeleteFunc(all, func(t Trouble) bool { return g.store.RoughlyNow().Sub(t.At) > within }), err
}
