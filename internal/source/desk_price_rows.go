package source

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// matchUnits gives a tier its unit. Where that is not the one that the price is for, the price says so.
func (o *offer) matchUnits(p *priceColumn) error {
	// "100+ pcs" over a whole list counts each product in its own unit.
	unit := cmp.Or(o.tier.Unit, o.said.tierUnit.text)
	if unit == "" || wording.IsPieces(unit) && o.unit.text != "" && !record.IsPack(o.unit.text) {
		unit = o.unit.text
	}
	// A product is taken to be sold in the unit of its minimum order.
	counted := o.minimumUnit()
	if o.tier.Unit = unit; !record.IsPack(counted) {
		counted = unit
	}
	switch {
	case o.per != wording.Per{}, counted == "", wording.SameUnit(counted, o.unit.text):
	case wording.IsPieces(o.unit.text) && record.IsPack(o.minimumUnit()):
		o.perPiece = true
	case o.unit.text != "":
		o.per.Unit, o.perAt.at = o.unit.text, o.unit.at
	case record.IsPack(counted):
		title := o.columns[p.at].named()
		if len(o.columns[p.at].titles) > 1 {
			title = o.columns[p.at].titles[0]
		}
		return title.ask(fmt.Sprintf("the quantities count %.40s, and nothing says what the price is for", counted), title.text+" per piece", title.text+" per "+counted)
	}
	return nil
}

func (l listing) minimumUnit() string {
	at := l.at(wording.Minimum)
	if at < 0 {
		return ""
	}
	if cell := l.row.cell(at); !isPlain(cell) {
		if t, ok := wording.OnlyTier(cell); ok && t.Unit != "" {
			return t.Unit
		}
	}
	return unitIn(l.columns[at].title())
}

func (m *priceMaker) add(o offer) error {
	terms := record.Terms{Least: o.tier.Least, Most: o.tier.Most, From: o.period.From, Until: o.period.Until, Currency: o.currency.text, Customer: o.customer.text}
	terms.Unit = cmp.Or(record.UnitNamed(o.tier.Unit), strings.ToLower(o.tier.Unit))
	if o.tier.Least != nil {
		o.tierAt.text, o.tierAt.fault = o.tier.Least.String(), ""
	}
	o.currency.fault, o.unit.fault = "", ""
	values := []value{o.key, o.tierAt, o.price, o.currency, {text: o.per.String(), at: o.perAt.at}, o.unit, o.from, o.until}
	if m.special {
		values = append(values, o.customer, o.sheet.value(o.row, o.at(wording.PartNumber)))
	}
	made := o.record(m.header, values, terms)
	if o.key.text == "" {
		m.table.SetAside(made)
		return nil
	}
	twins := record.Set{"": m.table}.Find("", o.key.text).Rows
	if slices.ContainsFunc(twins, func(twin record.Row) bool { return samePrice(twin, made) }) {
		return nil // listed in two groups
	}
	if other := m.listedElsewhere(o); other != nil {
		return m.listedTwice(o, made, twins[slices.IndexFunc(twins, func(twin record.Row) bool { return twin.Origin().Sheet == other.sheet.name })])
	}
	first, err := m.table.Add(made)
	if errors.Is(err, record.ErrDuplicate) {
		return m.listedTwice(o, made, twins[first])
	} else if err != nil {
		return o.key.fails(err)
	}
	return nil
}

func samePrice(a, b record.Row) bool {
	s, t := a.Terms(), b.Terms()
	same := func(x, y *decimal.Decimal) bool { return x == y || x != nil && y != nil && x.Equal(*y) }
	if s.Currency != t.Currency || !same(s.Least, t.Least) || !same(s.Most, t.Most) || s.From != t.From || s.Until != t.Until || s.Unit != t.Unit || s.Customer != t.Customer {
		return false
	}
	x, _ := a.Text("unit_price")
	y, _ := b.Text("unit_price")
	return record.Equal(x, y) && a.Origin().Withheld == b.Origin().Withheld
}

// listedElsewhere returns another table that prices the product in that currency
// on some of the same days. The tiers of the two would be taken for one list.
func (m *priceMaker) listedElsewhere(o offer) *header {
	if o.withheld == record.Hidden || o.withheld == record.Struck || o.price.text == "" {
		return nil
	}
	id := record.FoldKey(o.key.text) + "\x00" + o.currency.text + "\x00" + o.customer.text
	here := listed{o.header, o.period.From, cmp.Or(o.period.Until, math.MaxInt32)}
	for _, other := range m.first[id] {
		if other.header != here.header && other.from <= here.until && here.from <= other.until && (o.priced[0].breaks < 0 || other.header.sheet != o.sheet) {
			return other.header
		}
	}
	if !slices.Contains(m.first[id], here) {
		m.first[id] = append(m.first[id], here)
	}
	return nil
}

