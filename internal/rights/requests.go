package rights

import (
	"context"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
)

// Requests returns the latest proposals that agents made at a person's own
// request and that the person may see, newest first.
func (r Registry) Requests(ctx context.Context, c identity.Caller) ([]*approval.Proposal, error) {
	if err := gate.MustBePerson(c); err != nil {
		return nil, err
	}
	who, err := r.gate.Who(ctx, c)
	if err != nil {
		return nil, err
	}
	all, err := r.gate.Store().Read(ctx).AllAliased(r.gate.Key("requester", c.Name()), gate.MaxPage)
	for i, p := range all {
		all[i] = p.ShownTo(who)
	}
	return slices.DeleteFunc(all, func(p *approval.Proposal) bool { return p.Requester() != c.Name() || !who.MaySee(p) }), err
}

// MaySignIn reports whether the policy names an address, or it has a request to look at.
func (r Registry) MaySignIn(ctx context.Context, address string) (bool, error) {
	if who, err := r.gate.Who(ctx, identity.Person(address)); err != nil || who.Known() {
		return err == nil, err
	}
	requested, err := r.Requests(ctx, identity.Person(address))
	return err == nil && len(requested) > 0, err
}
