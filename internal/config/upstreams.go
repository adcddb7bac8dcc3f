package config

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/upstream"
)

// CheckTools refuses an action whose tool has no upstream, or that could run in two ways.
func (c *Config) CheckTools(pol *policy.Policy) error {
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

// StartUpstreams starts the upstreams with no log. The caller closes the pool.
func (c *Config) StartUpstreams() *upstream.Pool {
	pool := upstream.NewPool(c.Upstreams, c.Dir, slog.New(slog.DiscardHandler))
	pool.Start()
	return pool
}

// ToolsIn lists the tools of a started pool, by upstream.
func (c *Config) ToolsIn(ctx context.Context, pool *upstream.Pool) (map[string][]*upstream.Tool, error) {
	tools := map[string][]*upstream.Tool{}
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(c.Upstreams)) {
		listed, err := pool.List(ctx, name)
		tools[name], errs = listed, append(errs, err)
	}
	return tools, errors.Join(errs...)
}
