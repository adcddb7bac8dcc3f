package upstream

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
)

// ErrNotListed is the error about a server that has yet to list its tools.
var ErrNotListed = errors.New("has not answered yet")

// Pool is a project's upstreams.
type Pool struct {
	servers map[string]*server
	stop    context.CancelFunc
	running sync.WaitGroup
	changes atomic.Int64
	board   board
}

// NewPool returns a Pool that does nothing until Start. Commands run in dir.
func NewPool(configs map[string]*Config, dir string, log *slog.Logger) *Pool {
	p := &Pool{servers: map[string]*server{}, board: board{latest: map[string]Progress{}, followers: map[string][]chan Progress{}}}
	for name, c := range configs {
		browsed := make(chan struct{})
		p.servers[name] = &server{
			name: name, dir: dir, config: *c, hide: c.hider(), log: log.With("upstream", name),
			calls: make(chan struct{}, maxCalls), look: make(chan struct{}, 1), tried: make(chan struct{}),
			lookAround: make(chan struct{}, 1), browsed: browsed, markBrowsed: sync.OnceFunc(func() { close(browsed) }), changes: &p.changes,
			state: state{down: fmt.Errorf("the upstream %s is still starting", name)},
		}
	}
	return p
}

// Start starts every upstream, and restarts any that ends, until Close. It does not wait.
func (p *Pool) Start() {
	ctx, stop := context.WithCancel(context.Background())
	p.stop = stop
	for _, s := range p.servers {
		p.running.Go(func() { s.keep(ctx) })
	}
}

// Close ends every upstream, and any call in flight.
func (p *Pool) Close() {
	p.stop()
	p.running.Wait()
}

// find returns an upstream once its first start is over, or ctx is.
func (p *Pool) find(ctx context.Context, name string) (*server, error) {
	s := p.servers[name]
	if s == nil {
		return nil, fmt.Errorf("countersign.yaml has no upstream named %s", name)
	}
	select {
	case <-s.tried:
	case <-ctx.Done():
	}
	return s, nil
}

// List returns the tools of an upstream that is up, by name.
func (p *Pool) List(ctx context.Context, upstream string) ([]*Tool, error) {
	s, err := p.find(ctx, upstream)
	if err != nil {
		return nil, err
	}
	now := s.now()
	return now.tools.sorted(), now.down
}

// Catalog returns an upstream's resources and prompts as they were last listed, once
// the first listing is over, or ctx is. It is empty for an upstream that is not known.
func (p *Pool) Catalog(ctx context.Context, upstream string) Catalog {
	s := p.servers[upstream]
	if s == nil {
		return Catalog{}
	}
	select {
	case <-s.browsed:
	case <-ctx.Done():
	}
	return s.now().catalog
}

// Changes counts the changes to the upstreams' lists.
func (p *Pool) Changes() int64 { return p.changes.Load() }

// Timeout returns how long a call to an upstream may take.
func (p *Pool) Timeout(upstream string) time.Duration {
	if s := p.servers[upstream]; s != nil {
		return s.config.timeout()
	}
	return 0
}

// Pinned returns a tool or a prompt as it was last listed, unless that is not what the policy pins.
func (p *Pool) Pinned(ctx context.Context, t policy.Tool) (*Tool, error) {
	s, err := p.find(ctx, t.Upstream)
	if err != nil {
		return nil, err
	}
	listed := s.now().tools
	switch t.Kind {
	case policy.ResourceTool:
		return anyResource, nil
	case policy.PromptTool:
		listed = p.Catalog(ctx, t.Upstream).prompts
	}
	if listed == nil {
		return nil, fmt.Errorf("the upstream %s %w", t.Upstream, ErrNotListed)
	}
	return listed.pinned(t)
}

// Problems says which upstreams are down, and which of the policy's tools cannot run.
func (p *Pool) Problems(pol *policy.Policy) (problems []string) {
	for _, name := range slices.Sorted(maps.Keys(p.servers)) {
		if err := p.servers[name].now().down; err != nil {
			problems = append(problems, "Some tools cannot run: "+err.Error())
		}
	}
	atOnce, cancel := context.WithCancel(context.Background())
	cancel()
	for _, name := range slices.Sorted(maps.Keys(pol.Actions)) {
		if a := pol.Actions[name]; a.Tool != nil && a.Tier != policy.Never {
			if _, err := p.Pinned(atOnce, *a.Tool); err != nil && !errors.Is(err, ErrNotListed) {
				problems = append(problems, fmt.Sprintf("The action %s cannot run: %v", name, err))
			}
		}
	}
	return problems
}
