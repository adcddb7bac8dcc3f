package inbox

import (
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/targets"
)

// precedentsInSight is how many a card shows before it folds the rest.
const precedentsInSight = 4

// onTarget is what else happened to a card's target.
type onTarget struct {
	Caution       string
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
		c.Target.Caution = card.Caution(c.P, others, c.pol)
	}
	return nil
}

func (v *visit) addSuccessor(c *cardPage) error {
	next, replaced, err := targets.Successor(v.ctx(), v.in.Gate, v.caller, c.P)
	if c.replaced = replaced; next != nil {
		c.Successor = new(card.Of(next, c.pol))
	}
	return err
}
