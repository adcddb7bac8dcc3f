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
	mark   string // of a footnote that is only about the rows that have it too

	// The policy's titles have said what its prices are for, or which currency they are in.
	toldPer, toldCurrency bool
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

// readTitle reads a note under the policy's titles. Words there take the note's place, unless they only give a
// currency, what prices are for, or both. Those answer one question, and the rest of the note stands.
func (b *deskBook) readTitle(v value) (*statement, wording.Role) {
	told, role := b.reworded(v)
	currency, rest, _ := strings.Cut(told.text, " ")
	if currency = record.Currency(currency); currency == "" {
		rest = told.text
	}
	bases := wording.ReadNote(rest).Bases
	if _, isPer := wording.PerOf(rest); told.text == v.text || rest != "" && (!isPer || len(bases) != 1) {
		n := &statement{value: told, Note: wording.ReadNote(told.text)}
		n.toldCurrency = told.text != v.text && n.Currencies != nil
		return n, role
	}
	told.text = v.text
	n := &statement{value: told, Note: wording.ReadNote(v.text), toldPer: bases != nil, toldCurrency: currency != ""}
	if n.toldCurrency {
		n.Currencies = []string{currency}
	}
	if n.toldPer {
		alone := len(n.Bases) == 1
		exceptions := slices.DeleteFunc(n.Bases, func(b wording.Basis) bool { return alone || b.Scope == nil })
		n.Bases, n.Bulk = append(bases, exceptions...), ""
	}
	return n, role
}

// statement reads a note. The role that the policy's titles give it says what its date or its number is.
func (s *deskSheet) statement(v value) (*statement, error) {
	one, role := s.book.readTitle(v)
	if role == wording.Ignored {
		return &statement{}, nil
	}
	v = one.value
	text := strings.Join(strings.Fields(v.text), " ")
	one.mark = cmp.Or(s.markOf(text), s.markOf(v.written))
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
	if one.mark == "" && !s.allAre(one.FiguresOf) {
		one.Minimum, one.LeadTime = "", ""
	}
	if one.doubt = s.book.noteOf(text, v.at.Name); one.doubt.said == "" {
		// A note that was listed for its discount, its date or a word of withdrawal still says what prices are for.
		if !one.OnDiscounts && !hasUnknownDate(text) && !withdrawn.MatchString(text) {
			one.Bases = slices.DeleteFunc(one.Bases, func(b wording.Basis) bool { return b.Scope != nil })
		}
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
	case !dated || n.Bulk != "" || role == wording.PricePer || n.toldPer || n.toldCurrency:
		return n.askIfHarmless("has a date that may bound the prices. If it does, write it as \"Valid from\" or \"Valid until\"")
	case role == wording.From, role == wording.Until, role == wording.Aside:
		return nil
	}
	return n.ask(fmt.Sprintf("%s in the note %.300q may be the prices' last day, their first, or some other date", date, text), policy.ValidUntil, policy.ValidFrom, string(wording.Aside))
}

// askPer asks what a note's prices are for. Its answers keep the currency that an earlier one gave.
func (n *statement) askPer(doubt string, choices ...string) error {
	for i, choice := range choices {
		if n.toldCurrency && strings.HasPrefix(choice, "per ") {
			choices[i] = n.Currencies[0] + " " + choice
		}
	}
	return n.ask(doubt, choices...)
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