func (m *priceMaker) listedTwice(o offer, made, twin record.Row) error {
	doubt := fmt.Sprintf("%.80s has another price in %s, in the same currency and on the same days", o.key.text, twin.Place("unit_price"))
	if twin.Origin().Sheet != o.sheet.name {
		return &Question{At: made.Location("unit_price"), Key: "sheets", Name: o.sheet.name, Choices: []string{policy.Ignore}, Doubt: doubt + ". Only one of the two sheets can be read"}
	}
	for i, c := range o.columns { // a column with an unknown title may hold the breaks
		if c.role == wording.Unknown && !o.priced[0].Tiered && o.priced[0].breaks < 0 && o.repeats(i) && o.every(i, onlyTier) {
			return c.named().ask(fmt.Sprintf("%.80s has several prices, which %.80q may tell apart", o.key.text, c.title()), "min_quantity")
		}
	}
	return o.price.fails(errors.New(doubt + ": remove one, or give each a code, a quantity or dates of its own"))
}

// customerOf returns whose price one is, or no text for a list price.
func (m *priceMaker) customerOf(l listing, p *priceColumn) (value, error) {
	for _, role := range []wording.Role{wording.CustomerID, wording.Customer, wording.Mail} {
		v := l.sheet.value(l.row, l.at(role))
		if known := m.buyers.called(v.text); known != "" {
			v.text = known
			return v, nil
		}
	}
	if v := cmp.Or(l.filled(wording.Customer), l.filled(wording.CustomerID)); v.text != "" {
		return v, nil
	}
	switch {
	case p.customer != "":
		return value{text: p.customer, at: l.columns[p.at].named().at}, nil
	case l.sheet.holds == policy.PartProducts:
		return value{}, nil
	case l.said.customer != "":
		return value{text: l.said.customer}, nil
	}
	return value{}, &Question{
		At: l.key.at, Key: "sheets", Name: l.sheet.name, Choices: []string{policy.Ignore},
		Doubt: "nothing names the customer whose price this is. Give the sheet a column \"Customer\", or leave it out",
	}
}

// likeListPrice gives a special price the currency and the basis that its sheet leaves unsaid, where the list leaves no doubt of them.
func (m *priceMaker) likeListPrice(o *offer) {
	rows := record.Set{"": m.list}.Find("", o.key.text).Rows
	if len(rows) == 0 {
		return
	}
	if own := cmp.Or(m.buyers.currency[o.customer.text].text, rows[0].Terms().Currency); o.currency.text == "" || wording.IsSign(o.currency.text) {
		fits := slices.DeleteFunc(slices.Clone(rows), func(r record.Row) bool {
			return o.currency.text != "" && !wording.Agree(o.currency.text, r.Terms().Currency)
		})
		isOwn := func(r record.Row) bool { return r.Terms().Currency == own }
		if at := slices.IndexFunc(fits, isOwn); at >= 0 && m.buyers.currency[o.customer.text].text != "" {
			o.currency = m.buyers.currency[o.customer.text]
		} else if at >= 0 && len(slices.DeleteFunc(slices.Clone(fits), isOwn)) == 0 {
			o.currency = value{text: own, at: fits[at].Location("currency")}
		}
	}
	list := rows[max(0, slices.IndexFunc(rows, func(r record.Row) bool { return r.Terms().Currency == o.currency.text }))]
	per, _ := list.Value("per")
	if per.String() == "" || o.perAt.text != "" {
		return
	}
	price, _ := list.Value("unit_price")
	three := decimal.NewFromInt(3)
	if a, b := amountIn(price.String()), amountIn(o.price.text); a == nil || b == nil || a.GreaterThan(b.Mul(three)) || b.GreaterThan(a.Mul(three)) {
		o.fault = cmp.Or(o.fault, record.Fault(fmt.Sprintf("does not say whether it is per %s, as the list price is", per.String())))
		return
	}
	o.per, o.perAt = wording.Per{Unit: per.String()}, value{text: per.String(), at: list.Location("per")}
}
