package rights

import (
	"context"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

// RequestPage selects some of a person's requests.
type RequestPage struct {
	// Waiting selects those that wait for a person. Otherwise it is the rest.
	Waiting bool
	// After is the cursor that Requests returned for the page before.
	After string
	// Limit is at least 1, and at most gate.MaxPage.
	Limit int
}

// Requests returns a page of the proposals that agents made at a person's own request, or on which
// data names them, and that the person may see, newest first, and the cursor of the next if there is one.
func (r Registry) Requests(ctx context.Context, c identity.Caller, page RequestPage) (list []*approval.Proposal, next string, err error) {
	if err := gate.MustBePerson(c); err != nil {
		return nil, "", err
	}
	who, err := r.gate.Who(ctx, c)
	if err != nil {
		return nil, "", err
	}
	limit := min(max(page.Limit, 1), gate.MaxPage)
	f := store.Filter{Sees: who.Owners, Reader: who.Address, After: page.After, Limit: limit + 1}
	if list, err = r.gate.Store().Read(ctx).Requested(r.gate.PersonKey(c.Name()), page.Waiting, f); len(list) > limit {
		list, next = list[:limit], list[limit-1].ID
	}
	for i, p := range list {
		list[i] = p.ShownTo(who)
	}
	return slices.DeleteFunc(list, func(p *approval.Proposal) bool {
		return p.Requester() != c.Name() && !who.NamedInData(p) || !who.MaySee(p)
	}), next, err
}

// HasRequests reports whether a person has any request to look at.
func (r Registry) HasRequests(ctx context.Context, c identity.Caller) (bool, error) {
	for _, waiting := range []bool{true, false} {
		if list, _, err := r.Requests(ctx, c, RequestPage{Waiting: waiting}); err != nil || len(list) > 0 {
			return err == nil, err
		}
	}
	return false, nil
}

// MaySignIn reports whether the policy names an address, or it has a request to look at.
func (r Registry) MaySignIn(ctx context.Context, address string) (bool, error) {
	if who, err := r.gate.Who(ctx, identity.Person(address)); err != nil || who.Known() {
		return err == nil, err
	}
	return r.HasRequests(ctx, identity.Person(address))
}
