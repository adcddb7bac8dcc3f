package pricing

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/record"
)

// Breaks returns a customer's own price at each quantity where it changes, as in
// "100+: EUR 3.82; 500+: EUR 3.63". If they pay the list's at every quantity, Working is empty.
func (b Book) Breaks(buyer Buyer, sku, asked string) Price {
	var starts []decimal.Decimal
	for _, found := range []record.Found{b.InCurrency(b.Find(b.List.Source, sku), asked, buyer.Currency), b.specialRows(buyer, sku)} {
		for _, row := range found.Valid(b.At) {
			if row.Terms().Least != nil {
				starts = append(starts, found.Start(row))
			}
			if most := row.Terms().Most; most != nil && row.Terms().Customer != "" && found.Start(row).Equal(*cmp.Or(row.Terms().Least, &decimal.Decimal{})) {
				starts = append(starts, most.Add(one)) // where the list takes over
			}
		}
	}
	if starts = b.Orderable(sku, record.Found{}).Reachable(starts); len(starts) == 0 {
		starts = append(starts, one)
	}
	var all, last Price
	var items, workings []string
	for _, start := range starts {
		price := b.Price(buyer, sku, &start, asked)
		all.Why, all.Failed = cmp.Or(all.Why, price.Why), all.Failed || price.Failed
		if price.Working != "" && !slices.Contains(workings, price.Working) {
			workings = append(workings, price.Working)
		}
		for _, remark := range price.Remarks {
			if !slices.Contains(all.Remarks, remark) {
				all.Remarks = append(all.Remarks, remark)
			}
		}
		if price.Text != last.Text {
			items, all.Cells = append(items, start.String()+"+: "+price.Text), append(all.Cells, price.Cells...)
		}
		last, all.Until = price, earlier(all.Until, price.Until)
	}
	if most := last.row.Terms().Most; most != nil && len(items) > 0 && last.row.Terms().Unit == "" {
		items[len(items)-1] = strings.Replace(items[len(items)-1], "+", "-"+most.String(), 1)
	}
	if all.Working = strings.Join(workings, ". "); all.Why == "" {
		all.Text = strings.Join(items, "; ")
	}
	return all
}
