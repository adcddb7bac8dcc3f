package load

import (
	"cmp"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// fields reads an action's fields, its target and its amount.
func (l *loader) fields(a *policy.Action, action section) {
	a.Fields = map[string]*policy.Field{}
	a.OtherFields = l.otherFields(a, action, action, nil)
	for _, e := range l.entries(action.values["fields"], "fields") {
		s := l.section("field", "the field "+e.name, e.key, e.value)
		if a.Name == proposal.Reply && (e.name == "lines" || strings.ContainsAny(e.name, "{}")) {
			l.fail(e.key, "{lines} and braces have a meaning of their own in a reply", "a reply's field cannot be called %q", e.name)
		}
		a.Fields[e.name] = l.field(a, action, nil, proposal.Path{e.name}, s)
		l.inside(a, action, a.Fields[e.name])
		a.FieldOrder = append(a.FieldOrder, e.name)
	}
	l.refuseLookalikes(a)
	l.keyFields(a, action)
	l.currencyFrom(a)
	l.lookups(a)
}

func (l *loader) field(a *policy.Action, action section, parent *policy.Field, path proposal.Path, s section) *policy.Field {
	name := (&policy.Field{Path: path}).Key()
	f := &policy.Field{
		Name: path.String(), Path: path, Parent: parent, Line: s.at.Line, About: s.text("about"),
		Label: cmp.Or(s.text("label"), strings.ReplaceAll(name, "_", " ")), BareName: !s.has("label") && a.Name != proposal.Reply,
		Tier: s.tier(policy.Auto), Approver: l.approverIn(a, s),
		Source: s.text("source"), By: s.text("by"), Column: cmp.Or(s.text("column"), name), Diff: s.text("diff"),
		Type:     s.oneOf("type", "string", "integer", "number", "boolean", "array", "object", "null"),
		Currency: s.currency(), MinorUnits: s.flag("minor_units", false),
		Required: s.flag("required", false),
		Prose:    s.flag("prose", false), Words: s.list("words"), Allowance: l.allowance(s),
	}
	if parent != nil && !s.has("approver") {
		f.Approver = parent.Approver
	}
	if (f.Tier == policy.Review || f.Tier == policy.HumanOnly) && !action.has("approver") && !l.namesApprover(parent) {
		s.require("approver", "a "+f.Tier.String()+" field needs an owner, as in approver: "+cmp.Or(l.p.DefaultApprover, "sales_lead"))
	}
	if !s.has("source") && !s.unsure {
		s.refuse("it has no source", "add source: NAME", "by", "column", "needs_record")
	}
	l.channels(f, s)
	l.menu(f, s)
	l.written[f] = s
	return f
}

func (l *loader) menu(f *policy.Field, s section) {
	items := l.items(s.values["allowed"])
	if s.has("allowed") && len(items) == 0 {
		l.fail(s.values["allowed"], "list the values, or use tier: never to allow none", "allowed is empty")
	}
	for _, n := range items {
		value := l.literal(n, "an allowed value")
		numeric := f.Type == "integer" || f.Type == "number"
		switch {
		case value == "":
			continue
		case f.Type == "string":
			value = proposal.Text(value.String())
		case numeric && value.Kind() != proposal.Number, f.Type == "boolean" && value.Kind() != proposal.Boolean:
			l.fail(n, "change the value or the type", "%.80s is not of type %s", value, f.Type)
		}
		f.Allowed = append(f.Allowed, value)
	}
}

// lookups checks that each record that a field refers to can be found.
func (l *loader) lookups(a *policy.Action) {
	first := map[string]*policy.Field{} // by source: the field that finds its record
	for f := range a.AllFields() {
		if f.Source == "" {
			continue
		}
		if by := seenFrom(a, f, f.By); by != nil {
			f.By = by.Name
		}
		l.useSource(a, f, l.written[f])
		first[f.Source] = cmp.Or(first[f.Source], f)
	}
	for f := range a.AllFields() {
		s := l.written[f]
		switch {
		case f.ListItem() != nil && a.Nested[f.By] != nil && !a.Nested[f.By].Within(f.ListItem()) && outOfReach(f, a.Nested[f.By]):
			l.fail(s.values["by"], "name a field of the same item, or one outside any list", "%s is in another list than %s", f.By, f.Name)
		case f.By == "", a.Field(f.By) != nil, f.By == "sku" && a.Name == proposal.Reply:
		case !strings.Contains(f.By, "."):
			l.failAmong(s.values["by"], fieldNames(a), "by %.80q is not a field of %s", f.By, a.Name)
		case l.otherRecord(s, "by", first) && circular(a, f, first):
			l.fail(s.values["by"], "let one of them start from a field's value", "the record of %s is looked up by way of itself", f.Name)
		}
		if f.Diff != "" {
			l.otherRecord(s, "diff", first)
		}
	}
}

// otherRecord checks that a key holds SOURCE.COLUMN, of a source that the action looks up.
func (l *loader) otherRecord(s section, key string, first map[string]*policy.Field) bool {
	n := s.values[key]
	source, column, _ := strings.Cut(n.Value, ".")
	switch {
	case column == "":
		l.fail(n, "write SOURCE.COLUMN, as in settings.value", "%s %.80q names no column", key, n.Value)
	case first[source] == nil:
		hint := "give one of its fields that source"
		if len(first) > 0 {
			hint = hintAmong(source, sortedNames(first))
		}
		l.fail(n, hint, "%s names the source %.80q, which this action does not look up", key, source)
	default:
		return true
	}
	return false
}

// circular reports whether following by from f never reaches a field's value.
func circular(a *policy.Action, f *policy.Field, first map[string]*policy.Field) bool {
	for range len(first) + 1 {
		source, _, chained := strings.Cut(f.By, ".")
		if !chained || a.Field(f.By) != nil || first[source] == nil {
			return false
		}
		f = first[source]
	}
	return true
}
