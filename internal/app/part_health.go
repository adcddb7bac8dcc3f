package app

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/countersign-project/countersign/internal/upkeep"
)

// addHealth answers probes. A broken mailbox or model leaves a node ready:
// taking it out of service would only keep people from the inbox.
func (s *Server) addHealth(context.Context) error {
	s.mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	s.mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
		defer cancel()
		if why := upkeep.Of(s.Gate).Unusable(ctx); why != "" {
			http.Error(w, why, http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return nil
}
