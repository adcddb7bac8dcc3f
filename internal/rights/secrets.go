package rights

import (
	"context"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
)

// HidingKey returns the key of the digests that stand for hidden values. All
// agents share it for good, so that a stop on a hidden target holds for each of
// them. No person is given it, so a reader of the log cannot test a guess.
func (r Registry) HidingKey(ctx context.Context, c identity.Caller) ([]byte, error) {
	if err := gate.MustBeAgent(c); err != nil {
		return nil, err
	}
	return r.gate.Store().Secret(ctx, "hidden values")
}

// CardKey returns the key with which every node signs the time at which it sent a card.
func (r Registry) CardKey(ctx context.Context) ([]byte, error) {
	return r.gate.Store().Secret(ctx, "card stamps")
}
