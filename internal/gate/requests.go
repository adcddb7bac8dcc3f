package gate

import (
	"context"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
)

func (g *Gate) requesterKey(address string) string { return g.key("requester", address) }

// noteRequester lets a new proposal be found by the person who asked for it.
func (tx *Tx) noteRequester(p *approval.Proposal) error {
	if p.Requester() == "" {
		return nil
	}
	return tx.Store.Alias(tx.g.requesterKey(p.Requester()), p.ID, "")
}

// Requests returns the latest proposals that agents made at a person's own
// request and that the person may see, newest first.
func (g *Gate) Requests(ctx context.Context, c Caller) ([]*approval.Proposal, error) {
	if err := MustBePerson(c); err != nil {
		return nil, err
	}
	who, err := g.Who(ctx, c)
	if err != nil {
		return nil, err
	}
	all, err := g.store.Read(ctx).AllAliased(g.requesterKey(c.Name()), MaxPage)
	for i, p := range all {
		all[i] = p.ShownTo(who)
	}
	return slices.DeleteFunc(all, func(p *approval.Proposal) bool { return p.Requester() != c.Name() || !who.MaySee(p) }), err
}
