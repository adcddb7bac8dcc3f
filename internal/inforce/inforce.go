// Package inforce knows which policy is in force on the nodes that share a
// database, and which were before it.
package inforce

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/source"
	"github.com/countersign-project/countersign/internal/store"
)

// Tracker is one node's view. It is safe for concurrent use.
type Tracker struct {
	store   *store.Store
	project *source.Project
	state   string
	log     *slog.Logger

	offered  atomic.Pointer[policy.Policy]
	offering sync.Mutex
	newest   atomic.Pointer[policy.Policy] // the last one loaded from another node
	last     atomic.Pointer[policy.Policy] // the last one found in force on a shared database

	traced atomic.Pointer[traced]
	since  atomic.Int64 // when the policy in force came into force, as last read
	loaded sync.Map     // earlier policies, by digest
}

// New returns the Tracker of a node with that project and folder of state, which may be "".
func New(s *store.Store, project *source.Project, state string, log *slog.Logger) *Tracker {
	return &Tracker{store: s, project: project, state: state, log: log}
}

// Rules returns the policy in force and its records. Among several nodes the
// database says which that is, so that all decide alike whatever their files.
func (t *Tracker) Rules(ctx context.Context) (*source.Rules, error) {
	if !t.store.Shared() {
		return t.project.Rules(), nil
	}
	rules, err := t.agreed(t.store.Read(ctx))
	if err == nil {
		t.last.Store(rules.Policy)
	}
	return rules, err
}

// Last returns the policy that was in force when Rules was last asked. It needs no query.
func (t *Tracker) Last() *policy.Policy {
	return cmp.Or(t.last.Load(), t.project.Rules().Policy)
}

func (t *Tracker) agreed(q store.Queries) (*source.Rules, error) {
	own := t.project.Rules()
	// Read first: an offer that ends in between must not hide what it put in force.
	offered := t.offered.Load() == own.Policy
	term, err := q.InForce()
	if t.since.Swap(term.Since.UnixMicro()) != term.Since.UnixMicro() { // another node may have had a policy in between
		t.traced.Store(nil)
	}
	inForce := term.Digest
	if err != nil || inForce == own.Policy.Digest || inForce == "" {
		return own, err
	}
	if !offered {
		if takes, err := t.takesOver(q, own.Policy, inForce); takes || err != nil {
			return own, err
		}
	}
	pol := t.newest.Load()
	if pol == nil || pol.Digest != inForce {
		stored, err := q.Policy(inForce)
		if err != nil {
			return nil, fmt.Errorf("reading the policy in force: %w", err)
		}
		if pol, err = load.Policy(own.Policy.File, []byte(stored.Text)); err != nil {
			return nil, fmt.Errorf("another node has adopted policy version %d, which this one cannot read: %w", stored.Version, err)
		}
		t.newest.Store(pol)
	}
	return t.project.Under(pol), nil
}
