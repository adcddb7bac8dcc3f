package inbox

import (
	"net/http"
	"time"
)

const (
	// A page looks again at most this often, however busy the gate is.
	refreshAtMost = time.Second
	// It looks again this often anyway, since deadlines and faults come with no commit.
	refreshAtLeast = 20 * time.Second
	// A stream ends after this long. The browser opens another, and its sign-in is checked again.
	streamFor = 5 * time.Minute
)

// refreshing reports whether the script of an open page is asking for it again.
func (v *visit) refreshing() bool { return v.r.Header.Get("Countersign-Refresh") != "" }

// streamChanges tells an open page when to look again. It says nothing else.
func (in *Inbox) streamChanges(v *visit) error {
	changed, stop := in.Gate.Changes()
	defer stop()
	v.w.Header().Set("Content-Type", "text/event-stream")
	v.w.Header().Set("X-Accel-Buffering", "no")
	for end := time.Now().Add(streamFor); v.r.Method == http.MethodGet && time.Now().Before(end); {
		_, _ = v.w.Write([]byte("data: look\n\n")) // a browser that has gone ends the context
		_ = http.NewResponseController(v.w).Flush()
		soonest := time.After(refreshAtMost)
		select {
		case <-v.ctx().Done():
		case <-changed:
		case <-time.After(refreshAtLeast):
		}
		select {
		case <-v.ctx().Done():
			return nil
		case <-soonest:
		}
	}
	return nil
}
