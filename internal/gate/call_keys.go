package gate

import (
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/store"
)

// MaxTargets is how many targets one proposal may name.
const MaxTargets = 1000

// callKeys are what a call touches, as the keys that guards, tallies and runs are stored under.
type callKeys struct {
	prints  []policy.Footprint
	scope   string
	lineage *policy.Lineage
	// A stop on an exact key blocks: it is an effect on one target or, where
	// there is no target, one payload. A stop on a near key only asks a person:
	// it is an agent's use of an effect, where one side names no target.
	exact, near []lookup
	// guards are the keys that the payload guards while it waits, and after a no.
	guards []string
	// touches are the keys under which its run is noted.
	touches []string
}

// A lookup is a key to read. If until is set, what was proposed later is not meant.
type lookup struct {
	key   string
	until time.Time
}

// keysToWrite returns the keys under which a call in that scope stores something.
func (g *Gate) keysToWrite(scope string, parts ...string) []string {
	key := g.key(parts...)
	if scope == "" {
		return []string{key}
	}
	return []string{g.key("in scope", scope, key), g.key("in any scope", key)}
}

// keysToRead finds what keysToWrite stored. What has no scope holds in all, and
// a call with no scope meets what every scope has.
func (g *Gate) keysToRead(scope string, until time.Time, parts ...string) []lookup {
	key := g.key(parts...)
	if scope == "" {
		return []lookup{{key, until}, {g.key("in any scope", key), until}}
	}
	return []lookup{{key, until}, {g.key("in scope", scope, key), until}}
}

func (g *Gate) keysOf(q store.Queries, pol *policy.Policy, payload proposal.Payload, facts policy.Facts, traits approval.Traits) (callKeys, error) {
	lineage, err := g.policies.Lineage(q, pol)
	if err != nil {
		return callKeys{}, err
	}
	b := keyMaker{callKeys{prints: pol.Footprints(payload, facts), scope: facts.Scope, lineage: lineage}, g, pol, facts, traits}
	names := 0
	for _, f := range b.prints {
		names += len(f.Targets)
		for _, pieces := range f.Pieces {
			names += len(pieces) / 12 // a telephone number has a dozen spellings at most
		}
	}
	if names > MaxTargets {
		return callKeys{}, Refuse(Invalid, "too_many_targets", "A proposal may name at most %d targets.", MaxTargets)
	}
	for i, step := range pol.Steps(payload) {
		b.addGuards(b.prints[i], step)
		b.addLookups(b.prints[i], step)
	}
	b.guards = union(b.guards, nil)
	return b.callKeys, nil
}

type keyMaker struct {
	callKeys
	g      *Gate
	pol    *policy.Policy
	facts  policy.Facts
	traits approval.Traits
}

func (b *keyMaker) guard(parts ...string) {
	b.guards = append(b.guards, b.g.keysToWrite(b.scope, parts...)...)
}

func (b *keyMaker) addGuards(f policy.Footprint, step proposal.Payload) {
	for _, target := range f.Targets {
		b.guard("target", f.Effect, target)
		for _, piece := range f.Pieces[target] {
			b.guard("piece", f.Effect, piece)
		}
		b.touches = append(b.touches, b.g.key("ran on", b.scope, f.Effect, target))
	}
	if len(f.Targets) == 0 {
		b.guard("payload", asEffect(step, f.Effect))
		b.touches = append(b.touches, b.g.key("ran for", b.scope, f.Effect, b.facts.Agent, b.facts.User()))
	}
	switch {
	case b.traits.NoNearStops:
	case len(f.Targets) == 0:
		b.guard("untargeted", f.Effect, b.facts.Agent)
	case hasUntargeted(b.pol, f.Effect):
		b.guard("targeted", f.Effect, b.facts.Agent)
	}
}

// addLookups reads a step as the policy has it now, and as each earlier one had it.
func (b *keyMaker) addLookups(f policy.Footprint, step proposal.Payload) {
	for i, effect := range b.lineage.Effects(f.Effect) {
		b.look(effect, step, f.Targets, f.Pieces)
		if len(f.Targets) > 0 && (i > 0 || hasUntargeted(b.pol, f.Effect)) {
			b.lookNear(effect, "untargeted")
		}
	}
	for _, former := range b.lineage.Formers(f.Action) {
		before := b.lineage.AsBefore(former, step)
		targets, pieces := former.TargetsOf(before)
		b.look(b.lineage.EffectOf(former), before, targets, pieces)
	}
}

func (b *keyMaker) look(effect policy.Name, step proposal.Payload, targets []string, pieces map[string][]string) {
	exact := func(parts ...string) { b.exact = append(b.exact, b.g.keysToRead(b.scope, effect.Until, parts...)...) }
	for _, target := range targets {
		exact("target", effect.Name, target)
		exact("piece", effect.Name, target)
		for _, piece := range pieces[target] {
			exact("target", effect.Name, piece)
		}
	}
	if len(targets) == 0 {
		exact("payload", asEffect(step, effect.Name))
		b.lookNear(effect, "untargeted")
		b.lookNear(effect, "targeted")
	}
}

func (b *keyMaker) lookNear(effect policy.Name, kind string) {
	if !b.traits.NoNearStops {
		b.near = append(b.near, b.g.keysToRead(b.scope, effect.Until, kind, effect.Name, b.facts.Agent)...)
	}
}

// asEffect spells a step so that a sibling with the same values is the same.
func asEffect(step proposal.Payload, effect string) string {
	step.Action = effect
	return string(proposal.Canonical(step))
}

func hasUntargeted(pol *policy.Policy, effect string) bool {
	for _, a := range pol.Actions {
		if a.Effect == effect && a.Target == "" && len(a.Steps) == 0 {
			return true
		}
	}
	return false
}

func union(a, b []string) []string {
	all := slices.Concat(a, b)
	slices.Sort(all)
	return slices.Compact(all)
}
