package source

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
)

// A block is a header and the rows under it, as far as the next header.
type block struct {
	heading row // its cells are the titles, joined from two rows if the header has two
	header  *record.Header
	key     int
	ranges  []int // the columns that hold the lower end of a range, with the upper end in the next
	rows    []row
}

// The titles under a shared one that make two columns one range.
var (
	lowerEnds = strings.Fields("min minimum from von ab de desde du 最短 最小")
	upperEnds = strings.Fields("max maximum to bis a à hasta au 最长 最大")
)

// blocksOf splits a sheet at its headers. It also returns the rows above the first.
func (r reading) blocksOf(s *sheet) (blocks []*block, above []row, err error) {
	at := r.findHeader(s.rows)
	above = s.rows[:at]
	for at < len(s.rows) {
		b := &block{heading: s.rows[at]}
		b.heading.cells = slices.Clone(b.heading.cells)
		if b.key = record.SheetHeader(b.heading.cells).Index(r.Key); r.Key == "" {
			b.key = slices.IndexFunc(b.heading.cells, func(title string) bool { return title != "" })
			if len(blocks) > 0 {
				b.key = blocks[0].keyIn(b.heading)
			}
		}
		if at > 0 && s.rows[at-1].number == b.heading.number-1 && len(blocks) == 0 {
			b.takeUnitsAbove(s.rows[at-1])
		}
		if at++; at < len(s.rows) && b.continuedBy(s.rows[at:]) {
			r.joinTitles(b, s.rows[at])
			at++
		} else if len(blocks) > 0 && b.repeats(s.rows, at-1, blocks[len(blocks)-1]) {
			b.heading.cells, b.ranges = blocks[len(blocks)-1].heading.cells, blocks[len(blocks)-1].ranges
		}
		b.header = record.SheetHeader(b.heading.cells)
		if err := r.checkHeader(b.header, b.heading); err != nil {
			return nil, nil, err
		}
		start, titles := at, b.titleNames()
		for at < len(s.rows) && !b.isHeader(s.rows[at], titles) {
			at++
		}
		b.rows, blocks = s.rows[start:at:at], append(blocks, b)
	}
	return blocks, above, nil
}

// keyIn finds this block's key column in a later header, which may have moved it.
func (b *block) keyIn(heading row) int {
	if at := record.SheetHeader(heading.cells).Index(b.heading.cell(b.key)); at >= 0 {
		return at
	}
	return min(b.key, len(heading.cells)-1)
}

// repeats tells a header that is the first row of the last one over again, as at the top of a page.
func (b *block) repeats(rows []row, at int, last *block) bool {
	first, _ := slices.BinarySearchFunc(rows, last.heading.number, func(r row, number int) int { return r.number - number })
	return slices.Equal(rows[at].cells, rows[first].cells)
}

func (b *block) titleNames() map[string]int {
	names := map[string]int{}
	for i, title := range b.heading.cells {
		names[record.TitleName(title)] = i
	}
	delete(names, "")
	return names
}

// isHeader tells a row that repeats titles, whatever units it gives them.
func (b *block) isHeader(r row, titles map[string]int) bool {
	if filled(r.cells) < 2 || slices.Contains(r.typed, true) || slices.ContainsFunc(r.cells, func(cell string) bool { return cell != "" && isPlain(cell) }) {
		return false
	}
	repeated := 0
	for i, cell := range r.cells {
		if len(cell) > 100 {
			return false
		}
		if at, ok := titles[record.TitleName(cell)]; ok {
			if repeated++; repeated > 1 || at == i && strings.ContainsAny(cell, "([") {
				return true
			}
		}
	}
	return false
}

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
		case under == "", under == over, i == b.key:
			titles[i] = over
		case named && shared && isEnd(i, lowerEnds) && isEnd(i+1, upperEnds):
			titles[i], b.ranges = over, append(b.ranges, i)
		case over != "" && (isUnitNote(under) || named && !shared):
			titles[i] = withNote(over, under)
		default:
			titles[i] = strings.TrimSpace(over + " " + under)
		}
	}
	b.heading.cells = titles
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
		if unit := strings.TrimLeft(least, "0123456789.,"); strings.HasSuffix(most, unit) {
			least = strings.TrimSuffix(least, unit)
		}
		if r.cells[i] = least + "-" + most; r.isTyped(i) {
			r.typed[i] = r.isTyped(i + 1)
		}
	}
}
