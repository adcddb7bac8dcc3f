package cli

import "testing"

func TestALargeHeapGrowsByHalfAndASmallOneByMore(t *testing.T) {
	for live, want := range map[uint64]int{0: 200, 4 << 20: 200, 16 << 20: 100, 32 << 20: 50, 8 << 30: 50} {
		if got := growthPercent(live); got != want {
			t.Errorf("%d bytes may grow by %d%%, want %d%%", live, got, want)
		}
	}
}
