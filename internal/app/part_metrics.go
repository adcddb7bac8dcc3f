package app

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/VictoriaMetrics/metrics"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
)

// counters are what this node has logged. Their labels are the policy's and the
// product's own words, never a caller's.
type counters struct{ *metrics.Set }

func newCounters() counters { return counters{metrics.NewSet()} }

var labelEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

func label(name, value string) string { return name + `="` + labelEscaper.Replace(value) + `"` }

func (c counters) observe(kind audit.Kind, data audit.Data) {
	c.GetOrCreateCounter("countersign_events_total{" + label("kind", string(kind)) + "}").Inc()
	if kind == audit.Proposed {
		c.GetOrCreateCounter("countersign_proposals_total{" + label("action", data.Action) + "," + label("verdict", string(data.Verdict)) + "}").Inc()
	}
}

// addMetrics serves /metrics to agents and to people whom the policy names. The
// counts span all tenants, so a host or an approver from data gets none.
func (s *Server) addMetrics(context.Context) error {
	metrics.ExposeMetadata(true)
	s.mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, r *http.Request) {
		caller, err := rights.Of(s.Gate).Authenticate(r.Context(), strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
		if err == nil && !caller.IsAgent() {
			_, err = s.Gate.MayRead(r.Context(), caller)
		}
		switch {
		case err == nil:
			w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
			s.gauges(r.Context()).WritePrometheus(w)
			s.counters.WritePrometheus(w)
			metrics.WriteGoMetrics(w)
			metrics.WriteProcMetrics(w)
			metrics.WriteFDMetrics(w)
		case gate.CodeOf(err) != "" && !caller.IsNobody():
			http.Error(w, err.Error(), http.StatusForbidden)
		case gate.CodeOf(err) != "":
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, err.Error(), http.StatusUnauthorized)
		default:
			http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
		}
	})
	inner, buckets := s.http.Handler, metrics.ExponentialBuckets(0.001, 4, 9)
	s.http.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		start, answer := time.Now(), &statusWriter{w, http.StatusOK}
		inner.ServeHTTP(answer, r)
		name := "countersign_http_request_seconds{" + label("code", strconv.Itoa(answer.status)) + "," + label("route", r.Pattern) + "}"
		s.counters.GetOrCreatePrometheusHistogramExt(name, buckets).UpdateDuration(start)
	})
	return nil
}

// gauges reads how things stand. Those of the database are the same on every node.
func (s *Server) gauges(ctx context.Context) *metrics.Set {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	set := metrics.NewSet()
	gauge := func(name string, value int) { set.NewGauge("countersign_"+name, nil).Set(float64(value)) }
	gauge("problems", len(s.Problems(ctx)))
	gauge("policy_version", s.Project.Rules().Policy.Version)
	if pause, err := s.Gate.Paused(ctx); err == nil {
		gauge("paused", map[bool]int{true: 1}[pause != nil])
	}
	if counts, err := s.Gate.Counts(ctx, identity.System, gate.Query{}); err == nil {
		for _, place := range []approval.Place{approval.Queue, approval.NeedsPerson, approval.HardStops, approval.Unknowns} {
			gauge("waiting{"+label("place", string(place))+"}", counts[place].All)
		}
	}
	return set
}

type statusWriter struct {
	http.ResponseWriter
	status int
}

func (w *statusWriter) WriteHeader(status int) {
	w.status = status
	w.ResponseWriter.WriteHeader(status)
}

// Unwrap lets a handler flush and set deadlines through http.ResponseController.
func (w *statusWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
