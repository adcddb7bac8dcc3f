package source

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// A sale is what one price is for, and the unit in which its product is counted.
type sale struct {
	per   wording.Per
	perAt value // its text is set if the workbook says what the price is for
	unit  value
	fault record.Fault
}

// rowBasis returns what a row itself says that its prices are for: in a column of its own, as its unit, or in a remark.
func (s *section) rowBasis(r *row) (said sale) {
	if said.unit = s.sheet.value(r, s.at(wording.Unit)); isBlank(said.unit.text) {
		said.unit = value{}
	}
	if usual := record.UnitNamed(said.unit.text); strings.EqualFold(usual, strings.TrimSuffix(width.Fold.String(said.unit.text), ".")) {
		said.unit.text = usual
	}
	for _, i := range append(s.all(wording.PricePer), s.at(wording.Unit)) {
		v := s.sheet.value(r, i)
		isUnit := i == s.at(wording.Unit)
		if isBlank(v.text) || isUnit && !strings.ContainsAny(v.text, "0123456789") {
			continue
		}
		per, ok := wording.PerOf(v.text)
		if isUnit {
			said.unit = value{}
		}
		switch {
		case v.fault != "" && v.fault != record.Hidden:
			said.fault = record.Fault(fmt.Sprintf("is for the amount in %s, which %s", v.at, v.fault))
		case !ok && isDigits(v.text):
			per.Count = v.text
		case !ok || strings.EqualFold(v.text, "M") && v.text == "M":
			per.Unit = v.text + "?" // which the record will not understand
			if slices.Contains(s.sheet.book.Units, v.text) {
				per.Unit = v.text
			}
		}
		if said.perAt.text == "" {
			said.per, said.perAt = per, v
		}
	}
	for i, c := range s.columns {
		cell := r.cell(i)
		if said.perAt.text != "" || c.role != wording.Remark && c.role != wording.Name && c.role != wording.Unknown || !wording.MayHavePer(cell) && (c.role != wording.Remark || !strings.Contains(cell, "00")) {
			continue
		}
		n := wording.ReadNote(cell)
		if n.Bulk != "" && n.OnPrices && c.role == wording.Remark {
			said.fault = record.Fault(fmt.Sprintf("may be per %s, going by %s", n.Bulk, s.sheet.place(r, i)))
		}
		for _, b := range n.Bases {
			if b.Scope == nil && (c.role != wording.Unknown || b.Per.Count != "") {
				said.per, said.perAt = b.Per, s.sheet.value(r, i)
			} else if b.Per.Count != "" {
				said.fault = record.Fault(fmt.Sprintf("may be per %s, going by %s", b.Per, s.sheet.place(r, i)))
			}
		}
	}
	return said
}

// saleOf settles what a price is for. What is said nearest to it counts.
func (s *section) saleOf(r *row, p *priceColumn, own sale) (said sale, err error) {
	said = own
	differ := func(a, b wording.Per) bool {
		return a.Count != b.Count || record.IsPack(a.Unit) != record.IsPack(b.Unit)
	}
	// "Price per unit" leaves it to the row or the heading.
	titled := p.Per != wording.Per{} && (p.Per.Count != "" || !strings.EqualFold(p.Per.Unit, "unit"))
	switch {
	case titled && own.perAt.text == "":
		said.per, said.perAt = p.Per, value{text: p.Per.String(), at: p.perAt}
	case titled && differ(own.per, p.Per):
		said.fault = record.Fault(fmt.Sprintf("is per %s by its title, and per %s by %s", p.Per, own.per, own.perAt.at))
	}
	b, err := s.basisFor(r, said)
	switch {
	case err != nil:
		return said, err
	case b == nil:
	case b.said.mark != "" && (own.perAt.text != "" || b.vague && said.perAt.text != "") && differ(b.Per, said.per):
		said.fault = record.Fault(fmt.Sprintf("is per %s by %s, and per %s by %s", said.per, said.perAt.at, b.Per, b.said.at))
	case b.vague && said.perAt.text == "" && slices.ContainsFunc(s.said.bases, func(group basis) bool { return group.near && group.said.mark == "" && differ(group.Per, b.Per) }):
		said.fault = record.Fault(fmt.Sprintf("may be per %s, going by %s, unlike the rest of its group", b.Per, b.said.at))
	case said.perAt.text == "" && b.said.toldPer && b.near && b.said.mark == "" && slices.Contains(s.said.singledOut, b.Per.Count):
		said.fault = record.Fault(fmt.Sprintf("is per %s by the source's titles, but lacks the mark with which its group says so", b.Per))
	case said.perAt.text == "", own.perAt.text == "" && b.said.mark != "" && differ(b.Per, said.per): // a footnote is an exception to the title
		said.per, said.perAt = b.Per, value{text: b.Per.String(), at: b.said.at}
	case own.perAt.text == "" && (b.near || b.Scope != nil) && differ(b.Per, said.per):
		said.fault = record.Fault(fmt.Sprintf("is per %s by its title, and per %s by %s", said.per, b.Per, b.said.at))
	case own.perAt.text == "" && (b.near || b.Scope != nil || b.said.mark != "") && wording.IsPieces(said.per.Unit):
		said.per.Unit, said.perAt.at = b.Per.Unit, b.said.at
	}
	said.settleUnit()
	return said, nil
}

