package source

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// readHeader takes the row at a position, and the rows of titles above and below it. It returns the position of the last.
func (c *cutter) readHeader(rows []row, at int) int {
	anchor := &header{sheet: c.deskSheet}
	anchor.stack(&rows[at], nil)
	anchor.giveRoles()
	stack := []row{rows[at]}
	for len(stack) <= maxHeaderRows && len(c.notes) > 0 {
		above := &c.notes[len(c.notes)-1]
		titles, rest := c.splitUpper(above, &stack[0], anchor.key)
		if above.number != stack[0].number-1 || filled(titles.cells) == 0 {
			break
		}
		if stack = slices.Insert(stack, 0, titles); filled(rest.cells) > 0 {
			*above = rest
			break
		}
		c.notes = c.notes[:len(c.notes)-1]
	}
	for first := at; at+1 < len(rows) && at-first < maxHeaderRows && rows[at+1].number == rows[at].number+1 && c.isLower(&rows[at+1], &rows[at], anchor.key); at++ {
		stack = append(stack, rows[at+1])
	}
	h := &header{sheet: c.deskSheet, line: stack[0].number}
	for i := range stack {
		var below *row
		if i+1 < len(stack) {
			below = &stack[i+1]
		}
		h.stack(&stack[i], below)
	}
	if len(c.notes) == 0 {
		c.notes = nil
	}
	c.use(h)
	return at
}

// splitUpper parts a row above a header into the titles of its columns, and the rest.
func (c *cutter) splitUpper(r, below *row, key int) (titles, rest row) {
	titles, rest = r.clone(), r.clone()
	tiers := risingAmounts(r.cells)
	if first := slices.IndexFunc(below.cells, func(cell string) bool { return cell != "" }); key < 0 {
		key = first
	} else {
		key = min(key, first+1) // the codes may stand to the right of the prices
	}
	for i, cell := range r.cells {
		labelled := strings.HasSuffix(cell, ":") || i > 0 && strings.HasSuffix(r.cells[i-1], ":")
		isRate := i+1 < len(r.cells) && isPlain(r.cells[i+1]) && r.cells[i+1] != "" && !tiers || isPlain(cell) && !tiers
		under := below.cell(below.covering(i))
		over := under != "" && (c.book.leans(under) || c.book.roleOf(under) == wording.Price || c.book.roleOf(under) == wording.Unknown)
		if i > key && over && len(cell) <= maxTitle && !labelled && !isRate && dateIn(cell) == nil {
			rest.cells[i] = ""
		} else {
			titles.cells[i] = ""
		}
	}
	return titles, rest
}

// isLower tells a row of titles under another.
func (c *cutter) isLower(r, above *row, key int) bool {
	own := r.cell(key)
	if role := c.book.roleOf(own); !mayBeTitles(r) || own != "" && own != above.cell(key) && role != wording.Code && role != wording.Model {
		return false
	}
	if key < 0 && slices.ContainsFunc(r.cells, func(cell string) bool { return isCode(cell) && !c.book.leans(cell) }) {
		return false
	}
	leaning, known, words := 0, 0, 0
	for i, cell := range r.cells {
		switch {
		case cell == "" || r.line(i) != r.number:
		case i != key && c.book.leans(cell) && (i > key || filled(r.cells) > 1) && (filled(r.cells) > 1 || len(cell) < 20):
			leaning++
		case c.book.roleOf(cell) != wording.Unknown:
			known++
		default:
			words++
		}
	}
	return leaning > 0 && (key >= 0 || leaning > words) || known > 1 || own != "" && key >= 0 || key >= 0 && words+known > 1 && len(above.spans) > 0
}

// risingAmounts tells bare tiers, such as 100, 500 and 1000, from prices, which fall or have decimals.
func risingAmounts(cells []string) bool {
	var last *wording.Tier
	rises, falls := 0, 0
	for _, cell := range cells {
		if cell == "" || !strings.ContainsAny(cell[:1], "0123456789") {
			continue
		}
		t, ok := wording.OnlyTier(cell)
		switch {
		case !ok || t.Least == nil || !t.Least.IsInteger():
			return false
		case last == nil:
		case t.Least.GreaterThan(*last.Least):
			rises++
		default:
			falls++
		}
		last = &t
	}
	return rises > falls
}

// isTierRow tells a row that gives the rows below it other tiers, with or without a heading beside them.
func (c *cutter) isTierRow(r *row) bool {
	var cells []string
	marked := 0
	for i, cell := range r.cells {
		if cell == "" || !c.mayBePrice(i) || !strings.ContainsAny(cell, "0123456789") {
			continue
		}
		if isPlain(cell) && strings.Contains(cell, ".") {
			return false
		}
		t, ok := wording.TierIn(cell)
		if cells = append(cells, cell); ok && !t.Bare && mayBeTitles(&row{cells: []string{cell}}) && len(cell) < maxCode {
			marked++
		}
	}
	key := r.cell(c.header.key)
	return c.header.ofProducts() && (marked > 1 || marked == 1 && !isCode(key) && (filled(r.cells) > 1 || onlyTier(cells[0])) && (key == "" || filled(r.cells) == len(cells)+1) ||
		!isCode(key) && (key == "" || filled(r.cells) == len(cells)+1) && risingAmounts(cells))
}

func onlyTier(cell string) bool {
	_, ok := wording.OnlyTier(cell)
	return ok
}

// takeTiers makes a header of the last one's titles and a row's tiers.
func (c *cutter) takeTiers(r *row) {
	h := &header{sheet: c.deskSheet, line: r.number, columns: make([]column, max(len(r.cells), len(c.header.columns)))}
	rest := r.clone()
	for i := range h.columns {
		if i < len(c.header.columns) {
			h.columns[i].titles = slices.Clone(c.header.columns[i].titles)
		}
		if !c.mayBePrice(i) {
			continue
		}
		for n := range h.columns[i].titles {
			title := &h.columns[i].titles[n]
			title.text = wording.WithoutTier(title.text)
		}
		if r.cell(i) != "" && strings.ContainsAny(r.cell(i), "0123456789") {
			title, _ := c.book.reworded(c.value(r, i))
			h.columns[i].titles, rest.cells[i] = append(h.columns[i].titles, title), ""
		}
	}
	if filled(rest.cells) > 0 {
		c.notes = append(c.notes, rest)
	}
	c.use(h)
}

// untangled puts tables that stand side by side under one another. Their cells keep their columns.
func (c *cutter) untangled(rows []row) []row {
	at := slices.IndexFunc(rows[:min(len(rows), headerWithin)], func(r row) bool { return c.hasKeyTitle(&r) })
	if at < 0 {
		return rows
	}
	titles := rows[at].cells
	first := slices.IndexFunc(titles, func(title string) bool { return title != "" })
	starts := []int{0}
	for i := first + 2; i < len(titles); i++ {
		if record.TitleName(titles[i]) == record.TitleName(titles[first]) && !c.book.leans(titles[i]) {
			starts = append(starts, i)
		}
	}
	if len(starts) == 1 || len(starts)*len(rows)*len(titles) > maxCells {
		return rows
	}
	var all []row
	for n, start := range starts {
		end := append(starts[n+1:len(starts):len(starts)], maxColumns)[0]
		for i, r := range rows {
			part := r.clone()
			for column := range part.cells {
				if (column < start || column >= end) && (i >= at || n > 0 || filled(r.cells) > 1) {
					part.cells[column] = ""
				}
			}
			if filled(part.cells) > 0 {
				all = append(all, part)
			}
		}
	}
	return all
}
