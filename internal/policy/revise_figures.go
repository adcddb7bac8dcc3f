package policy

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/policy/quotation"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// CheckFigures refuses an edit of a reply that brings in a price, a quantity or a
// last day which is none, or which could be misread. d is the decision on after.
func (p *Policy) CheckFigures(before, after proposal.Payload, d Decision, now time.Time) error {
	if a := p.actionOf(after); a == nil || !a.isReply() {
		return nil
	}
	type figure struct{ sku, name, text string }
	old, checked := map[figure]bool{}, map[string]Checked{}
	for _, line := range append([]proposal.Line{{Fields: before.Fields}}, before.Lines...) {
		old[figure{line.SKU, "quantity", line.Quantity.String()}] = true
		old[figure{line.SKU, PriceField, line.Fields[PriceField].Value.String()}] = true
	}
	for _, c := range d.Fields {
		checked[c.Path] = c
	}
	for i, line := range append([]proposal.Line{{Fields: after.Fields}}, after.Lines...) {
		is, of := checked[PriceField], ""
		if i > 0 {
			is, of = checked[proposal.LinePath(i-1, PriceField)], " of "+clipped(line.SKU)
		}
		if text := line.Quantity.String(); !isBlank(line.Quantity) && !old[figure{line.SKU, "quantity", text}] {
			if err := checkQuantity(line.Quantity); err != nil {
				return fmt.Errorf("the quantity%s is %s: %w", of, quoteClipped(text), err)
			}
		}
		price := line.Fields[PriceField].Value
		if text := price.String(); price.Kind() != proposal.Null && !is.Verified && !old[figure{line.SKU, PriceField, text}] {
			if err := cmp.Or(p.checkPrice(price, is.Expected), checkRowsCurrency(d.Quotation, i-1)); err != nil {
				return fmt.Errorf("the price%s is %s: %w", of, quoteClipped(text), err)
			}
		}
	}
	if day := after.Fields[ValidityField].Value; after.Quotation != nil && day.Kind() != proposal.Null && !proposal.Same(day, before.Fields[ValidityField].Value) {
		return p.CheckLastDay(day.String(), now)
	}
	return nil
}

func checkQuantity(v proposal.Value) error {
	quantity := quantityIn(v)
	if quantity == nil {
		return quotation.ErrQuantity
	}
	// A text is read with a point before its decimals, which its writer may not have meant.
	if meant, err := quotation.ReadQuantity(v.String(), record.Pieces); v.Kind() == proposal.String && err == nil && !meant.Equal(*quantity) {
		return fmt.Errorf("it can be read in two ways, so write %s or %s", meant, quantity.StringFixed(4))
	}
	return nil
}

func (p *Policy) checkPrice(v proposal.Value, usual string) error {
	if n, isNumber := v.Decimal(); isNumber && n.IsPositive() {
		return nil
	}
	units := p.Book(nil, time.Time{}).Units
	meant, err := quotation.Language{}.ReadPrice(v.String(), usual, units...)
	if err != nil {
		return err
	}
	read, _ := record.ReadPrice(v.String(), units...)
	if other, _ := record.ReadPrice(meant, units...); !other.Number.Equal(read.Number) {
		return fmt.Errorf("it can be read in two ways, so write %s or %s", other.Number, read.Number.StringFixed(4))
	}
	return nil
}

// checkRowsCurrency refuses a row whose price is left without a currency, where another has one.
func checkRowsCurrency(q *quotation.Quotation, i int) error {
	named := func(row quotation.Row) bool { return record.CurrencyIn(row.UnitPrice) != "" }
	if q != nil && i >= 0 && i < len(q.Rows) && !named(q.Rows[i]) && slices.ContainsFunc(q.Rows, named) {
		return errNoCurrency
	}
	return nil
}

// CheckLastDay refuses as a quotation's last day what is no day, or one that has passed.
func (p *Policy) CheckLastDay(text string, now time.Time) error {
	day, err := time.Parse(time.DateOnly, text)
	switch today := record.DayOf(p.Book(nil, now).At); {
	case err != nil:
		return fmt.Errorf("write the last day of the quotation as a date, such as %s", today)
	case record.DayOf(day) < today:
		return fmt.Errorf("the last day of the quotation, %s, has passed", text)
	}
	return nil
}
