package tracing

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/proposal"
)

const (
	maxQueued = 4096
	maxBatch  = 512
	sendEvery = time.Second
	// flushFor is how long a collector can hold up a server that is stopping.
	flushFor = 2 * time.Second
)

// An Exporter sends spans in the background. Those that the collector cannot take in time are lost.
type Exporter struct {
	settings
	log     *slog.Logger
	client  *http.Client
	queue   chan span
	full    chan struct{} // a whole batch waits
	dropped atomic.Int64

	// These belong to Run, and then to Flush.
	batch   []span
	failing bool
}

// New returns nil if neither c nor the environment names a collector.
func New(c *Config, getenv func(string) string, log *slog.Logger) (*Exporter, error) {
	s, err := settle(c, getenv)
	if s.url == "" || err != nil {
		return nil, err
	}
	noRedirects := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse } // the headers are secrets
	return &Exporter{
		settings: s, log: log, client: &http.Client{Timeout: s.timeout, CheckRedirect: noRedirects},
		queue: make(chan span, maxQueued), full: make(chan struct{}, 1),
	}, nil
}

// Record queues the span that a committed move ends. It never waits.
func (e *Exporter) Record(m approval.Move) {
	s, ends := spanOf(m, time.Now())
	if !ends {
		return
	}
	select {
	case e.queue <- s:
	default:
		e.dropped.Add(1)
	}
	if len(e.queue) >= maxBatch {
		select {
		case e.full <- struct{}{}:
		default:
		}
	}
}

// RunContext returns the context that an executor passes on. Where no span is
// exported for the run, as when e is nil, that is the agent's own.
func (e *Exporter) RunContext(p *approval.Proposal) proposal.Trace {
	if e == nil || !traceOf(p).Sampled() {
		return p.Revision.Trace
	}
	return traceOf(p).Under(spanID(p, run))
}

// Run sends what is recorded, until ctx ends.
func (e *Exporter) Run(ctx context.Context) {
	tick := time.NewTicker(sendEvery)
	defer tick.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		case <-e.full:
		}
		e.drain(ctx)
	}
}

// Flush sends what is left once Run has returned.
func (e *Exporter) Flush(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, flushFor)
	defer cancel()
	e.drain(ctx)
}

// drain sends batches until one fails or is not full. One that ctx cuts off is kept for Flush.
func (e *Exporter) drain(ctx context.Context) {
	for more := true; more; {
		for len(e.batch) < maxBatch && len(e.queue) > 0 {
			e.batch = append(e.batch, <-e.queue)
		}
		if len(e.batch) == 0 {
			return
		}
		err := e.send(ctx, e.batch)
		if ctx.Err() != nil {
			return
		}
		if err != nil && !e.failing {
			e.log.Warn("spans are lost until the collector takes them again", "error", err)
		} else if err == nil && e.dropped.Load() > 0 {
			e.log.Warn("spans were lost, because the collector did not keep up", "count", e.dropped.Swap(0))
		}
		more = err == nil && len(e.batch) == maxBatch
		e.batch, e.failing = e.batch[:0], err != nil
	}
}

// send's error quotes neither the address nor the answer's body.
func (e *Exporter) send(ctx context.Context, spans []span) error {
	type object = map[string]any
	body := proposal.Encode(object{"resourceSpans": []object{{
		"resource":   object{"attributes": attributes(e.resource)},
		"scopeSpans": []object{{"scope": object{"name": "countersign"}, "spans": spans}},
	}}})
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, e.url, bytes.NewReader(body))
	if err != nil {
		return errors.New("its address is not valid")
	}
	for name, value := range e.headers {
		request.Header.Set(name, value)
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := e.client.Do(request)
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return wrapped.Err
	} else if err != nil {
		return err
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, 4096) // so that the connection can be used again
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("it answered %d", response.StatusCode)
	}
	return nil
}
