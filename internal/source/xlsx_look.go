package source

import (
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/countersign-project/countersign/internal/record"
)

// style is what a cell's look does to its meaning.
type style struct {
	format numberFormat
	struck bool
}

func (w *worksheet) styleOf(cell string) (*style, error) {
	id, err := w.book.GetCellStyle(w.name, cell)
	if known := w.styles[id]; known != nil || err != nil {
		return known, err
	}
	s, code := &style{}, "General"
	if look, err := w.book.GetStyle(id); err == nil { // a workbook need not have styles
		s.struck = look.Font != nil && look.Font.Strike
		code = w.formatCode(w.book.Styles.CellXfs.Xf[id].NumFmtID)
	}
	s.format, w.styles[id] = parseNumberFormat(code), s
	return s, nil
}

// formatCode goes past GetStyle, which omits the built-in currency formats and
// a workbook's own codes for built-in numbers.
func (w *worksheet) formatCode(id *int) string {
	if id == nil {
		return "General"
	}
	if own := w.book.Styles.NumFmts; own != nil {
		for _, f := range own.NumFmt {
			if f.NumFmtID == *id {
				return f.FormatCode
			}
		}
	}
	return builtinFormat(*id)
}

var raisedDigits = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")

// withRaised keeps raised and lowered text apart from the number before it, so
// that 200 with a footnote 1 is not 2001.
func withRaised(stored string, runs []excelize.RichTextRun) string {
	var text strings.Builder
	changed := false
	for _, run := range runs {
		shown, before := run.Text, text.String()
		afterDigit := before != "" && isDigits(before[len(before)-1:])
		if run.Font != nil && len(runs) > 1 && (run.Font.VertAlign == "superscript" || run.Font.VertAlign == "subscript" && afterDigit) {
			if shown = raisedDigits.Replace(shown); shown == run.Text && afterDigit && strings.TrimSpace(shown) != "" && !slices.Contains(fillers, strings.TrimSpace(shown)) {
				shown = "^" + shown
			}
		}
		changed = changed || shown != run.Text
		text.WriteString(shown)
	}
	if !changed {
		return stored
	}
	return text.String()
}

func (w *worksheet) findHiddenColumns(width int) {
	for column := range width {
		name, _ := excelize.ColumnNumberToName(column + 1)
		visible, _ := w.book.GetColVisible(w.name, name)
		if size, _ := w.book.GetColWidth(w.name, name); !w.showHidden && (!visible || size < 0.5) {
			w.hiddenColumns = append(w.hiddenColumns, column)
		}
	}
}

// merge copies a cell that spans rows into each of them, since a merged date
// would otherwise bound only the first. It drops the values that the range covers.
func (w *worksheet) merge(m excelize.MergeCell) error {
	left, top, err := excelize.CellNameToCoordinates(m.GetStartAxis())
	if err != nil {
		return errDamaged
	}
	right, bottom, err := excelize.CellNameToCoordinates(m.GetEndAxis())
	if err != nil {
		return errDamaged
	}
	left--
	at, found := slices.BinarySearchFunc(w.rows, top, func(r row, number int) int { return r.number - number })
	var first row
	if found {
		first = w.rows[at]
	}
	for ; at < len(w.rows) && w.rows[at].number <= bottom; at++ {
		r := &w.rows[at]
		for column := left; column < min(right, len(r.cells)); column++ {
			if column > left || r.number > top {
				r.take(column, row{})
			}
		}
		if right > left+1 && first.cell(left) != "" && len(r.spans) < maxColumns {
			if r.spans == nil {
				r.spans = map[int]int{}
			}
			r.spans[left] = min(right, maxColumns) - 1
		}
		if r.number > top && first.cell(left) != "" {
			if w.bytes += len(first.cell(left)) + max(0, left-len(r.cells))*16; w.bytes > maxUnpackedBytes {
				return fmt.Errorf("the sheet has more than %d MiB of text", maxUnpackedBytes>>20)
			}
			r.take(left, first)
		}
	}
	return nil
}

// hide gives a row's cells in hidden columns their fault.
func (s *sheet) hide(r *row) {
	for _, column := range s.hiddenColumns {
		if r.cell(column) != "" && r.faults[column] == "" {
			r.fault(column, record.Hidden)
		}
	}
}
