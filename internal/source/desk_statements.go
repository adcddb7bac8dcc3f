package source

import (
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
	mark   string // of a footnote that is only about the rows that have it too
}

// aboutEarlierLists tells "all earlier lists are no longer valid", which withdraws nothing here.
var aboutEarlierLists = regexp.MustCompile(`(?i)previous|earlier|prior|früher|bisherig|vorherig|vorig|anterior|précédent|precedent`)

// noteTexts returns the texts in rows of notes. A label and the cell beside it are one.
func (s *deskSheet) noteTexts(rows []row) (all []value) {
	for _, r := range rows {
		for i := 0; i < len(r.cells) && r.withheld == ""; i++ {
			v := s.value(&r, i)
			if v.text == "" || v.fault != "" || r.line(i) != r.number {
				continue
			}
			v.text = r.date(i)
			for next := i + 1; next < len(r.cells) && len(v.text) < maxCode; next++ {
				cell, role := r.date(next), s.book.roleOf(v.text)
				if cell == "" {
					continue
				}
				isLabel := strings.HasSuffix(v.text, ":") || role == wording.Currency || role == wording.PricePer
				if !isLabel && !record.IsFigure(cell) && (!holdsDate(cell) || isLabelledStamp(cell)) {
					break
				}
				v.text, v.at, i = v.text+" "+cell, s.place(&r, next), next
			}
			all = append(all, v)
		}
	}
	return all
}

func (s *deskSheet) statements(texts []value) ([]*statement, error) {
	all := make([]*statement, len(texts))
	for i, v := range texts {
		var err error
		if all[i], err = s.statement(v); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// statement reads a note. The role that the policy's titles give it says what its date or its number is.
func (s *deskSheet) statement(v value) (*statement, error) {
	v, role := s.book.reworded(v)
	if role == wording.Ignored {
		return &statement{}, nil
	}
	text := strings.Join(strings.Fields(v.text), " ")
	one := &statement{value: v, Note: wording.ReadNote(v.text), mark: s.markOf(text)}
	periods := []string{text}
	if date, dated := onlyDate(text); dated && (role == wording.From || role == wording.Until) {
		periods = append(periods, string(role)+" "+date)
	}
	for _, period := range periods {
		if err := one.period.readPeriod(period, s.dates.dates); err != nil {
			return nil, v.fails(err)
		}
	}
	switch {
	case role != wording.PricePer:
	case len(one.Bases) == 1:
		one.Bases[0].Scope = nil
	case one.Bulk != "":
		one.Bases = []wording.Basis{{Per: wording.Per{Count: one.Bulk}}}
	}
	if one.mark != "" || !s.allAre(one.FiguresOf) {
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
	return one, one.question(text, role)
}

// question asks about what a note says and its role does not settle. One role cannot answer for both a number and a date.
func (n *statement) question(text string, role wording.Role) error {
	date, dated := onlyDate(text)
	switch {
	case n.OnDiscounts:
		return n.askIfHarmless("gives a discount for a quantity, from which no price is worked out. Give that quantity a column of prices")
	case n.Bulk != "" && role != wording.PricePer && role != wording.Aside:
		return n.ask(fmt.Sprintf("the note %.300q may say that each price is for %s", text, n.Bulk), string(wording.PricePer), string(wording.Aside))
	case !hasUnknownDate(text):
		return nil
	case !dated || n.Bulk != "" || role == wording.PricePer:
		return n.askIfHarmless("has a date that may bound the prices. If it does, write it as \"Valid from\" or \"Valid until\"")
	case role == wording.From, role == wording.Until, role == wording.Aside:
		return nil
	}
	return n.ask(fmt.Sprintf("%s in the note %.300q may be the prices' last day, their first, or some other date", date, text), policy.ValidUntil, policy.ValidFrom, string(wording.Aside))
}

func (n *statement) askIfHarmless(doubt string) error {
	return &Question{At: n.at, Doubt: fmt.Sprintf("the note %.300q %s. If it changes nothing, list it", n.text, doubt), Key: "notes", Choices: []string{strings.Join(strings.Fields(n.text), " ")}}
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

const footnoteMarks = "*†‡"

// markOf returns the mark with which a note starts, if some product has it.
func (s *deskSheet) markOf(text string) string {
	mark := strings.TrimSuffix(text, strings.TrimLeft(text, footnoteMarks))
	if mark == "" {
		return ""
	}
	if _, known := s.marks[mark]; !known {
		s.marks[mark] = slices.ContainsFunc(s.sections, func(part *section) bool {
			return slices.ContainsFunc(part.listed, func(r row) bool { return part.marked(&r, mark) })
		})
	}
	if !s.marks[mark] {
		return ""
	}
	return mark
}

// marked tells whether a cell of a row, or of its group's heading, ends in a footnote's mark.
func (s *section) marked(r *row, mark string) bool {
	ends := func(cell string) bool {
		rest := strings.TrimRight(cell, footnoteMarks)
		return cell[len(rest):] == mark && (rest == "" || !strings.HasPrefix(cell, mark))
	}
	return slices.ContainsFunc(r.cells, ends) || len(s.above) > 0 && len(s.sheet.sections) > 1 && slices.ContainsFunc(s.above[len(s.above)-1].cells, ends)
}