// basisFor returns the note that says what a row's prices are for, or nil. If known
// says so already, notes that are unclear do not matter.
func (s *section) basisFor(r *row, known sale) (best *basis, err error) {
	told := slices.ContainsFunc(s.said.heading, func(n *statement) bool { return n.toldPer })
	rank := func(b *basis) (n int) {
		if b.said.mark != "" && s.rowHas(r, b.said.mark) { // what a row says of itself comes before anything about its group
			n += 16
		}
		if b.byName && told {
			n += 8
		}
		if b.Scope != nil || b.said.mark != "" {
			n += 2
		}
		if b.near {
			n += 4
		}
		if !b.lingers {
			n++
		}
		return n
	}
	settled := known.perAt.text != ""
	for i := range s.said.bases {
		switch b := &s.said.bases[i]; {
		case b.Scope != nil && !b.all && (!b.byName || !wording.Mentions(r.cell(s.at(wording.Name)), b.Scope)):
		case b.said.mark != "" && !s.marked(r, b.said.mark):
		case best == nil || rank(b) > rank(best):
			best = b
		case rank(b) == rank(best) && !settled && (b.Per.Count != best.Per.Count || !wording.SameUnit(cmp.Or(b.Per.Unit, best.Per.Unit), cmp.Or(best.Per.Unit, b.Per.Unit))):
			if known.unit.text == "" || b.Per.Count != best.Per.Count {
				return nil, b.said.askPer(fmt.Sprintf("the prices are said to be per %s, and per %s in %s. If they differ by product, give them a column \"per\"", b.Per, best.Per, best.said.at), "per "+best.Per.String(), policy.Ignore)
			}
		}
	}
	if settled || best != nil && best.near {
		if best != nil && best.lingers {
			return nil, nil
		}
		return best, nil
	}
	if best != nil && best.lingers {
		heading := cmp.Or(append(slices.Clip(s.said.heading), best.said)...)
		doubt := fmt.Sprintf("the prices above %.80q are per %s, and nothing says whether those below it are", heading.text, best.Per)
		if s.sheet.book.headsSeveral(heading) {
			return nil, heading.fails(errors.New(doubt + ". Other groups have the same heading, so write in this one what its prices are for"))
		}
		return nil, heading.askPer(doubt, "per piece", "per "+best.Per.String())
	}
	for _, b := range s.said.bases {
		usual := wording.Per{Unit: record.Pieces}
		if best != nil {
			usual = best.Per
		}
		changes := b.Per.Count != usual.Count || known.unit.text == "" && b.said.OnPrices && !wording.SameUnit(b.Per.Unit, usual.Unit)
		if b.unmatched && !b.said.toldPer && changes && (best == nil || best.Scope == nil && best.said.mark == "") {
			forAll := "per " + b.Per.String()
			if len(b.said.Bases) == 1 { // the role keeps the note's currency and dates
				forAll = string(wording.PricePer)
			}
			return nil, b.said.askPer(fmt.Sprintf("nothing says which products %.80q means, whose prices are per %s. Unless it means all, put those words in their heading, or give them a column \"per\"",
				strings.Join(b.Scope, " "), b.Per), forAll, "per "+usual.String())
		}
	}
	return best, nil
}

// settleUnit leaves in per only what the unit does not say: a price per metre of goods sold by the metre is a plain one.
func (s *sale) settleUnit() {
	unit := s.per.Unit
	switch {
	case unit == "", strings.EqualFold(unit, "unit"):
		s.per.Unit = ""
		if s.per.Count != "" && !wording.IsPieces(s.unit.text) {
			s.per.Unit = s.unit.text
		}
	case wording.IsPieces(unit) && record.IsPack(s.unit.text):
		s.fault = cmp.Or(s.fault, record.Fault(fmt.Sprintf("is per piece by %s, and the unit in %s is %.40q", s.perAt.at, s.unit.at, s.unit.text)))
	case s.unit.text == "" && record.IsUnit(unit):
		s.unit = value{text: record.UnitNamed(unit), at: s.perAt.at}
		s.per.Unit = strings.ToLower(unit)
		if s.per.Count == "" && !record.IsPack(unit) {
			s.per.Unit = ""
		}
	case s.per.Count == "" && !record.IsPack(unit) && (wording.SameUnit(unit, s.unit.text) || wording.IsPieces(unit)):
		s.per.Unit = ""
	}
	if s.per.Count != "" && wording.IsPieces(s.per.Unit) {
		s.per.Unit = record.Pieces
	}
}
