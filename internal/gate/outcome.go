package gate

import (
	"context"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
)

// Outcome returns a proposal that the caller was just handed, once it no longer
// waits or runs, or as it stands after at most that long. Unlike Wait, it reads
// the proposal whole only once.
func (g *Gate) Outcome(ctx context.Context, c Caller, p *approval.Proposal, atMost time.Duration) (*approval.Proposal, error) {
	if !p.Status.Live() {
		return p, nil
	}
	wake, stop := g.store.Watch(p.ID)
	defer stop()
	for end := time.Now().Add(atMost); ; {
		status, err := g.store.Read(ctx).Status(p.ID)
		if err != nil || !status.Live() || !time.Now().Before(end) {
			return g.Get(ctx, c, p.ID)
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-wake:
		case <-time.After(min(time.Until(end), lookEvery)):
		}
	}
}
