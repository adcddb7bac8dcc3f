package load

import (
	"cmp"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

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
	q := &policy.Quotation{Prefix: cmp.Or(s.text("prefix"), "Q"), ValidFor: s.duration("valid_for", 30*calendarDay), UsualTerms: s.owner("usual_terms")}
	if !numberPrefix.MatchString(q.Prefix) {
		l.fail(s.values["prefix"], "use up to 12 letters and digits, such as Q or EXP", "%.80q cannot start a quotation's number", q.Prefix)
	}
	for _, name := range []string{policy.PriceField, policy.ValidityField} {
		if reply := l.p.Actions[proposal.Reply]; reply == nil || reply.Fields[name] == nil {
			l.fail(s.at, "add it under fields, as in "+name+": { tier: review, approver: "+l.p.DefaultApprover+" }",
				"a quotation needs the field %s, so that it has an owner", name)
		}
	}
	q.PDF, l.p.Quotation = l.stationery(s), q
}

// stationery reads pdf, which is true, false, or what the PDF is printed on.
func (l *loader) stationery(quotation section) *policy.Stationery {
	if n := quotation.values["pdf"]; n == nil || n.Kind == yaml.ScalarNode {
		if !quotation.flag("pdf", false) {
			return nil
		}
		paper := &policy.Stationery{}
		l.written[paper] = quotation
		return paper
	}
	s := quotation.child("pdf")
	paper := &policy.Stationery{Letterhead: s.text("letterhead"), Font: s.text("font"), Address: s.lines("address"), Footer: s.lines("footer")}
	l.written[paper] = s
	return paper
}

// lines reads a list of lines, or a text of several.
func (s section) lines(key string) (lines []string) {
	for _, item := range s.items(s.values[key]) {
		lines = append(lines, strings.Split(s.scalar(item, key), "\n")...)
	}
	return lines
}

// StationeryWarning is a warning at a key under quotation.pdf, which the policy must have.
// Lint cannot find these, because it reads no file.
func StationeryWarning(p *policy.Policy, key, hint, message string) Warning {
	l := linter{loader: readPolicy(p.File, []byte(p.Text))}
	l.warn("no_pdf", l.p.Quotation.PDF, key, hint, "%s", message)
	return l.warnings[0]
}
