package source

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
)

// The titles under a shared one that make two columns one range.
var (
	lowerEnds = strings.Fields("min minimum from von ab de desde du 最短 最小")
	upperEnds = strings.Fields("max maximum to bis a à hasta au 最长 最大")
)

// continuedBy tells whether the first of the rows under a header is the header's
// second row: it has no key and no figure, or it has only units over figures.
func (b *block) continuedBy(rows []row) bool {
	next := rows[0]
	if next.number != b.heading.number+1 || slices.ContainsFunc(next.cells, record.IsFigure) || b.key < 0 {
		return false
	}
	key, units := next.cell(b.key), 0
	for i, cell := range next.cells {
		if i != b.key && isUnitNote(cell) && len(rows) > 1 && record.IsFigure(rows[1].cell(i)) {
			units++
		}
	}
	if key == "" || key == b.heading.cell(b.key) {
		return filled(next.cells) > 1 || units > 0 || slices.ContainsFunc(next.cells, func(cell string) bool { return strings.HasPrefix(cell, "(") || strings.HasPrefix(cell, "per ") })
	}
	return units > 0 && !strings.ContainsAny(key, "0123456789")
}

func isUnitNote(cell string) bool {
	return record.IsUnit(strings.TrimPrefix(strings.Trim(cell, "()[]"), "in "))
}

func (b *block) takeUnitsAbove(above row) {
	for i, title := range b.heading.cells {
		if title != "" && above.cell(b.key) == "" && isUnitNote(above.cell(i)) {
			b.heading.cells[i] = withNote(title, above.cell(i))
		}
	}
}

// withNote puts a note in a title's brackets, where units are looked for.
func withNote(title, note string) string {
	if note = strings.Trim(note, "()[]"); strings.HasSuffix(title, ")") {
		return strings.TrimSuffix(title, ")") + " " + note + ")"
	}
	return title + " (" + note + ")"
}

// joinTitles makes one title of each column's two. A title with nothing to its
// right stands over the columns there.
func (r reading) joinTitles(b *block, lower row) {
	upper := b.heading
	titles := make([]string, max(len(upper.cells), len(lower.cells)))
	isEnd := func(i int, ends []string) bool { return slices.Contains(ends, record.TitleName(lower.cell(i))) }
	over := ""
	for i := range titles {
		under := lower.cell(i)
		if upper.cell(i) != "" || under == "" {
			over = upper.cell(i)
		}
		shared := over != "" && (upper.cell(i) == "" || lower.cell(i+1) != "" && (upper.cell(i+1) == "" || upper.cell(i+1) == over))
		switch named := r.matches([]string{over}) > 0; {
		case strings.Trim(under, "-–—()") == "", under == over, i == b.key:
			titles[i] = over
		case named && shared && isEnd(i, lowerEnds) && isEnd(i+1, upperEnds):
			titles[i], b.ranges = over, append(b.ranges, i)
		case r.matches([]string{over + " " + under}) > 0 && !named:
			titles[i] = strings.TrimSpace(over + " " + under)
		case over != "" && (isUnitNote(under) || !shared && (named || qualifies(over))):
			titles[i] = withNote(over, under)
		default:
			titles[i] = strings.TrimSpace(over + " " + under)
		}
	}
	b.heading.cells = titles
}

// qualifies tells the title of a column that gives a row its period, its currency or its unit.
func qualifies(title string) bool {
	alone := record.SheetHeader([]string{title})
	return names(title, slices.Concat(fromColumns, untilColumns)) || alone.CurrencyColumn() == 0 || alone.UnitColumns() != nil
}

// joinRanges writes "15 days" and "20 days" as "15-20 days". Only a break may lack its upper end.
func (b *block) joinRanges(r *row, breaks int) {
	for _, i := range b.ranges {
		least, most := r.cell(i), r.cell(i+1)
		switch {
		case least == "", least == most, most == "" && i == breaks:
			continue
		case r.faults[i+1] != "":
			r.fault(i, r.faults[i+1])
		case most == "":
			r.fault(i, "is a range with no upper end")
		}
		if shown, ok := r.rounded[i+1]; ok && (!shown.computed || shown.material()) {
			r.keepRounding(i, shown)
		}
		if unit := strings.TrimLeft(least, "0123456789.,"); strings.HasSuffix(most, unit) {
			least = strings.TrimSuffix(least, unit)
		}
		if r.cells[i] = least + "-" + most; r.isTyped(i) {
			r.typed[i] = r.isTyped(i + 1)
		}
	}
}
