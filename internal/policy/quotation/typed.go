package quotation

import (
	"errors"
	"fmt"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/record"
)

// The refusals of what a person types. Each is a clause.
var (
	ErrPrice    = errors.New("write a price above zero in figures, such as 4.20")
	ErrQuantity = errors.New("write a quantity above zero in figures, such as 500")
)

// mostFigureBytes keeps a typed quantity within what a mail could state.
const mostFigureBytes = 40

// ReadPrice returns a typed price with a point before its decimals. usual is the
// record's price, if any: a bare figure gets its currency and its "per 100", and
// a figure with two readings, as 1.250 has, the one within ten times of it.
func (l Language) ReadPrice(typed, usual string, units ...string) (string, error) {
	price, ok := record.ReadPrice(typed, units...)
	n, found := firstNumber(typed)
	if !ok || !found {
		return "", ErrPrice
	}
	listed, isListed := record.ReadPrice(usual, units...)
	number := price.Number
	if n.Ambiguous() {
		small, large := readings(n)
		near := func(d decimal.Decimal) bool {
			return isListed && d.Shift(1).GreaterThan(listed.Number) && d.Shift(-1).LessThan(listed.Number)
		}
		if number = small; near(large) {
			number = large
		} else if !near(small) {
			return "", fmt.Errorf("%s can be read in two ways: write %s or %s", typed[n.Start:n.End], large, small.StringFixed(4))
		}
	}
	around := typed
	if at, has := firstNumber(usual); n.End-n.Start == len(typed) && isListed && has {
		around, n, price.Currency = usual, at, listed.Currency
	}
	places := max(-number.Exponent(), 0)
	if price.Currency != "" {
		places = max(places, record.Decimals(price.Currency))
	}
	if again, _ := firstNumber(number.StringFixed(places)); again.Ambiguous() && l.CommaDecimal() {
		places++
	}
	return around[:n.Start] + number.StringFixed(places) + around[n.End:], nil
}

// ReadQuantity reads a typed quantity of goods that are sold in a unit, which may
// be unknown. Pieces and packs are whole, so 1.000 of them is a thousand.
func ReadQuantity(typed, unit string) (decimal.Decimal, error) {
	n, found := firstNumber(typed)
	if !found || n.Start > 0 || n.End > mostFigureBytes {
		return decimal.Decimal{}, ErrQuantity
	}
	if after := strings.TrimSpace(typed[n.End:]); after != "" {
		named := record.UnitNamed(after)
		if unit == "" && named == record.Pieces {
			unit = named
		}
		if named != unit && unit != "" && named != "" {
			return decimal.Decimal{}, fmt.Errorf("this product is counted in %s: write how many of those", unit)
		} else if named != unit || named == "" {
			return decimal.Decimal{}, ErrQuantity
		}
	}
	small, large := readings(n)
	switch whole := unit == record.Pieces || record.IsPack(unit); {
	case !large.IsPositive():
		return decimal.Decimal{}, ErrQuantity
	case whole && !large.IsInteger():
		return decimal.Decimal{}, fmt.Errorf("write a whole number of %s", unit)
	case !whole && n.Ambiguous():
		return decimal.Decimal{}, fmt.Errorf("%s can be read in two ways: write %s or %s", typed[:n.End], large, small.StringFixed(4))
	}
	return large, nil
}

func firstNumber(text string) (record.Number, bool) {
	for n := range record.Numbers(text) {
		return n, true
	}
	return record.Number{}, false
}

// readings returns a number's two readings, which are the same unless it is ambiguous.
func readings(n record.Number) (small, large decimal.Decimal) {
	point, errPoint := decimal.NewFromString(n.Point)
	comma, errComma := decimal.NewFromString(n.Comma)
	switch {
	case errPoint != nil:
		return comma, comma
	case errComma != nil:
		return point, point
	}
	return decimal.Min(point, comma), decimal.Max(point, comma)
}
