package source

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// listsOf puts together the columns that are tiers of one list of prices. What one's title says holds for all.
func (h *header) listsOf(all []*priceColumn) (lists [][]*priceColumn) {
	paired := len(h.breakColumns()) > 1
	fits := func(a, b string) bool { return a == b || a == "" || b == "" }
	term := func(p *priceColumn) string { term, _, _ := strings.Cut(p.Incoterm, " "); return term }
	for _, p := range all {
		at := slices.IndexFunc(lists, func(list []*priceColumn) bool {
			last := list[len(list)-1]
			return (paired || p.Tiered && (last.Tiered || last.at == p.at-1)) && !slices.ContainsFunc(list, func(other *priceColumn) bool {
				sameTier := p.Tiered && other.Tiered && startOf(p).Equal(startOf(other))
				differs := term(p) != term(other) || p.Per != other.Per
				return other.customer != p.customer || other.Own != p.Own || !wording.Agree(other.shown, p.shown) ||
					!fits(term(p), term(other)) || !fits(p.Per.String(), other.Per.String()) || differs && (sameTier || last.at != p.at-1)
			})
		})
		if at < 0 {
			at, lists = len(lists), append(lists, nil)
		}
		p.list, lists[at] = strconv.Itoa(at), append(lists[at], p)
	}
	for _, list := range lists {
		for _, from := range list {
			for _, p := range list {
				if p.Incoterm = cmp.Or(p.Incoterm, from.Incoterm); p.Currency == "" {
					p.Currency, p.currencyAt = from.Currency, from.currencyAt
				}
				if p.Per == (wording.Per{}) {
					p.Per, p.perAt = from.Per, from.perAt
				}
			}
		}
	}
	return lists
}

// chooseLists leaves one list of prices for each currency and customer.
func (h *header) chooseLists(all []*priceColumn) (lists [][]*priceColumn, err error) {
	lists = h.listsOf(all)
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
		return len(lists) > 1 && !slices.ContainsFunc(list, func(p *priceColumn) bool { return !h.hides(p.at) })
	})
	found := slices.Clone(lists)
	lists = slices.DeleteFunc(lists, func(list []*priceColumn) bool {
		return slices.ContainsFunc(found, func(other []*priceColumn) bool {
			forOne := h.sheet.holds != policy.PartProducts && other[0].customer != "" && list[0].customer == ""                   // the list price beside a customer's
			unnamed := list[0].Tiered && h.sheet.book.roleOf(h.columns[list[0].at].title()) != wording.Price && list[0].Own == "" // may be more tiers of the other
			return forOne || rivals(list, other) && !unnamed && (stated(other) && !stated(list) || agreed(other) && !agreed(list))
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
			return nil, title.ask(fmt.Sprintf("%.80q may change what the prices under it mean. Give the title in other words, or take the figures as they stand", cmp.Or(first.Own, title.text)), "unit_price", policy.Ignore)
		case unlike && first.Own != "" && !agreed(list):
			return nil, title.ask(fmt.Sprintf("%.80q may not be a price to quote", title.text), "unit_price", policy.Ignore)
		}
	}
	return lists, nil
}
