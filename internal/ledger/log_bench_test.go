package ledger_test

import (
	"fmt"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
)

// BenchmarkVerify reads 100,000 events, and a million unless -short. The first
// run spends minutes on making them.
func BenchmarkVerify(b *testing.B) {
	for _, proposals := range []int{20_000, 200_000} {
		b.Run(fmt.Sprint(proposals, " proposals"), func(b *testing.B) {
			if testing.Short() && proposals > 20_000 {
				b.Skip("too long for -short")
			}
			state := filepath.Join(gatetest.History(b, proposals), ".countersign")
			g, err := gate.Open(b.Context(), gate.Options{Database: filepath.Join(state, "countersign.db"), State: state})
			if err != nil {
				b.Fatal(err)
			}
			defer g.Close()
			var v ledger.Verification
			var memory runtime.MemStats
			var peak uint64
			for b.Loop() {
				v, err = ledger.Of(g).Verify(b.Context(), identity.Operator, ledger.Trust{}, func(int, int) {
					runtime.ReadMemStats(&memory)
					peak = max(peak, memory.HeapInuse)
				})
				if err != nil || v.Err() != nil || v.Proposals != int64(proposals) || v.Witnessed != v.Events {
					b.Fatalf("%+v: %v", v, err)
				}
			}
			b.ReportMetric(float64(v.Events), "events")
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(int64(b.N)*v.Events), "ns/event")
			b.ReportMetric(float64(peak)/1e6, "heap-MB")
		})
	}
}

// BenchmarkSeal compares sealing a busy second's events with writing them.
func BenchmarkSeal(b *testing.B) {
	var writing, sealing time.Duration
	for b.Loop() {
		r := gatetest.New(b, gatetest.HistoryFiles())
		started := time.Now()
		r.Fill(2000)
		filled := time.Now()
		if err := r.Seal(b.Context()); err != nil {
			b.Fatal(err)
		}
		writing, sealing = writing+filled.Sub(started), sealing+time.Since(filled)
	}
	b.ReportMetric(100*float64(sealing)/float64(writing), "%-of-writing")
}
