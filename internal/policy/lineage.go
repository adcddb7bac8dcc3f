package policy

import (
	"maps"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/proposal"
)

// Adopted is a policy, and when it came into force.
type Adopted struct {
	*Policy
	At time.Time
}

// Lineage knows what a policy's actions were under the policies before it. Stops
// and totals are stored under the names of their time, and are found through it.
type Lineage struct {
	present *Policy
	formers map[string][]Former // by the present action's name
	effects map[string][]Name   // by the present effect
}

// Former is an action as an earlier policy had it.
type Former struct {
	*Action
	// Until is when that policy gave way.
	Until time.Time
}

// Name is an earlier name of an effect or an action. If the name is still in use,
// only what was stored under it up to Until is meant. Otherwise Until is zero.
type Name struct {
	Name  string
	Until time.Time
}

// Lineage traces the policy through a history that is in order of adoption.
func (p *Policy) Lineage(history []Adopted) *Lineage {
	if len(history) == 0 || history[len(history)-1].Digest != p.Digest {
		history = append(slices.Clip(history), Adopted{Policy: p, At: endOfTime})
	}
	l := &Lineage{present: p, formers: map[string][]Former{}, effects: map[string][]Name{}}
	heirs := map[string][]string{} // by an earlier name
	for i, past := range slices.Backward(history[:len(history)-1]) {
		for _, name := range slices.Sorted(maps.Keys(past.Actions)) {
			if _, known := heirs[name]; !known {
				heirs[name] = heirsOf(past.Actions[name], history, i, heirs)
			}
			for _, heir := range heirs[name] {
				l.add(p.Actions[heir], Former{past.Actions[name], history[i+1].At})
			}
		}
	}
	return l
}

var endOfTime = time.Date(9000, 1, 1, 0, 0, 0, 0, time.UTC)

// heirsOf returns the present actions that descend from one that history[last] was the last to have.
// A policy does not say what it renamed, so in doubt every action that might be the heir is one.
func heirsOf(a *Action, history []Adopted, last int, later map[string][]string) []string {
	present := history[len(history)-1].Policy
	if present.Actions[a.Name] != nil {
		return []string{a.Name}
	}
	var sure, likely []string
	for _, after := range history[last+1:] {
		for name, b := range after.Actions {
			isNewer := slices.ContainsFunc(history[:last+1], func(h Adopted) bool { return h.Actions[a.Name] != nil && h.Actions[name] == nil })
			heirs := later[name]
			if present.Actions[name] != nil {
				heirs = []string{name}
			}
			switch {
			case !isNewer || b.isReply():
			case a.Tool != nil && b.Tool != nil && a.Tool.Kind == b.Tool.Kind && a.Tool.Name == b.Tool.Name, sameFields(a, b):
				sure = append(sure, heirs...)
			case a.Reversible() != b.Reversible() || (a.Amount == "") != (b.Amount == ""):
			case history[last].Actions[name] == nil && history[last+1].Actions[name] != nil, a.Target != "" && a.Target == b.Target:
				likely = append(likely, heirs...)
			}
		}
	}
	if len(sure) > 0 {
		likely = sure
	}
	slices.Sort(likely)
	return slices.Compact(likely)
}

func sameFields(a, b *Action) bool {
	return len(a.Fields) > 0 && slices.Equal(slices.Sorted(maps.Keys(a.Fields)), slices.Sorted(maps.Keys(b.Fields)))
}

// add takes formers newest first, and leaves out one that stored things as a later one does.
func (l *Lineage) add(a *Action, f Former) {
	if storesAlike(a, f.Action) || slices.ContainsFunc(l.formers[a.Name], func(g Former) bool { return storesAlike(g.Action, f.Action) }) {
		return
	}
	l.formers[a.Name] = append(l.formers[a.Name], f)
	if f.Effect == a.Effect {
		return
	}
	name, names := l.EffectOf(f), l.effects[a.Effect]
	if i := slices.IndexFunc(names, func(n Name) bool { return n.Name == name.Name }); i < 0 {
		l.effects[a.Effect] = append(names, name)
	} else if names[i].Until.Before(name.Until) {
		names[i] = name
	}
}

func storesAlike(a, b *Action) bool {
	return a.Name == b.Name && a.Effect == b.Effect && a.Target == b.Target && a.hasPlainTarget() == b.hasPlainTarget() && a.StatedCurrency() == b.StatedCurrency() &&
		(a.Target != "" || slices.Equal(a.FieldOrder, b.FieldOrder))
}

// StatedCurrency returns the currency that the policy gives the action's amount, if any.
func (a *Action) StatedCurrency() string {
	if amount := a.Field(a.Amount); amount != nil {
		return amount.Currency
	}
	return ""
}

// Formers returns the other shapes that an action has had, newest first.
func (l *Lineage) Formers(action string) []Former { return l.formers[action] }

// Effects returns an effect, and every other that its actions have had.
func (l *Lineage) Effects(effect string) []Name {
	return append([]Name{{Name: effect}}, l.effects[effect]...)
}

// EffectOf returns the effect that a former action had.
func (l *Lineage) EffectOf(f Former) Name {
	if _, inUse := l.present.tallied[f.Effect]; inUse {
		return Name{f.Effect, f.Until}
	}
	return Name{Name: f.Effect}
}

// AsBefore returns a step with the names that a former action had for its
// fields. Those that only one of the two has are paired in the policies' order.
func (l *Lineage) AsBefore(f Former, step proposal.Payload) proposal.Payload {
	now := l.present.actionOf(step)
	gone := slices.DeleteFunc(slices.Clone(f.FieldOrder), func(name string) bool { return now.Fields[name] != nil })
	added := slices.DeleteFunc(slices.Clone(now.FieldOrder), func(name string) bool { return f.Fields[name] != nil })
	step.Fields = maps.Clone(step.Fields)
	for i := range min(len(gone), len(added)) {
		if field, given := step.Fields[added[i]]; given {
			step.Fields[gone[i]] = field
			delete(step.Fields, added[i])
		}
	}
	return step
}

// Earlier is a tally that a window reads, and up to when, as in Name.
type Earlier struct {
	Tally Tally
	Until time.Time
}

// Tallies returns a tally under each name that it has had, the present one first.
func (l *Lineage) Tallies(t Tally) []Earlier {
	groups := l.Effects(t.Group)
	if t.Per == PerAction {
		groups = groups[:1]
	}
	unstated := l.present.Actions[t.Action].StatedCurrency() == ""
	for _, f := range l.formers[t.Action] {
		unstated = unstated || f.StatedCurrency() == ""
		if t.Per == PerAction && f.Name != t.Group {
			groups = append(groups, Name{Name: f.Name})
		}
	}
	var all []Earlier
	for _, group := range groups {
		t := t
		t.Group = group.Name
		all = append(all, Earlier{t, group.Until})
		if t.Currency != "" && unstated { // what was counted in no currency may have been in this one
			t.Currency = ""
			all = append(all, Earlier{t, group.Until})
		}
	}
	return all
}
