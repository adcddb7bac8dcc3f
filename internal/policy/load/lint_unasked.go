package load

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/intent"
	"github.com/countersign-project/countersign/internal/proposal"
)

// lintUnasked warns of what an action can do with no person once its target is trusted.
// A channel shows where a target came from. It does not show that anyone wanted this done to it.
func (l *linter) lintUnasked(a *policy.Action) {
	if a.Name == proposal.Reply || a.Steps != nil || !runsUnasked(a) {
		return
	}
	hasTotal := slices.ContainsFunc(a.Limits, func(limit *policy.Limit) bool { return limit.Total != nil })
	if f := a.Field(a.Amount); f != nil && !f.Required && !hasTotal && len(a.Rules) == 0 {
		l.warn("unproven_auto", f, "required", "add a limit with a total, or a rule on has(args."+f.Path[0]+")",
			"%s runs unreviewed with no %s, which a tool may take to mean all of it", a.Name, f.Name)
	}
	trusted := trustedFields(a)
	if len(a.Rules) == 0 && len(trusted)+len(a.Targets) > 0 && destroys(a) {
		l.warn("delete_on_mention", a, "tier", "use tier: review, or add a rule that says what may go; if it can be undone, say so in its risk",
			"%s cannot be undone, and runs unasked on a %s that was only mentioned", a.Name, slices.Concat(a.Targets, trusted)[0].Noun())
	}
	if len(trusted) == 0 || a.Risk != nil && a.Risk.Reversible && !a.Risk.External {
		return
	}
	for _, f := range l.freeText(a) {
		name := f.Name
		if name == "" {
			name = "any field that is not listed"
		}
		l.warn("free_text_on_target", f, "", "give it tier: review, from: [intent], allowed values, prose: true or a type that is no text; from: any accepts the risk",
			"once its %s is trusted, %s runs unasked with anything in %s, even what the agent only read", trusted[0].Noun(), a.Name, name)
	}
}

func runsUnasked(a *policy.Action) bool {
	for f := range a.AllFields() {
		if f.Tier > policy.Auto && alwaysGiven(f) {
			return false
		}
	}
	return a.Tier == policy.Auto && a.Rung == policy.RungAuto
}

func alwaysGiven(f *policy.Field) bool { return f == nil || f.Required && alwaysGiven(f.Parent) }

func isReviewed(f *policy.Field) bool {
	return f != nil && (f.Tier > policy.Auto || isReviewed(f.Parent))
}

func limitsChannels(from []proposal.Channel) bool {
	return from != nil && !slices.Contains(from, proposal.Context)
}

// trustedFields returns those that pass on the strength of where they came from: the
// target's or, if there is none, any but the amount.
func trustedFields(a *policy.Action) (trusted []*policy.Field) {
	for f := range a.AllFields() {
		if limitsChannels(f.From) && (a.IsTarget(f.Name) || a.Target == "" && f.Name != a.Amount) {
			trusted = append(trusted, f)
		}
	}
	return trusted
}

// destroys reports whether an action cannot be undone, and either is named as a delete or neither pays nor sends.
func destroys(a *policy.Action) bool {
	named := intent.Deletes(a.Name) || intent.Deletes(a.Effect) || a.Tool != nil && intent.Deletes(a.Tool.Name)
	return !a.Reversible() && (named || a.Risk != nil && !a.Risk.External && a.Amount == "")
}

// freeText returns the fields that can hold any text with no check, unless the policy says that they may.
func (l *linter) freeText(a *policy.Action) (free []*policy.Field) {
	add := func(f *policy.Field) {
		checked := f.Source != "" || f.Allowed != nil || f.Prose || f.Allowance != nil || isReviewed(f)
		if !checked && !l.statesFrom(f) && slices.Contains([]string{"", "string", "array", "object"}, f.Type) && !slices.Contains(free, f) {
			free = append(free, f)
		}
	}
	settled := map[string]bool{a.Amount: true} // by other checks
	for f := range a.AllFields() {
		settled[f.By] = settled[f.By] || alwaysGiven(f)
		settled[f.CurrencyFrom] = settled[f.CurrencyFrom] || f.Currency != ""
	}
	for f := range a.AllFields() {
		if f.Holds() == "" && !settled[f.Name] && !a.IsTarget(f.Name) {
			add(f)
		} else if f.OtherMembers != nil && !l.statesFrom(f) {
			add(f.OtherMembers)
		}
	}
	if a.OtherFields != nil {
		add(a.OtherFields)
	}
	return free
}

// lintDottedName warns of a field that is written as a path, and so checks nothing inside an object or a list.
func (l *linter) lintDottedName(a *policy.Action, f *policy.Field) {
	if at := l.written[f].at; a.Name != proposal.Reply && strings.ContainsAny(f.Key(), ".[") && at.Value == f.Key() && (at.Style == 0 || f.Parent == nil && hasOuter(a, f)) {
		l.warn("dotted_name", f, "", "declare an object's members under its fields, and a list's items under items; if the argument has this very name, put it in quotes",
			"%s is taken as one name, and reaches into no object or list", f.Key())
	}
}

// hasOuter reports whether the action declares the object or list that a name seems to reach into.
func hasOuter(a *policy.Action, f *policy.Field) bool {
	outer := a.Fields[f.Name[:strings.IndexAny(f.Name, ".[")]]
	return outer != nil && (outer.Type == "object" || outer.Type == "array")
}
