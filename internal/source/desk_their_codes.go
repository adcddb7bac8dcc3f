package source

import (
	"fmt"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// tellTheirCodes settles a table of special prices that has several columns of codes. A title such as
// "Part number" may stand over the desk's codes or the customer's, so the list of products says which are the desk's.
func (h *header) tellTheirCodes() error {
	columns := slices.DeleteFunc(slices.Concat(h.all(wording.Code), h.all(wording.Model)), func(i int) bool {
		return h.sample(i) == nil || h.columns[i].role == wording.Model && !h.most(i, isCode)
	})
	if h.sheet.holds == policy.PartProducts || len(columns) < 2 || h.has(wording.PartNumber) {
		return nil
	}
	listed, err := h.sheet.book.listedCodes()
	if err != nil {
		return err
	}
	if !h.columns[h.key].stated {
		h.key = h.mostListed(columns, listed)
	}
	var unsettled []*column
	for _, i := range columns {
		switch c := &h.columns[i]; {
		case c.stated || !h.differs(i, listed):
		case wording.IsPartNumber(c.title()) && !h.has(wording.PartNumber):
			c.role = wording.PartNumber
		default:
			unsettled = append(unsettled, c)
		}
	}
	if unsettled == nil || h.has(wording.PartNumber) {
		return nil
	}
	c := unsettled[0]
	return c.named().ask(fmt.Sprintf("%.80q may hold the customer's own codes", c.title()), string(wording.PartNumber), string(wording.Aside))
}

// mostListed returns the column with the most listed codes. Of equals, it prefers one that is not titled as a part number.
func (h *header) mostListed(columns []int, listed map[string]bool) int {
	weight := func(i int) (n int) {
		for _, cell := range h.sample(i) {
			if listed[record.FoldKey(cell)] {
				n += 2
			}
		}
		if wording.IsPartNumber(h.columns[i].title()) {
			n--
		}
		return n
	}
	return slices.MaxFunc(columns, func(a, b int) int { return weight(a) - weight(b) })
}

// differs reports whether most of the cells in which a column departs from the key are no listed codes.
func (h *header) differs(i int, listed map[string]bool) bool {
	lead := 0
	for _, r := range h.rows {
		switch cell := r.cell(i); {
		case isBlank(cell) || cell == r.cell(h.key):
		case listed[record.FoldKey(cell)]:
			lead--
		default:
			lead++
		}
	}
	return lead > 0
}

// listedCodes returns the folded codes of all the sheets of products.
func (b *deskBook) listedCodes() (map[string]bool, error) {
	if b.listed == nil {
		sheets, err := b.holding(policy.PartProducts)
		if err != nil {
			return nil, err
		}
		b.listed = map[string]bool{}
		for _, s := range sheets {
			maps.Copy(b.listed, s.codes())
		}
	}
	return b.listed, nil
}
