package source

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// maxTitlesDown is how many rows a table with a column for each product may have.
const maxTitlesDown = 60

// A turn says where the cells of a row stand that is a column of its sheet.
type turn struct {
	column int
	lines  []int // by cell
}

// upright gives a row to each product of the tables that have a column for each, and their titles down the side.
func (c *cutter) upright(rows []row) (all []row) {
	done := 0
	for at := 0; at < len(rows); at++ {
		first := c.firstCodeAcross(&rows[at])
		if first < 0 {
			continue
		}
		end := at + 1
		for end < len(rows) && rows[end].number == rows[end-1].number+1 && filled(rows[end].cells) > 1 && labelOf(&rows[end], first) != labelOf(&rows[at], first) {
			end++
		}
		if block := rows[at:end]; len(block) <= maxTitlesDown && c.hasTitlesDown(block, first) {
			all, done = append(append(all, rows[done:at]...), c.turn(block, first)...), end
		}
		at = end - 1
	}
	if all == nil {
		return rows
	}
	return append(all, rows[done:]...)
}

// firstCodeAcross returns where the codes start in a row that has only the title of codes and then codes, or -1.
func (c *cutter) firstCodeAcross(r *row) int {
	title := slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })
	if title < 0 || isCode(r.cells[title]) || filled(r.cells) < 2 {
		return -1
	}
	first := -1
	for i, cell := range slices.Backward(r.cells[title+1:]) {
		if cell == "" {
			continue
		}
		if first = title + 1 + i; !strings.ContainsAny(cell, "0123456789") || len(cell) > maxCode {
			return -1
		}
	}
	if role := c.book.roleOf(r.cells[title]); role != wording.Code && role != wording.Model {
		return -1
	}
	return first
}

// hasTitlesDown tells whether most rows below the codes start with a title or a tier, where an ordinary table has its codes.
func (c *cutter) hasTitlesDown(block []row, first int) bool {
	titles, tiers := 0, 0
	for i := range block[1:] {
		label := labelOf(&block[i+1], first)
		if c.book.roleOf(label) != wording.Unknown && !isCode(label) {
			titles++
		} else if t, ok := wording.TierIn(label); ok && !t.Bare {
			tiers++
		}
	}
	return 2*(titles+tiers) >= len(block) && (titles > 0 || !slices.ContainsFunc(block[0].cells[first:], c.book.leans))
}

func labelOf(r *row, first int) string {
	return strings.Join(strings.Fields(strings.Join(r.cells[:min(first, len(r.cells))], " ")), " ")
}

// turn returns a header, and a row for each column from the first. What is hidden stays so.
func (c *cutter) turn(block []row, first int) []row {
	lines, titles := make([]int, len(block)), make([]string, len(block))
	for i := range block {
		lines[i], titles[i] = block[i].number, labelOf(&block[i], first)
	}
	labels := slices.IndexFunc(block[0].cells, func(cell string) bool { return cell != "" })
	all := []row{{number: lines[0], cells: titles, turned: &turn{labels, lines}}}
	for column := first; column < len(block[0].cells); column++ {
		r := row{number: lines[len(lines)-1], turned: &turn{column, lines}}
		for i := range block {
			if r.takeCell(i, block[i], block[i].covering(column)); block[i].withheld != "" && r.cells[i] != "" {
				r.fault(i, block[i].withheld)
			}
		}
		if slices.Contains(c.hiddenColumns, column) {
			r.withhold(record.Hidden)
		}
		if filled(r.cells) > 0 {
			all = append(all, r)
		}
	}
	return all
}
