package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// breakColumns returns the columns in which a row may give its own tier.
func (h *header) breakColumns() []int {
	for _, roles := range [][]wording.Role{{wording.Least, wording.Quantity}, {wording.Minimum}} {
		var at []int
		for i, c := range h.columns {
			if slices.Contains(roles, c.role) {
				at = append(at, i)
			}
		}
		if at != nil {
			return at
		}
	}
	return nil
}

// findBreaks gives prices whose titles have no tier the column that has it, if there is one.
func (h *header) findBreaks(list []*priceColumn) error {
	at := h.breakColumns()
	if slices.ContainsFunc(list, func(p *priceColumn) bool { return p.Tiered }) {
		return nil
	}
	for n, p := range list {
		before := slices.DeleteFunc(slices.Clone(at), func(i int) bool { return i > p.at || n > 0 && i < list[n-1].at })
		switch {
		case len(list) > 1 && len(before) > 0:
			p.breaks = before[len(before)-1]
		case len(list) > 1 && n > 0:
			return h.columns[p.at].named().ask("nothing says from which quantity these prices hold", "500+", policy.Ignore)
		case len(list) > 1:
			p.breaks = -1
		case h.has(wording.Least):
			p.breaks = h.at(wording.Least)
		case len(at) > 0 && h.repeats(at[0]):
			p.breaks = at[0]
		case len(at) > 0 && h.columns[at[0]].role == wording.Quantity && slices.ContainsFunc(h.sample(at[0]), func(cell string) bool { return cell != "1" }):
			c := h.columns[at[0]]
			return c.named().ask(fmt.Sprintf("%.80q could be where a price starts, or how many pieces it is for", c.title()), "min_quantity", "per", "other")
		}
	}
	return nil
}

// repeats tells whether some product has rows that differ in a column.
func (h *header) repeats(i int) bool {
	first := map[string]string{}
	return slices.ContainsFunc(h.rows, func(r *row) bool {
		key := r.cell(h.key) + "\x00" + r.cell(h.at(wording.Customer))
		cell, seen := first[key]
		first[key] = r.cell(i)
		return seen && r.cell(h.key) != "" && cell != r.cell(i)
	})
}

// orderTiers puts a list's tiers in order and gives each its start.
func (h *header) orderTiers(list []*priceColumn) error {
	if !list[len(list)-1].Tiered {
		return nil
	}
	if len(list) > 1 && list[0].Tiered && startOf(list[0]).GreaterThan(startOf(list[1])) {
		slices.Reverse(list)
	}
	var before *wording.Tier
	for n, p := range list {
		c := h.columns[p.at]
		if !p.Tiered { // the plain price, beside those for larger quantities
			p.Tiered, p.Tier, p.tierAt = true, wording.Tier{Least: new(decimal.NewFromInt(1)), Unit: list[n+1].Tier.Unit}, c.named().at
		}
		tier, starts := p.Tier.After(before)
		switch other := h.columns[list[max(0, n-1)].at].title(); {
		case !starts, n > 0 && wording.SameUnit(cmp.Or(tier.Unit, before.Unit), cmp.Or(before.Unit, tier.Unit)) && !tier.Least.GreaterThan(*before.Least):
			return c.named().ask(fmt.Sprintf("the tier %.80q does not follow from %.80q: it may be in another currency or of another list", c.title(), other), "EUR 500+", policy.Ignore)
		case c.stated:
		case tier.OfMoney && !tier.Bare:
			return c.named().ask(fmt.Sprintf("%.80q may be a quantity or the value of an order", c.title()), p.Currency+" "+tier.String(), policy.Ignore)
		case tier.Bare && (len(list) == 1 || p.Own != "" || n > 0 && h.rises(list[n-1].at, p.at) || len(list) > 1 && tier.Least.IntPart() == 2 && before != nil):
			return c.named().ask(fmt.Sprintf("nothing says that %.80q is the quantity from which these prices hold", c.title()), tier.String(), "price per "+tier.Least.String(), policy.Ignore)
		}
		if tier.Unit == "" && before != nil {
			tier.Unit = before.Unit
		}
		p.Tier, before = tier, &p.Tier
	}
	for n := len(list) - 2; n >= 0; n-- { // "1-9", "10-49", "50+ cartons"
		list[n].Tier.Unit = cmp.Or(list[n].Tier.Unit, list[n+1].Tier.Unit)
	}
	return nil
}

