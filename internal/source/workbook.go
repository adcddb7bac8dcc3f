package source

import (
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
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

// CheckPrices returns an error if a table's amounts were passed over and its products have no price, or if no price
// can be used at all. It is a Question where a title would settle it.
func (w *Workbook) CheckPrices(how policy.Source, sheets []*Surveyed) error {
	b := w.file.deskBook(reading{Source: how})
	prices, err := b.part(policy.PartPrices)
	if err != nil {
		return err
	}
	sections, _ := b.productSections(policy.PartProducts) // the prices were made from them
	for _, s := range sections {
		if s.said.ofCosts || slices.ContainsFunc(s.listed, func(r row) bool { return record.Set{"": prices}.Find("", r.cell(s.key)).Rows != nil }) {
			continue
		}
		for i, c := range slices.Backward(s.columns) {
			open := !c.stated && c.titles != nil && i != s.key && (prices.Len() == 0 || c.role == wording.Unknown && s.priced == nil)
			if open && s.most(i, func(cell string) bool { return record.IsFigure(cell) && !isDigits(cell) && !record.IsDuration(cell) }) {
				return c.named().ask(fmt.Sprintf("no column of this table is known to hold selling prices, and %.80q has amounts", c.title()), "unit_price", policy.Ignore)
			}
		}
	}
	unread := ""
	for row := range prices.All() {
		if _, ok := row.Text("unit_price"); ok {
			return nil
		}
		if unread == "" {
			unread = row.Unread("unit_price")
		}
	}
	if unread != "" {
		return fmt.Errorf("none of the prices can be used: %s", unread)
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
