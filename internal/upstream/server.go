package upstream

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// lookEvery is how soon a server that hangs, or changes a tool without saying so, is noticed.
	lookEvery    = 10 * time.Second
	lookAgain    = time.Second // after a list that failed
	firstRestart = 100 * time.Millisecond
	lastRestart  = 15 * time.Second
)

// A server is one upstream, kept running.
type server struct {
	name, dir string
	config    Config
	hide      *strings.Replacer
	log       *slog.Logger

	calls chan struct{} // holds one item for each call in flight
	look  chan struct{}
	tried chan struct{} // closed once the first start has worked or failed
	// doubts counts the reasons to think that the tools have changed.
	doubts atomic.Int64

	lookAround  chan struct{} // as look, for the catalog
	browsed     chan struct{} // as tried, for the catalog
	markBrowsed func()
	changes     *atomic.Int64 // the pool's

	mu sync.Mutex
	state
}

type state struct {
	session *session // nil while it is down
	down    error
	tools   tools // the last list, which outlives a session
	// settled is the count of doubts when that list was asked for.
	settled int64
	catalog Catalog
}

func (s *server) now() state {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

// doubt has the tools listed again, which also shows whether the server lives.
func (s *server) doubt() {
	s.doubts.Add(1)
	nudge(s.look)
}

func (s *server) doubtCatalog() { nudge(s.lookAround) }

func nudge(waiting chan<- struct{}) {
	select {
	case waiting <- struct{}{}:
	default:
	}
}

// keep runs the server until ctx ends.
func (s *server) keep(ctx context.Context) {
	tried := sync.OnceFunc(func() { close(s.tried) })
	for wait := firstRestart; ; wait = min(2*wait, lastRestart) {
		began := time.Now()
		err := s.live(ctx, tried)
		down := fmt.Errorf("the upstream %s is down: %.1000s", s.name, s.hide.Replace(err.Error()))
		s.mu.Lock()
		s.session, s.down = nil, down
		s.mu.Unlock()
		s.markBrowsed()
		if tried(); ctx.Err() != nil {
			return
		}
		if time.Since(began) > lastRestart {
			wait = firstRestart
		}
		s.log.Error("an upstream is down", "error", down, "next_try", wait)
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
	}
}

// live is one session, from its start to the cause of its end.
func (s *server) live(ctx context.Context, up func()) error {
	starting, cancel := context.WithTimeout(ctx, s.config.timeout())
	defer cancel()
	n, err := s.open(starting)
	if err != nil {
		return err
	}
	var browsing sync.WaitGroup
	defer browsing.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	for first := true; ; first = false {
		wait := lookEvery
		switch all, err := s.list(ctx, n); {
		case err != nil && n.inUse.TryLock():
			return n.close(err)
		case err != nil: // the calls in flight may yet be answered, and no other starts until a list has come
			s.doubts.Add(1)
			wait = lookAgain
		case first:
			s.log.Info("an upstream is up", "tools", len(all))
			browsing.Go(func() { s.browse(ctx, n) })
			up()
		}
		select {
		case <-ctx.Done():
			return n.close(ctx.Err())
		case <-n.ended:
			return n.close(errors.New("the connection was lost"))
		case <-s.look:
		case <-time.After(wait):
		}
	}
}

// list asks a session for its tools, and makes both the server's own.
func (s *server) list(ctx context.Context, n *session) (tools, error) {
	ctx, cancel := context.WithTimeout(ctx, s.config.timeout())
	defer cancel()
	doubts := s.doubts.Load()
	all, err := n.list(ctx, s.now().tools)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for name, old := range s.tools {
		if all[name] != old {
			s.log.Warn("an upstream has changed or removed a tool", "tool", name)
		}
	}
	if s.tools == nil || !maps.Equal(s.tools, all) {
		s.changes.Add(1)
	}
	s.state = state{session: n, tools: all, settled: doubts, catalog: s.catalog}
	return all, nil
}
