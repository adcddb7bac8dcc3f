package policy

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/proposal"
)

// MaxTargets is how many targets one proposal may name.
const MaxTargets = 1000

// SpellingsOfTarget is how many pieces count as one more target. A telephone number has a dozen spellings at most.
const SpellingsOfTarget = 12

// targetRows holds the targets of each item of the list that the target lies in or, with no list, of the whole.
type targetRows map[*Place]targetSet

// hasPlainTarget reports whether the target, if there is one, is a whole argument.
func (a *Action) hasPlainTarget() bool {
	return len(a.Targets) == 0 || len(a.Targets) == 1 && a.Targets[0].Parent == nil
}

func (a *Action) targetRows(whole *Place, folder string) targetRows {
	if len(a.Targets) == 0 {
		return nil
	}
	places := []*Place{whole}
	if innermost := a.targetItem(); innermost != nil {
		places = whole.Find(innermost)
	}
	rows, spelled := targetRows{}, map[*Place]targetSet{}
	room := joiner{targets: MaxTargets + 1, pieces: (MaxTargets + 1) * SpellingsOfTarget, made: map[string]bool{}}
	joins := len(a.Targets) > 1 && !a.EachTarget
	for _, row := range places {
		parts := make([]targetSet, len(a.Targets))
		for i, f := range a.Targets {
			at := row.Find(f)[0]
			if spelled[at] == nil {
				if spelled[at] = f.targetSetOf(at.Value, folder); joins {
					spelled[at] = spelled[at].asPart()
				}
			}
			parts[i] = spelled[at]
		}
		if rows[row] = parts[0]; joins {
			rows[row] = targetSet{}
			room.join(rows[row], parts, nil)
		} else if len(parts) > 1 {
			rows[row] = gather(parts)
		}
	}
	return rows
}

func (f *Field) targetSetOf(v proposal.Value, folder string) targetSet {
	if f.Allowance == nil {
		return readTargets(v)
	}
	set := targetSet{}
	for _, target := range f.targetsOf(v, folder) {
		set.add(target)
	}
	return set
}

func (rows targetRows) all() targetSet {
	all := targetSet{}
	for _, row := range rows {
		for target, pieces := range row {
			all[target] = append(all[target], pieces...)
		}
	}
	for target := range all {
		all.add(target)
	}
	return all
}

// around returns the item with targets of its own that a place lies in, or nil.
func (rows targetRows) around(at *Place) *Place {
	for ; at.Parent != nil; at = at.Parent {
		if _, ok := rows[at]; ok {
			return at
		}
	}
	return nil
}

func (s targetSet) sortedOr(none string) []string {
	if len(s) == 0 {
		return []string{none}
	}
	return slices.Sorted(maps.Keys(s))
}

// asPart readies one field's targets to be joined with the others'. A long one
// gives way to its digest, since it is repeated for each item of a list.
func (s targetSet) asPart() targetSet {
	short := func(text string) string {
		if len(text) <= 2*sha256.Size {
			return text
		}
		sum := sha256.Sum256([]byte(text))
		return "#" + hex.EncodeToString(sum[:])
	}
	part := targetSet{}
	for _, target := range s.sortedOr("") {
		pieces := make([]string, len(s[target]))
		for i, piece := range s[target] {
			pieces[i] = short(piece)
		}
		part[short(target)] = pieces
	}
	return part
}

// A joiner makes targets of several fields. It stops once it has made more than the gate takes.
type joiner struct {
	targets, pieces int // how many it may still make
	made            map[string]bool
}

// join adds a target for each way of taking one value from each part, after those chosen.
func (j *joiner) join(to targetSet, parts []targetSet, chosen []string) {
	if j.targets == 0 {
		return
	}
	if len(chosen) < len(parts) {
		for _, next := range parts[len(chosen)].sortedOr("") {
			j.join(to, parts, append(chosen, next))
		}
		return
	}
	target := joined(chosen)
	if to[target] = nil; j.made[target] {
		return
	}
	j.made[target], j.targets = true, j.targets-1
	for i, part := range chosen {
		other := slices.Clone(chosen)
		for _, other[i] = range parts[i][part][:min(len(parts[i][part]), j.pieces)] {
			to[target], j.pieces = append(to[target], joined(other)), j.pieces-1
		}
	}
}

// gather returns the targets of all the parts, each by itself.
func gather(parts []targetSet) targetSet {
	all := targetSet{}
	for _, part := range parts {
		for target, pieces := range part {
			all.add(target, pieces...)
		}
	}
	return all
}

// joined keeps the parts apart, whatever they hold. The target of one field is in lower case, so it never reads the same.
func joined(parts []string) string { return "Parts " + string(proposal.Encode(parts)) }
