package inbox

import (
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/targets"
)

// precedentsInSight is how many a card shows before it folds the rest.
const precedentsInSight = 4

// onTarget is what else happened to a card's target.
type onTarget struct {
	Caution       string
	Total         *card.Total
	First, Folded []card.Precedent
	More          bool
}

func (v *visit) addTarget(c *cardPage) error {
	history, err := targets.HistoryOf(v.ctx(), v.in.Gate, v.caller, c.P)
	if err != nil {
		return err
	}
	others := history.Others
	// A twin that has no target, and needed nobody, is on no trail.
	if c.P.Twin != "" && !slices.ContainsFunc(others, func(p *approval.Proposal) bool { return p.ID == c.P.Twin }) {
		twin, err := v.visible(c.P.Twin)
		if err != nil {
			return err
		} else if twin != nil {
			others = slices.Insert(others, 0, twin)
		}
	}
	all := card.PrecedentsOf(c.P, others, c.pol)
	cut := min(len(all), precedentsInSight)
	c.Target = onTarget{First: all[:cut], Folded: all[cut:], More: history.More}
	if !c.replaced {
		c.Target.Caution, c.Target.Total = card.Caution(c.P, others, c.pol), c.TotalOf(c.P, others, history.More, c.pol)
	}
	return nil
}

// addCustomer names a customer whom the target's record gives only by a key.
func (v *visit) addCustomer(c *cardPage) error {
	if c.Customer == "" {
		return nil
	}
	records, err := v.in.Gate.LookUp(v.ctx(), v.caller, func(records record.Finder) { c.CustomerIn(records, c.pol) })
	if err == nil {
		c.Customer = c.CustomerIn(records, c.pol)
	}
	return err
}

func (v *visit) addSuccessor(c *cardPage) error {
	next, replaced, err := targets.Successor(v.ctx(), v.in.Gate, v.caller, c.P)
	if c.replaced = replaced; next != nil {
		c.Successor = new(card.Of(next, c.pol))
	}
	return err
}
