package desk

import (
	"context"
	"fmt"
	"io/fs"
	"regexp"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/store"
	"github.com/countersign-project/countersign/templates"
)

// BenchmarkTenThousandMails stores the RFQ samples, each from a sender of its
// own, and has the gate's queue run the builtin desk on them, on SQLite.
func BenchmarkTenThousandMails(b *testing.B) {
	const mails = 10_000
	var samples []string
	files, _ := fs.Glob(templates.FS, "rfq/samples/*.eml")
	for _, file := range files {
		raw, _ := templates.FS.ReadFile(file)
		samples = append(samples, string(raw))
	}
	identity := regexp.MustCompile(`(?m)^((?:From|Message-ID):.*<)`)
	memory := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	var peak uint64
	for b.Loop() {
		b.StopTimer()
		r := newRig(b, "rfq")
		handler, done := r.desk.Handler(), make(chan error, mails)
		do := handler.Do
		handler.Do = func(ctx context.Context, job gate.Job) error {
			r.Advance(2 * time.Minute) // the mailbox stays under its cap, so replies do go out
			err := do(ctx, job)
			done <- err
			return err
		}
		ctx, stop := context.WithCancel(b.Context())
		stopped := make(chan error)
		go func() { stopped <- r.Store().Work(ctx, map[string]store.Handler{mailroom.Queue: handler}) }()
		b.StartTimer()

		for i := range 2 * mails {
			if i < mails {
				r.receive(identity.ReplaceAllString(samples[i%len(samples)], fmt.Sprintf("${1}%d.", i)))
			} else if err := <-done; err != nil {
				b.Fatal(err)
			}
			if i%100 == 0 {
				metrics.Read(memory)
				peak = max(peak, memory[0].Value.Uint64()-memory[1].Value.Uint64())
			}
		}
		stop()
		<-stopped
	}
	b.ReportMetric(float64(b.N*mails)/b.Elapsed().Seconds(), "mails/s")
	b.ReportMetric(float64(peak)/(1<<20), "peak-MB")
}

// BenchmarkTry is the pipeline and the decision alone, with no store.
func BenchmarkTry(b *testing.B) {
	r := newRig(b, "rfq")
	raw, _ := templates.FS.ReadFile("rfq/samples/price-request.eml")
	for b.Loop() {
		r.desk.Try(b.Context(), "sales", raw)
	}
}
