package app

import (
	"context"
	"os"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/tracing"
)

// openTracing returns the gate's hook, or nil. Variables that cannot work stop no
// server, since they are often set for every program of a machine.
func (a *App) openTracing() func(approval.Move) {
	var err error
	if a.spans, err = tracing.New(a.Config.Tracing, os.Getenv, a.Log); err != nil {
		a.Log.Warn("no spans are exported", "error", err)
	}
	if a.spans == nil {
		return nil
	}
	return a.spans.Record
}

// addTracing sends spans, if a collector is named.
func (s *Server) addTracing(context.Context) error {
	if s.spans == nil {
		return nil
	}
	s.tasks = append(s.tasks, untilEnd(s.spans.Run))
	s.last = append(s.last, untilEnd(s.spans.Flush))
	return nil
}
