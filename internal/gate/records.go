package gate

import (
	"cmp"
	"context"
	"time"

	"github.com/countersign-project/countersign/internal/listing"
	"github.com/countersign-project/countersign/internal/record"
)

// Records begins a look at the sources in force, for a person whom the policy names.
func (g *Gate) Records(ctx context.Context, c Caller) (r listing.Records, err error) {
	if err := MustBePerson(c); err != nil {
		return r, err
	}
	if r.Who, err = g.MayRead(ctx, c); err != nil {
		return r, err
	}
	rules, err := g.rulesFor(ctx, c)
	if err != nil {
		return r, err
	}
	now, err := g.Now(ctx)
	r.Policy, r.Tables, r.Finder = rules.Policy, rules.Tables, rules.Prefetch(ctx, func(record.Finder) {})
	r.Now, r.Indexes, r.Files = now.In(cmp.Or(r.Policy.Calendar.Zone, time.UTC)), &g.indexes, map[string]record.File{}
	for name := range rules.Tables {
		r.Files[name] = g.opts.Project.File(r.Policy, name)
	}
	return r, err
}

// LookUp returns the records in force for a person whom the policy names, with
// those of live sources that ask looks for. It may call ask several times, or never.
func (g *Gate) LookUp(ctx context.Context, c Caller, ask func(record.Finder)) (record.Finder, error) {
	if _, err := g.MayRead(ctx, c); err != nil {
		return nil, err
	}
	rules, err := g.rulesFor(ctx, c)
	if err != nil {
		return nil, err
	}
	return rules.Prefetch(ctx, ask), nil
}
