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

// The columns that bound a row. A name that is missing here lets a lapsed price
// prove something, so the lists are generous.
var (
	fromColumns = strings.Fields(`valid_from valid_since effective_from effective_date gültig_ab gueltig_ab gültig_von
		válido_desde valido_desde valable_du valable_à_partir_du 生效日期`)
	untilColumns = strings.Fields(`valid_until valid_to valid_till valid_through valid_thru effective_to effective_until
		expires expires_on expiry expiry_date expiration expiration_date gültig_bis gueltig_bis ablaufdatum
		válido_hasta valido_hasta caducidad valable_jusqu_au date_d_expiration 有效期至 到期日`)
	mostColumns = strings.Fields(`max_quantity max_qty maximum_quantity to_quantity quantity_to qty_to`)
)

// layout gives the positions of the columns that matter under one header; -1 for none.
type layout struct {
	least, most, currency int
	from, until           []int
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
		from: positions(fromColumns...), until: positions(untilColumns...),
	}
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
}

func (r reading) newTermReader() *termReader {
	return &termReader{dates: newDates(r.Dates), breaks: map[string]record.Terms{}}
}

// observe must see every row before read sees the first.
func (t *termReader) observe(l *layout, r row) {
	for _, columns := range [][]int{l.from, l.until} {
		for _, i := range columns {
			t.note(r.cell(i))
		}
	}
}

// read returns a row's terms, and rewrites its numbers and dates in their plain form.
func (t *termReader) read(l *layout, r row) (terms record.Terms, bad *badCell) {
	for _, f := range l.figures {
		cell := r.cell(f.at)
		if cell == "" || r.isTyped(f.at) {
			continue
		}
		settled, err := f.settle(cell)
		if err != nil {
			return terms, &badCell{f.at, err}
		}
		if isErrorValue(cell) && f.at != l.least && f.at != l.most {
			settled = ""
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
	terms.Most, terms.Currency = cmp.Or(most.Least, terms.Most), currencyOf(l, r)
	return terms, t.period(l, r, &terms)
}

// period takes the narrowest that the row's dates allow.
func (t *termReader) period(l *layout, r row, terms *record.Terms) *badCell {
	for side, columns := range [][]int{l.from, l.until} {
		for _, i := range columns {
			d, err := t.day(r.cell(i), side == 1)
			switch {
			case err != nil:
				return &badCell{i, err}
			case d.day == 0:
				continue
			case side == 0:
				terms.From = max(terms.From, d.day)
			default:
				terms.Until = min(cmp.Or(terms.Until, d.day), d.day)
			}
			r.cells[i] = d.text
		}
	}
	return nil
}

// isErrorValue tells what a failed formula leaves, which must never be quoted to a buyer.
func isErrorValue(cell string) bool {
	return cell == "NaN" || cell == "inf" || cell == "#N/A" || cell == "#NV" || strings.HasPrefix(cell, "###") ||
		cell[0] == '#' && strings.ContainsAny(cell[len(cell)-1:], "!?") && strings.ToUpper(cell) == cell
}

var breakPattern = regexp.MustCompile(`(?i)^(?:≥|>=|from|ab|min\.?|desde|dès)?\s*(\d[\d.,' \x{a0}\x{202f}’]{0,30}?)\s*` +
	`(?:(?:[-–~]|to|bis)\s*(\d[\d.,' \x{a0}\x{202f}’]{0,30}?))?\s*\+?\s*(\pL*)\.?\s*\+?$`)

// quantities reads a settled break: 200, 200+, from 200 pcs or 200-999.
func (t *termReader) quantities(cell string) (record.Terms, error) {
	terms, known := t.breaks[cell]
	if known || cell == "" {
		return terms, nil
	}
	if m := breakPattern.FindStringSubmatch(cell); m != nil && (m[3] == "" || record.Unit(m[3]) != "") {
		terms = record.Terms{Least: quantity(m[1]), Most: quantity(m[2])}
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
