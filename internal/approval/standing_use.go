package approval

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// CheckUse says why a standing grant that passes Check could cover no proposal under the policy.
func (s Standing) CheckUse(pol *policy.Policy) error {
	a := pol.Actions[s.Action]
	if err := checkRoutine(a); err != nil {
		return err
	}
	waits, mine := a.Tier == policy.Review, pol.OwnersOf(s.By)
	for f := range a.AllFields() {
		name, values := f.Name, s.Scope[f.Name]
		given := f.Required && f.Parent == nil || a.IsTarget(name) || len(values) > 0 || name == a.Amount
		others := f.Tier > policy.Review || f.Tier == policy.Review && !slices.Contains(mine, cmp.Or(f.Approver, pol.DefaultApprover))
		switch {
		case given && others:
			return fmt.Errorf("the %s always needs more than your approval", f.Noun())
		case len(values) > 0 && !slices.ContainsFunc(values, func(text string) bool { return s.admits(a, f, text) }):
			return fmt.Errorf("the %s can be none of the values that you list", f.Noun())
		}
		waits = waits || !others && (f.Tier == policy.Review || f.From != nil && (len(values) > 0 || name == a.Amount))
	}
	if !waits {
		return errNoRoutine
	}
	return nil
}

var errNoRoutine = errors.New("this action waits for no routine approval")

// checkRoutine says why one person's routine approval is never what an action waits for.
func checkRoutine(a *policy.Action) error {
	asks := func(f *policy.Field) bool { return f.Tier == policy.Review || f.From != nil }
	switch {
	case a.Tier > policy.Review || a.Rung.Below(policy.RungApprove):
		return errors.New("the policy lets no plain approval run this action")
	case a.Quorum > 1:
		return fmt.Errorf("each one needs %d people, and a grant is the yes of one", a.Quorum)
	case a.Tier == policy.Auto && !slices.ContainsFunc(slices.Collect(a.AllFields()), asks):
		return errNoRoutine
	}
	return nil
}

// admits reports whether a value that is written like that could pass both the field's checks and the ceiling.
func (s Standing) admits(a *policy.Action, f *policy.Field, text string) bool {
	listed := func(v proposal.Value) bool { return v.String() == text }
	number, isNumber := proposal.PlainDecimal(text)
	ceiling, _ := s.MaxAmount.Decimal() // Check has read it
	switch {
	case len(f.Allowed) > 0 && f.Type != "array" && !f.Prose && !slices.ContainsFunc(f.Allowed, listed):
		return false
	case f.Name == a.Amount:
		return isNumber && number.IsPositive() && number.LessThanOrEqual(ceiling)
	case f.Type == "integer", f.Type == "number":
		return isNumber && (f.Type == "number" || number.IsInteger())
	}
	return f.Type != "boolean" || text == "true" || text == "false"
}
