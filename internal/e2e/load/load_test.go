package load

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/testbed"
)

// Bare commits and proposals take turns, so that both meet the same disk.
func BenchmarkOneAutoProposal(b *testing.B) {
	s, f := openShop(b), openFloor(b)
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
	for b.Loop() {
		idle, peak := memoryWhileWaiting(b, openShop(b))
		b.ReportMetric(idle, "idle-MB")
		b.ReportMetric(peak, "peak-MB-5000-waiting")
		if *beside != "" {
			idle, peak = memoryWhileWaiting(b, openShopOf(b, *beside))
			b.ReportMetric(idle, "beside-idle-MB")
			b.ReportMetric(peak, "beside-peak-MB-5000-waiting")
		}
	}
}

func memoryWhileWaiting(b *testing.B, s *shop) (idleMB, peakMB float64) {
	defer s.Stop()
	const waiting = 5000
	time.Sleep(2 * time.Second) // the job queue and the sweeper have started
	idleMB = s.memoryMB(b, "VmRSS")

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
	return idleMB, s.memoryMB(b, "VmHWM")
}

func (s *shop) procFile(b *testing.B, name string) string {
	text, err := os.ReadFile("/proc/" + strconv.Itoa(s.PID()) + "/" + name)
	if err != nil {
		testbed.Missing(b, "Linux's /proc")
	}
	return string(text)
}

func (s *shop) memoryMB(b *testing.B, measure string) float64 {
	kB, _ := strconv.ParseFloat(regexp.MustCompile(measure + `:\s*(\d+)`).FindStringSubmatch(s.procFile(b, "status"))[1], 64)
	return kB / 1024
}

// processorTime is what the server has used so far, in its own code and in the kernel.
func (s *shop) processorTime(b *testing.B) time.Duration {
	_, afterName, _ := strings.Cut(s.procFile(b, "stat"), ") ")
	fields := strings.Fields(afterName)
	user, _ := strconv.Atoi(fields[11])
	kernel, _ := strconv.Atoi(fields[12])
	return time.Duration(user+kernel) * 10 * time.Millisecond
}
