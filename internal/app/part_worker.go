package app

import (
	"context"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/executor"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/worker"
)

// addWorker runs what is approved. Later parts may add to the executors.
func (s *Server) addWorker(context.Context) (err error) {
	s.executors, err = s.Config.NewExecutors(s.Project.Rules().Policy)
	w := worker.New(worker.Options{Gate: s.Gate, Executors: s.executors, Tools: executor.MCP{Upstreams: s.upstreams}, Spans: s.spans, MaxRunning: s.Config.MaxRunning, Log: s.Log})
	s.tasks = append(s.tasks, untilEnd(w.Run))
	return err
}

// addReaders reads each desk's mailbox, if the policy says how to reply.
func (s *Server) addReaders(context.Context) error {
	pol := s.Project.Rules().Policy
	if pol.Actions[proposal.Reply] == nil {
		return nil
	}
	desks := s.Config.DesksUnder(pol)
	for name, d := range desks {
		if d.Real() && !s.Config.Account(name, d).Receives() {
			continue
		}
		r := &worker.Reader{
			Gate: s.Gate, Desk: name, Addresses: append([]string{d.From}, d.Aliases...),
			Desks: slices.Collect(maps.Keys(desks)), Mailbox: s.Config.OpenMailbox(name, d), Local: !d.Real(), Log: s.Log,
		}
		s.tasks = append(s.tasks, untilEnd(r.Run))
		s.problems = append(s.problems, func(context.Context) []string { return r.Problems() })
	}
	return nil
}
