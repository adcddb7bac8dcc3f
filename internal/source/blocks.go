package source

import (
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// A block is a header and the rows under it, as far as the next header.
type block struct {
	heading row // its cells are the titles, joined from two rows if the header has two
	header  *record.Header
	key     int
	ranges  []int // the columns that hold the lower end of a range, with the upper end in the next
	rows    []row
}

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
		if err := r.refuseTiers(b, s.rows[at+1:]); err != nil {
			return nil, nil, err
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
		if len(blocks) > 0 && r.compares(blocks[0]) && !r.compares(b) {
			return nil, nil, fmt.Errorf("row %d looks like a header, and has none of the columns %s", b.heading.number, strings.Join(r.Columns, ", "))
		}
		start, titles, figures := at, b.titleNames(), map[int]bool{}
		for ; at < len(s.rows) && !b.isHeader(s.rows[at], titles) && !b.givesUnits(s.rows[at], figures); at++ {
			for _, column := range r.Columns {
				if i := b.header.Index(column); !figures[i] && record.IsFigure(s.rows[at].cell(i)) {
					figures[i] = true
				}
			}
		}
		b.rows, blocks = s.rows[start:at:at], append(blocks, b)
	}
	return blocks, above, nil
}

func (r reading) compares(b *block) bool {
	return slices.ContainsFunc(r.Columns, func(column string) bool { return b.header.Index(column) >= 0 })
}

// givesUnits tells a header with other titles by its units, which stand where figures did.
func (b *block) givesUnits(r row, figures map[int]bool) bool {
	if strings.ContainsAny(r.cell(b.key), "0123456789") || slices.ContainsFunc(r.cells, record.IsFigure) {
		return false
	}
	for i := range figures {
		cell := r.cell(i)
		if isUnitNote(cell[max(0, strings.LastIndexAny(cell, "([")):]) {
			return true
		}
	}
	return false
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

// refuseTiers keeps a table with a column for each tier from being read as if one of them held for every quantity.
func (r reading) refuseTiers(b *block, below []row) error {
	priced := slices.ContainsFunc(r.Columns, func(column string) bool { return r.Implied[column] == record.KindPrice })
	if !priced || record.SheetHeader(b.heading.cells).Index(r.Breaks) >= 0 {
		return nil
	}
	rows := []row{b.heading}
	if len(below) > 0 && (below[0].cell(b.key) == "" || below[0].cell(b.key) == b.heading.cell(b.key)) {
		rows = append(rows, below[0])
	}
	for _, titles := range rows {
		tiers := slices.DeleteFunc(slices.Clone(titles.cells), func(title string) bool { t, is := wording.TierIn(title); return !is || t.Bare })
		if len(tiers) > 1 {
			return fmt.Errorf("row %d has a column for each tier (%.100s): give the source takes: prices, in place of its key and breaks", titles.number, strings.Join(tiers, ", "))
		}
	}
	return nil
}
