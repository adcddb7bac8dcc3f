package source

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/shopspring/decimal"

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
	discount bool   // its figures are what comes off the price to its left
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
				return fmt.Errorf("%s: the figure beside the prices has no title: give its column one, or remove it", h.sheet.place(r, i))
			}
		}
	}
	return nil
}

func (h *header) priceColumns() (all []*priceColumn) {
	paired := len(h.breakColumns()) > 1
	var left *priceColumn
	ignored := map[string]bool{}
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
		// To leave out "Dealer 10+" is to leave out "Dealer 50+".
		if words := p.Own + "|" + p.Currency + "|" + p.Incoterm; c.stated && c.role == wording.Ignored && p.Tiered && p.Own+p.Incoterm != "" {
			ignored[words] = true
		} else if ignored[words] && !c.stated {
			c.role = wording.Ignored
		}
		if c.role == wording.Discount && p.Tiered && !p.Tier.Bare && left != nil && h.columns[left.at].role == wording.Price && (!left.Tiered || left.discount) {
			// The price beside it does not hold for these quantities.
			c.role, p.discount, p.Currency, p.Own, p.Scaled, p.Per = wording.Price, true, cmp.Or(left.Currency, left.shown), left.Own, left.Scaled, left.Per
		}
		if left = p; c.role != wording.Price || !c.stated && h.sample(i) != nil && !p.Tiered && !slices.ContainsFunc(h.sample(i), record.Figure) && !slices.Contains(h.sample(i), "#N/A") {
			continue
		}
		p.shown = cmp.Or(p.Currency, h.currencyShown(i))
		if p.customer != "" {
			p.Own, p.Scaled = "", false
		}
		if h.has(wording.Currency) {
			p.shown = p.Currency
		}
		all = append(all, p)
	}
	return all
}

// currencyShown returns the currency that most of a column's cells show, if any.
func (h *header) currencyShown(i int) string {
	counts, figures := map[string]int{}, 0
	for _, cell := range h.sample(i) {
		if record.Figure(cell) {
			counts[currencyInCell(cell)]++
			figures++
		}
	}
	for currency, n := range counts {
		if 2*n > figures {
			return currency
		}
	}
	return ""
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
