package source

import (
	"fmt"
	"slices"

	"github.com/countersign-project/countersign/internal/source/wording"
)

// A basis is a statement of what prices are for, as it bears on one section.
type basis struct {
	wording.Basis
	said    *statement
	near    bool // it is the section's own
	lingers bool // it is that of the section above, under the same header
	// A basis with a scope holds for all the section's rows, or for those whose names have its words.
	all, byName, unmatched bool
}

func basesOf(all []*statement, near bool) (bases []basis) {
	for i, n := range all {
		for _, b := range n.Bases {
			if near && i == 0 && len(n.Bases) == 1 || n.mark != "" { // the heading names its own group, and the mark its rows
				b.Scope = nil
			}
			bases = append(bases, basis{Basis: b, said: n, near: near})
		}
	}
	return bases
}

func lingering(bases []basis) (left []basis) {
	for _, b := range bases {
		if (b.near || b.lingers) && b.said.mark == "" && b.Per.Count != "" && left == nil {
			b.near, b.lingers = false, true
			left = append(left, b)
		}
	}
	return left
}

// matchScopes finds the products that a basis such as "fabric per metre" is about: those
// under a heading with that word or, if no heading has it, those with it in their names.
func matchScopes(sections []*section) {
	headed := func(part *section, b basis) bool {
		return slices.ContainsFunc(part.said.heading, func(n *statement) bool { return n != b.said && wording.Mentions(n.text, b.Scope) })
	}
	type match struct{ byHeading, byName bool }
	matches := map[string]match{}
	for _, part := range sections {
		for i := range part.said.bases {
			b := &part.said.bases[i]
			if b.Scope == nil {
				continue
			}
			id := fmt.Sprint(b.said.at, b.Scope)
			m, known := matches[id]
			if !known {
				m.byHeading = slices.ContainsFunc(sections, func(other *section) bool { return headed(other, *b) })
				// A screwdriver is no screw, so a name alone never makes a price one for a hundred.
				m.byName = !m.byHeading && b.Per.Count == "" && slices.ContainsFunc(sections, func(other *section) bool {
					return slices.ContainsFunc(other.listed, func(r row) bool { return wording.Mentions(r.cell(other.at(wording.Name)), b.Scope) })
				})
				matches[id] = m
			}
			b.all, b.byName, b.unmatched = m.byHeading && headed(part, *b), m.byName, !m.byHeading && !m.byName
		}
	}
}
