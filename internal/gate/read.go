package gate

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/store"
)

// Get returns a proposal that the caller may see, as it stands now.
func (g *Gate) Get(ctx context.Context, c Caller, id string) (*approval.Proposal, error) {
	var who approval.Person
	var err error
	if c.IsPerson() {
		if who, err = g.Who(ctx, c); err != nil {
			return nil, err
		}
		if err := g.followRecordsInForce(ctx, id); err != nil {
			return nil, err
		}
	}
	p, err := g.store.Read(ctx).Proposal(id)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	if err := Admit(c, who, p); err != nil {
		return nil, err
	}
	if p.Overdue(g.store.RoughlyNow()) {
		if p, err = g.OnProposal(ctx, c, id, func(*Tx, *Locked) error { return nil }); err != nil {
			return nil, err
		}
	}
	if c.IsPerson() {
		return p.ShownTo(who), nil
	}
	return p, nil
}

// lookEvery is how long a waiter trusts that it would have been woken.
const lookEvery = 15 * time.Second

// Wait returns a proposal once done says so, or as it stands after at most that long.
func (g *Gate) Wait(ctx context.Context, c Caller, id string, atMost time.Duration, done func(*approval.Proposal) bool) (*approval.Proposal, error) {
	wake, stop := g.store.Watch(id)
	defer stop()
	end := time.Now().Add(atMost)
	for {
		p, err := g.Get(ctx, c, id)
		if err != nil || done(p) || !time.Now().Before(end) {
			return p, err
		}
		nap := min(time.Until(end), lookEvery)
		if deadline := p.Deadline(); !deadline.IsZero() {
			nap = min(nap, max(deadline.Sub(g.store.RoughlyNow()), 50*time.Millisecond))
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-wake:
		case <-time.After(nap):
		}
	}
}

// Changes returns a channel that receives when anything may have changed, on
// this node or another. It tells nothing else, so it needs no caller.
func (g *Gate) Changes() (changed <-chan struct{}, stop func()) { return g.store.Watch(store.Anything) }

// Query selects proposals. Its zero value selects all that the caller may see.
type Query struct {
	Status                        approval.Status
	Place                         approval.Place
	Action, Agent, Desk, Category string
	// Search holds words that must all stand in a proposal.
	Search string
	// Mine selects those that ask for the caller's attention, and Others the rest.
	Mine, Others bool
	// After is the cursor that List returned for the page before.
	After string
	// Limit defaults to 50, and is at most MaxPage.
	Limit int
}

// MaxPage is the most proposals that List returns at once.
const MaxPage = 200

// List returns a page of proposals, and the cursor of the next if there is one.
// Those of a place come by their deadline, any others newest first.
func (g *Gate) List(ctx context.Context, c Caller, q Query) (page []*approval.Proposal, next string, err error) {
	f, who, err := g.filter(ctx, c, q)
	if err != nil {
		return nil, "", err
	}
	if q.Limit <= 0 {
		q.Limit = 50
	}
	f.Limit = min(q.Limit, MaxPage) + 1
	if page, err = g.store.Read(ctx).List(f); len(page) == f.Limit {
		page = page[:len(page)-1]
		next = page[len(page)-1].ID
	}
	if who.Guest {
		page = slices.DeleteFunc(page, func(p *approval.Proposal) bool { return !who.MaySee(p) })
		for i, p := range page {
			page[i] = p.ShownTo(who)
		}
	}
	return page, next, err
}

// Count is how many proposals are in a place, and how many of them ask for the caller.
type Count = store.Count

// Counts returns, for each place, how many proposals q selects.
func (g *Gate) Counts(ctx context.Context, c Caller, q Query) (map[approval.Place]Count, error) {
	f, who, err := g.filter(ctx, c, q)
	if err != nil {
		return nil, err
	}
	return g.store.Read(ctx).Counts(f, g.answersAs(who))
}

// filter is Person.MaySee, said as a query.
func (g *Gate) filter(ctx context.Context, c Caller, q Query) (f store.Filter, who approval.Person, err error) {
	f = store.Filter{Status: q.Status, Place: q.Place, Action: q.Action, Agent: q.Agent, Desk: q.Desk, Category: q.Category, Search: q.Search, After: q.After}
	if c.IsAgent() {
		f.Agent, f.SeesAll = c.Name(), true
		return f, who, nil
	}
	if who, err = g.MayRead(ctx, c); who.Guest {
		f.Alias, err = g.PersonKey(who.Address), nil
	}
	f.Sees, f.Reader, f.SeesAll = who.Owners, who.Address, !c.IsPerson()
	if q.Mine || q.Others {
		f.WaitingOn, f.Others = g.answersAs(who), q.Others
	}
	return f, who, err
}

// answersAs returns the names under which a proposal can wait for a person.
func (g *Gate) answersAs(who approval.Person) []string {
	return slices.Concat(who.Owners, slices.Collect(maps.Keys(who.Covers)), []string{g.PersonKey(who.Address)})
}
