package upstream

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"

	"github.com/countersign-project/countersign/internal/policy"
)

// ErrNotListed is the error about a server that has yet to list its tools.
var ErrNotListed = errors.New("has not answered yet")

// Pool is a project's upstreams.
type Pool struct {
	servers map[string]*server
	stop    context.CancelFunc
	running sync.WaitGroup
}

// NewPool returns a Pool that does nothing until Start. Commands run in dir.
func NewPool(configs map[string]*Config, dir string, log *slog.Logger) *Pool {
	p := &Pool{servers: map[string]*server{}}
	for name, c := range configs {
		p.servers[name] = &server{
			name: name, dir: dir, config: *c, hide: c.hider(), log: log.With("upstream", name),
			calls: make(chan struct{}, maxCalls), look: make(chan struct{}, 1), tried: make(chan struct{}),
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

// Pinned returns a tool as it was last listed, unless that is not what the policy pins.
func (p *Pool) Pinned(ctx context.Context, t policy.Tool) (*Tool, error) {
	s, err := p.find(ctx, t.Upstream)
	if err != nil {
		return nil, err
	}
	now := s.now()
	if now.tools == nil {
		return nil, fmt.Errorf("the upstream %s %w", t.Upstream, ErrNotListed)
	}
	return now.tools.pinned(t.Name, t.Pin)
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
