package load

import (
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/testbed"
)

// turns is how often each program runs. They alternate, so that both meet the same machine.
const turns = 4

func BenchmarkWholeCycles(b *testing.B) {
	b.Run("SQLite", func(b *testing.B) {
		for b.Loop() {
			ours := compareCycles(b, func() []string { return nil })
			f := openFloor(b)
			bare := perSecond(b, func() func() error { return f.write })
			b.ReportMetric(bare, "floor-writes/s")
			b.ReportMetric(100*ours*writesPerCycle/bare, "%-of-floor")
			if langGraph := langGraphPerSecond(b); langGraph > 0 {
				b.ReportMetric(langGraph, "LangGraph-cycles/s")
				b.ReportMetric(ours/langGraph, "×LangGraph")
			}
		}
	})
	b.Run("PostgreSQL", func(b *testing.B) {
		for b.Loop() {
			compareCycles(b, func() []string { return []string{"--database", testbed.Postgres(b)} })
		}
	})
}

// A runner is one program's shop, with the sum of its rates so far.
type runner struct {
	*shop
	prefix string // of its metrics
	rates  float64
	idle   time.Duration // the processor time that starting took
}

// compareCycles reports whole cycles of this program and of the one beside it,
// each on a new database, and returns this one's rate.
func compareCycles(b *testing.B, database func() (args []string)) float64 {
	runners := []*runner{{shop: openShop(b, database()...)}}
	if *beside != "" {
		runners = append(runners, &runner{shop: openShopOf(b, *beside, database()...), prefix: "beside-"})
	}
	for _, r := range runners {
		r.idle = r.processorTime(b)
	}
	for turn := range turns * len(runners) {
		r := runners[(turn+turn/2)%len(runners)] // neither is always first
		r.rates += r.cyclesPerSecond(b)
	}
	for _, r := range runners {
		b.ReportMetric(r.rates/turns, r.prefix+"cycles/s")
		b.ReportMetric(float64((r.processorTime(b)-r.idle).Microseconds())/float64(r.charges.Load()), r.prefix+"server-CPU-µs/cycle")
		b.ReportMetric(r.memoryMB(b, "VmHWM"), r.prefix+"peak-MB")
		r.Stop()
	}
	if *beside != "" {
		b.ReportMetric(runners[0].rates/runners[1].rates, "×beside")
	}
	return runners[0].rates / turns
}
