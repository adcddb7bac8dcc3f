package policy

import (
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/proposal"
)

// doubt says that the policy's file may be only partly saved.
type doubt struct {
	why   string
	saved *Policy // what the file holds now; nil while it is being written
}

// InDoubt returns p as it decides while its file may be only partly saved:
// nothing passes without a person, who is told why. saved, which may be nil, is
// what the file holds now. It can add blocks and approvers, and says who the
// owners' members are, but lifts nothing that p asks for.
func (p *Policy) InDoubt(why string, saved *Policy) *Policy {
	doubted := *p
	doubted.doubt = &doubt{why, saved}
	if saved == nil {
		return &doubted
	}
	doubted.Owners = maps.Clone(p.Owners)
	for owner := range doubted.Owners {
		if members := saved.Owners[owner]; len(members) > 0 {
			doubted.Owners[owner] = members
		}
	}
	doubted.Admins, doubted.Auditors = inBoth(p.Admins, saved.Admins), inBoth(p.Auditors, saved.Auditors)
	return &doubted
}

// Doubted reports whether p came from InDoubt.
func (p *Policy) Doubted() bool { return p.doubt != nil }

func inBoth(a, b []string) []string {
	return slices.DeleteFunc(slices.Clone(a), func(item string) bool { return !slices.Contains(b, item) })
}

func (d *decider) checkDoubt(payload proposal.Payload) {
	doubt := d.p.doubt
	if doubt == nil {
		return
	}
	if doubt.saved != nil {
		d.addStricter(doubt.saved.Decide(payload, d.records, d.facts))
	}
	d.addUnless(len(d.out.Approvers) > 0, Reason{Code: CodePartlySaved, Tier: Review, Owner: d.nearest(), Message: doubt.why})
}

// addStricter adds what a decision under the saved file asks for beyond this one.
// That file may have lost its end, so what it does not know blocks nothing, and
// it brings nobody to a restricted mail.
func (d *decider) addStricter(decision Decision) {
	mayAsk := func(owner string) bool { return len(d.out.Restricted) == 0 && d.p.Owners[owner] != nil }
	key := func(r Reason) Reason { r.Line = 0; return r }
	had := map[Reason]bool{}
	for _, r := range d.out.Reasons {
		had[key(r)] = true
	}
	for _, r := range decision.Reasons {
		if r.Code == CodeUnknownAction {
			r.Tier = Review
		}
		if !had[key(r)] && r.Code != CodeUnknownField && d.action != nil {
			d.addUnless(r.Tier < Never && !mayAsk(r.Owner), r)
		}
	}
	for _, a := range decision.Approvers {
		if mayAsk(a.Owner) {
			d.ask(a.Owner, a.Quorum)
		} else if people := decision.People[a.Owner]; len(people) > 0 && !slices.Equal(people, d.out.People[a.Owner]) {
			d.ask(d.p.DefaultApprover, a.Quorum)
		} else if len(people) > 0 {
			d.ask(a.Owner, a.Quorum)
		}
	}
	if len(d.out.Restricted) == 0 {
		d.out.Restricted = decision.Restricted
	}
}
