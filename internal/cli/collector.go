package cli

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// mostGarbage is how many bytes a busy server's small heap may grow between collections.
const mostGarbage = 18 << 20

// paceCollector lets the heap grow by half of what is live, until ctx ends. Go's
// default lets it double, which is too much with thousands of callers waiting, and
// collects a busy server's small heap twenty times a second.
func paceCollector(ctx context.Context) {
	debug.FreeOSMemory() // what starting left behind
	const every = 250 * time.Millisecond
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/heap/allocs:bytes"}}
	for metrics.Read(heap); ; {
		before := heap[1].Value.Uint64()
		select {
		case <-ctx.Done():
			return
		case <-time.After(every):
			metrics.Read(heap)
			debug.SetGCPercent(growthPercent(heap[0].Value.Uint64(), (heap[1].Value.Uint64()-before)*uint64(time.Second/every)))
		}
	}
}

// growthPercent gives room for a second's allocations. It is capped, since the heap may grow a lot before it is asked again.
func growthPercent(live, perSecond uint64) int {
	return int(min(max(100*min(perSecond, mostGarbage)/max(live, 1), 50), 500))
}
