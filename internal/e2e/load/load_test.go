package load

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/testbed"
)

func BenchmarkWholeCycles(b *testing.B) {
	for b.Loop() {
		s := openShop(b, newProject(b))
		ours := s.cyclesPerSecond(b)
		s.Stop()
		f := openFloor(b)
		bare := perSecond(b, func() func() error { return f.write })
		langGraph := langGraphPerSecond(b)
		b.ReportMetric(ours, "cycles/s")
		b.ReportMetric(langGraph, "LangGraph-cycles/s")
		b.ReportMetric(ours/langGraph, "×LangGraph")
		b.ReportMetric(bare, "floor-writes/s")
		b.ReportMetric(100*ours*writesPerCycle/bare, "%-of-floor")
	}
}

// Bare commits and proposals take turns, so that both meet the same disk.
func BenchmarkOneAutoProposal(b *testing.B) {
	s, f := openShop(b, newProject(b)), openFloor(b)
	c, err := dial(s.URL)
	for b.Loop() {
		var commits, proposals []time.Duration
		for i := 0; i < 2000 && err == nil; i++ {
			start := time.Now()
			if err = f.write(); err == nil {
				commits, start = append(commits, time.Since(start)), time.Now()
				err = c.post("/v1/proposals", s.agent, fmt.Sprintf(`{"action":"lookup_order","args":{"order_id":%d}}`, i), "approved")
				proposals = append(proposals, time.Since(start))
			}
		}
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(medianMS(proposals), "median-ms")
		b.ReportMetric(medianMS(proposals)-medianMS(commits), "ms-beyond-commit")
	}
}

func medianMS(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

func BenchmarkMemory(b *testing.B) {
	const waiting = 5000
	for b.Loop() {
		s := openShop(b, newProject(b))
		time.Sleep(2 * time.Second) // the job queue and the sweeper have started
		b.ReportMetric(s.memoryMB(b, "VmRSS"), "idle-MB")

		callers, asked := make([]*caller, waiting), make([]proposed, waiting)
		for i := range callers {
			c, err := dial(s.URL)
			if callers[i] = c; err == nil {
				asked[i], err = s.propose(c)
			}
			if err == nil {
				err = c.send("GET", "/v1/proposals/"+asked[i].ID+"?wait=5m", s.agent, "")
			}
			if err != nil {
				b.Fatal(err)
			}
		}
		reviewer, err := dial(s.URL)
		for i := 0; i < waiting && err == nil; i++ {
			if err = reviewer.post("/v1/proposals/"+asked[i].ID+"/approve", s.reviewer, `{"digest":"`+asked[i].Digest+`"}`, "approved"); err == nil {
				err = errors.Join(callers[i].receive("approved"), callers[i].conn.Close())
			}
		}
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(s.memoryMB(b, "VmHWM"), "peak-MB-5000-waiting")
	}
}

func (s *shop) memoryMB(b *testing.B, measure string) float64 {
	status, err := os.ReadFile("/proc/" + strconv.Itoa(s.PID()) + "/status")
	if err != nil {
		testbed.Missing(b, "Linux's /proc")
	}
	kB, _ := strconv.ParseFloat(string(regexp.MustCompile(measure + `:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	return kB / 1024
}
