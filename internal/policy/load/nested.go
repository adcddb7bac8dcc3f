package load

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// inside reads the fields of an object's members, or of a list's items.
func (l *loader) inside(a *policy.Action, action section, f *policy.Field) {
	s := l.written[f]
	switch {
	case a.Name == proposal.Reply:
		s.refuse("a reply's fields are plain values", "use lines for several products", "fields", "items", "other_fields")
		return
	case s.has("fields"):
		s.refuse("it has fields, so it is an object", "for a list of objects, put fields inside items", "items")
		f.Members, f.OtherMembers = []*policy.Field{}, cmp.Or(l.otherFields(a, action, s, f), a.OtherFields)
		for _, e := range l.entries(s.values["fields"], "the fields of "+f.Name) {
			f.Members = append(f.Members, l.part(a, action, f, e.name, e.key, e.value))
		}
	case s.has("items"):
		f.Item = l.part(a, action, f, proposal.EachItem, s.values["items"], s.values["items"])
		fallthrough
	default:
		s.refuse("it has no fields", "list the members that you know under fields", "other_fields")
	}
	if f.Holds() == "" {
		return
	}
	s.refuse("the fields inside it are checked one by one", "move it to one of them",
		"source", "allowed", "currency", "currency_from", "minor_units", "prose", "diff", "commands", "inside")
	if f.Type != "" && f.Type != string(f.Holds()) {
		l.fail(s.values["type"], "remove the type, or make it "+string(f.Holds()), "%s has fields inside it, so it cannot be of type %s", f.Name, f.Type)
	}
	f.From, f.PartsFrom = nil, f.From
}

// part reads one field inside another. It takes its approver and its from unless it has its own.
func (l *loader) part(a *policy.Action, action section, parent *policy.Field, step string, at, n *yaml.Node) *policy.Field {
	path := append(slices.Clip(parent.Path), step)
	s := l.section("field", "the field "+path.String(), at, n)
	f := l.field(a, action, parent, path, s)
	if !s.has("from") {
		f.From, f.Trusts = parent.From, parent.Trusts
	}
	switch {
	case s.has("label"):
	case step == proposal.EachItem:
		f.Label = parent.Label
	case parent.ListItem() != parent:
		f.Label = parent.Label + " " + f.Label
	}
	if step == proposal.EachItem {
		f.Words = append(f.Words, parent.Words...)
	}
	if s.has("source") {
		s.require("by", "a value inside another cannot cite a record, so name the field that holds its key, as in by: "+f.Key())
	}
	if a.Nested == nil {
		a.Nested = map[string]*policy.Field{}
	}
	a.Nested[f.Name] = f
	l.inside(a, action, f)
	return f
}

// otherFields reads that key of an action or, if there is a parent, of an object.
func (l *loader) otherFields(a *policy.Action, action, in section, parent *policy.Field) *policy.Field {
	n := in.values["other_fields"]
	if n == nil {
		return nil
	}
	s := l.section("field", "other_fields", n, n)
	s.refuse("it stands for fields of any name", "list the field under fields",
		"source", "by", "column", "diff", "required", "currency_from", "fields", "items", "other_fields")
	return l.field(a, action, parent, nil, s)
}

// namesApprover reports whether a field, or one around it, has an approver of its own.
func (l *loader) namesApprover(f *policy.Field) bool {
	return f != nil && (l.written[f].has("approver") || l.namesApprover(f.Parent))
}

// statesFrom reports whether a field, or one around it, has a from.
func (l *loader) statesFrom(f *policy.Field) bool {
	return f != nil && (l.written[f].has("from") || l.statesFrom(f.Parent))
}

// refuseLookalikes keeps an argument from having the name of a value inside another.
func (l *loader) refuseLookalikes(a *policy.Action) {
	for _, name := range a.FieldOrder {
		for i, r := range name {
			if outer := a.Fields[name[:i]]; (r == '.' || r == '[') && outer != nil && outer.Holds() != "" {
				l.fail(l.written[a.Fields[name]].at, "declare it under the fields or items of "+outer.Name,
					"%s would be an argument of that very name, and could pass for a part of %s", name, outer.Name)
			}
		}
	}
}

