package store

import "sync"

// Anything watches every change, when it stands in place of a proposal's id.
const Anything = "*"

// changes wakes those who watch a proposal.
type changes struct {
	mu       sync.Mutex
	watchers map[string]map[chan struct{}]struct{}
}

// Watch returns a channel that receives when the proposal may have changed, on
// this node or another. Read the proposal after calling it, or a change in
// between is missed. A wake-up can be lost with a connection, so look now and
// then without one.
func (s *Store) Watch(id string) (wake <-chan struct{}, stop func()) {
	c := &s.changes
	ch := make(chan struct{}, 1)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.watchers == nil {
		c.watchers = map[string]map[chan struct{}]struct{}{}
	}
	if c.watchers[id] == nil {
		c.watchers[id] = map[chan struct{}]struct{}{}
	}
	c.watchers[id][ch] = struct{}{}
	return ch, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if delete(c.watchers[id], ch); len(c.watchers[id]) == 0 {
			delete(c.watchers, id)
		}
	}
}

func (c *changes) publish(ids ...string) {
	if len(ids) == 0 {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.wake(Anything)
	for _, id := range ids {
		c.wake(id)
	}
}

func (c *changes) publishAll() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for id := range c.watchers {
		c.wake(id)
	}
}

func (c *changes) wake(id string) {
	for ch := range c.watchers[id] {
		select {
		case ch <- struct{}{}:
		default:
		}
	}
}
