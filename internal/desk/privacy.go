package desk

import (
	"slices"

	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/desk/model/builtin"
	"github.com/countersign-project/countersign/internal/policy"
)

// readPrivacy finds whom the mail names and, on a private desk, whether it is
// known to be routine. A mail that was not read whole, or on which a model
// failed, never is.
func (p *pass) readPrivacy(drafted model.Draft) {
	pol, facts := p.rules.Policy, &p.draft.Facts
	facts.Named = p.index.Named(p.request)
	if !pol.Private(facts.Desk) {
		return
	}
	c := pol.Category(facts.Category)
	if c != nil && c.Restricted {
		// A complaint about payroll has payroll's words, and is not for payroll to read first.
		if c != pol.Grievance() && builtin.AboutOwner(c, p.request) {
			facts.Private, facts.Keeper = true, pol.Triage.Owners[0]
		}
		if c == pol.Grievance() && builtin.AboutMember(c, p.request) {
			facts.Named = slices.Compact(slices.Sorted(slices.Values(slices.Concat(facts.Named, pol.Owners[c.Approver]))))
		}
		return
	}
	unread := p.outage != nil || p.faulty || p.stopped() ||
		slices.ContainsFunc(p.draft.Asks, func(a policy.Ask) bool { return a.Code == CodeUnreadable || a.Code == CodeUnknownDesk })
	vouched := p.byModel && c != nil && drafted.Safe && drafted.Confident
	facts.Unrecognised = unread || !vouched && !p.reading().Routine()
}
