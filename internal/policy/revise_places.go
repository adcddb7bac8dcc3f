package policy

import (
	"cmp"
	"slices"

	"github.com/countersign-project/countersign/internal/proposal"
)

// places checks an edit value by value, so that changing one member or item makes
// no other the editor's word. was and is are one place before and after, and one may be nil.
func (r *revision) places(before, after *part, was, is *Place) {
	pairs, moved := pairParts(was, is)
	if at := cmp.Or(was, is); at.Parent != nil {
		e := valueEdit{field: r.p.specAt(before.action, at).Field, old: before.prefix + at.Path, path: after.prefix + cmp.Or(is, was).Path}
		if was != nil {
			e.was, e.had, e.givenAs = fieldAt(before, was), was.Given, e.old
		} else {
			e.old = ""
		}
		if is != nil {
			e.is, e.has = fieldAt(after, is), is.Given
		}
		// What changes inside an object or a list is its part's change, unless only an owner may write the whole.
		e.onlyInside = e.had && e.has && !moved && e.field.Holds() == e.was.Value.Kind() && e.field.Holds() == e.is.Value.Kind() && e.field.Tier < HumanOnly
		r.value(before, e, false)
	}
	for _, pair := range pairs {
		r.places(before, after, pair[0], pair[1])
	}
}

func fieldAt(s *part, at *Place) proposal.Field {
	if at.Parent.Parent == nil {
		return s.fields[at.Key]
	}
	return proposal.Field{Value: at.Value}
}

// pairParts says which part became which, and whether a list's items were added, removed or put in another order.
func pairParts(was, is *Place) (pairs [][2]*Place, moved bool) {
	before, after := cmp.Or(was, &Place{}).Parts, cmp.Or(is, &Place{}).Parts
	f := cmp.Or(was, is).Field
	isList := f != nil && f.Item != nil
	identity := func(at *Place) string {
		if isList {
			return proposal.Form(at.Value)
		}
		return at.Key
	}
	waiting, from := map[string][]*Place{}, make([]*Place, len(after))
	taken := map[*Place]bool{}
	for i, old := range before {
		if id := identity(old); i < len(after) && id == identity(after[i]) {
			from[i], taken[old] = old, true
		} else {
			waiting[id] = append(waiting[id], old)
		}
	}
	for i, now := range after {
		if id := identity(now); from[i] == nil && len(waiting[id]) > 0 {
			from[i], waiting[id] = waiting[id][0], waiting[id][1:]
			taken[from[i]] = true
		}
	}
	left := slices.DeleteFunc(slices.Clone(before), func(old *Place) bool { return taken[old] })
	for i, now := range after {
		if from[i] == nil && isList && len(left) > 0 {
			nearest := mostAlike(left, now)
			from[i] = left[nearest]
			left = slices.Delete(left, nearest, nearest+1)
		}
		pairs, moved = append(pairs, [2]*Place{from[i], now}), moved || from[i] == nil || from[i].Index != i
	}
	for _, old := range left {
		pairs = append(pairs, [2]*Place{old, nil})
	}
	return pairs, isList && (moved || len(left) > 0)
}

// mostAlike returns the position of the item, among the first few, that shares the most members with another.
func mostAlike(items []*Place, other *Place) (nearest int) {
	const compared = 100
	most := 0
	for i, item := range items[:min(len(items), compared)] {
		shared := 0
		for n, part := range item.Parts[:min(len(item.Parts), len(other.Parts))] {
			if part.Given && part.Key == other.Parts[n].Key && part.Value == other.Parts[n].Value {
				shared++
			}
		}
		if shared > most {
			nearest, most = i, shared
		}
	}
	return nearest
}
