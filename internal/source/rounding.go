package source

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/record"
)

// A rounding is a stored number whose format shows fewer decimals than it has.
type rounding struct {
	stored   decimal.Decimal
	places   int32
	computed bool
}

var (
	// immaterial is the share of a number that rounding may change.
	immaterial   = decimal.New(5, -3)
	manyDecimals = regexp.MustCompile(`\d+\.\d{5,}`)
)

// looksComputed tells a number with more digits than anybody types, such as the pasted result of a division.
func looksComputed(d decimal.Decimal) bool {
	whole, decimals, _ := strings.Cut(d.Abs().String(), ".")
	return len(decimals) > 4 && len(strings.TrimLeft(whole+decimals, "0")) > 8
}

func (r rounding) material() bool {
	return r.stored.Sub(r.stored.Round(r.places)).Abs().GreaterThan(r.stored.Abs().Mul(immaterial))
}

// misleads tells whether the number that is shown is another than the one that
// is stored. An amount of money has that many decimals.
func (r rounding) misleads(kind record.Kind, money int32) bool {
	switch {
	case kind == record.KindQuantity, kind == record.KindDuration:
		return !r.computed || r.material()
	case r.places < money:
		return kind == record.KindPrice || r.material()
	}
	return !r.computed && r.material()
}

// checkRounding faults the cells whose format hides a part of their value, and
// rounds a computed price that has no format.
func (b *builder) checkRounding(r *row, currency string) {
	for _, f := range b.layout.figures {
		kind, cell := b.header.Kind(f.at), r.cell(f.at)
		isBreak := f.at == b.layout.least || f.at == b.layout.most
		if isBreak {
			kind = record.KindQuantity
		}
		_, rounded := r.rounded[f.at]
		if r.faults[f.at] != "" && !isBreak || !rounded && (len(cell) < 10 || kind != record.KindPrice && kind != record.KindQuantity && kind != record.KindDuration) {
			continue
		}
		money := record.Decimals(record.CurrencyIn(cell + " " + b.layout.titles[f.at] + " " + currency))
		rounds, fault := r.roundingOf(f.at, cell, kind, money)
		if rounds != cell {
			r.cells[f.at] = rounds
		}
		switch {
		case fault == "":
		case isBreak:
			r.withhold("has a break that " + fault)
		default:
			r.fault(f.at, fault)
		}
	}
}

// roundingOf returns a settled cell as it may be quoted, or why it may not.
func (r *row) roundingOf(i int, cell string, kind record.Kind, money int32) (string, record.Fault) {
	shown, rounded := r.rounded[i]
	if rounded && shown.misleads(kind, money) {
		return cell, record.Fault(fmt.Sprintf("holds %s, which its format shows as %.40q", shown.stored, cell))
	}
	if rounded || len(cell) < 10 {
		return cell, ""
	}
	long := manyDecimals.FindString(cell)
	if long == "" {
		return cell, ""
	}
	switch n := (rounding{stored: decimal.RequireFromString(long), places: money}); {
	case !looksComputed(n.stored):
		return cell, ""
	case kind == record.KindPrice && !n.material():
		return strings.Replace(cell, long, n.stored.StringFixed(money), 1), ""
	}
	return cell, record.Fault(fmt.Sprintf("holds %.40s, which has not been rounded", long))
}
