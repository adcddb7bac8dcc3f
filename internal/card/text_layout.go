package card

import (
	"strings"
	"unicode/utf8"
)

// diff writes each line after its sign.
func (t *text) diff(indent string, lines []Run) {
	for _, line := range lines {
		t.block(indent + line.Change.Sign() + " " + line.Text)
	}
}

// layout writes entries under their names. A text of several lines has "> " before each, so that none can pass for an entry.
func (t *text) layout(indent string, l Layout) {
	for line := range strings.Lines(l.Text) {
		t.block(indent + "> " + line)
	}
	t.diff(indent, l.Diff)
	if l.Rows != nil {
		t.table(indent, append([][]string{l.Columns}, l.Rows...))
	}
	for _, entry := range l.Entries {
		if entry.Text != "" && !strings.Contains(entry.Text, "\n") {
			t.block(indent + entry.Name + ": " + entry.Text)
		} else {
			t.block(indent + entry.Name + ":")
			t.layout(indent+"  ", entry)
		}
	}
}

func (t *text) table(indent string, rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = min(max(widths[i], utf8.RuneCountInString(cell)), longestCell)
		}
	}
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = cell + strings.Repeat(" ", max(widths[i]-utf8.RuneCountInString(cell), 0))
		}
		t.block(indent + strings.Join(cells, " | "))
	}
}

func (t *text) preview(p Preview) {
	t.line("\n" + p.Title + ":")
	if p.Warning != "" {
		t.line("  ! " + p.Warning)
	}
	if p.Sentence != "" {
		t.line("  " + p.Sentence)
	}
	if p.Layout != nil {
		t.layout("", *p.Layout)
	}
}
