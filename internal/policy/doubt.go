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
	held := *p
	held.doubt = &doubt{why, saved}
	if saved == nil {
		return &held
	}
	held.Owners = maps.Clone(p.Owners)
	for owner := range held.Owners {
		if members := saved.Owners[owner]; len(members) > 0 {
			held.Owners[owner] = members
		}
	}
	held.Admins, held.Auditors = inBoth(p.Admins, saved.Admins), inBoth(p.Auditors, saved.Auditors)
	return &held
}

// Doubted reports whether p came from InDoubt.
func (p *Policy) Doubted() bool { return p.doubt != nil }

func inBoth(a, b []string) []string {
	return slices.DeleteFunc(slices.Clone(a), func(item string) bool { return !slices.Contains(b, item) })
}

func (t *trial) checkDoubt(payload proposal.Payload) {
	doubt := t.p.doubt
	if doubt == nil {
		return
	}
	if doubt.saved != nil {
		t.addStricter(doubt.saved.Decide(payload, t.records, t.facts))
	}
	t.addUnless(len(t.out.Approvers) > 0, Reason{Code: CodePartlySaved, Tier: Review, Owner: t.nearest(), Message: doubt.why})
}

// addStricter adds what a decision under the saved file asks for beyond this one.
// That file may have lost its end, so what it does not know blocks nothing, and
// it brings nobody to a restricted mail.
func (t *trial) addStricter(d Decision) {
	mayAsk := func(owner string) bool { return len(t.out.Restricted) == 0 && t.p.Owners[owner] != nil }
	key := func(r Reason) Reason { r.Line = 0; return r }
	had := map[Reason]bool{}
	for _, r := range t.out.Reasons {
		had[key(r)] = true
	}
	for _, r := range d.Reasons {
		if r.Code == CodeUnknownAction {
			r.Tier = Review
		}
		if !had[key(r)] && r.Code != CodeUnknownField && t.action != nil {
			t.addUnless(r.Tier < Never && !mayAsk(r.Owner), r)
		}
	}
	for _, a := range d.Approvers {
		if mayAsk(a.Owner) {
			t.ask(a.Owner, a.Quorum)
		}
	}
	if len(t.out.Restricted) == 0 {
		t.out.Restricted = d.Restricted
	}
}
