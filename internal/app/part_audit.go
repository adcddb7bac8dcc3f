package app

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/countersign-project/countersign/internal/ledger"
)

const (
	// sealEvery is about how long an event stays unsealed.
	sealEvery = time.Second
	// sealTimeout bounds one round, which keeps what it has sealed so far.
	sealTimeout = time.Minute
)

// addSealer seals the log as it grows. Closing the gate seals the rest.
func (s *Server) addSealer(context.Context) error {
	log := ledger.Of(s.Gate)
	var problem atomic.Pointer[string]
	s.tasks = append(s.tasks, every(sealEvery, func(ctx context.Context) {
		round, cancel := context.WithTimeout(ctx, sealTimeout)
		defer cancel()
		if err := log.Seal(round); err == nil || ctx.Err() != nil {
			problem.Store(nil)
		} else if text := "The log needs attention: " + err.Error(); problem.Swap(&text) == nil {
			s.Log.Error("sealing the log", "error", err)
		}
	}))
	s.problems = append(s.problems, func(context.Context) []string {
		if text := problem.Load(); text != nil {
			return []string{*text}
		}
		return nil
	})
	return nil
}

// every makes a task that does its work at once, and again after each pause.
func every(pause time.Duration, work func(context.Context)) func(context.Context) error {
	return untilEnd(func(ctx context.Context) {
		for ctx.Err() == nil {
			work(ctx)
			select {
			case <-ctx.Done():
			case <-time.After(pause):
			}
		}
	})
}
