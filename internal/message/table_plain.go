package message

import (
	"strings"
	"unicode"
)

// Each table is one more search through the plain body.
const maxRestoredTables = 16

// restoreTables gives a plain body the tables of the HTML beside it. Mail
// programs flatten a table there, often to one cell on each line and without the
// empty ones. A table is put back only where the plain body has the same characters.
func restoreTables(plain, rich string) string {
	var restored strings.Builder
	for _, rows := range tablesIn(rich) {
		want := strings.Map(withoutLayout, rows)
		at := strings.Index(strings.Map(withoutLayout, plain), want)
		if at < 0 || want == "" {
			continue
		}
		start, end, seen := 0, 0, 0
		for i, r := range plain {
			if withoutLayout(r) < 0 {
				continue
			}
			if seen == at {
				start = i
			}
			size := len(string(r))
			if seen += size; seen == at+len(want) {
				end = i + size
				break
			}
		}
		before := strings.TrimRightFunc(plain[:start], isLayoutInLine)
		after := strings.TrimLeftFunc(plain[end:], isLayoutInLine)
		if (before == "" || strings.HasSuffix(before, "\n")) && (after == "" || after[0] == '\n') {
			restored.WriteString(before + strings.TrimSuffix(rows, "\n"))
			plain = after
		}
	}
	return restored.String() + plain
}

// tablesIn returns the runs of two or more lines that have cells.
func tablesIn(text string) (tables []string) {
	start, end, rows := 0, 0, 0
	for line := range strings.Lines(text + "\n\n") {
		if strings.Contains(line, "\t") {
			rows, end = rows+1, end+len(line)
			continue
		}
		if rows > 1 && len(tables) < maxRestoredTables {
			tables = append(tables, text[start:min(end, len(text))])
		}
		end += len(line)
		start, rows = end, 0
	}
	return tables
}

// Plain text marks bold words with stars, and sometimes cells with bars.
func isLayoutInLine(r rune) bool { return r != '\n' && unicode.IsSpace(r) || r == '*' || r == '|' }

func withoutLayout(r rune) rune {
	if r == '\n' || isLayoutInLine(r) {
		return -1
	}
	return r
}
