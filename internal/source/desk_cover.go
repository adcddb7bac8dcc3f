package source

import (
	"cmp"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// A cover has no more rows, and no more amounts, than these. A sheet with more may be a table that was not understood.
const maxCoverRows, maxCoverAmounts = 100, 2

// isCover tells a sheet of text that says something about the prices on the others.
func (s *deskSheet) isCover() bool {
	amounts := 0
	for _, r := range s.rows[:min(len(s.rows), maxCoverRows)] {
		for _, cell := range r.cells {
			if record.IsFigure(cell) && !record.IsDuration(cell) && len(cell) > len("10") {
				amounts++
			}
		}
	}
	return len(s.rows) <= maxCoverRows && amounts <= maxCoverAmounts && len(s.textsOnPrices()) > 0
}

// textsOnPrices leaves out the rest of a cover, whose dates may be those of a fair, a certificate or a contract.
func (s *deskSheet) textsOnPrices() []value {
	return slices.DeleteFunc(s.noteTexts(s.rows), func(v value) bool {
		n, dated := wording.ReadNote(v.text), dateIn(v.text) != nil
		if at := validWords.FindStringIndex(v.text); at != nil && at[0] == 0 && dated || n.Minimum != "" {
			return false
		}
		return wording.IsSpecial(v.text) || !n.OnPrices && !n.General || n.Currencies == nil && n.Bases == nil && n.Incoterms == nil && n.Bulk == "" && (!dated || !n.OnPrices)
	})
}

// coverStatements returns what the sheets of terms say.
func (b *deskBook) coverStatements() (all []*statement, err error) {
	for _, named := range b.Sheets {
		if named.Holds != policy.Terms {
			continue
		}
		s, err := b.cut(named.Name)
		if err != nil {
			return nil, err
		}
		own, err := s.statements(s.textsOnPrices())
		if err != nil {
			return nil, err
		}
		all = append(all, own...)
	}
	return all, nil
}

// underCover fills in what a sheet itself leaves unsaid. A cover's minimum order or
// lead time may be that of samples, so neither is taken.
func (said *standing) underCover(cover []*statement) {
	var all standing
	all.take(cover)
	all.placePeriod(cover)
	said.incoterm, said.onMinimum = cmp.Or(said.incoterm, all.incoterm), said.onMinimum || all.onMinimum
	if first, second := currencyAmong(cover); second.text == "" && (said.currency.text == "" || wording.IsSign(said.currency.text) && wording.Agree(said.currency.text, first.text)) {
		said.currency = first
	}
	if said.bases == nil {
		said.bases = basesOf(cover, false)
	}
	for _, n := range cover {
		all.period.from, all.period.until = max(all.period.from, n.period.from), earlier(all.period.until, n.period.until)
	}
	if said.period.from == 0 && said.period.until == 0 {
		said.period.from, said.period.until, said.fromAt, said.untilAt = all.period.from, all.period.until, cmp.Or(said.fromAt, all.fromAt), all.untilAt
	}
}
