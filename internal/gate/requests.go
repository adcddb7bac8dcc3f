package gate

import (
	"context"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/store"
)

// Requests returns the latest proposals that agents made on a person's behalf,
// newest first. The policy need not name that person.
func (g *Gate) Requests(ctx context.Context, c Caller) ([]*approval.Proposal, error) {
	if err := c.must(person); err != nil {
		return nil, err
	}
	who, err := g.Who(ctx, c)
	if err != nil {
		return nil, err
	}
	mentions, err := g.store.Read(ctx).List(store.Filter{Search: c.name, Sees: who.Owners, Limit: MaxPage})
	return slices.DeleteFunc(mentions, func(p *approval.Proposal) bool {
		return !strings.EqualFold(p.Requester(), c.name) || !who.MaySee(p)
	}), err
}
