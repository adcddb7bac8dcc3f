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

// mark is a set of decimal marks.
type mark uint8

const (
	point mark = 1 << iota
	comma
)

func markOf(written string) mark { return map[string]mark{".": point, ",": comma}[written] }

// evidence is the decimal marks that a sheet's numbers with one reading show.
type evidence struct {
	pointByDefault bool // commas part the cells, or the file is JSON
	byColumn       map[int]mark
	overall        mark
}

// gather looks at the sheet before any cell of it is rewritten. A column that
// the policy does not read may hold sizes or versions, so only its amounts count.
func (e *evidence) gather(rows []row, key int, read []*figures) {
	for _, r := range rows {
		for i, cell := range r.cells {
			if i == key || r.isTyped(i) || !strings.ContainsAny(cell, ".,") || !isPlain(cell) && !record.Figure(cell) {
				continue
			}
			isRead := slices.ContainsFunc(read, func(f *figures) bool { return f.at == i })
			for n := range record.Numbers(cell) {
				plain := cmp.Or(n.Point, n.Comma)
				if m := shown(n, cell); isRead || strings.IndexByte(plain, '.') == len(plain)-3 {
					e.byColumn[i] |= m
					e.overall |= m
				}
			}
		}
	}
}

// shown returns the mark that a number with only one reading has.
func shown(n record.Number, cell string) mark {
	switch {
	case n.Comma == "":
		return point
	case n.Point == "" && !isAddress(cell[n.Start:n.End]):
		return comma
	}
	return 0
}

// isAddress tells 10.100.200.250, which nobody means as a number.
func isAddress(written string) bool {
	return strings.Count(written, ".") == 3 && !strings.Contains(written, ",")
}

// figures settles the numbers of one column.
type figures struct {
	at     int
	counts bool // the column holds quantities
	stated mark // by the policy
	seen   *evidence
}

var exponent = regexp.MustCompile(`^-?\d(?:[.,]\d{1,20})?[eE][-+]\d\d$`)

// isPlain tells a cell that can be read only one way, and as it stands.
func isPlain(cell string) bool {
	whole, decimals, _ := strings.Cut(cell, ".")
	return len(decimals) != 3 && isDigits(whole) && isDigits(decimals)
}

func isDigits(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r < '0' || r > '9' })
}

// settle rewrites a figure so that its decimal mark is a point, and a number
// that stands alone has no thousands separators. Sentences stay as they are.
func (f *figures) settle(cell string) (string, error) {
	if isPlain(cell) {
		return cell, nil
	}
	if exponent.MatchString(cell) {
		return decimal.RequireFromString(strings.Replace(cell, ",", ".", 1)).String(), nil
	}
	if !record.Figure(cell) {
		return cell, nil
	}
	cell = width.Fold.String(cell)
	var settled strings.Builder
	done := 0
	for n := range record.Numbers(cell) {
		written, plain := cell[n.Start:n.End], cmp.Or(n.Point, n.Comma)
		if n.Ambiguous() {
			if plain = f.choose(n, cell); plain == "" {
				return "", &Question{Key: "decimal", Choices: []string{".", ","}, Doubt: fmt.Sprintf("%s is ambiguous: it could mean %s or %s",
					written, decimal.RequireFromString(n.Point), decimal.RequireFromString(n.Comma))}
			}
		}
		if alone := strings.TrimPrefix(cell, "-") == written; (alone || plain != n.Point) && !isAddress(written) {
			settled.WriteString(cell[done:n.Start] + plain)
			done = n.End
		}
	}
	if done == 0 {
		return cell, nil
	}
	return settled.String() + cell[done:], nil
}

// choose returns the reading of 1.250 or 1,250 that the policy, the column or
// the rest of the file calls for, or nothing.
func (f *figures) choose(n record.Number, cell string) string {
	readings := map[mark]string{point: n.Point, comma: n.Comma}
	if m := cmp.Or(f.stated, f.seen.byColumn[f.at]); m != 0 {
		return readings[m]
	}
	// Prices with a point do not make a break of 1.000 a break of one.
	looksGrouped := f.counts || strings.HasSuffix(cell[:n.End], "00")
	reading := readings[f.seen.overall]
	if f.seen.overall == 0 && (f.seen.pointByDefault || countsPieces(cell[n.End:])) {
		if reading = n.Point; !looksGrouped && !strings.Contains(reading, ".") {
			return ""
		}
	}
	if looksGrouped && strings.Contains(reading, ".") {
		return ""
	}
	return reading
}

func countsPieces(unit string) bool {
	return slices.Contains([]string{"pcs", "units", "sets", "pairs", "boxes", "cartons", "件", "个"}, record.Unit(unit))
}
