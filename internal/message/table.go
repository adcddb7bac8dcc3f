package message

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// Each table around a text is one more pass over it. Deeper ones are read as paragraphs.
	maxTableDepth = 32
	// Merged cells keep their places in this many columns, which bounds the tabs that a span can ask for.
	maxMergedColumns = 64
	// Cells past this many in one page are read as paragraphs, which takes no memory.
	maxTableCells = 200_000
	maxCellLines  = 8
)

// A table notes where its cells stand in a page's text. They are written as
// paragraphs, and joined into rows when the table closes, since only then is
// it known whether the table holds data or lays out a letter.
type table struct {
	rows     []row // those that hold text
	current  row
	number   int   // of the current row
	open     *cell // nil between cells
	heldTill []int // for each column, the last row that a cell from above reaches
	quoted   bool
}

type row struct {
	cells []cell // those that hold text
	width int
}

type cell struct{ column, start, end int }

func (p *page) openTable() {
	if p.breaks = 2; len(p.tables) == maxTableDepth {
		p.tooDeep++
		return
	}
	p.tables = append(p.tables, &table{number: 1, quoted: p.quotes > 0})
}

// closeCell returns the table that is being filled, if there is one.
func (p *page) closeCell() *table {
	if p.endLine(); len(p.tables) == 0 || p.tooDeep > 0 {
		return nil
	}
	t := p.tables[len(p.tables)-1]
	if t.open != nil && t.open.start < len(p.text) {
		t.current.cells = append(t.current.cells, cell{t.open.column, t.open.start, len(p.text)})
	}
	t.open = nil
	return t
}

// openCell starts a cell that spans so many columns and rows.
func (p *page) openCell(columns, rows int) {
	t := p.closeCell()
	if p.cells++; t == nil || p.cells > maxTableCells {
		return
	}
	column := t.current.width
	for column < len(t.heldTill) && t.heldTill[column] >= t.number {
		column++
	}
	t.open = &cell{column: column, start: len(p.text)}
	t.current.width = column + max(1, min(columns, maxMergedColumns-column))
	for ; rows > 1 && column < min(t.current.width, maxMergedColumns); column++ {
		t.heldTill = append(t.heldTill, make([]int, max(0, column+1-len(t.heldTill)))...)
		t.heldTill[column] = t.number + rows - 1
	}
}

// addColumns leaves so many columns empty before the row's next cell.
func (p *page) addColumns(columns int) {
	if len(p.tables) > 0 && p.tooDeep == 0 {
		r := &p.tables[len(p.tables)-1].current
		r.width += max(0, min(columns, maxMergedColumns-r.width))
	}
}

func (p *page) closeRow() *table {
	t := p.closeCell()
	if t == nil || t.current.width == 0 {
		return t
	}
	for t.current.width < len(t.heldTill) && t.heldTill[t.current.width] >= t.number {
		t.current.width++
	}
	if len(t.current.cells) > 0 {
		t.rows = append(t.rows, t.current)
	}
	t.current = row{}
	t.number++
	return t
}

func (p *page) closeTable() {
	t := p.closeRow()
	if p.breaks = 2; t == nil {
		p.tooDeep = max(0, p.tooDeep-1)
		return
	}
	p.tables = p.tables[:len(p.tables)-1]
	sideBySide := 0
	for _, r := range t.rows {
		if len(r.cells) > 1 {
			sideBySide++
		}
	}
	if sideBySide == 0 {
		return
	}
	start := t.rows[0].cells[0].start
	var joined []byte
	done := start
	for _, r := range t.rows {
		inGrid := sideBySide > 1 && len(r.cells) > 1
		if r.hasTextBetweenCells(p.text) || slices.ContainsFunc(r.cells, func(c cell) bool { return keepsItsLines(p.text[c.start:c.end], inGrid) }) {
			continue
		}
		first := r.cells[0].start
		joined = append(joined, p.text[done:first]...)
		if first == start && bytes.HasPrefix(p.text[first:], []byte("\n\n")) {
			joined = append(joined, '\n')
		}
		if first > 0 {
			joined = append(joined, '\n')
		}
		joined, done = t.appendRow(joined, r, p.text), r.cells[len(r.cells)-1].end
	}
	joined = append(joined, p.text[done:]...)
	p.text = append(p.text[:start], joined...)
}

// hasTextBetweenCells reports words that stand in a row and in none of its cells, which joining the cells would lose.
func (r row) hasTextBetweenCells(text []byte) bool {
	for i := 1; i < len(r.cells); i++ {
		if len(bytes.Trim(text[r.cells[i-1].end:r.cells[i].start], "> \t\n")) > 0 {
			return true
		}
	}
	return false
}

func (t *table) appendRow(line []byte, r row, text []byte) []byte {
	if t.quoted {
		line = append(line, "> "...)
	}
	column := 0
	for _, c := range r.cells {
		words := string(text[c.start:c.end])
		if t.quoted {
			words = strings.ReplaceAll("\n"+words, "\n> ", "\n")
		}
		line = append(line, strings.Repeat("\t", c.column-column)...)
		line, column = append(line, cellText(words)...), c.column
	}
	return append(line, strings.Repeat("\t", r.width-1-column)...)
}

// keepsItsLines reports whether a cell holds a letter, a signature or another
// table rather than one value. Only in a grid may a value run over several lines.
func keepsItsLines(text []byte, inGrid bool) bool {
	lines, sentences := 0, 0
	for line := range bytes.Lines(text) {
		if line = bytes.TrimSpace(line); len(line) == 0 {
			continue
		}
		if last, _ := utf8.DecodeLastRune(line); strings.ContainsRune(".?!,:。？！，：", last) {
			sentences++
		}
		if lines++; lines > maxCellLines {
			return true
		}
	}
	return bytes.IndexByte(text, '\t') >= 0 || lines > 1 && !inGrid || lines > 2 && sentences > 1
}

// cellText puts a cell on one line with no tab in it.
func cellText(text string) string { return strings.Join(strings.Fields(oneLine(text)), " ") }
