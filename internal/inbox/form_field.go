package inbox

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// A formField is where one value stands in a payload, or could.
type formField struct {
	path, name string
	step       string
	line       int // -1 outside a line
	value      proposal.Value
	given      bool
	spec       *policy.Field // never nil
	checked    policy.Checked
}

// inputName is a path as a form names it: a field's name may hold anything.
func inputName(path string) string { return "v" + hex.EncodeToString([]byte(path)) }

// formFields returns every value, and for an action also the fields that it leaves out.
func (d *draft) formFields() []formField {
	checked := map[string]policy.Checked{}
	for _, f := range d.P.Revision.Decision.Fields {
		checked[f.Path] = f
	}
	var all []formField
	add := func(action, prefix string, at formField, fields map[string]proposal.Field) {
		a := cmp.Or(d.pol.Actions[action], &policy.Action{})
		others := slices.DeleteFunc(slices.Sorted(maps.Keys(fields)), func(name string) bool { return a.Fields[name] != nil })
		for _, name := range slices.Concat(a.FieldOrder, others) {
			f, given := fields[name]
			at.name, at.path, at.value, at.given = name, prefix+name, f.Value, given
			if quoted := checked[fmt.Sprintf("%q", name)]; prefix == "" && quoted.Name == name && quoted.Path != "" {
				at.path = quoted.Path
			}
			at.spec = cmp.Or(a.Fields[name], &policy.Field{}).Given(fields)
			if at.checked = checked[at.path]; !given {
				at.checked = policy.Checked{Owner: at.spec.Approver, Tier: policy.Review}
			}
			if given || !d.Reply() {
				all = append(all, at)
			}
		}
	}
	top := maps.Clone(d.P.Payload.Fields)
	for _, step := range d.P.Steps {
		if members := top[step.Name].Value.Members(); members != nil {
			add(step.Action, step.Name+".", formField{step: step.Name, line: -1}, proposal.FieldsOf(members))
			delete(top, step.Name)
		}
	}
	add(d.P.Action, "", formField{line: -1}, top)
	for i, line := range d.P.Payload.Lines {
		add(d.P.Action, proposal.LinePath(i, ""), formField{line: i}, line.Fields)
	}
	return all
}

// money reports whether the value is typed as an amount in whole units.
func (field formField) money() bool {
	_, plain := card.Figure(field.spec, field.value.String())
	return plain || field.spec.Currency != "" && field.value.Kind() == proposal.Null
}

// text is the value as it is edited.
func (field formField) text() string {
	if figure, ok := card.Figure(field.spec, field.value.String()); ok {
		return figure
	}
	return card.Plain(field.value)
}

// Commas are taken only where they can be nothing but thousands separators.
var amountTyped = regexp.MustCompile(`^-?(\d{1,40}(\.\d{1,20})?|\d{1,3}(,\d{3}){1,12}\.\d{1,20})$`)

// read returns the value that a person typed.
func (field formField) read(text string) (proposal.Value, error) {
	if !field.money() {
		return field.parse(text)
	}
	text = strings.TrimSpace(strings.TrimPrefix(text, field.spec.Currency))
	if !amountTyped.MatchString(text) {
		return "", errors.New("write the amount in figures, with a point before any decimals, as in 1250.50")
	}
	text = strings.ReplaceAll(text, ",", "")
	if field.spec.MinorUnits {
		places := card.Places(field.spec.Currency)
		minor := decimal.RequireFromString(text).Shift(places)
		if !minor.IsInteger() {
			return "", fmt.Errorf("an amount in %s has %d decimals at most", field.spec.Currency, places)
		}
		text = minor.String()
	}
	if field.spec.Type == "" && field.value.Kind() == proposal.Null {
		return proposal.Value(text), nil
	}
	return field.parse(text)
}

// parse reads a text as the type that the policy names, or else that the value had.
func (field formField) parse(text string) (v proposal.Value, err error) {
	kind := proposal.Kind(cmp.Or(field.spec.Type, string(field.value.Kind())))
	switch kind {
	case proposal.String, proposal.Null:
		return proposal.Text(text), nil
	case "integer":
		kind = proposal.Number
	}
	err = proposal.Decode([]byte(text), &v)
	switch {
	case err == nil && v.Kind() == kind:
		return v, nil
	case kind == proposal.Number:
		return "", errors.New("write a plain number, with no unit and no commas")
	case kind == proposal.Boolean:
		return "", errors.New("write true or false")
	case err != nil:
		return "", fmt.Errorf("this is not valid JSON: %w", err)
	}
	return "", fmt.Errorf("write a JSON %s", kind)
}
