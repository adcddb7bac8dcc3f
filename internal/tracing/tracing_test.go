package tracing

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/proposal"
)

const parent = "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-"

func environment(text string) func(string) string {
	vars := map[string]string{}
	for pair := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(pair, "=")
		vars["OTEL_"+strings.Replace(name, "~", "EXPORTER_OTLP_", 1)] = value
	}
	return func(name string) string { return vars[name] }
}

func TestTheStandardVariablesNameTheCollector(t *testing.T) {
	own := &Config{Endpoint: "http://own.test"}
	for _, c := range []struct {
		config    *Config
		env, want string
	}{
		{nil, "", ""},
		{nil, "~ENDPOINT=http://c.test/otlp/ ~HEADERS=key=a%20b+c=", "http://c.test/otlp/v1/traces a b+c= countersign"},
		{nil, "~ENDPOINT=http://c.test ~TRACES_ENDPOINT=http://t.test/in SERVICE_NAME=gate", "http://t.test/in  gate"},
		{nil, "~ENDPOINT=http://c.test RESOURCE_ATTRIBUTES=service.name=x", "http://c.test/v1/traces  x"},
		{nil, "~ENDPOINT=http://c.test TRACES_EXPORTER=none", ""},
		{nil, "~ENDPOINT=http://c.test ~PROTOCOL=grpc", "error"},
		{nil, "~ENDPOINT=c.test:4318", "error"},
		{nil, "~ENDPOINT=http://c.test ~HEADERS=hunter2", "error"},
		{nil, "~ENDPOINT=http://c.test ~HEADERS=key=hunter2%0A", "error"},
		{own, "~TRACES_ENDPOINT=http://c.test ~PROTOCOL=grpc ~HEADERS=key=theirs", "http://own.test/v1/traces  countersign"},
		{own, "SDK_DISABLED=TRUE", ""},
	} {
		s, err := settle(c.config, environment(c.env))
		got := strings.TrimSpace(s.url + " " + s.headers["key"] + " " + s.resource["service.name"])
		if err != nil && !strings.Contains(err.Error(), "hunter2") {
			got += "error"
		}
		if got != c.want {
			t.Errorf("%s: got %q, %v", c.env, got, err)
		}
	}
}

func TestASpanHoldsNoCallersWordAndLittleOfPrivateMail(t *testing.T) {
	p := approval.Proposal{ID: "p_1", Action: "hunter2", Agent: "bot", Status: approval.Blocked, Verdict: "block"}
	unknown, _ := spanOf(approval.Move{Proposal: p}, time.Now())
	p.Restricted, p.Agent = []string{"hr"}, "hunter2"
	restricted, _ := spanOf(approval.Move{Proposal: p, Known: true}, time.Now())
	if text := string(proposal.Encode([]span{unknown, restricted})); strings.Contains(text, "hunter2") || strings.Count(text, `"p_1"`) != 2 {
		t.Fatal(text)
	}
}

func TestEachStageEndsOneSpan(t *testing.T) {
	at := time.Unix(1000, 0)
	for _, c := range []struct {
		from, to approval.Status
		name     string
		seconds  int64
		status   int
	}{
		{"", approval.Pending, "decide", 30, 0},
		{approval.Pending, approval.Declined, "wait", 30, 0},
		{approval.Approved, approval.Expired, "grant", 20, 0},
		{approval.Approved, approval.Executing, "", 0, 0},
		{approval.Executing, approval.Unknown, "run", 10, statusError},
		{approval.Unknown, approval.Executed, "", 0, 0},
	} {
		p := approval.Proposal{ID: "p_1", Status: c.to, CreatedAt: at.Add(-30 * time.Second)}
		p.GrantUntil, p.GrantFor, p.StartedAt = at, 20*time.Second, at.Add(-10*time.Second)
		if s, _ := spanOf(approval.Move{Proposal: p, From: c.from, At: at}, at); s.Name != c.name || s.End-s.Start != c.seconds*1e9 || s.Status.Code != c.status {
			t.Errorf("%s to %s: %+v", c.from, c.to, s)
		}
	}
}

func TestAContextIsPassedOnUnchangedUnlessItsRunIsExported(t *testing.T) {
	var none *Exporter
	p := &approval.Proposal{ID: "p_1"}
	if own := new(Exporter).RunContext(p); none.RunContext(p).Parent != "" || own != proposal.ReadTrace([]string{own.Parent}, nil) || own.SpanID() != spanID(p, run) {
		t.Errorf("with no context: %+v", own)
	}
	if p.Revision.Trace.Parent = parent + "01"; none.RunContext(p) != p.Revision.Trace {
		t.Error("it was changed with no collector")
	}
	p.Revision.Trace.Parent = parent + "02"
	if _, exported := spanOf(approval.Move{Proposal: *p}, time.Now()); exported || new(Exporter).RunContext(p) != p.Revision.Trace {
		t.Error("a trace that its caller does not record was recorded")
	}
}

func TestACollectorThatHangsHoldsUpNoDecision(t *testing.T) {
	reached, release, counts := make(chan struct{}, 100), make(chan struct{}), make(chan int, 100)
	collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var body struct {
			ResourceSpans []struct{ ScopeSpans []struct{ Spans []span } }
		}
		_ = json.NewDecoder(r.Body).Decode(&body)
		reached <- struct{}{}
		<-release
		counts <- len(body.ResourceSpans[0].ScopeSpans[0].Spans)
	}))
	defer collector.Close()
	var log bytes.Buffer
	e, err := New(&Config{Endpoint: collector.URL}, environment("~TIMEOUT=600000"), slog.New(slog.NewTextHandler(&log, nil)))
	if err != nil {
		t.Fatal(err)
	}
	record := func(n int) {
		for range n {
			e.Record(approval.Move{Proposal: approval.Proposal{ID: "p_1"}})
		}
	}
	record(maxBatch)
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan struct{})
	go func() { e.Run(ctx); close(stopped) }()
	<-reached
	record(maxQueued + 7) // it would never return if it waited
	close(release)
	for sent := 0; sent < maxBatch+maxQueued; {
		sent += <-counts
	}
	stop()
	<-stopped
	if !strings.Contains(log.String(), "count=7") {
		t.Errorf("the log says %q", log.String())
	}
}
