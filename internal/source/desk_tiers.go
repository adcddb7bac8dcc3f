package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// A priceColumn holds prices in one currency, for one tier or for the tier that each row gives.
type priceColumn struct {
	wording.PriceTitle
	at       int
	breaks   int    // the column of each row's own tier, or -1
	list     string // is the same for the columns that are tiers of one list of prices
	customer string // whose prices they are
	shown    string // the currency in the title, or else in the cells

	currencyAt, perAt, tierAt record.Location
}

// findPrices finds the columns of selling prices, and their tiers.
func (h *header) findPrices() error {
	lists, err := h.chooseLists(h.priceColumns())
	if err != nil {
		return err
	}
	h.priced = nil
	for _, list := range lists {
		if err := cmp.Or(h.findBreaks(list), h.orderTiers(list)); err != nil {
			return err
		}
		h.priced = append(h.priced, list...)
	}
	for i := range h.columns { // what is left could be a cost, and stays out of the records
		if c := &h.columns[i]; c.role == wording.Price && !slices.ContainsFunc(h.priced, func(p *priceColumn) bool { return p.at == i }) {
			c.role = wording.Ignored
		}
	}
	if len(h.priced) == 0 {
		return nil
	}
	for _, r := range h.rows {
		for i := range r.cells {
			if (i >= len(h.columns) || h.columns[i].titles == nil) && i == h.priced[len(h.priced)-1].at+1 && h.priced[0].Tiered && record.IsFigure(r.cell(i)) && filled(r.cells[i:]) == 1 && h.most(i, record.IsFigure) && 2*len(h.sample(i)) > min(sampled, len(h.rows)) {
				return fmt.Errorf("%s: the figure beside the prices has no title: give its column one, or remove it", h.sheet.place(i, r.number))
			}
		}
	}
	return nil
}

func (h *header) priceColumns() (all []*priceColumn) {
	paired := len(h.breakColumns()) > 1
	var left *priceColumn
	for i := range h.columns {
		c := &h.columns[i]
		p := &priceColumn{PriceTitle: wording.ReadPriceTitle(c.title()), at: i, breaks: -1, customer: h.sheet.book.buyers.namedIn(c.title())}
		for _, title := range c.titles {
			own := wording.ReadPriceTitle(title.text)
			for at, says := range map[*record.Location]bool{&p.currencyAt: own.Currency != "", &p.perAt: own.Per != wording.Per{}, &p.tierAt: own.Tiered} {
				if says {
					*at = title.at
				}
			}
		}
		if paired && wording.IsNumbered(c.title()) && p.Tier.Bare {
			p.Tiered, p.Tier = false, wording.Tier{}
		}
		onlyTier := p.Tiered && p.Own == "" && c.role != wording.Price && p.Currency == ""
		if onlyTier && left != nil && left.at == i-1 && (left.Tiered || h.columns[i-1].role == wording.Price && left.Own == "") && follows(p, left) {
			p.Currency, p.currencyAt, p.Own, p.Scaled, p.Incoterm, p.customer = left.Currency, left.currencyAt, left.Own, left.Scaled, left.Incoterm, left.customer
			if p.Per == (wording.Per{}) {
				p.Per, p.perAt = left.Per, left.perAt
			}
			if c.role == wording.Unknown || c.role == wording.Quantity {
				c.role, c.stated = h.columns[i-1].role, h.columns[i-1].stated
			}
		}
		open := !c.stated && i != h.key && (c.role == wording.Unknown || c.role == wording.Quantity && !paired || p.customer != "" && c.role == wording.Customer)
		if open && (p.Tiered && (!p.Tier.Bare || p.Own == "") || p.customer != "" && h.most(i, record.IsFigure)) {
			c.role = wording.Price
		}
		if left = p; c.role != wording.Price || !c.stated && h.sample(i) != nil && !p.Tiered && !slices.ContainsFunc(h.sample(i), record.Figure) && !slices.Contains(h.sample(i), "#N/A") {
			continue
		}
		p.shown = cmp.Or(p.Currency, record.CurrencyIn(strings.Join(slices.DeleteFunc(h.sample(i), func(cell string) bool { return !record.IsFigure(cell) }), " ")))
		if p.customer != "" {
			p.Own, p.Scaled = "", false
		}
		if h.has(wording.Currency) {
			p.shown = p.Currency
		}
		term, _, _ := strings.Cut(p.Incoterm, " ")
		p.list = strings.Join([]string{p.customer, p.shown, p.Own, term, p.Per.Count}, "|")
		all = append(all, p)
	}
	return all
}

