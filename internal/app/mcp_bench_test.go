package app_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/testbed"
)

// BenchmarkGateway makes each auto call twice: straight to a stand-in upstream,
// and through a whole server. added-ms is the median of the second, less the
// time in its own commits, less the median of the first.
func BenchmarkGateway(b *testing.B) {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	notes, dir := testbed.StartUpstream(b, false), b.TempDir()
	notes.Offer("read", `{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}`, nil)
	must(os.WriteFile(filepath.Join(dir, config.File), fmt.Appendf(nil, "listen: 127.0.0.1:0\nupstreams: { notes: { url: %q } }", notes.URL), 0o600))
	c, err := config.Load(dir)
	must(err)
	pool := c.StartUpstreams()
	tools, err := c.ToolsIn(b.Context(), pool)
	pool.Close()
	must(err)
	must(os.WriteFile(c.Path(config.PolicyFile), fmt.Appendf(nil, `{ version: 1, owners: { lead: sam@shop.test }, actions: { read: {
  tool: { upstream: notes, pin: %q }, risk: { reversible: true, blast_radius: one, cost: none, external: false }, fields: { path: {} } } } }`,
		tools["notes"][0].Pin), 0o600))

	var committing, commits atomic.Int64
	s, err := app.Listen(b.Context(), c, app.Options{Commit: func(commit func() error) error {
		defer func(start time.Time) { committing.Add(int64(time.Since(start))); commits.Add(1) }(time.Now())
		return commit()
	}})
	must(err)
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- s.Serve(ctx) }()
	defer func() { stop(); must(<-ended) }()
	key, _, err := rights.Of(s.Gate).CreateKey(ctx, identity.Operator, identity.Key{Name: "bot"})
	must(err)

	const body = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"read","arguments":{"path":"notes.txt"},` +
		`"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}}}`
	call := func(url string) time.Duration {
		start := time.Now()
		req, _ := http.NewRequest(http.MethodPost, url, strings.NewReader(body))
		req.Header = http.Header{
			"Authorization": {"Bearer " + key}, "Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"},
			"Mcp-Protocol-Version": {"2026-07-28"}, "Mcp-Method": {"tools/call"}, "Mcp-Name": {"read"},
		}
		resp, err := http.DefaultClient.Do(req)
		must(err)
		defer resp.Body.Close()
		if answer, _ := io.ReadAll(resp.Body); !strings.Contains(string(answer), "did read") {
			b.Fatal(string(answer))
		}
		return time.Since(start)
	}
	call(s.URL + "/mcp?wait=50s")

	var direct, through, synced, rest []time.Duration
	commits.Store(0)
	for b.Loop() {
		direct = append(direct, call(notes.URL))
		committing.Store(0)
		took := call(s.URL + "/mcp")
		own := time.Duration(committing.Load())
		through, synced, rest = append(through, took), append(synced, own), append(rest, took-own)
	}
	median := func(all []time.Duration) float64 {
		slices.Sort(all)
		return all[len(all)/2].Seconds() * 1000
	}
	b.ReportMetric(median(direct), "direct-ms")
	b.ReportMetric(median(through), "through-ms")
	b.ReportMetric(median(synced), "commits-ms")
	b.ReportMetric(median(rest)-median(direct), "added-ms")
	b.ReportMetric(float64(commits.Load())/float64(b.N), "commits/op")
}
