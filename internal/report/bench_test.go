package report_test

import (
	"fmt"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/source"
)

func BenchmarkReport(b *testing.B) {
	overHistory(b, func(b *testing.B, s *ledger.Study) int { return must(s.Report(b.Context())).Counts.Total })
}

func BenchmarkReplay(b *testing.B) {
	overHistory(b, func(b *testing.B, s *ledger.Study) int { return must(s.Replay(b.Context(), s.Policy)).Same })
}

// overHistory runs on about 100,000 events and on a million. read returns how many proposals it accounted for.
func overHistory(b *testing.B, read func(*testing.B, *ledger.Study) int) {
	for _, proposals := range []int{20_000, 200_000} {
		b.Run(fmt.Sprint(proposals, " proposals"), func(b *testing.B) {
			if testing.Short() && proposals > 20_000 {
				b.Skip("too long for -short")
			}
			dir := gatetest.History(b, proposals)
			state, project := filepath.Join(dir, ".countersign"), must(source.Open(filepath.Join(dir, "policy.yaml"), source.Options{}))
			g := must(gate.Open(b.Context(), gate.Options{Database: filepath.Join(state, "countersign.db"), Project: project}))
			defer g.Close()
			s := must(ledger.Of(g).Study(b.Context(), identity.Operator, "", ""))
			var memory runtime.MemStats
			var peak uint64
			s.Progress = func(int, int) {
				runtime.ReadMemStats(&memory)
				peak = max(peak, memory.HeapInuse)
			}
			for b.Loop() {
				if n := read(b, s); n != proposals {
					b.Fatalf("%d of %d proposals", n, proposals)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*proposals), "µs/proposal")
			b.ReportMetric(float64(peak)/1e6, "heap-MB")
		})
	}
}
