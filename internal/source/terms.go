package source

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"
	"golang.org/x/text/width"

	"github.com/countersign-project/countersign/internal/record"
)

var mostColumns = strings.Fields(`max_quantity max_qty maximum_quantity to_quantity quantity_to qty_to`)

// layout gives the positions of the columns that matter under one header; -1 for none.
type layout struct {
	titles                []string
	least, most, currency int
	unitBeside            bool // the title or the row can give the break a unit
	from, until           []int
	likely                []int      // those of from and until whose titles only suggest it
	dates                 []int      // hold dates that bound nothing
	unexplained           []int      // nothing says what a date in them would mean
	remarks               []int      // hold notes on their rows
	ruled                 []int      // rules read them
	figures               []*figures // of the columns that the policy reads
}

func (r reading) layoutOf(header *record.Header, titles []string, seen *evidence) *layout {
	positions := func(names ...string) []int {
		var at []int
		for _, name := range names {
			if i := header.Index(name); i >= 0 && !slices.Contains(at, i) {
				at = append(at, i)
			}
		}
		return at
	}
	l := &layout{
		least: header.Index(r.Breaks), most: -1, currency: header.CurrencyColumn(),
		titles: titles, ruled: positions(r.mentioned...),
	}
	l.unitBeside = l.least >= 0 && header.GivesUnit(l.least)
	r.findBounds(l, header, titles)
	names := slices.Concat(r.Columns, r.mentioned)
	if r.Breaks != "" {
		names = slices.Concat(names, []string{r.Breaks}, mostColumns)
		l.most = append(positions(mostColumns...), -1)[0]
	}
	for _, i := range positions(names...) {
		if !slices.Contains(l.from, i) && !slices.Contains(l.until, i) && i != header.Index(r.Key) {
			counts := i == l.least || i == l.most || record.Counts(titles[i])
			l.figures = append(l.figures, &figures{at: i, counts: counts, stated: markOf(r.Decimal), seen: seen})
		}
	}
	return l
}

type badCell struct {
	column int
	err    error
}

// termReader reads the terms of one source's rows, and each spelling only once.
type termReader struct {
	dates
	breaks map[string]record.Terms
	units  []string
}

func (r reading) newTermReader() *termReader {
	return &termReader{dates: newDates(r.Dates), breaks: map[string]record.Terms{}, units: r.Units}
}

// observe must see every row before read sees the first.
func (t *termReader) observe(l *layout, r row) {
	for _, columns := range [][]int{l.from, l.until} {
		for _, i := range columns {
			t.note(r.date(i))
		}
	}
}

// read returns a row's terms, and rewrites its numbers and dates in their plain form.
func (t *termReader) read(l *layout, header *record.Header, r *row) (terms record.Terms, bad *badCell) {
	for i, date := range r.dates {
		if slices.Contains(l.ruled, i) || slices.Contains(l.dates, i) {
			r.cells[i] = date
		}
	}
	for _, f := range l.figures {
		cell := r.cell(f.at)
		if cell == "" || r.isTyped(f.at) || r.faults[f.at] != "" && r.faults[f.at] != record.Hidden {
			continue
		}
		if isErrorValue(cell) {
			r.fault(f.at, failedFormula)
			continue
		}
		settled, err := f.settle(cell)
		if err != nil {
			return terms, &badCell{f.at, err}
		}
		r.cells[f.at] = settled
	}
	terms, err := t.quantities(r.cell(l.least))
	if err != nil {
		return terms, &badCell{l.least, err}
	}
	most, err := t.quantities(r.cell(l.most))
	if err != nil {
		return terms, &badCell{l.most, err}
	}
	if r.faults[l.least] == record.Struck || r.faults[l.most] == record.Struck {
		r.withhold(record.Struck)
	}
	terms.Most, terms.Currency = cmp.Or(most.Least, terms.Most), currencyOf(l, *r)
	if terms.Least != nil && (l.unitBeside || terms.Unit != "" || most.Unit != "") {
		terms.Unit = record.NewRow(header, "", r.cells, record.Terms{}).BreakUnit(l.least, cmp.Or(terms.Unit, most.Unit))
	}
	return terms, t.period(l, r, &terms)
}

var breakPattern = regexp.MustCompile(`(?i)^(?:≥|>=|from|ab|min\.?|desde|dès)?\s*(\d[\d.,' \x{a0}\x{202f}’]{0,30}?)\s*` +
	`(?:(?:[-–~]|to|bis)\s*(\d[\d.,' \x{a0}\x{202f}’]{0,30}?))?\s*\+?\s*(\pL*)\.?\s*\+?$`)

// quantities reads a settled break: 200, 200+, from 200 pcs or 200-999.
func (t *termReader) quantities(cell string) (record.Terms, error) {
	terms, known := t.breaks[cell]
	if known || cell == "" {
		return terms, nil
	}
	if m := breakPattern.FindStringSubmatch(cell); m != nil && (m[3] == "" || record.IsUnit(m[3]) || slices.Contains(t.units, m[3])) {
		terms = record.Terms{Least: quantity(m[1]), Most: quantity(m[2]), Unit: m[3]}
		if terms.Least != nil && (m[2] == "" || terms.Most != nil && terms.Most.Cmp(*terms.Least) >= 0) {
			t.breaks[cell] = terms
			return terms, nil
		}
	}
	return terms, fmt.Errorf("%.40q is not a quantity: write it as 200, 200+ or 200-999", cell)
}

func quantity(written string) *decimal.Decimal {
	for n := range record.Numbers(written) {
		if d, err := decimal.NewFromString(n.Point); err == nil && n.End-n.Start == len(written) {
			return &d
		}
	}
	return nil
}

// currencyOf returns what the row's currency column says, or else its first price.
func currencyOf(l *layout, r row) string {
	if cell := r.cell(l.currency); cell != "" {
		if code := record.Currency(strings.TrimSuffix(width.Fold.String(cell), ".")); code != "" {
			r.cells[l.currency] = code
			return code
		}
		return strings.ToUpper(cell)
	}
	for _, f := range l.figures {
		if cell := r.cell(f.at); !f.counts && !isPlain(cell) && record.Figure(cell) {
			if code := record.CurrencyIn(cell); code != "" {
				return code
			}
		}
	}
	return ""
}
