package source

import (
	"regexp"
	"slices"
	"strings"
)

const footnoteMarks = "*†‡"

var (
	markAtEnd = regexp.MustCompile(` *\(([*†‡]+)\)$| *([*†‡]+)$`)
	// In a description, a mark may also stand first or follow a word. The star of "10 * 20" is none.
	markInName = regexp.MustCompile(`^([*†‡]+) *|\pL{3}( ?[*†‡]+)(?:,| \pL)|\pL{3}([*†‡]+) `)
)

// cutMark returns a cell without the mark that refers to a footnote, and that mark.
func cutMark(cell string, isName bool) (rest, mark string) {
	if !strings.ContainsAny(cell, footnoteMarks) || isEmphasized(cell) {
		return cell, ""
	}
	if m := markAtEnd.FindStringSubmatch(cell); m != nil {
		return strings.TrimSuffix(cell, m[0]), m[1] + m[2]
	}
	at := markInName.FindStringSubmatchIndex(cell)
	for i := 2; isName && i < len(at); i += 2 {
		if at[i] >= 0 {
			return strings.TrimSpace(cell[:at[i]] + cell[at[i+1]:]), strings.TrimSpace(cell[at[i]:at[i+1]])
		}
	}
	return cell, ""
}

// isEmphasized tells a text such as "*new*".
func isEmphasized(text string) bool {
	inner := strings.Trim(text, footnoteMarks)
	return inner != "" && !strings.HasPrefix(text, inner) && !strings.HasSuffix(text, inner)
}

// withoutMark takes from a cell the mark of one of the sheet's footnotes.
func (s *deskSheet) withoutMark(cell string, isName bool) string {
	if rest, mark := cutMark(cell, isName); s.marks[mark] {
		return rest
	}
	return cell
}

// markOf returns the mark with which a note starts, if some product has it.
func (s *deskSheet) markOf(text string) string {
	text = strings.TrimPrefix(text, "(")
	mark := strings.TrimSuffix(text, strings.TrimLeft(text, footnoteMarks))
	if mark == "" || isEmphasized(text) {
		return ""
	}
	if _, known := s.marks[mark]; !known {
		s.marks[mark] = slices.ContainsFunc(s.sections, func(part *section) bool {
			return slices.ContainsFunc(part.listed, func(r row) bool { return part.marked(&r, mark) })
		})
	}
	if !s.marks[mark] {
		return ""
	}
	return mark
}

// rowHas tells whether a row has a mark in one of its own cells.
func (s *section) rowHas(r *row, mark string) bool {
	name := s.nameColumn()
	for i, cell := range r.cells {
		if _, own := cutMark(cell, i == name); own == mark {
			return true
		}
	}
	return false
}

// marked tells whether a row, or its group's heading, has a mark.
func (s *section) marked(r *row, mark string) bool {
	return s.rowHas(r, mark) || len(s.above) > 0 && len(s.sheet.sections) > 1 && slices.ContainsFunc(s.above[len(s.above)-1].cells, func(cell string) bool {
		_, own := cutMark(cell, false)
		return own == mark
	})
}

// footnotesOn returns the footnotes whose marks a row has.
func (s *section) footnotesOn(r *row) []*statement {
	return slices.DeleteFunc(slices.Clone(s.said.footnotes), func(n *statement) bool { return !s.marked(r, n.mark) })
}

// singledOut returns the counts of the footnotes, such as "* per 100", whose marks some of a section's rows have.
func (s *section) singledOut(bases []basis) (counts []string) {
	for _, b := range bases {
		if b.said.mark != "" && !b.vague && b.Per.Count != "" && slices.ContainsFunc(s.listed, func(r row) bool { return s.rowHas(&r, b.said.mark) }) {
			counts = append(counts, b.Per.Count)
		}
	}
	return counts
}

// nearestFootnotes returns a section's own footnotes, and the sheet's for the other marks.
func nearestFootnotes(near, all []*statement) []*statement {
	own := withMarks(near)
	return append(own, slices.DeleteFunc(slices.Clone(all), func(n *statement) bool {
		return slices.ContainsFunc(own, func(other *statement) bool { return other.mark == n.mark })
	})...)
}

func withMarks(all []*statement) []*statement {
	return slices.DeleteFunc(slices.Clone(all), func(n *statement) bool { return n.mark == "" })
}

func withoutMarks(all []*statement) []*statement {
	return slices.DeleteFunc(slices.Clone(all), func(n *statement) bool { return n.mark != "" })
}
