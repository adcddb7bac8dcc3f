package app

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
)

// counters are what this node has logged. Their labels are the policy's and the
// product's own words, never a caller's.
type counters struct{ events, verdicts *prometheus.CounterVec }

func newCounters() counters {
	return counters{
		events:   prometheus.NewCounterVec(prometheus.CounterOpts{Name: "countersign_events_total", Help: "Events that this node logged."}, []string{"kind"}),
		verdicts: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "countersign_proposals_total", Help: "Proposals that this node decided."}, []string{"action", "verdict"}),
	}
}

func (c counters) observe(kind audit.Kind, data audit.Data) {
	c.events.WithLabelValues(string(kind)).Inc()
	if kind == audit.Proposed {
		c.verdicts.WithLabelValues(data.Action, string(data.Verdict)).Inc()
	}
}

// addMetrics serves /metrics to the holder of any key.
func (s *Server) addMetrics(context.Context) error {
	requests := prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: "countersign_http_request_seconds", Help: "How long requests took, waits included.", Buckets: prometheus.ExponentialBuckets(0.001, 4, 9),
	}, []string{"route", "code"})
	registry := prometheus.NewRegistry()
	registry.MustRegister(s.counters.events, s.counters.verdicts, requests, prometheus.CollectorFunc(s.collect),
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	metrics := promhttp.HandlerFor(registry, promhttp.HandlerOpts{ErrorHandling: promhttp.ContinueOnError})
	s.mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, r *http.Request) {
		switch _, err := rights.Of(s.Gate).Authenticate(r.Context(), strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")); {
		case err == nil:
			metrics.ServeHTTP(w, r)
		case gate.CodeOf(err) != "":
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, err.Error(), http.StatusUnauthorized)
		default:
			http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
		}
	})
	inner := s.http.Handler
	s.http.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		start, answer := time.Now(), &statusWriter{w, http.StatusOK}
		inner.ServeHTTP(answer, r)
		requests.WithLabelValues(r.Pattern, strconv.Itoa(answer.status)).Observe(time.Since(start).Seconds())
	})
	return nil
}

// collect reads the gauges. Those of the database are the same on every node.
func (s *Server) collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	gauge := func(name, help string, labels prometheus.Labels, value int) {
		out <- prometheus.MustNewConstMetric(prometheus.NewDesc("countersign_"+name, help, nil, labels), prometheus.GaugeValue, float64(value))
	}
	gauge("problems", "Things that the inbox's banner reports as broken.", nil, len(s.Problems(ctx)))
	gauge("policy_version", "The version of this node's policy file.", nil, s.Project.Rules().Policy.Version)
	if pause, err := s.Gate.Paused(ctx); err == nil {
		gauge("paused", "1 while all execution is halted.", nil, map[bool]int{true: 1}[pause != nil])
	}
	if counts, err := s.Gate.Counts(ctx, identity.System, gate.Query{}); err == nil {
		for _, place := range []approval.Place{approval.Queue, approval.NeedsPerson, approval.HardStops, approval.Unknowns} {
			gauge("waiting", "Proposals that ask for a person's attention.", prometheus.Labels{"place": string(place)}, counts[place].All)
		}
	}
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
