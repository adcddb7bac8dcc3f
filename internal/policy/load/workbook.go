package load

import (
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

// workbook reads the keys of a source that is a workbook as a desk keeps it.
func (l *loader) workbook(source *policy.Source, s section) {
	if !s.has("takes") {
		s.refuse("it has no takes", "say what it takes from the workbook, as in takes: prices", "sheets", "titles", "currency", "moq_from_breaks")
		return
	}
	s.refuse("it has takes", "name the sheets under sheets, and the columns under titles", "sheet", "key", "breaks")
	source.Takes, source.MOQFromBreaks = s.oneOf("takes", policy.Parts...), s.flag("moq_from_breaks", false)
	switch source.Key = "sku"; source.Takes {
	case policy.PartPrices, policy.PartSpecialPrices:
		source.Breaks = "min_quantity"
	case policy.PartCustomers:
		source.Key = "mail"
	case policy.PartFAQ:
		source.Key = "id"
	}
	for _, e := range l.entries(s.values["sheets"], "sheets") {
		source.Sheets = append(source.Sheets, policy.Sheet{Name: e.name, Holds: l.choice(e.value, "the sheet "+e.name, "what a sheet holds", policy.SheetRoles)})
	}
	source.Titles = map[string]string{}
	for _, e := range l.entries(s.values["titles"], "titles") {
		source.Titles[e.name] = l.scalar(e.value, "the title "+e.name)
	}
	if written := s.text("currency"); written != "" {
		if source.Currency = record.Currency(written); len(source.Currency) != len("USD") {
			l.fail(s.values["currency"], "write its code, as in currency: USD", "%.40q is not a known currency", written)
		}
	}
}
