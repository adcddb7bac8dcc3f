package policy

import (
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/proposal"
)

// Spelled returns a payload with its target, amount and currency in the one form
// that each has, so that two calls which differ only in their spelling are equal.
func (p *Policy) Spelled(payload proposal.Payload) proposal.Payload {
	a := p.actionOf(payload)
	if a == nil || a.Target == "" && a.Amount == "" {
		return payload
	}
	if !a.hasPlainTarget() || a.Nested != nil {
		payload.Fields = a.spelledPlaces(a.Places(payload.Fields))
		return payload
	}
	var f Footprint
	f.Targets, _ = a.TargetsOf(payload)
	f.readAmount(a, payload)
	payload.Fields = maps.Clone(payload.Fields)
	if len(f.Targets) > 0 && a.Fields[a.Target].Allowance == nil {
		payload.Fields[a.Target] = proposal.Field{Value: proposal.Value(proposal.Encode(f.Targets))}
	}
	if f.Amount.IsPositive() {
		delete(payload.Fields, a.Fields[a.Amount].CurrencyFrom)
		payload.Fields[a.Amount] = spelledAmount(f)
	} else if f.Unstated {
		delete(payload.Fields, a.Amount)
	}
	return payload
}

func spelledAmount(f Footprint) proposal.Field {
	return proposal.Field{Value: proposal.Text(f.Currency + " " + f.Amount.String())}
}

// spelledPlaces rewrites the places, and returns the arguments that they then make.
func (a *Action) spelledPlaces(whole *Place) map[string]proposal.Field {
	if amount := a.Field(a.Amount); amount != nil {
		var rows targetRows // of parallel lists, which are sorted apart: each amount must say whose it is
		if target, _ := a.ParallelItems(); target != nil {
			rows = a.targetRows(whole, "")
			a.pairItems(whole, rows)
		}
		for _, at := range whole.Find(amount) {
			var f Footprint
			if f.addAmount(at.InCurrency(), at.Value); f.Amount.IsPositive() {
				at.Value = spelledAmount(f).Value
				if item := rows.around(at); item != nil {
					at.Value = proposal.Text(at.Value.String() + " " + joined(rows[item].sortedOr("")))
				}
				if currency := at.currency(); currency != nil {
					currency.Given = false
				}
			}
			at.Given = at.Given && !f.Unstated
		}
	}
	return proposal.FieldsOf(a.spelledMembers(whole))
}

func (a *Action) spelledMembers(at *Place) map[string]proposal.Value {
	members := map[string]proposal.Value{}
	for _, part := range at.Parts {
		if part.Given {
			members[part.Key] = a.spelled(part)
		}
	}
	return members
}

// spelled puts a list of targets or amounts in one order, since the same payments in another are the same call.
func (a *Action) spelled(at *Place) proposal.Value {
	f := at.Field
	isTarget := func(f *Field) bool { return f != nil && f.Allowance == nil && slices.Contains(a.Targets, f) }
	switch {
	case f != nil && (isTarget(f) || isTarget(f.Item)):
		return proposal.Value(proposal.Encode(targetsIn(at.Value)))
	case len(at.Parts) == 0:
		return at.Value
	case f.Item == nil:
		return proposal.Value(proposal.Encode(a.spelledMembers(at)))
	}
	items := make([]proposal.Value, len(at.Parts))
	for i, item := range at.Parts {
		items[i] = proposal.Text(proposal.Form(a.spelled(item)))
	}
	if a.Field(a.Amount).Within(f) || slices.ContainsFunc(a.Targets, func(target *Field) bool { return target.Within(f) }) {
		slices.Sort(items)
	}
	return proposal.Value(proposal.Encode(items))
}
