package load

import (
	"cmp"
	"regexp"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

var numberPrefix = regexp.MustCompile(`^[\pL\pN][\pL\pN/-]{0,11}$`)

// quotation reads the key that turns a desk's prices into a numbered offer.
func (l *loader) quotation(top section) {
	if top.values["quotation"] == nil {
		return
	}
	s := top.child("quotation")
	q := &policy.Quotation{Prefix: cmp.Or(s.text("prefix"), "Q"), ValidFor: s.duration("valid_for", 30*calendarDay)}
	if !numberPrefix.MatchString(q.Prefix) {
		l.fail(s.values["prefix"], "use up to 12 letters and digits, such as Q or EXP", "%.80q cannot start a quotation's number", q.Prefix)
	}
	for _, name := range []string{policy.PriceField, policy.ValidityField} {
		if reply := l.p.Actions[proposal.Reply]; reply == nil || reply.Fields[name] == nil {
			l.fail(s.at, "add it under fields, as in "+name+": { tier: review, approver: "+l.p.DefaultApprover+" }",
				"a quotation needs the field %s, so that it has an owner", name)
		}
	}
	l.p.Quotation = q
}
