package inbox

import (
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/rights"
)

// covering returns the periods, now and to come, in which this person is somebody's deputy.
func (v *visit) covering(pol *policy.Policy) (mine []deputyRow, _ error) {
	all, err := rights.Of(v.in.Gate).Deputies(v.ctx(), v.caller)
	if err != nil {
		return nil, err
	}
	now, err := v.in.Gate.Now(v.ctx())
	slices.SortStableFunc(all, func(a, b approval.Deputy) int { return a.From.Compare(b.From) })
	for _, d := range all {
		if d.Deputy == v.caller.Name() && len(d.StandingIn(pol).Covers) > 0 {
			mine = append(mine, deputyRow{Deputy: d, Begun: !now.Before(d.From)})
		}
	}
	return mine, err
}
