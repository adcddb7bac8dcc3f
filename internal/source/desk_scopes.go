package source

import (
	"fmt"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// A basis is a statement of what prices are for, as it bears on one section.
type basis struct {
	wording.Basis
	said    *statement
	near    bool // it is the section's own
	lingers bool // it is that of the section above, under the same header
	vague   bool // it is a footnote's that may not be about prices, as "* packed per 100" is
	// A basis with a scope holds for all the section's rows, or for those whose names have its words.
	all, byName, unmatched bool
}

func basesOf(all []*statement, near bool) (bases []basis) {
	for i, n := range all {
		for _, b := range n.Bases {
			vague := n.mark != "" && b.Scope != nil && !n.OnPrices
			if near && i == 0 && len(n.Bases) == 1 || n.mark != "" { // the heading names its own group, and the mark its rows
				b.Scope = nil
			}
			bases = append(bases, basis{Basis: b, said: n, near: near, vague: vague})
		}
	}
	return bases
}

// lingering returns the basis of the section above that may hold for the next too. A group
// in which some rows are marked as per 100 is not per 100 as a whole, so there it ends.
func lingering(bases []basis, singledOut []string) []basis {
	at := slices.IndexFunc(bases, func(b basis) bool { return (b.near || b.lingers) && b.said.mark == "" && b.Per.Count != "" })
	if at < 0 || slices.Contains(singledOut, bases[at].Per.Count) {
		return nil
	}
	b := bases[at]
	b.near, b.lingers = false, true
	return []basis{b}
}

// headsSeveral tells a heading that stands over more than one of the workbook's groups, for which one answer cannot speak.
func (b *deskBook) headsSeveral(heading *statement) bool {
	sheets, _ := b.holding(policy.PartProducts, policy.PartSpecialPrices) // one that fails is reported when it is read
	groups, name := 0, titleName(heading.written)
	for _, s := range sheets {
		for _, part := range s.sections {
			if slices.ContainsFunc(s.noteTexts(part.above), func(v value) bool { return sameKey(titleName(v.text), name) }) {
				groups++
			}
		}
	}
	return groups > 1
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
