package source

import (
	"cmp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// valuesOf returns what one listing says of its product, in the order of the titles.
func (m *productMaker) valuesOf(l listing) (values []value, err error) {
	values = make([]value, len(productTitles), len(m.titles))
	values[0], values[productName], values[productCertificate] = l.key, m.nameOf(l), l.filled(wording.Certificate)
	sold := l.rowBasis(l.row)
	for _, p := range l.priced {
		if p.customer == "" {
			values[productIncoterm] = agreedValue(values[productIncoterm], value{text: p.Incoterm, at: l.columns[p.at].titles[0].at})
		}
	}
	if len(l.priced) > 0 {
		if sold, err = l.saleOf(l.row, l.priced[0], sold); err != nil {
			return nil, err
		}
	}
	var marked standing
	marked.take(l.footnotesOn(l.row))
	values[productUnit] = sold.unit
	values[productIncoterm] = cmp.Or(l.filled(wording.Incoterm), marked.incoterm, agreedValue(values[productIncoterm], l.said.incoterm))
	if values[productMinimum], err = l.measure(wording.Minimum, record.KindQuantity, sold.unit.text, cmp.Or(marked.minimum, l.said.minimum)); err != nil {
		return nil, err
	}
	if values[productLeadTime], err = l.measure(wording.LeadTime, record.KindDuration, "", cmp.Or(marked.leadTime, l.said.leadTime)); err != nil {
		return nil, err
	}
	if heading := l.said.heading; len(heading) > 0 {
		values[productGroup] = value{text: l.sheet.withoutMark(heading[0].written, false), at: heading[0].at}
	}
	for i, c := range l.columns {
		if c.titles == nil || i == l.header.key || i == l.nameColumn() || !slices.Contains(keptRoles, c.role) || l.hides(i) ||
			slices.ContainsFunc(l.priced, func(p *priceColumn) bool { return p.breaks == i }) {
			continue
		}
		at := m.column(c.named().written)
		if v := l.sheet.value(l.row, i); at >= 0 && v.text != "" {
			values = append(values, make([]value, max(0, at+1-len(values)))...)
			values[at] = v
		}
	}
	return values, nil
}

// column returns the position of a further title, or -1 for one that would pass for one of the usual columns.
func (m *productMaker) column(title string) int {
	at, known := m.columns[title]
	if !known {
		at = slices.IndexFunc(m.titles, func(other string) bool { return record.Column(other) == record.Column(title) })
		if usual := slices.ContainsFunc(productTitles, func(other string) bool { return record.TitleName(other) == record.TitleName(title) }); usual || len(m.titles) >= maxColumns {
			at = -1
		} else if at < 0 {
			at, m.titles = len(m.titles), append(m.titles, strings.Join(strings.Fields(title), " "))
		}
		m.columns[title] = at
	}
	return at
}

// measure returns a minimum order or a lead time with its unit. Without a cell, it is what the notes say.
func (l listing) measure(role wording.Role, kind record.Kind, unit string, noted value) (value, error) {
	at := l.all(role)
	if len(at) == 0 || l.columns[l.at(role)].stated {
		at = []int{l.at(role)}
	}
	v, err := l.figure(l.row, at[0], kind, "")
	if t, ok := wording.OnlyTier(v.text); err != nil && ok && t.Bare && wording.IsPieces(unit) { // pieces come whole, so 1.000 is a thousand
		v.text, err = t.Least.String(), nil
	}
	if err != nil || v.text == "" {
		if noted.text != "" && err == nil {
			return l.sheet.settleNoted(noted)
		}
		return v, err
	}
	title := l.columns[at[0]].title()
	if len(at) > 1 {
		other, err := l.figure(l.row, at[1], kind, "")
		words := wording.Words(l.columns[at[1]].title())
		switch {
		case err != nil:
			return v, err
		case kind == record.KindDuration && slices.ContainsFunc(words, func(word string) bool { return slices.Contains(upperEnds, word) }) && isDigits(v.text) && other.text != "":
			if v.fault = cmp.Or(v.fault, other.fault); v.text != other.text {
				v.text += "-" + other.text
			}
		case kind == record.KindDuration && other.text != v.text:
			v.fault = cmp.Or(v.fault, record.Fault("is not the only lead time: "+other.at.String()+" has another"))
		}
	}
	cell := v.text
	if unit = cmp.Or(unitIn(title), wording.CurrencyIn(title), unit); unit != "" && strings.Trim(cell, "0123456789.,-– ") == "" {
		if strings.ToUpper(unit) == unit && record.Currency(unit) == "" {
			unit = strings.ToLower(unit)
		}
		v.text += " " + unit
	}
	v.fault = cmp.Or(v.fault, cellFault(l.doubts, cell, v.text, kind))
	return v, nil
}

// settleNoted settles the number of a term that a note gives.
func (s *deskSheet) settleNoted(v value) (value, error) {
	settled, err := (&figures{counts: true, stated: markOf(s.book.Decimal), seen: s.numbers}).settle(v.text)
	if t, ok := wording.OnlyTier(v.text); err != nil && ok && t.Bare && wording.IsPieces(t.Unit) {
		settled = t.Least.String() + " " + t.Unit
	} else if err != nil {
		return v, v.fails(err)
	}
	v.text = settled
	return v, nil
}

// nameColumn returns the column that describes the product: one with a known title, or else the first that has words.
func (h *header) nameColumn() int {
	if h.name == nil {
		h.name = new(h.at(wording.Name))
		for i := 0; *h.name < 0 && i < len(h.columns); i++ {
			if h.columns[i].role == wording.Unknown && h.most(i, func(cell string) bool { return !record.Figure(cell) && !isCode(cell) && len(cell) > 5 }) {
				*h.name = i
			}
		}
	}
	return *h.name
}

// nameOf returns a description that tells a product from its variants.
func (m *productMaker) nameOf(l listing) value {
	name := l.sheet.value(l.row, l.nameColumn())
	name.text = l.sheet.withoutMark(name.text, true)
	if _, known := m.variants[l.header]; !known {
		m.variants[l.header] = l.variantColumns()
	}
	for _, i := range m.variants[l.header] {
		v := l.sheet.value(l.row, i)
		if v.text = l.sheet.withoutMark(v.text, false); isBlank(v.text) || v.fault != "" || strings.Contains(" "+strings.ToLower(name.text)+" ", " "+strings.ToLower(v.text)+" ") && len(v.text) > 1 && l.columns[i].role == wording.Name {
			continue
		}
		if title := l.columns[i].title(); strings.Trim(v.text, "0123456789.,x× ") == "" {
			if unit := unitIn(title); unit != "" {
				v.text += " " + unit
			} else if isPlain(v.text) {
				v.text = title + " " + v.text
			}
		}
		if name.text == "" {
			name = v
		} else if !strings.HasSuffix(strings.ToLower(name.text), " "+strings.ToLower(v.text)) || len(m.variants[l.header]) > 1 {
			name.text += ", " + v.text
		}
	}
	name.text = strings.Join(strings.Fields(name.text), " ")
	return name
}

// variantColumns returns the columns of colours, sizes and the like, and any
// with an unknown title that tells apart products of the same description.
func (h *header) variantColumns() []int {
	at, name := h.all(wording.Variant), h.nameColumn()
	for i, c := range h.columns {
		if c.role != wording.Unknown && c.role != wording.Name || i == name || c.titles == nil || h.most(i, func(cell string) bool { return isPlain(cell) && strings.Contains(cell, ".") }) {
			continue
		}
		first := map[string]*row{}
		tells := slices.ContainsFunc(h.rows, func(r *row) bool {
			said := r.cell(name)
			for _, known := range at {
				said += "\x00" + r.cell(known)
			}
			other := cmp.Or(first[said], r)
			first[said] = other
			return other.cell(h.key) != r.cell(h.key) && other.cell(i) != r.cell(i)
		})
		if tells {
			at = append(at, i)
		}
	}
	slices.Sort(at)
	return at
}
