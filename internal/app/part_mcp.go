package app

import (
	"context"

	"github.com/countersign-project/countersign/internal/mcpgate"
	"github.com/countersign-project/countersign/internal/upstream"
)

// addMCP serves /mcp and keeps the upstreams running. They end after the
// worker, which may be in the middle of a call.
func (s *Server) addMCP(context.Context) error {
	s.upstreams = upstream.NewPool(s.Config.Upstreams, s.Config.Dir, s.Log)
	s.previewer.Upstreams = s.upstreams
	s.mux.Handle("/mcp", mcpgate.New(mcpgate.Options{Gate: s.Gate, Upstreams: s.upstreams, URL: s.URL, Log: s.Log}))
	problems := func(context.Context) []string { return s.upstreams.Problems(s.Project.Rules().Policy) }
	s.problems = append(s.problems, problems)
	s.tasks = append(s.tasks, untilEnd(func(ctx context.Context) {
		s.upstreams.Start()
		if _, err := s.Config.ToolsIn(ctx, s.upstreams); err == nil {
			for _, problem := range problems(ctx) {
				s.Log.Warn("a tool is not offered", "problem", problem)
			}
		}
	}))
	s.last = append(s.last, func(context.Context) error {
		s.upstreams.Close()
		return nil
	})
	return s.Config.CheckTools(s.Project.Rules().Policy)
}
