package executor

import (
	"regexp"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
)

// placeholder matches {field}, {field.member}, {field?} for one that may be absent, {proposal.id}, {proposal.scope} and {proposal.requester}.
var placeholder = regexp.MustCompile(`\{(proposal\.(?:id|scope|requester)|[A-Za-z_][\w-]*(?:\.[\w-]+)*)(\??)\}`)

// values are what a job's placeholders stand for.
type values map[string]proposal.Value

func valuesOf(job Job) values {
	v := values(job.Payload.Args())
	for name, text := range map[string]string{"proposal.id": job.Proposal, "proposal.scope": job.Scope, "proposal.requester": job.Requester} {
		if delete(v, name); text != "" { // an argument of that name must not stand in for it
			v[name] = proposal.Text(text)
		}
	}
	return v
}

// missingValue names a field that a template needs.
type missingValue string

func (m missingValue) Error() string {
	return "the executor needs " + string(m) + ", and the proposal has none"
}

// get refuses an absent value unless it is optional: a refund that lost its
// amount would refund everything.
func (v values) get(match []string) (proposal.Value, error) {
	value := v[match[1]]
	if !strings.HasPrefix(match[1], "proposal.") { // no argument may stand in for those
		value = proposal.At(v, match[1])
	}
	if value.Kind() == proposal.Null && match[2] == "" {
		return "", missingValue(match[1])
	}
	return value, nil
}

// text fills a template. Values are put in once, each through escape.
func (v values) text(template string, escape func(string) string) (text string, err error) {
	text = placeholder.ReplaceAllStringFunc(template, func(found string) string {
		value, missing := v.get(placeholder.FindStringSubmatch(found))
		if missing != nil {
			err = missing
		}
		return escape(value.String())
	})
	return text, err
}

func asIs(s string) string { return s }

// json fills every string of a template. A string that is one placeholder and
// nothing else becomes the value itself, of whatever type; if that is absent,
// the result is empty and its member is left out.
func (v values) json(template proposal.Value) (proposal.Value, error) {
	switch template.Kind() {
	case proposal.String:
		if match := placeholder.FindStringSubmatch(template.String()); match != nil && match[0] == template.String() {
			return v.get(match)
		}
		text, err := v.text(template.String(), asIs)
		return proposal.Text(text), err
	case proposal.Object:
		filled := map[string]proposal.Value{}
		for name, member := range template.Members() {
			value, err := v.json(member)
			if err != nil {
				return "", err
			}
			if value != "" {
				filled[name] = value
			}
		}
		return proposal.Value(proposal.Encode(filled)), nil
	case proposal.Array:
		filled := []proposal.Value{}
		for _, item := range template.Items() {
			value, err := v.json(item)
			if err != nil {
				return "", err
			}
			if value != "" {
				filled = append(filled, value)
			}
		}
		return proposal.Value(proposal.Encode(filled)), nil
	}
	return template, nil
}

// fieldsIn returns the fields that templates name.
func fieldsIn(templates ...string) []string {
	var fields []string
	for _, template := range templates {
		for _, match := range placeholder.FindAllStringSubmatch(template, -1) {
			if !strings.HasPrefix(match[1], "proposal.") {
				field, _, _ := strings.Cut(match[1], ".")
				fields = append(fields, field)
			}
		}
	}
	return fields
}
