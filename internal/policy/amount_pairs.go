package policy

import "strconv"

// targetItem returns the innermost item of a list that the target lies in, or nil.
func (a *Action) targetItem() (innermost *Field) {
	for _, f := range a.Targets {
		if item := f.ListItem(); item != nil && (innermost == nil || item.Within(innermost)) {
			innermost = item
		}
	}
	return innermost
}

// ParallelItems returns the items of the target's list and of the amount's, if neither list lies in the other.
func (a *Action) ParallelItems() (target, amount *Field) {
	target, amount = a.targetItem(), a.Nested[a.Amount].ListItem()
	if target == nil || amount == nil || target.Within(amount) || amount.Within(target) {
		return nil, nil
	}
	return target, amount
}

// pairItems gives each item of a list of amounts the targets at its position in the list beside it.
// If two such lists differ in length, nothing says who gets what: it pairs none, and returns that list of amounts.
func (a *Action) pairItems(whole *Place, rows targetRows) (uneven *Place) {
	target, amount := a.ParallelItems()
	if target == nil {
		return nil
	}
	lists := whole.Find(amount.Parent)
	for _, list := range lists {
		if len(list.Parts) > 0 && len(list.Parts) != len(list.Find(target.Parent)[0].Parts) {
			return list
		}
	}
	for _, list := range lists {
		targets := list.Find(target.Parent)[0].Parts
		for i, item := range list.Parts {
			rows[item] = rows[targets[i]]
		}
	}
	return nil
}

func (d *decider) holdUneven(s *part, amounts *Place) {
	target, _ := s.action.ParallelItems()
	targets := amounts.Find(target.Parent)[0]
	d.add(Reason{Code: CodeBadAmount, Field: amounts.Name, Path: s.prefix + amounts.Path, Tier: HumanOnly, Owner: amounts.Field.Approver, Line: amounts.Field.Line,
		Message: "The lists " + quoteClipped(targets.Label()) + " and " + quoteClipped(amounts.Label()) + " differ in length (" +
			strconv.Itoa(len(targets.Parts)) + " and " + strconv.Itoa(len(amounts.Parts)) + "), so nothing says who gets what."})
}
