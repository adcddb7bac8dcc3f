package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/mcpgate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/upstream"
)

// addMCP serves /mcp and keeps the upstreams running. They end after the
// worker, which may be in the middle of a call.
func (s *Server) addMCP(context.Context) error {
	s.upstreams = upstream.NewPool(s.Config.Upstreams, s.Config.Dir, s.Log)
	s.mux.Handle("/mcp", mcpgate.New(mcpgate.Options{Gate: s.Gate, Pinned: s.upstreams.Pinned, URL: s.URL, Log: s.Log}))
	problems := func(context.Context) []string { return s.upstreams.Problems(s.Project.Rules().Policy) }
	s.problems = append(s.problems, problems)
	s.tasks = append(s.tasks, untilEnd(func(ctx context.Context) {
		s.upstreams.Start()
		if _, err := s.Config.toolsIn(ctx, s.upstreams); err == nil {
			for _, problem := range problems(ctx) {
				s.Log.Warn("a tool is not offered", "problem", problem)
			}
		}
	}))
	s.last = append(s.last, func(context.Context) error {
		s.upstreams.Close()
		return nil
	})
	return s.Config.fitTools(s.Project.Rules().Policy)
}

// fitTools refuses an action whose tool has no upstream, or that could run in two ways.
func (c *Config) fitTools(pol *policy.Policy) error {
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(pol.Actions)) {
		switch t := pol.Actions[name].Tool; {
		case t == nil:
		case c.Upstreams[t.Upstream] == nil:
			errs = append(errs, c.problem("upstreams", fmt.Sprintf("there is none named %s, which the action %s needs", t.Upstream, name)))
		case c.Executors[name] != nil:
			errs = append(errs, c.problem("executors."+name, "the policy gives this action a tool; remove one of the two"))
		}
	}
	return errors.Join(errs...)
}

// Tools starts the upstreams, and returns their tools by upstream. It calls none.
func (c *Config) Tools(ctx context.Context) (map[string][]*upstream.Tool, error) {
	if err := c.Require("upstreams"); err != nil {
		return nil, err
	}
	pool := c.startUpstreams()
	defer pool.Close()
	return c.toolsIn(ctx, pool)
}

func (c *Config) startUpstreams() *upstream.Pool {
	pool := upstream.NewPool(c.Upstreams, c.Dir, slog.New(slog.DiscardHandler))
	pool.Start()
	return pool
}

func (c *Config) toolsIn(ctx context.Context, pool *upstream.Pool) (map[string][]*upstream.Tool, error) {
	tools := map[string][]*upstream.Tool{}
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(c.Upstreams)) {
		listed, err := pool.List(ctx, name)
		tools[name], errs = listed, append(errs, err)
	}
	return tools, errors.Join(errs...)
}