// seenFrom returns the field that a name means to another field: the nearest member
// of that name in the objects around it, or else the one with that whole path.
// To an item, the name of its list means the item.
func seenFrom(a *policy.Action, f *policy.Field, name string) *policy.Field {
	named := a.Field(name)
	for outer := f.Parent; outer != nil; outer = outer.Parent {
		if member := a.Nested[outer.Name+"."+name]; member != nil {
			named = member
			break
		}
	}
	for named != nil && named.Item != nil && f.Within(named.Item) {
		named = named.Item
	}
	return named
}

// outOfReach reports whether other lies in a list of which f is in no item.
func outOfReach(f, other *policy.Field) bool {
	item := other.ListItem()
	return item != nil && !f.Within(item)
}

func fieldNames(a *policy.Action) (names []string) {
	for f := range a.AllFields() {
		names = append(names, f.Name)
	}
	return names
}

// keyFields reads the target and the amount.
func (l *loader) keyFields(a *policy.Action, action section) {
	if action.has("steps") {
		return
	}
	var names []string
	if action.has("target") && len(l.items(action.values["target"])) == 0 {
		l.fail(action.values["target"], "give it a value, or remove it", "target is empty")
	}
	for _, n := range l.items(action.values["target"]) {
		f := l.keyField(a, n, "target")
		if f == nil {
			continue
		}
		for _, other := range a.Targets {
			if other == f {
				l.fail(n, "name each field once", "the target names %s twice", f.Name)
			} else if outOfReach(f, other) && outOfReach(other, f) {
				l.fail(n, "take the parts of a target from one list at most", "%s and %s are in different lists, so nothing says which belong together", other.Name, f.Name)
			}
		}
		a.Targets, names = append(a.Targets, f), append(names, f.Name)
	}
	a.Target = strings.Join(names, ", ")
	if a.EachTarget = action.flag("each_target", false); a.EachTarget {
		action.require("target", "list the fields, as in target: [source, destination]")
		a.Target = strings.Join(names, " and ")
		if i := slices.IndexFunc(a.Targets, func(f *policy.Field) bool { return f.ListItem() != nil }); i >= 0 {
			l.fail(action.values["each_target"], "remove each_target", "each_target cannot reach into a list, and %s is in one", a.Targets[i].Name)
		}
	}
	if !action.has("amount") {
		return
	}
	if f := l.keyField(a, action.values["amount"], "amount"); f != nil {
		if a.Amount = f.Name; !slices.Contains([]string{"", "integer", "number", "string"}, f.Type) {
			l.fail(l.written[f].values["type"], "use integer or number", "the amount cannot be of type %s", f.Type)
		}
	}
	if target, amount := a.ParallelItems(); target != nil && target.Parent.ListItem() != amount.Parent.ListItem() {
		l.fail(action.values["amount"], "take both from one list, or from two lists side by side",
			"%s and %s are in lists that cannot be paired by position, so nothing says who gets what", a.Target, a.Amount)
	}
}

// keyField finds a field that target or amount names, and gives it its stricter defaults. A list stands for its items.
func (l *loader) keyField(a *policy.Action, n *yaml.Node, key string) *policy.Field {
	name := l.scalar(n, key)
	f := a.Field(name)
	if outer, _, isPath := strings.Cut(strings.ReplaceAll(name, "[", "."), "."); f == nil && isPath && a.Fields[outer] != nil && a.Fields[outer].Holds() == "" {
		l.fail(n, "declare an object's members under its fields, and a list's items under items", "%s %.80q is not a field of %s", key, name, a.Name)
	} else if f == nil && name != "" {
		l.failAmong(n, fieldNames(a), "%s %.80q is not a field of %s", key, name, a.Name)
	}
	for f != nil && f.Item != nil {
		f = f.Item
	}
	if f == nil {
		return nil
	}
	if f.Members != nil {
		l.fail(n, "name a member, as in "+f.Name+".NAME; a target may list several", "the %s cannot be %s, which has fields of its own", key, f.Name)
		return nil
	}
	optional := key == "amount" && l.written[f].has("required") && !f.Required
	for outer := f; outer != nil; outer = outer.Parent {
		s := l.written[outer]
		if s.has("required") && !outer.Required && !optional {
			l.fail(s.values["required"], "remove required; an amount alone may be optional, and its own field says so", "the %s is always required", key)
		}
		outer.Required = outer.Required || !optional
	}
	if !l.statesFrom(f) {
		f.From = []proposal.Channel{proposal.Intent, proposal.Record}
	}
	return f
}
