package desk

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

// A Fall is a desk's drop from the rung auto that its policy did not ask for.
type Fall struct {
	At  time.Time `json:"at"`
	Why string    `json:"why"`
	// Cause is the same on all the nodes that see this fall.
	Cause string `json:"cause"`
}

// A footing is what the nodes last noted of a desk. With neither member, it has not reached auto.
type footing struct {
	AtAuto bool  `json:"at_auto,omitempty"`
	Fall   *Fall `json:"fall,omitempty"`
}

const footings store.Table[footing] = "footing"

// LastingFall returns the fall from which a desk has not recovered, or nil.
func LastingFall(ctx context.Context, g *gate.Gate, name string) (*Fall, error) {
	noted, _, err := footings.Get(g.Store().Read(ctx), name)
	return noted.Fall, err
}

// Falls logs each fall once, whatever the number of nodes and restarts. A node writes only when
// its own view changes, so two nodes with different models do not take turns to overrule each other.
type Falls struct {
	o Options
	// seen is how each desk stood at the last look, and noted how it stood when this node last wrote.
	seen, noted map[string]sighting
}

type sighting struct{ atAuto, held bool }

// NewFalls returns a node's watch over the desks. It is for one goroutine.
func NewFalls(o Options) *Falls {
	return &Falls{o: o, seen: map[string]sighting{}, noted: map[string]sighting{}}
}

// Run looks every second until ctx ends.
func (f *Falls) Run(ctx context.Context) {
	for failing := false; ; {
		err := f.Look(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			f.o.Log.Error("cannot tell whether a desk has fallen back from auto", "cause", err)
		}
		failing = err != nil
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
	}
}

// Look notes each change that has lasted since the look before, so a file that is just being saved is no fall.
func (f *Falls) Look(ctx context.Context) (failures error) {
	for name, box := range f.o.Mailboxes {
		if box.Real {
			failures = errors.Join(failures, f.lookAt(ctx, name))
		}
	}
	return failures
}

func (f *Falls) lookAt(ctx context.Context, name string) error {
	s, err := f.o.Standing(ctx, name)
	if err != nil {
		return err
	}
	now := sighting{s.AtAuto(), s.Held != ""}
	before, looked := f.seen[name]
	noted, wrote := f.noted[name]
	if f.seen[name] = now; !looked || before != now || wrote && noted == now {
		return nil
	}
	err = f.o.Gate.Do(ctx, identity.System, func(tx *gate.Tx) error { return f.note(tx, name, s, noted.atAuto) })
	if err == nil {
		f.noted[name] = now
	}
	return err
}

// note stores a standing. witnessed says that this node had the desk at auto until now.
func (f *Falls) note(tx *gate.Tx, name string, s Standing, witnessed bool) error {
	if err := tx.Store.Lock("footing " + name); err != nil {
		return err
	}
	if !s.Fallen {
		return footings.Put(tx.Store, name, footing{AtAuto: s.AtAuto()})
	}
	fall := Fall{At: tx.Now, Why: s.Held, Cause: fmt.Sprint(tx.Policy.Digest, " ", s.Held)}
	old, _, err := footings.Get(tx.Store.Queries, name)
	if err != nil || old.Fall != nil && (!witnessed || old.Fall.Cause == fall.Cause) {
		return err
	}
	if err := footings.Put(tx.Store, name, footing{Fall: &fall}); err != nil {
		return err
	}
	return tx.LogTerms(audit.FellBack, name, fall)
}
