package source

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
)

var (
	totalWords = []string{"total", "totals", "grand total", "subtotal", "sum", "summe", "gesamt", "合计", "总计"}
	// A spreadsheet shows a long number, such as a barcode, as 4.00638E+12, and saves it so.
	roundedKey = regexp.MustCompile(`^\d[.,]\d+E\+\d+$`)
)

// builder turns the rows under a header into records.
type builder struct {
	reading
	titles []string
	header *record.Header
	key    int
	layout *layout
	terms  *termReader
	table  *record.Table
	added  []row
	last   record.Terms
}

func (r reading) fromSheet(s *sheet) (*record.Table, error) {
	if len(s.rows) == 0 {
		return nil, errEmpty
	}
	at := r.findHeader(s.rows)
	titles, rows := s.rows[at].cells, s.rows[at+1:]
	b := &builder{reading: r, titles: titles, header: record.SheetHeader(titles), terms: r.newTermReader(), added: make([]row, 0, len(rows))}
	if err := r.checkHeader(b.header, s.rows[at]); err != nil {
		return nil, err
	}
	if s.separator != 0 {
		if err := s.checkWidths(len(titles), rows); err != nil {
			return nil, err
		}
	}
	if b.key = b.header.Index(r.Key); r.Key == "" {
		b.key = slices.IndexFunc(titles, func(title string) bool { return title != "" })
	}
	seen := &evidence{pointByDefault: s.separator == ','}
	b.layout = r.layoutOf(b.header, titles, seen)
	b.layout.figures = slices.DeleteFunc(b.layout.figures, func(f *figures) bool { return f.at == b.key })
	rows = slices.DeleteFunc(rows, b.isNoRecord)
	seen.gather(rows, b.key, b.layout.figures)
	for _, row := range rows {
		b.terms.observe(b.layout, row)
	}
	b.table = record.NewTable(len(rows))
	for _, row := range rows {
		if bad := b.add(row); bad != nil {
			return nil, fmt.Errorf("%s: %w", place(row, titles, bad.column), bad.err)
		}
	}
	return b.table, nil
}

// isNoRecord tells a repeated header, a total, a heading or a note from a record.
// A key alone is a record wherever a rule may ask whether it is listed.
func (b *builder) isNoRecord(r row) bool {
	key := r.cell(b.key)
	compared := slices.ContainsFunc(b.layout.figures, func(f *figures) bool { return r.cell(f.at) != "" })
	switch {
	case key == "":
		return !compared && (len(b.layout.figures) > 0 || filled(r.cells) == 1) || slices.ContainsFunc(r.cells, isTotal)
	case key == b.titles[b.key]:
		return len(b.titles) > 1 && slices.Equal(r.cells, b.titles)
	case len(b.mentioned) > 0 || len(b.Columns) == 0:
		return false
	}
	return isTotal(key) || len(b.titles) > 1 && filled(r.cells) == 1 && !strings.ContainsAny(key, "0123456789")
}

func isTotal(cell string) bool {
	cell = strings.TrimSuffix(cell, ":")
	return slices.ContainsFunc(totalWords, func(word string) bool { return strings.EqualFold(cell, word) })
}

func (b *builder) add(r row) *badCell {
	r.cells = r.cells[:min(len(r.cells), len(b.titles))]
	continues := r.cell(b.key) == "" && b.continues(r)
	if continues {
		r = b.fillFromAbove(r)
	}
	terms, bad := b.terms.read(b.layout, r)
	if bad != nil {
		return bad
	}
	key := r.cell(b.key)
	if key == "" || continues && b.last.Least != nil && terms.Least.Cmp(*b.last.Least) <= 0 {
		return &badCell{b.key, errors.New("the row has values and no key")}
	}
	if strings.Contains(key, "E+") && roundedKey.MatchString(key) {
		return &badCell{b.key, fmt.Errorf("%.40s is a code that a spreadsheet has rounded: format the column as text, and enter it again", key)}
	}
	first, err := b.table.Add(record.NewRow(b.header, key, r.cells, terms))
	if errors.Is(err, record.ErrDuplicate) {
		twin := nth(b.added, first, func(other row) bool { return sameKey(other.cell(b.key), key) })
		err = b.duplicate(key, fmt.Sprint("row ", twin.number))
	}
	if err != nil {
		return &badCell{b.key, err}
	}
	b.added, b.last = append(b.added, r), terms
	return nil
}

// continues tells whether a row without a key may be the next price break of the row just above.
func (b *builder) continues(r row) bool {
	return r.cell(b.layout.least) != "" && len(b.added) > 0 && b.added[len(b.added)-1].number == r.number-1
}

// fillFromAbove takes the dates along with the key: without them the row would never lapse.
func (b *builder) fillFromAbove(r row) row {
	above := b.added[len(b.added)-1]
	r.cells = append(r.cells, make([]string, len(b.titles)-len(r.cells))...)
	for _, i := range slices.Concat([]int{b.key, b.layout.currency}, b.layout.from, b.layout.until) {
		if i >= 0 && r.cells[i] == "" {
			r.cells[i] = above.cell(i)
		}
	}
	return r
}

func (r reading) duplicate(key, where string) error {
	if r.Breaks != "" {
		return fmt.Errorf("duplicate key %.80q: %s has it too, with the same %s, currency and dates", key, where, r.Breaks)
	}
	return fmt.Errorf("duplicate key %.80q: %s has it too. Remove one or, if they are price breaks, give the source breaks: COLUMN", key, where)
}

func sameKey(a, b string) bool { return record.FoldKey(a) == record.FoldKey(b) }

// nth returns the item that matches after n others have.
func nth[T any](items []T, n int, matches func(T) bool) T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !matches(item) })[n]
}
