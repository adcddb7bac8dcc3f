package source

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/countersign-project/countersign/internal/record"
)

// maxMerged bounds a sheet's merged ranges, since excelize compares each with every other.
const maxMerged = 50_000

var (
	errDamaged    = errors.New("the workbook is damaged or not completely saved")
	errWhichSheet = errors.New("the records could be in several sheets")
)

// xlsxFile is an open workbook. Each of its sheets is read at most once.
type xlsxFile struct {
	blank  worksheet
	sheets map[string]*sheet
}

// guarded turns a panic into an error: excelize indexes by numbers that it takes from the file.
func guarded(err *error) {
	if recover() != nil {
		*err = errDamaged
	}
}

func openXLSX(data []byte, showHidden bool) (x *xlsxFile, err error) {
	if bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return nil, errors.New("the workbook has a password, or is in the old .xls format: save it as .xlsx with no password")
	}
	defer guarded(&err)
	// With both limits equal, nothing is unpacked to a temporary file, so there is nothing to close.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes})
	if err != nil {
		if strings.Contains(err.Error(), "unzip size exceeds") {
			return nil, fmt.Errorf("the workbook unpacks to more than %d MiB", maxUnpackedBytes>>20)
		}
		return nil, errDamaged
	}
	x = &xlsxFile{worksheet{book: book, styles: map[int]*style{}, showHidden: showHidden}, map[string]*sheet{}}
	return x, x.blank.survey()
}

// sheet returns a worksheet, with each cell as the spreadsheet shows it. Callers must not change it.
func (x *xlsxFile) sheet(wanted string) (s *sheet, err error) {
	defer guarded(&err)
	names := x.blank.book.GetSheetList()
	at := slices.IndexFunc(names, func(name string) bool { return sameKey(name, wanted) })
	if at < 0 {
		return nil, fmt.Errorf("the workbook has no sheet %q, only %.300s", wanted, strings.Join(names, ", "))
	}
	w := x.blank
	if w.name = names[at]; x.sheets[w.name] == nil {
		if x.sheets[w.name], err = w.read(); err != nil {
			return nil, err
		}
	}
	return x.sheets[w.name], nil
}

// inSight returns the names of the sheets that are not hidden.
func (x *xlsxFile) inSight() []string {
	book := x.blank.book
	return slices.DeleteFunc(book.GetSheetList(), func(name string) bool { visible, _ := book.GetSheetVisible(name); return !visible })
}

// chooseSheet returns the sheet that the policy names, or the only one in sight
// that could hold the records. One with the source's name is taken unless
// another has as many of the columns, or that name within its own.
func (x *xlsxFile) chooseSheet(r reading) (chosen string, err error) {
	if r.Sheet != "" {
		return r.Sheet, nil
	}
	defer guarded(&err)
	book, names := x.blank.book, x.inSight()
	if len(names) == 0 {
		return "", errDamaged
	}
	columns := map[string]int{}
	for _, name := range names {
		columns[name] = columnsIn(book, name, r)
	}
	fitting := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return columns[name] == 0 })
	if at := slices.IndexFunc(names, func(name string) bool { return record.Column(name) == record.Column(r.Name) }); at >= 0 {
		fitting = slices.DeleteFunc(slices.Clone(names), func(name string) bool {
			alike := strings.Contains(record.Column(name), record.Column(r.Name))
			return name != names[at] && (columns[name] == 0 || !alike && columns[name] < columns[names[at]])
		})
	}
	switch len(fitting) {
	case 0:
		return names[0], nil // reading it says what it lacks
	case 1:
		return fitting[0], nil
	}
	return "", fmt.Errorf("%w (%.300s): say which with the source's sheet, as in sheet: %q",
		errWhichSheet, strings.Join(fitting, ", "), fitting[len(fitting)-1])
}

// columnsIn counts the policy's columns in the best of a sheet's first rows.
// If the policy names none, any sheet that is not empty has one.
func columnsIn(book *excelize.File, name string, r reading) (most int) {
	rows, err := book.Rows(name)
	if err != nil {
		return maxColumns
	}
	defer rows.Close()
	for seen := 0; seen < headerWithin && rows.Next(); {
		cells, _ := rows.Columns(excelize.Options{RawCellValue: true})
		if filled(cells) == 0 {
			continue
		}
		if len(r.named()) == 0 {
			return 1
		}
		seen, most = seen+1, max(most, r.matches(cells))
	}
	return most
}

var (
	formulaAlone = regexp.MustCompile(`f>\s*</(?:\w+:)?c>`)
	noSize       = strings.NewReplacer(` ht="0"`, ` ht="0.1"`, ` width="0"`, ` width="0.1"`)
)

// survey looks over the unpacked sheets for what excelize would take too long
// over, and for what it does not tell.
func (w *worksheet) survey() (err error) {
	w.book.Pkg.Range(func(name, content any) bool {
		part, _ := content.([]byte)
		if !bytes.Contains(part, []byte("sheetData")) {
			return true
		}
		switch {
		case spannedCells(part) > maxCells:
			err = errTooManyCells
		case bytes.Count(part, []byte("mergeCell ")) > maxMerged:
			err = fmt.Errorf("a sheet has more than %d merged ranges", maxMerged)
		case bytes.Contains(part, []byte(` ht="0"`)), bytes.Contains(part, []byte(` width="0"`)):
			// excelize takes a size of zero for none given.
			w.book.Pkg.Store(name, []byte(noSize.Replace(string(part))))
		}
		w.lacksResults = w.lacksResults || formulaAlone.Match(part)
		return err == nil
	})
	return err
}

// spannedCells counts the cells up to the last of each row, for all of which
// excelize makes room. A few bytes can stand for 16,000 of them.
func spannedCells(part []byte) (cells int) {
	last := 0
	for rest := range bytes.SplitSeq(part, []byte(" r=")) {
		column := 0
		for i := 1; i < min(len(rest), 4) && 'A' <= rest[i] && rest[i] <= 'Z'; i++ {
			column = column*26 + int(rest[i]-'A') + 1
		}
		if column <= last { // a new row
			last = 0
		}
		cells, last = cells+column-last, column
	}
	return cells
}
