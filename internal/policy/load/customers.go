package load

import (
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/pricing"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// customers reads which sources hold customers' terms. It runs after the reply's fields are read.
func (l *loader) customers(top section) {
	if !top.has("customers") {
		return
	}
	s := top.child("customers")
	s.require("source", "name the source that lists your customers, as in customers: { source: customers }")
	l.p.Customers = policy.Customers{
		Source: l.termsSource(s, "source", policy.HoldsCustomers, pricing.DiscountColumn, record.KindNumber),
		Prices: l.termsSource(s, "prices", policy.HoldsSpecialPrices, pricing.PriceColumn, record.KindPrice),
	}
}

// termsSource gives the source under a key its job, and the column of figures that goes with it.
func (l *loader) termsSource(s section, key string, holds policy.Holding, column string, kind record.Kind) string {
	name := s.text(key)
	if name == "" {
		return ""
	}
	source := l.source(name, s.values[key])
	switch {
	case source.URL != "":
		l.fail(s.values[key], "keep them in a file", "customers' terms cannot come from the live lookup %s", name)
	case source.Holds != "":
		l.fail(s.values[key], "give each a source of its own; both may read one sheet", "%s cannot hold both the customers and their prices", name)
	case source.Quoted:
		l.fail(s.values[key], "give that field another source", "%s holds customers' terms, and a field of the %s would quote them to anyone", name, proposal.Reply)
	}
	source.Holds, source.Quoted = holds, true
	if !slices.Contains(source.Columns, column) {
		source.Columns = append(source.Columns, column)
	}
	if source.Implied == nil {
		source.Implied = map[string]record.Kind{}
	}
	source.Implied[column] = kind
	return name
}
