package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// standing is what the words around a section say of its rows.
type standing struct {
	currency, incoterm, minimum, leadTime, tierUnit value
	// otherCurrency is a second one that the sheet names, for all that nothing nearer settles.
	otherCurrency   value
	ofCosts         bool // the section lists again, under a heading about costs, what has a price elsewhere
	onMinimum       bool
	heading         []*statement // the section's own, from the top down
	bases           []basis
	footnotes       []*statement // each holds for the rows that have its mark
	singledOut      []string     // the counts, as of "* per 100", for which some of the section's rows are marked
	period          notes
	fromAt, untilAt record.Location
	doubts          []note
	withdrawn       map[string]record.Fault // by folded key
	customer        string
}

// readNotes gives each section its standing.
func (s *deskSheet) readNotes() error {
	sections := slices.DeleteFunc(slices.Clone(s.sections), func(part *section) bool { return !part.ofProducts() })
	own, seen := make([][]*statement, len(sections)), map[string]bool{}
	general, err := s.statements(s.noteTexts(s.around))
	if err != nil || len(sections) == 0 {
		return err
	}
	footnotes := withMarks(general)
	for i, part := range sections {
		if part.said.heading, err = s.statements(s.noteTexts(part.above)); err != nil {
			return err
		}
		if own[i], err = s.statements(s.noteTexts(part.below)); err != nil {
			return err
		}
		for _, n := range slices.Concat(part.said.heading, own[i]) {
			if n.mark != "" && !seen[n.text] { // the mark may stand in any group
				seen[n.text], footnotes = true, append(footnotes, n)
				general = append(general, &statement{value: n.value, Note: wording.Note{Bases: n.Bases, OnPrices: n.OnPrices}, mark: n.mark})
			}
		}
	}
	// Of the lines above the first header, only the last can be a group's heading, and only if other groups have one.
	first := &sections[0].said
	titles := len(first.heading)
	if titles > 0 && len(sections) > 1 && !first.heading[titles-1].General && (titles > 1 || sections[1].above != nil) {
		titles--
	}
	general, first.heading = append(slices.Clone(first.heading[:titles]), general...), first.heading[titles:]
	sheet, err := s.standingOf(general, sections)
	if err != nil {
		return err
	}
	if s.holds == policy.PartProducts {
		for _, n := range withoutMarks(slices.Concat(general, slices.Concat(own...))) {
			if s.isCondition(n.text, false) {
				return n.askIfHarmless("may keep some prices for one customer. If it does, say so in their own rows")
			}
		}
		cover, err := s.book.coverStatements()
		if err != nil {
			return err
		}
		sheet.underCover(cover)
	}
	last := sheet
	for i, part := range sections {
		said := sheet
		said.heading, said.currency, said.otherCurrency, said.customer, said.doubts = part.said.heading, last.currency, last.otherCurrency, last.customer, last.doubts
		if part.said.heading == nil && i > 0 && (part.header == sections[i-1].header || part.above == nil && sameTitles(sections[i-1], part)) {
			said.heading = last.heading
		}
		near := append(slices.Clone(said.heading), own[i]...)
		if err := said.narrow(near, last, part); err != nil {
			return err
		}
		said.bases = slices.Concat(basesOf(near, true), sheet.bases)
		said.footnotes, said.singledOut = nearestFootnotes(near, footnotes), part.singledOut(said.bases)
		if i > 0 && part.header == sections[i-1].header {
			said.bases = append(said.bases, lingering(last.bases, said.singledOut)...)
		}
		said.ofCosts = slices.ContainsFunc(said.heading, func(n *statement) bool { return wording.IsPrivate(n.text) }) && part.repeatsAnother(sections)
		if part.said = said; !said.ofCosts {
			last = said
		}
	}
	matchScopes(sections)
	return nil
}

// repeatsAnother tells whether another section has this one's first product.
func (s *section) repeatsAnother(sections []*section) bool {
	key := s.listed[0].cell(s.key)
	return slices.ContainsFunc(sections, func(other *section) bool {
		return other != s && slices.ContainsFunc(other.listed, func(r row) bool { return r.cell(other.key) == key })
	})
}

// sameTitles tells a header that is only repeated, as at the top of a page.
func sameTitles(above, below *section) bool {
	return slices.EqualFunc(above.columns, below.columns, func(a, b column) bool { return a.title() == b.title() })
}

// standingOf returns what holds for the whole sheet.
func (s *deskSheet) standingOf(general []*statement, sections []*section) (said standing, err error) {
	named, _ := s.book.readTitle(value{text: strings.ReplaceAll(s.name, "_", " "), written: s.name, at: record.Location{Sheet: s.name}})
	named.Bases = slices.DeleteFunc(named.Bases, func(b wording.Basis) bool { return b.Scope != nil && b.Per.Count == "" })
	for i := range named.Bases {
		named.Bases[i].Scope = nil
	}
	general = append(general, named)
	if named.toldCurrency { // the policy's word for the sheet settles it
		said.currency, _ = currencyAmong([]*statement{named})
	} else {
		said.currency, said.otherCurrency = currencyAmong(withoutMarks(general))
	}
	said.take(withoutMarks(general))
	said.onMinimum = slices.ContainsFunc(general, func(n *statement) bool { return n.OnMinimum })
	said.bases, said.withdrawn = basesOf(general, false), map[string]record.Fault{}
	said.placePeriod(general)
	for _, n := range general {
		said.period.from, said.period.asOf = max(said.period.from, n.period.from), max(said.period.asOf, n.period.asOf)
		said.period.until = earlier(said.period.until, n.period.until)
		if s.holds != policy.PartProducts {
			said.customer = cmp.Or(said.customer, s.book.buyers.namedIn(n.text))
		}
		if n.doubt.withdraws && !said.withdrawNamed(n, sections) && n.mark == "" {
			return said, n.askIfHarmless("may withdraw products. If it does, say so in their own rows")
		}
		if n.doubt.claims != nil {
			said.doubts = append(said.doubts, note{said: n.doubt.said, claims: n.doubt.claims})
		}
	}
	if len(said.doubts) > maxDoubts {
		return said, fmt.Errorf("the sheet %q has more than %d notes that qualify its values", s.name, maxDoubts)
	}
	return said, nil
}
