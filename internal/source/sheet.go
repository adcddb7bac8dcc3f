package source

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

// headerWithin is how many rows that are not empty may come before the records.
const headerWithin = 30

var errTooManyCells = fmt.Errorf("there are more than %d cells", maxCells)

// sheet is the rows of a CSV file or a worksheet that are not empty.
type sheet struct {
	rows          []row
	name          string // in a workbook
	separator     byte   // 0 in a workbook
	unfinished    bool   // a text whose last line has no end
	hiddenColumns []int
}

func (s *sheet) add(r row) error {
	for i, cell := range r.cells {
		r.cells[i] = clean(cell)
	}
	if filled(r.cells) == 0 {
		return nil
	}
	return s.keep(r)
}

func (s *sheet) keep(r row) error {
	switch {
	case len(r.cells) > maxColumns && filled(r.cells[maxColumns:]) > 0:
		return fmt.Errorf("row %d has more than %d columns", r.number, maxColumns)
	case len(s.rows) > maxRows:
		return fmt.Errorf("there are more than %d rows", maxRows)
	}
	r.cells = r.cells[:min(len(r.cells), maxColumns)]
	s.rows = append(s.rows, r)
	return nil
}

// clean removes what a cell's reader does not see, and the ="007" with which
// exports keep leading zeros.
func clean(cell string) string {
	if len(cell) > 2 && strings.HasPrefix(cell, `="`) && strings.HasSuffix(cell, `"`) {
		cell = cell[2 : len(cell)-1]
	}
	return norm.NFC.String(strings.TrimFunc(cell, func(r rune) bool {
		return unicode.IsSpace(r) || r == '\u200b' || r == '\u200e' || r == '\u200f' || r == '\ufeff'
	}))
}

func filled(cells []string) (n int) {
	for _, cell := range cells {
		if cell != "" {
			n++
		}
	}
	return n
}

// place names a cell for both a text editor and a spreadsheet.
func place(r row, titles []string, column int) string {
	return fmt.Sprintf("row %d, column %.80q (cell %s)", r.number, titles[column], record.CellName(column, r.number))
}

// findHeader returns the position of the row that has the most of the policy's
// columns. If none has any, it is the first that looks like a header.
func (r reading) findHeader(rows []row) int {
	rows = rows[:min(len(rows), headerWithin)]
	widest := 0
	for _, row := range rows {
		widest = max(widest, filled(row.cells))
	}
	best, most := -1, 0
	for i, row := range rows {
		if n := r.matches(row.cells); n > most && filled(row.cells) >= min(2, widest) {
			best, most = i, n
		}
	}
	for i := 0; best < 0 && i < len(rows); i++ {
		n := filled(rows[i].cells)
		apart := i+1 < len(rows) && rows[i+1].number > rows[i].number+1
		if (n == widest || 2*n > widest && !apart) && !slices.ContainsFunc(rows[i].cells, looksLikeData) {
			best = i
		}
	}
	return max(best, 0)
}

// looksLikeData also holds for a label such as "Exported by:".
func looksLikeData(cell string) bool {
	return cell != "" && (strings.Trim(cell, "0123456789.,:/- ") == "" && strings.ContainsAny(cell, ".,:/-") || strings.HasSuffix(cell, ":"))
}

// matches counts the policy's columns among titles.
func (r reading) matches(titles []string) (n int) {
	header := record.SheetHeader(titles)
	for _, name := range r.named() {
		if header.Index(name) >= 0 {
			n++
		}
	}
	return n
}

// checkHeader refuses a header that lacks the key or the breaks, or in which a
// name that matters fits two columns.
func (r reading) checkHeader(header *record.Header, titles row) error {
	var alone []*record.Header
	for _, title := range titles.cells {
		alone = append(alone, record.SheetHeader([]string{title}))
	}
	stated := slices.Sorted(maps.Keys(r.Stated))
	for _, name := range slices.Concat(r.named(), stated, fromColumns, untilColumns, mostColumns, []string{"currency"}) {
		if header.Index(name) >= 0 {
			continue
		}
		var fits []string
		for i := range alone {
			if alone[i].Index(name) == 0 {
				fits = append(fits, place(titles, titles.cells, i))
			}
		}
		if len(fits) > 1 {
			return fmt.Errorf("%s and %s could both be %s: rename one", fits[0], fits[1], name)
		}
		if name == r.Key || name == r.Breaks || r.Stated[name] == policy.ValidFrom || r.Stated[name] == policy.ValidUntil {
			return fmt.Errorf("the policy names the column %q, and the header in row %d has only %.300s",
				name, titles.number, strings.Join(titles.cells, ", "))
		}
	}
	return nil
}

var errEmpty = errors.New("the file is empty: it needs at least a header")
