package record

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/shopspring/decimal"
)

// Day is a calendar date as the number YYYYMMDD. Zero is no date.
type Day int32

// DayOf returns the date that t has in its own time zone.
func DayOf(t time.Time) Day {
	y, m, d := t.Date()
	return Day(y*10000 + int(m)*100 + d)
}

// String returns d as YYYY-MM-DD.
func (d Day) String() string { return fmt.Sprintf("%04d-%02d-%02d", d/10000, d/100%100, d%100) }

// Terms say when a row holds, and tell the rows of one key apart. All bounds
// are inclusive, and a zero one is open.
type Terms struct {
	Least    *decimal.Decimal `json:"least,omitempty"`
	Most     *decimal.Decimal `json:"most,omitempty"`
	Unit     string           `json:"unit,omitempty"` // of Least and Most, if the source gives one
	From     Day              `json:"from,omitempty"`
	Until    Day              `json:"until,omitempty"`
	Currency string           `json:"currency,omitempty"`
	// Customer is the only one for whom the row holds. See Found.For.
	Customer string `json:"customer,omitempty"`
}

func (t Terms) holdsOn(day Day) bool { return t.From <= day && day <= t.lastDay() }

func (t Terms) lastDay() Day { return cmp.Or(t.Until, math.MaxInt32) }

func (t Terms) covers(quantity decimal.Decimal) bool {
	return (t.Least == nil || quantity.Cmp(*t.Least) >= 0) && (t.Most == nil || quantity.Cmp(*t.Most) <= 0)
}

func compareBreaks(a, b Terms) int {
	switch {
	case a.Least == b.Least:
		return 0
	case a.Least == nil:
		return -b.Least.Sign()
	case b.Least == nil:
		return a.Least.Sign()
	}
	return a.Least.Cmp(*b.Least)
}

func (t Terms) beats(other Terms) bool {
	return cmp.Or(compareBreaks(t, other), cmp.Compare(t.From, other.From), cmp.Compare(other.lastDay(), t.lastDay())) > 0
}

// clashes tells whether Pick could not choose between two rows of one key.
func (t Terms) clashes(other Terms) bool {
	return t.From == other.From && t.Until == other.Until && t.Currency == other.Currency && compareBreaks(t, other) == 0 &&
		SameCustomer(t.Customer, other.Customer)
}
