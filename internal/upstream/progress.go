package upstream

import (
	"context"
	"slices"
	"sync"
)

// Progress is how far a server says that it has come with a call.
type Progress struct {
	Progress float64 `json:"progress"`
	Total    float64 `json:"total,omitempty"`
	Message  string  `json:"message,omitempty"`
}

type proposalKey struct{}

// ForProposal makes the progress of a call under ctx reach those who Follow that proposal.
func ForProposal(ctx context.Context, id string) context.Context {
	return context.WithValue(ctx, proposalKey{}, id)
}

// backlog is how far a follower may fall behind before reports pass it by.
const backlog = 64

// A board carries progress from the worker's calls to the requests that wait for them. Both maps are by proposal.
type board struct {
	mu        sync.Mutex
	latest    map[string]Progress // of calls in flight
	followers map[string][]chan Progress
}

// Follow returns the progress of a proposal's calls on this node, from the latest
// report on. The caller must have made sure that the proposal is its client's.
func (p *Pool) Follow(id string) (reports <-chan Progress, stop func()) {
	b, own := &p.board, make(chan Progress, backlog)
	b.mu.Lock()
	defer b.mu.Unlock()
	if latest, reported := b.latest[id]; reported {
		own <- latest
	}
	b.followers[id] = append(b.followers[id], own)
	return own, func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		if b.followers[id] = slices.DeleteFunc(b.followers[id], func(c chan Progress) bool { return c == own }); len(b.followers[id]) == 0 {
			delete(b.followers, id)
		}
	}
}

// open returns where the call under ctx reports, until end. That is nil if it runs for no proposal.
func (b *board) open(ctx context.Context) (report func(Progress), end func()) {
	id, _ := ctx.Value(proposalKey{}).(string)
	if id == "" {
		return nil, func() {}
	}
	ended := false
	report = func(now Progress) {
		b.mu.Lock()
		defer b.mu.Unlock()
		if ended {
			return
		}
		b.latest[id] = now
		for _, follower := range b.followers[id] {
			select {
			case follower <- now:
			default:
			}
		}
	}
	return report, func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		ended = true
		delete(b.latest, id)
	}
}
