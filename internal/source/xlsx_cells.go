package source

import (
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/countersign-project/countersign/internal/record"
)

const uncalculated record.Fault = "is a formula that was never calculated"

// worksheet reads the cells of one sheet of a workbook.
type worksheet struct {
	sheet
	book       *excelize.File
	styles     map[int]*style
	showHidden bool

	lacksResults bool // some formula has no place for a result, so an empty one is no result either
	zeroIsNone   bool // the writer left calculating to whoever opens the file, and saved 0 meanwhile
	stale        bool // formulas were not calculated before saving
	date1904     bool
	bytes        int // of text so far; a few bytes of a workbook can stand for many
}

func (w *worksheet) read() (*sheet, error) {
	if err := w.readStored(); err != nil {
		return nil, err
	}
	merged, err := w.book.GetMergeCells(w.name, true)
	if err != nil {
		return nil, errDamaged
	}
	// Otherwise excelize searches the merged ranges at each question about a cell.
	if w.book.UnmergeCell(w.name, "A1", "XFD1048576") != nil || w.readSettings() != nil {
		return nil, errDamaged
	}
	width := 0
	for i := range w.rows {
		r := &w.rows[i]
		width, r.typed = max(width, len(r.cells)), make([]bool, len(r.cells))
		for column := range r.cells {
			if w.readCell(r, column) != nil {
				return nil, errDamaged
			}
		}
	}
	for _, m := range merged {
		if err := w.merge(m); err != nil {
			return nil, err
		}
	}
	w.rows = slices.DeleteFunc(w.rows, func(r row) bool { return filled(r.cells) == 0 })
	w.findHiddenColumns(width)
	return &w.sheet, nil
}

// readStored takes each row's values as the file stores them.
func (w *worksheet) readStored() error {
	rows, err := w.book.Rows(w.name)
	if err != nil {
		return errDamaged
	}
	defer rows.Close()
	for number := 1; rows.Next(); number++ {
		r := row{number: number}
		if look := rows.GetRowOpts(); !w.showHidden && (look.Hidden || 0 < look.Height && look.Height < 1) {
			r.withheld = record.Hidden
		}
		if r.cells, err = rows.Columns(excelize.Options{RawCellValue: true}); err != nil {
			return errDamaged
		}
		for _, cell := range r.cells {
			if w.bytes += len(cell); w.bytes > maxUnpackedBytes {
				return fmt.Errorf("the sheet has more than %d MiB of text", maxUnpackedBytes>>20)
			}
		}
		if len(r.cells) > 0 {
			if err := w.keep(r); err != nil {
				return err
			}
		}
	}
	if rows.Error() != nil {
		return errDamaged
	}
	return nil
}

func (w *worksheet) readSettings() error {
	book, err := w.book.GetWorkbookProps()
	if err != nil {
		return err
	}
	calc, err := w.book.GetCalcProps()
	is := func(flag *bool, value bool) bool { return flag != nil && *flag == value }
	w.date1904, w.zeroIsNone = is(book.Date1904, true), is(calc.FullCalcOnLoad, true)
	w.stale = is(calc.CalcCompleted, false) || calc.CalcMode != nil && *calc.CalcMode == "manual" && is(calc.CalcOnSave, false)
	return err
}

// readCell replaces a stored value with what its cell shows, and notes its fault.
func (w *worksheet) readCell(r *row, column int) error {
	name, stored := record.CellName(column, r.number), r.cells[column]
	kind, err := w.book.GetCellType(w.name, name)
	if err != nil {
		return err
	}
	emptyResult := stored == "" && kind == excelize.CellTypeFormula && !w.lacksResults
	if w.stale || stored == "" && !emptyResult || stored == "0" && w.zeroIsNone {
		formula, err := w.book.GetCellFormula(w.name, name)
		if err != nil {
			return err
		}
		if formula != "" {
			r.cells[column] = "#N/A" // which is not the same as empty
			r.fault(column, uncalculated)
			return nil
		}
	}
	if stored == "" {
		if kind == excelize.CellTypeSharedString { // an empty text, or one that the file has lost
			_, err = w.book.GetCellValue(w.name, name)
		}
		return err
	}
	style, err := w.styleOf(name)
	if err != nil {
		return err
	}
	struck := style.struck
	switch kind {
	case excelize.CellTypeError:
		r.fault(column, failedFormula)
	case excelize.CellTypeBool:
		r.cells[column] = map[bool]string{true: "TRUE", false: "FALSE"}[stored == "1"]
	case excelize.CellTypeUnset, excelize.CellTypeNumber:
		if err := w.showNumber(r, column, style.format); err != nil {
			return err
		}
	case excelize.CellTypeSharedString, excelize.CellTypeInlineString:
		runs, err := w.book.GetCellRichText(w.name, name)
		if err != nil {
			return err
		}
		struck = struck || slices.ContainsFunc(runs, func(run excelize.RichTextRun) bool {
			return run.Font != nil && run.Font.Strike && strings.TrimSpace(run.Text) != ""
		})
		stored = withRaised(stored, runs)
		fallthrough
	default:
		r.cells[column] = style.format.showText(stored)
	}
	if r.cells[column] = clean(r.cells[column]); r.cells[column] == "" && clean(stored) != "" {
		r.cells[column] = clean(stored) // a format that shows nothing
		if !w.showHidden {
			r.fault(column, record.Hidden)
		}
	}
	if struck {
		r.fault(column, record.Struck)
	}
	return nil
}

func (w *worksheet) showNumber(r *row, column int, f numberFormat) (err error) {
	r.typed[column] = true
	var partOfDate bool
	stored := r.cells[column]
	if r.cells[column], partOfDate, err = f.show(stored, w.date1904); err != nil {
		return err
	}
	if shown, ok := f.rounds(stored); ok {
		if shown.computed = looksComputed(shown.stored); !shown.computed {
			var formula string
			formula, err = w.book.GetCellFormula(w.name, record.CellName(column, r.number))
			shown.computed = formula != ""
		}
		r.keepRounding(column, shown)
	}
	if !partOfDate {
		return err
	}
	// A spreadsheet stores a typed "10-15" as a day in October, and goes on showing 10-15.
	r.keepDate(column, r.cells[column])
	r.cells[column], err = w.book.GetCellValue(w.name, record.CellName(column, r.number))
	return err
}
