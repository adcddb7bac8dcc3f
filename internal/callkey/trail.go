package callkey

import (
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

func (hash Hash) ranOn(scope, effect, target string) string {
	return hash("ran on", scope, effect, target)
}

func (hash Hash) ranInAnyScope(effect, target string) string {
	return hash("ran in any scope", effect, target)
}

// Noted returns every key under which the call's run is stored.
func (k Keys) Noted() []string { return append(slices.Clip(k.Touches), k.anyScope...) }

// Trail returns the keys under which other proposals on a payload's targets have
// left a guard or a run, in every scope that the payload meets. No decision reads it.
func (hash Hash) Trail(pol *policy.Policy, lineage *policy.Lineage, payload proposal.Payload, facts policy.Facts) []Lookup {
	b := keyMaker{Keys{Scope: facts.Scope, Lineage: lineage}, hash, pol, facts, approval.Traits{NoNearStops: true}}
	steps := pol.Steps(payload)
	for i, f := range pol.Footprints(payload, facts) {
		b.addLookups(f, steps[i])
		for _, effect := range effectsOnTarget(pol, f) {
			for _, name := range lineage.Effects(effect) {
				if effect != f.Effect {
					b.look(name, steps[i], f.Targets, f.Pieces)
				}
				b.lookForRuns(name, f.Targets)
			}
		}
	}
	return b.Exact
}

func (b *keyMaker) lookForRuns(effect policy.Name, targets []string) {
	for _, target := range targets {
		scoped := b.hash.ranInAnyScope(effect.Name, target)
		if b.Scope != "" {
			scoped = b.hash.ranOn(b.Scope, effect.Name, target)
		}
		b.Exact = append(b.Exact, Lookup{b.hash.ranOn("", effect.Name, target), effect.Until}, Lookup{scoped, effect.Until})
	}
}

// effectsOnTarget returns a step's own effect, and those of the actions that cannot be
// undone and aim at the same kind of thing. Order 42 has nothing to do with user 42.
func effectsOnTarget(pol *policy.Policy, f policy.Footprint) []string {
	own := pol.Actions[f.Action]
	if len(f.Targets) == 0 {
		return nil
	}
	effects := []string{f.Effect}
	for _, other := range pol.Actions {
		if !other.Reversible() && sameKindOfTarget(own, other) {
			effects = append(effects, other.Effect)
		}
	}
	slices.Sort(effects)
	return slices.Compact(effects)
}

// sameKindOfTarget reports whether two targets have one name, or are keys of one table.
func sameKindOfTarget(a, b *policy.Action) bool {
	name, table := kindOfTarget(a)
	otherName, otherTable := kindOfTarget(b)
	return name != "" && name == otherName || table != "" && table == otherTable
}

func kindOfTarget(a *policy.Action) (name, table string) {
	switch {
	case a == nil:
		return "", ""
	case a.Name == proposal.Reply:
		return "to", ""
	}
	if field := a.Field(a.Target); field != nil && field.By == field.Name {
		table = field.Source
	}
	return a.Target, table
}
