package cli

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// leastGarbage is how many bytes even a small heap may grow between collections.
const leastGarbage = 16 << 20

// paceCollector lets the heap grow by half of what is live, until ctx ends. Go's
// default lets it double, which is too much with thousands of callers waiting, and
// collects a busy server's small heap twenty times a second.
func paceCollector(ctx context.Context) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
			metrics.Read(live)
			debug.SetGCPercent(growthPercent(live[0].Value.Uint64()))
		}
	}
}

// growthPercent is capped, since the heap may grow a lot before it is asked again.
func growthPercent(live uint64) int {
	return int(min(max(100*leastGarbage/max(live, 1), 50), 200))
}
