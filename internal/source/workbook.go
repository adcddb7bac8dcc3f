package source

import (
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

// Workbook is a desk's file that is open, so that it can be tried under one setting after another.
type Workbook struct{ file *openFile }

// OpenWorkbook also returns the file's bytes.
func OpenWorkbook(path string) (*Workbook, []byte, error) {
	data, err := readFile(path, maxFileBytes)
	if err != nil {
		return nil, nil, err
	}
	f, err := shelf{}.open(path, data, false)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return &Workbook{f}, data, nil
}

// Take returns one of policy.Parts. Its error may be a *Question.
func (w *Workbook) Take(how policy.Source, part string) (*record.Table, error) {
	return w.file.deskBook(reading{Source: how}).part(part)
}

// MinimumsFromBreaks says how many of the products that were taken have their lowest break as their minimum order.
func (w *Workbook) MinimumsFromBreaks(how policy.Source) int {
	return w.file.deskBook(reading{Source: how}).fromBreaks
}

// AskForPrices returns the error for a workbook in which no price was found: a Question, if some column has amounts.
func (w *Workbook) AskForPrices(how policy.Source, sheets []*Surveyed) error {
	sections, _ := w.file.deskBook(reading{Source: how}).productSections(policy.PartProducts)
	for _, s := range sections {
		for i, c := range slices.Backward(s.columns) {
			if !c.stated && c.titles != nil && i != s.key && s.most(i, func(cell string) bool { return record.IsFigure(cell) && !isDigits(cell) && !record.IsDuration(cell) }) {
				return c.named().ask(fmt.Sprintf("no column is known to hold selling prices, and %.80q has amounts", c.title()), "unit_price", policy.Ignore)
			}
		}
	}
	var why []string
	for _, s := range sheets {
		if s.Holds == policy.Ignore {
			why = append(why, fmt.Sprintf("%q is not read, because %s", s.Name, s.Why))
		}
	}
	return fmt.Errorf("no prices were found. %s", strings.Join(append(why,
		"Name a sheet with --set sheets.NAME=products, and its columns with --set titles.TITLE=sku and --set titles.TITLE=unit_price"), ". "))
}
