package policy

import (
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/proposal"
)

// largeAmounts take the place of a missing one. The first leaves a rule room to add and multiply,
// and the second passes thresholds in very small units.
var largeAmounts = []string{"1000000000000000", "9223372036854775807"}

const anySize = "No amount is given, so it counts as any size."

// A missingAmount is an optional amount that a call leaves out, in one item at least.
type missingAmount struct {
	field *Field
	path  proposal.Path // in the args of the part's rules
}

// missingAmounts returns that of a part or, for a composite, those of its steps.
func missingAmounts(a *Action, fields map[string]proposal.Field, step ...string) (all []missingAmount) {
	for _, s := range a.Steps {
		all = append(all, missingAmounts(s.Action, proposal.FieldsOf(fields[s.Name].Value.Members()), s.Name)...)
	}
	f := a.Field(a.Amount)
	if f == nil || f.Required {
		return all
	}
	if given := f.Path.Each(fields); len(given) == 0 || slices.ContainsFunc(given, func(v proposal.Value) bool { return v.Kind() == proposal.Null }) {
		all = append(all, missingAmount{f, slices.Concat(step, f.Path)})
	}
	return all
}

// checkMissingAmount holds a call with no amount as its field's own settings would hold a large one.
func (d *decider) checkMissingAmount(s *part) {
	for _, m := range missingAmounts(s.action, s.fields) {
		r := Reason{Code: CodeTier, Field: m.field.Name, Path: s.prefix + m.field.Name, Line: m.field.Line, Message: anySize}
		for f := m.field; f != nil; f = f.Parent {
			if r.Tier, r.Owner = f.Tier, f.Approver; !slices.ContainsFunc(s.values, func(v value) bool { return v.Name == f.Name }) {
				d.add(r)
			}
		}
		if len(m.field.Allowed) > 0 {
			r.Code, r.Tier, r.Owner = CodeNotAllowed, HumanOnly, m.field.Approver
			d.add(r)
		}
	}
}

// argsWith returns a part's args with each missing amount at that size. With no size, a null one is left out.
func argsWith(s *part, missing []missingAmount, size string) map[string]any {
	if len(missing) == 0 {
		return celArgs(s)
	}
	sized := part{action: s.action, fields: map[string]proposal.Field{}}
	maps.Copy(sized.fields, s.fields)
	for _, m := range missing {
		amount, name := proposal.Value(size), m.path[0]
		if size != "" && m.field.Type == "string" {
			amount = proposal.Text(size)
		}
		if sized.fields[name] = (proposal.Field{Value: filled(sized.fields[name].Value, m.path[1:], amount)}); sized.fields[name].Value == "" {
			delete(sized.fields, name)
		}
	}
	return celArgs(&sized)
}

// filled puts the amount wherever the path leads to nothing, and makes the objects and lists that it needs around it.
func filled(v proposal.Value, path proposal.Path, amount proposal.Value) proposal.Value {
	switch absent := v.Kind() == proposal.Null; {
	case absent && len(path) == 0:
		return amount
	case len(path) == 0 || absent && amount == "":
		return v
	case path[0] == proposal.EachItem && (absent || v.Kind() == proposal.Array):
		items := append([]proposal.Value{}, v.Items()...)
		if len(items) == 0 && amount != "" {
			items = append(items, "")
		}
		for i, item := range items {
			if item = filled(item, path[1:], amount); item != "" {
				items[i] = item
			}
		}
		return proposal.Value(proposal.Encode(items))
	case path[0] != proposal.EachItem && (absent || v.Kind() == proposal.Object):
		members := map[string]proposal.Value{}
		maps.Copy(members, v.Members())
		if members[path[0]] = filled(members[path[0]], path[1:], amount); members[path[0]] == "" {
			delete(members, path[0])
		}
		return proposal.Value(proposal.Encode(members))
	}
	return v
}

// An outcome is what one rule makes of a part.
type outcome struct {
	applies bool
	ifLarge bool // it applies because an amount is missing
	err     error
}

// evaluateRules gives each rule its outcome. A rule that a large amount would meet is met by a missing one,
// unless it says what stands in for that amount, or another rule holds the call just because it is missing.
func (d *decider) evaluateRules(vars *ruleVars, missing []missingAmount) []outcome {
	rules := vars.s.action.Rules
	outcomes := make([]outcome, len(rules))
	for i, rule := range rules {
		outcomes[i].applies, outcomes[i].err = d.evaluate(rule, vars)
	}
	for _, m := range missing {
		var large []*ruleVars
		for _, size := range largeAmounts {
			large = append(large, &ruleVars{d: d, s: vars.s, args: argsWith(vars.s, missing, size)})
		}
		withLarge, spokenOf := make([]outcome, len(rules)), false
		for i, rule := range rules {
			o := &withLarge[i]
			if hasPath(rule.mentions.replaced, m.path) {
				continue
			}
			if o.applies, o.err = d.evaluate(rule, large[0]); !o.applies && o.err == nil {
				o.applies, _ = d.evaluate(rule, large[1]) // it may overflow
			}
			onlyTests := hasPath(rule.mentions.tested, m.path) && !hasPath(rule.mentions.read, m.path)
			spokenOf = spokenOf || onlyTests && rule.Tier > Auto && outcomes[i].applies && !o.applies && o.err == nil
		}
		for i, o := range withLarge {
			if !spokenOf && !outcomes[i].applies && (o.applies || o.err != nil) {
				outcomes[i], outcomes[i].ifLarge = o, o.applies
			}
		}
	}
	return outcomes
}
