package gate

import (
	"maps"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
)

// tallyKeys returns the keys to lock before reading or adding to a payload's running totals.
func (g *Gate) tallyKeys(r reach) []string {
	var keys []string
	for _, scope := range r.scopes {
		for _, tally := range scope.Tallies {
			keys = append(keys, g.key("tally", tally))
		}
	}
	return keys
}

// readTotals adds to p's facts each running total that a limit reads and they lack.
func (o *op) readTotals(p *approval.Proposal, r reach) error {
	facts := &p.Revision.Facts
	facts.Totals = maps.Clone(facts.Totals)
	for _, scope := range r.scopes {
		for _, w := range scope.Windows {
			if _, known := facts.Totals[w.Name()]; known {
				continue
			}
			total, err := o.tx.Total(o.g.key("tally", w.Tally), o.tx.Now.Add(-w.Within), p.ID)
			if err != nil {
				return err
			}
			if facts.Totals == nil {
				facts.Totals = map[string]policy.Total{}
			}
			facts.Totals[w.Name()] = total
		}
	}
	return nil
}

// count adds a proposal to its running totals. One that still waits counts
// too, or a hundred could wait side by side, each under the limit.
func (o *op) count(p *approval.Proposal, r reach) error {
	for _, scope := range r.scopes {
		for _, tally := range scope.Tallies {
			p.Counted = true
			if err := o.tx.Tally(o.g.key("tally", tally), p.ID, scope.Step, scope.Amount); err != nil {
				return err
			}
		}
	}
	return nil
}
