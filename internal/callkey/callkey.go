// Package callkey names what a call touches, as the keyed hashes under which its
// guards, tallies and runs are stored.
package callkey

import (
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// MaxTargets is how many targets one proposal may name.
const MaxTargets = policy.MaxTargets

// Keys are what a call touches, as the keys that guards, tallies and runs are stored under.
type Keys struct {
	Prints  []policy.Footprint
	Scope   string
	Lineage *policy.Lineage
	// A stop on an exact key blocks: it is an effect on one target or, where
	// there is no target, one payload. A stop on a near key only asks a person:
	// it is an agent's use of an effect, where one side names no target.
	Exact, Near []Lookup
	// Guards are the keys that the payload guards while it waits, and after a no.
	Guards []string
	// Touches are the keys under which its run is noted.
	Touches []string
	// Formerly gives, by step, what earlier policies took for its targets and this one does not.
	Formerly map[string][]string
	// anyScope lets the card of a call with no scope find the run of one that has a scope.
	anyScope []string
}

// A Lookup is a key to read. If Until is set, what was proposed later is not meant.
type Lookup struct {
	Key   string
	Until time.Time
}

// Hash is a keyed hash of its parts.
type Hash func(parts ...string) string

// ToWrite returns the keys under which a call in that scope stores something.
func (hash Hash) ToWrite(scope string, parts ...string) []string {
	key := hash(parts...)
	if scope == "" {
		return []string{key}
	}
	return []string{hash("in scope", scope, key), hash("in any scope", key)}
}

// ToRead finds what ToWrite stored. What has no scope holds in all, and
// a call with no scope meets what every scope has.
func (hash Hash) ToRead(scope string, until time.Time, parts ...string) []Lookup {
	key := hash(parts...)
	if scope == "" {
		return []Lookup{{key, until}, {hash("in any scope", key), until}}
	}
	return []Lookup{{key, until}, {hash("in scope", scope, key), until}}
}

// Of returns a payload's Keys, or false if it names more than MaxTargets.
func (hash Hash) Of(pol *policy.Policy, lineage *policy.Lineage, payload proposal.Payload, facts policy.Facts, traits approval.Traits) (Keys, bool) {
	b := keyMaker{Keys{Prints: pol.Footprints(payload, facts), Scope: facts.Scope, Lineage: lineage}, hash, pol, facts, traits}
	names, pieceCount := 0, 0
	for _, f := range b.Prints {
		names += len(f.Targets)
		for _, pieces := range f.Pieces {
			names, pieceCount = names+len(pieces)/policy.SpellingsOfTarget, pieceCount+len(pieces)
		}
	}
	if names > MaxTargets || pieceCount >= (MaxTargets+1)*policy.SpellingsOfTarget {
		return Keys{}, false
	}
	for i, step := range pol.Steps(payload) {
		b.addGuards(b.Prints[i], step)
		b.addLookups(b.Prints[i], step)
	}
	slices.Sort(b.Guards)
	b.Guards = slices.Compact(b.Guards)
	return b.Keys, true
}

type keyMaker struct {
	Keys
	hash   Hash
	pol    *policy.Policy
	facts  policy.Facts
	traits approval.Traits
}

func (b *keyMaker) guard(parts ...string) {
	b.Guards = append(b.Guards, b.hash.ToWrite(b.Scope, parts...)...)
}

func (b *keyMaker) addGuards(f policy.Footprint, step proposal.Payload) {
	for _, target := range f.Targets {
		b.guard("target", f.Effect, target)
		for _, piece := range f.Pieces[target] {
			b.guard("piece", f.Effect, piece)
		}
		b.Touches = append(b.Touches, b.hash.ranOn(b.Scope, f.Effect, target))
		if b.Scope != "" && !b.pol.Actions[f.Action].Reversible() {
			b.anyScope = append(b.anyScope, b.hash.ranInAnyScope(f.Effect, target))
		}
	}
	if len(f.Targets) == 0 {
		b.guard("payload", asEffect(step, f.Effect))
		b.Touches = append(b.Touches, b.hash("ran for", b.Scope, f.Effect, b.facts.Agent, b.facts.User()))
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
	for i, effect := range b.Lineage.Effects(f.Effect) {
		b.look(effect, step, f.Targets, f.Pieces)
		if len(f.Targets) > 0 && (i > 0 || hasUntargeted(b.pol, f.Effect)) {
			b.lookNear(effect, "untargeted")
		}
	}
	for _, former := range b.Lineage.Formers(f.Action) {
		before := b.Lineage.AsBefore(former, step)
		targets, pieces := former.TargetsOf(before)
		b.look(b.Lineage.EffectOf(former), before, targets, pieces)
		for _, target := range targets[:min(len(targets), MaxTargets)] {
			if _, still := slices.BinarySearch(f.Targets, target); still || slices.Contains(b.Formerly[f.Step], target) {
				continue
			}
			if b.Formerly == nil {
				b.Formerly = map[string][]string{}
			}
			b.Formerly[f.Step] = append(b.Formerly[f.Step], target)
		}
	}
}

func (b *keyMaker) look(effect policy.Name, step proposal.Payload, targets []string, pieces map[string][]string) {
	exact := func(parts ...string) { b.Exact = append(b.Exact, b.hash.ToRead(b.Scope, effect.Until, parts...)...) }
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
		b.Near = append(b.Near, b.hash.ToRead(b.Scope, effect.Until, kind, effect.Name, b.facts.Agent)...)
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
