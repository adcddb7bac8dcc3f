package mcpgate

import (
	"net/http"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/upstream"
)

// keepAlive is the longest silence on a request that may be answered with a stream. Proxies and clients drop quiet ones.
const keepAlive = 10 * time.Second

// An outlet answers one request: with JSON, or with a stream once there is something to say before the answer.
type outlet struct {
	w         http.ResponseWriter
	streaming bool
}

func (o *outlet) write(text []byte) {
	if !o.streaming {
		o.streaming = true
		o.w.Header().Set("Content-Type", upstream.EventStream)
		o.w.Header().Set("Cache-Control", "no-store")
		o.w.Header().Set("X-Accel-Buffering", "no")
	}
	_, _ = o.w.Write(text) // if the caller has gone, its context ends
	_ = http.NewResponseController(o.w).Flush()
}

func (o *outlet) stillHere() { o.write([]byte(":\n\n")) }

func (o *outlet) event(message []byte) {
	o.write(slices.Concat([]byte("data: "), message, []byte("\n\n")))
}

func (o *outlet) answer(message []byte) {
	if o.streaming {
		o.event(message)
		return
	}
	o.w.Header().Set("Content-Type", "application/json")
	_, _ = o.w.Write(message) // the caller has gone
}

func notification(method string, params any) []byte {
	return proposal.Encode(map[string]any{"jsonrpc": "2.0", "method": method, "params": params})
}

// attend passes on the progress of a proposal that is the caller's own, until stop has returned.
func (v *visit) attend(id string) (stop func()) {
	if v.out == nil {
		return func() {}
	}
	reports, unfollow := v.Upstreams.Follow(id)
	reached := -1.0
	pass := func(now upstream.Progress) {
		if v.progressToken != "" && now.Progress > reached { // it must rise, and a composite's next step starts again
			reached = now.Progress
			v.out.event(notification("notifications/progress", struct {
				Token proposal.Value `json:"progressToken"`
				upstream.Progress
			}{v.progressToken, now}))
		}
	}
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for quiet := time.Tick(keepAlive); ; {
			select {
			case now := <-reports:
				pass(now)
			case <-quiet:
				v.out.stillHere()
			case <-stopping:
				return
			}
		}
	}()
	return func() {
		unfollow()
		close(stopping)
		for <-stopped; len(reports) > 0; {
			pass(<-reports)
		}
	}
}
