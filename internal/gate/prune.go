package gate

import (
	"context"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
)

const (
	// pruneEvery is also how long a dead row is left, in case a clock is set back.
	pruneEvery = 24 * time.Hour
	// keptFor is how far back a limit that is added later can look, and a card at its target's runs.
	keptFor = 400 * 24 * time.Hour
)

// pruneDaily deletes the stops and the values of runs that have ended, and the runs and tallies that
// no policy which has been in force would look back to.
func (g *Gate) pruneDaily(ctx context.Context, pol *policy.Policy, now time.Time) error {
	if last := g.pruned.Load(); now.Sub(time.Unix(last, 0)) < pruneEvery || !g.pruned.CompareAndSwap(last, now.Unix()) {
		return nil
	}
	history, err := g.policies.History(g.store.Read(ctx), pol)
	if err != nil {
		return err
	}
	var longestGrant time.Duration
	longestWindow := keptFor
	for _, adopted := range append(history, policy.Adopted{Policy: pol}) {
		for _, a := range adopted.Actions {
			longestGrant = max(longestGrant, a.GrantFor)
			for _, limit := range a.Limits {
				longestWindow = max(longestWindow, limit.Within)
			}
		}
	}
	ended := now.Add(-pruneEvery)
	return g.store.Prune(ctx, store.Cutoffs{Guards: ended, RunValues: now, Runs: ended.Add(-max(longestGrant, keptFor)), Tallies: ended.Add(-longestWindow)})
}
