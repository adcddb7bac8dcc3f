package source

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// A statement is one title, heading or footnote of a desk's sheet.
type statement struct {
	value
	wording.Note
	period notes
	doubt  note
}

// standing is what the words around a section say of its rows.
type standing struct {
	currency, incoterm, minimum, leadTime, tierUnit value
	// otherCurrency is a second one that the sheet names, for all that nothing nearer settles.
	otherCurrency   value
	ofCosts         bool // the section lists again, under a heading about costs, what has a price elsewhere
	onMinimum       bool
	heading         []*statement // the section's own, from the top down
	bases           []basis
	period          notes
	fromAt, untilAt record.Location
	doubts          []note
	withdrawn       map[string]record.Fault // by folded key
	customer        string
}

// aboutEarlierLists tells "all earlier lists are no longer valid", which withdraws nothing here.
var aboutEarlierLists = regexp.MustCompile(`(?i)previous|earlier|prior|früher|bisherig|vorherig|vorig|anterior|précédent|precedent`)

// statements reads rows of notes. A label and the cell beside it are one statement.
func (s *deskSheet) statements(rows []row) (all []*statement, err error) {
	for _, r := range rows {
		for i := 0; i < len(r.cells) && r.withheld == ""; i++ {
			v := s.value(&r, i)
			if v.text == "" || v.fault != "" || r.line(i) != r.number {
				continue
			}
			v.text = r.date(i)
			for next := i + 1; next < len(r.cells) && len(v.text) < maxCode; next++ {
				cell := r.date(next)
				if role := s.book.roleOf(v.text); cell != "" && !strings.HasSuffix(v.text, ":") && !record.IsFigure(cell) && (!holdsDate(cell) || isLabelledStamp(cell)) && role != wording.Currency && role != wording.PricePer {
					break
				}
				if cell != "" {
					v.text, v.at, i = v.text+" "+cell, s.place(&r, next), next
				}
			}
			one, err := s.statement(v)
			if err != nil {
				return nil, err
			}
			all = append(all, one)
		}
	}
	return all, nil
}

func (s *deskSheet) statement(v value) (*statement, error) {
	v, role := s.book.reworded(v)
	if role == wording.Ignored {
		return &statement{}, nil
	}
	text := strings.Join(strings.Fields(v.text), " ")
	one := &statement{value: v, Note: wording.ReadNote(v.text)}
	if err := one.period.readPeriod(text, s.dates.dates); err != nil {
		return nil, v.fails(err)
	}
	date, dated := onlyDate(text)
	if label := map[wording.Role]string{wording.From: "valid from ", wording.Until: "valid until "}[role]; label != "" && dated {
		if err := one.period.readPeriod(label+date, s.dates.dates); err != nil {
			return nil, v.fails(err)
		}
	}
	if !s.allAre(one.FiguresOf) {
		one.Minimum, one.LeadTime = "", ""
	}
	if one.doubt = s.book.noteOf(text, v.at.Name); one.doubt.said == "" {
		one.Bases = slices.DeleteFunc(one.Bases, func(b wording.Basis) bool { return b.Scope != nil })
		return one, nil
	}
	one.doubt.said = fmt.Sprintf("the note %.300q in %s", text, v.at)
	one.doubt.withdraws = one.doubt.withdraws && !aboutEarlierLists.MatchString(text)
	for i := range one.doubt.claims {
		if one.Bases != nil {
			one.doubt.claims[i].per = ""
		}
		one.doubt.claims[i].units = slices.DeleteFunc(one.doubt.claims[i].units, func(unit string) bool { return record.Currency(unit) != "" })
	}
	if one.OnDiscounts {
		return nil, one.askIfHarmless("gives a discount for a quantity, from which no price is worked out. Give that quantity a column of prices")
	}
	switch {
	case !hasUnknownDate(text), dated && (role == wording.From || role == wording.Until || role == wording.Aside):
		return one, nil
	case dated:
		return nil, v.ask(fmt.Sprintf("%s in the note %.300q may be the prices' last day, their first, or some other date", date, text), policy.ValidUntil, policy.ValidFrom, string(wording.Aside))
	}
	return nil, one.askIfHarmless("has a date that may bound the prices. If it does, write it as \"Valid from\" or \"Valid until\"")
}

// allAre tells whether every product on the sheet has each of some words in its name.
func (s *deskSheet) allAre(words []string) bool {
	for _, word := range words {
		for _, part := range s.sections {
			if part.ofProducts() && slices.ContainsFunc(part.listed, func(r row) bool { return !wording.Mentions(r.cell(part.nameColumn()), []string{word}) }) {
				return false
			}
		}
	}
	return true
}

func (n *statement) askIfHarmless(doubt string) error {
	return &Question{At: n.at, Doubt: fmt.Sprintf("the note %.300q %s. If it changes nothing, list it", n.text, doubt), Key: "notes", Choices: []string{strings.Join(strings.Fields(n.text), " ")}}
}

// readNotes gives each section its standing.
func (s *deskSheet) readNotes() error {
	sections := slices.DeleteFunc(slices.Clone(s.sections), func(part *section) bool { return !part.ofProducts() })
	own := make([][]*statement, len(sections))
	general, err := s.statements(s.around)
	if err != nil || len(sections) == 0 {
		return err
	}
	for i, part := range sections {
		if part.said.heading, err = s.statements(part.above); err != nil {
			return err
		}
		if own[i], err = s.statements(part.below); err != nil {
			return err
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
		if i > 0 && part.header == sections[i-1].header {
			said.bases = append(said.bases, lingering(last.bases)...)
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
	name, _ := s.book.reworded(value{text: s.name, at: record.Location{Sheet: s.name}})
	named := &statement{value: name, Note: wording.ReadNote(strings.ReplaceAll(name.text, "_", " "))}
	named.Bases = slices.DeleteFunc(named.Bases, func(b wording.Basis) bool { return b.Scope != nil && b.Per.Count == "" })
	for i := range named.Bases {
		named.Bases[i].Scope = nil
	}
	general = append(general, named)
	if name.text != name.written && named.Currencies != nil { // the policy's word for the sheet settles it
		said.currency, _ = currencyAmong([]*statement{named})
	} else {
		said.currency, said.otherCurrency = currencyAmong(general)
	}
	said.take(general)
	said.bases, said.withdrawn = basesOf(general, false), map[string]record.Fault{}
	said.placePeriod(general)
	for _, n := range general {
		said.period.from, said.period.asOf = max(said.period.from, n.period.from), max(said.period.asOf, n.period.asOf)
		said.period.until = earlier(said.period.until, n.period.until)
		if s.holds != policy.PartProducts {
			said.customer = cmp.Or(said.customer, s.book.buyers.namedIn(n.text))
		}
		if n.doubt.withdraws && !said.withdrawNamed(n, sections) {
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