// follows tells whether a tier goes on from the one to its left, and does not start again.
func follows(p, left *priceColumn) bool {
	return !left.Tiered || startOf(p).GreaterThan(startOf(left))
}

// startOf orders tiers that give only their end too.
func startOf(p *priceColumn) decimal.Decimal {
	switch {
	case !p.Tiered:
		return decimal.Zero
	case p.Tier.Least == nil:
		return p.Tier.Most.Sub(decimal.New(5, -1))
	}
	return *p.Tier.Least
}

// chooseLists leaves one list of prices for each currency and customer.
func (h *header) chooseLists(all []*priceColumn) (lists [][]*priceColumn, err error) {
	for _, p := range all {
		at := slices.IndexFunc(lists, func(list []*priceColumn) bool {
			return list[0].list == p.list && (len(h.breakColumns()) > 1 || p.Tiered && (list[len(list)-1].Tiered || list[0].at == p.at-1))
		})
		if at < 0 {
			lists = append(lists, []*priceColumn{p})
		} else {
			lists[at] = append(lists[at], p)
		}
	}
	stated := func(list []*priceColumn) bool {
		return slices.ContainsFunc(list, func(p *priceColumn) bool { return h.columns[p.at].stated })
	}
	agreed := func(list []*priceColumn) bool {
		return stated(list) || h.sheet.holds != policy.PartProducts && wording.IsSpecial(h.columns[list[0].at].title())
	}
	rivals := func(a, b []*priceColumn) bool {
		return a[0] != b[0] && a[0].customer == b[0].customer && (a[0].shown == "" || b[0].shown == "" || wording.Agree(a[0].shown, b[0].shown))
	}
	lists = slices.DeleteFunc(lists, func(list []*priceColumn) bool {
		return len(lists) > 1 && !slices.ContainsFunc(list, func(p *priceColumn) bool { return !slices.Contains(h.sheet.hiddenColumns, p.at) })
	})
	found := slices.Clone(lists)
	lists = slices.DeleteFunc(lists, func(list []*priceColumn) bool {
		return slices.ContainsFunc(found, func(other []*priceColumn) bool {
			forOne := h.sheet.holds != policy.PartProducts && other[0].customer != "" && list[0].customer == "" // the list price beside a customer's
			return forOne || rivals(list, other) && (stated(other) && !stated(list) || agreed(other) && !agreed(list))
		})
	})
	for _, list := range slices.Backward(lists) {
		title, first := h.columns[list[0].at].named(), list[0]
		if len(h.columns[first.at].titles) > 1 && len(list) > 1 && h.columns[first.at].titles[0].at == h.columns[list[1].at].titles[0].at {
			title = h.columns[first.at].titles[0]
		}
		rival := slices.IndexFunc(lists, func(other []*priceColumn) bool { return rivals(list, other) })
		unlike := slices.ContainsFunc(lists, func(other []*priceColumn) bool {
			return other[0].Own != first.Own && other[0].customer == first.customer
		})
		switch {
		case rival >= 0:
			return nil, title.ask(fmt.Sprintf("both %.80q and %.80q could be the price to quote", title.text, h.columns[lists[rival][0].at].title()), "unit_price", policy.Ignore)
		case stated(list):
		case first.Scaled:
			return nil, title.ask(fmt.Sprintf("the words %.80q may change what the prices under them mean", first.Own), "unit_price", policy.Ignore)
		case unlike && first.Own != "" && !agreed(list):
			return nil, title.ask(fmt.Sprintf("%.80q may not be a price to quote", title.text), "unit_price", policy.Ignore)
		}
	}
	return lists, nil
}
