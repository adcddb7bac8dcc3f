package worker

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/executor"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
)

const shop = `
version: 1
owners: { lead: sam@shop.example }
actions:
  refund:  { tier: review, approver: lead, fields: { charge: {} } }
  receipt: { tier: auto, fields: { charge: {} } }
  close:   { tier: auto, fields: { charge: {} } }
  settle:  { steps: [{ action: refund }, { action: receipt }, { action: close }] }
`

const settle = `{"action": "settle", "args": {"refund": {"charge": "a"}, "receipt": {"charge": "b"}, "close": {"charge": "c"}}}`

// A rig is a gate, and a destination that notes every request.
type rig struct {
	*gatetest.Rig
	t         *testing.T
	agent     gate.Caller
	executors map[string]executor.Executor

	mu    sync.Mutex
	paths []string
	keys  []string
}

// newRig's destination answers its nth request, from 1, with the status that answer returns.
func newRig(t *testing.T, resend bool, answer func(n int, r *http.Request) int, options ...gatetest.Option) *rig {
	options = append(options, gatetest.Executing("refund", "receipt", "close"))
	r := &rig{Rig: gatetest.New(t, map[string]string{"policy.yaml": shop}, options...), t: t, executors: map[string]executor.Executor{}}
	r.agent = r.Agent("bot")
	destination := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		_, _ = io.Copy(io.Discard, req.Body) // or the request's context would not end with its connection
		r.mu.Lock()
		r.paths, r.keys = append(r.paths, req.URL.Path), append(r.keys, req.Header.Get("Idempotency-Key"))
		n := len(r.paths)
		r.mu.Unlock()
		w.WriteHeader(answer(n, req))
		fmt.Fprintf(w, `{"n":%d}`, n)
	}))
	t.Cleanup(destination.Close)
	for _, action := range []string{"refund", "receipt", "close"} {
		r.executors[action] = executor.HTTP{URL: destination.URL + "/" + action + "/{charge}", Resend: resend}
	}
	return r
}

// statuses answers with each in turn, and then with the last.
func statuses(all ...int) func(int, *http.Request) int {
	return func(n int, _ *http.Request) int { return all[min(n, len(all))-1] }
}

func (r *rig) start(o Options) (w *Worker, stop func()) {
	if o.Gate == nil {
		o.Gate = r.Gate
	}
	if o.FirstRetry == 0 {
		o.FirstRetry = time.Millisecond
	}
	o.Executors = r.executors
	w = New(o)
	return w, background(r.t, w.Run)
}

func background(t *testing.T, work func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { work(ctx) })
	stop = func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(stop)
	return stop
}

func (r *rig) approved(json string) *approval.Proposal {
	r.t.Helper()
	return r.Yes(r.Ask(r.agent, json), "sam@shop.example")
}

func refund(charge string) string {
	return `{"action": "refund", "args": {"charge": "` + charge + `"}}`
}

func (r *rig) requests() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.paths)
}

func (r *rig) awaitRequests(n int) {
	r.t.Helper()
	testbed.Eventually(r.t, "a request", func() bool { return len(r.requests()) >= n })
}

// ends waits for p's end, and checks it and how many requests there were by then.
func (r *rig) ends(p *approval.Proposal, status approval.Status, requests int) *approval.Proposal {
	r.t.Helper()
	p = r.Must(r.Wait(r.t.Context(), identity.System, p.ID, time.Minute, func(p *approval.Proposal) bool {
		return !p.Status.Open() && p.Status != approval.Executing
	}))
	if got := r.requests(); p.Status != status || len(got) != requests {
		r.t.Fatalf("it is %s (%s) after %q, want %s after %d requests", p.Status, p.Outcome.Message, got, status, requests)
	}
	return p
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
