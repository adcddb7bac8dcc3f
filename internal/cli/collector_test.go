package cli

import "testing"

func TestOnlyABusyServersSmallHeapGrowsByMoreThanHalf(t *testing.T) {
	const busy = 1 << 30
	for _, c := range []struct {
		live, perSecond uint64
		want            int
	}{{0, busy, 500}, {6 << 20, busy, 300}, {6 << 20, 6 << 20, 100}, {6 << 20, 0, 50}, {48 << 20, busy, 50}, {8 << 30, busy, 50}} {
		if got := growthPercent(c.live, c.perSecond); got != c.want {
			t.Errorf("%d bytes, with %d more a second, may grow by %d%%, want %d%%", c.live, c.perSecond, got, c.want)
		}
	}
}