// rises tells whether most rows have a higher figure in the second column, as sizes and totals do.
func (h *header) rises(first, second int) bool {
	balance := 0
	for _, r := range h.rows[:min(len(h.rows), sampled)] {
		if a, b := amountIn(r.cell(first)), amountIn(r.cell(second)); a != nil && b != nil {
			balance += b.Cmp(*a)
		}
	}
	return balance > 0
}

func amountIn(cell string) *decimal.Decimal {
	for n := range record.Numbers(cell) {
		if d, err := decimal.NewFromString(cmp.Or(n.Point, n.Comma)); err == nil {
			return &d
		}
	}
	return nil
}

// tierOf returns the tier of one price, and where it is written. before is that of the product's last price in this list.
func (s *section) tierOf(r *row, p *priceColumn, before *wording.Tier) (tier wording.Tier, at value, err error) {
	if p.Tiered {
		tier, at = s.fromMinimum(r, p)
		return tier, at, nil
	}
	column := p.breaks
	if column < 0 {
		column = s.at(wording.Minimum)
	}
	at = s.sheet.value(r, column)
	tier, ok := wording.OnlyTier(at.text)
	if column >= 0 && tier.Unit == "" {
		tier.Unit = unitIn(s.columns[column].title())
	}
	if end := s.sheet.value(r, s.at(wording.Most)); p.breaks >= 0 && !isBlank(end.text) {
		if most, is := wording.OnlyTier(end.text); is {
			tier.Most = cmp.Or(most.Most, most.Least)
		}
	}
	switch {
	case p.breaks < 0 && (!ok || !tier.Bare || at.fault != "" || record.IsPack(tier.Unit)), isBlank(at.text) && before == nil:
		return wording.Tier{Least: new(decimal.NewFromInt(1)), Most: tier.Most}, value{}, nil
	case ok:
		tier, ok = tier.After(before)
	}
	if _, at.fault = r.roundingOf(column, at.text, record.KindQuantity, 0); at.fault == "" && r.faults[column] != record.Hidden {
		at.fault = r.faults[column]
	}
	if !ok {
		return tier, at, at.fails(fmt.Errorf("%.40q is not a quantity from which a price holds: write it as 200, 200+ or 200-999", at.text))
	}
	return tier, at, nil
}

// fromMinimum starts a tier at the row's minimum order, if that falls within it.
func (s *section) fromMinimum(r *row, p *priceColumn) (wording.Tier, value) {
	tier, column := p.Tier, s.at(wording.Minimum)
	minimum := s.sheet.value(r, column)
	if minimum.text == "" || minimum.fault != "" || !isDigits(minimum.text) || record.UnitNamed(unitIn(s.columns[column].title())) != record.UnitNamed(tier.Unit) {
		return tier, value{at: p.tierAt}
	}
	least := decimal.RequireFromString(minimum.text)
	passed := slices.ContainsFunc(s.priced, func(other *priceColumn) bool {
		return other.list == p.list && other.Tier.Least.GreaterThan(*tier.Least) && !other.Tier.Least.GreaterThan(least)
	})
	if passed || !least.GreaterThan(*tier.Least) || tier.Most != nil && least.GreaterThan(*tier.Most) {
		return tier, value{at: p.tierAt}
	}
	tier.Least = &least
	return tier, minimum
}

// unitIn returns the unit that a title such as "MOQ (cartons)" or "Lead time in working days" gives its figures.
func unitIn(title string) string {
	// The d of "minimo d'ordine" is no day.
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && r != '\'' && r != '’' })
	for end := len(words); end > 1; end-- {
		for start := max(1, end-2); start < end; start++ {
			unit := strings.Join(words[start:end], " ")
			if record.IsUnit(unit) && record.Currency(unit) == "" && !slices.Contains([]string{"per", "pro", "je"}, strings.ToLower(words[start-1])) {
				return unit
			}
		}
	}
	return ""
}
