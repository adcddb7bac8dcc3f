package model

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
)

// maxEnum keeps a whole schema under OpenAI's 1,000 enum values. A longer list
// is named in the prompt alone, and still enforced by fit.
const maxEnum = 120

// schema is the part of JSON Schema that both providers accept: closed objects
// whose keys are all required, arrays, strings, enums and booleans. It cannot
// express a union, a bound or a recursion.
type schema struct {
	kind       proposal.Kind
	names      []string // that a string may be; nil for any
	optional   bool     // it is asked for, but an answer without it is whole
	items      *schema
	properties properties
}

type property struct {
	name   string
	schema *schema // nil leaves the property out
}

// properties keep their order, which is the order that a model answers in.
type properties []property

var (
	anyText = &schema{kind: proposal.String}
	yesOrNo = &schema{kind: proposal.Boolean}
)

// oneOf returns nil when there is nothing to choose from.
func oneOf(names ...string) *schema {
	if len(names) == 0 {
		return nil
	}
	return &schema{kind: proposal.String, names: names}
}

func listOf(items *schema) *schema {
	if items == nil {
		return nil
	}
	return &schema{kind: proposal.Array, items: items}
}

func object(all ...property) *schema {
	return &schema{kind: proposal.Object, properties: slices.DeleteFunc(all, func(p property) bool { return p.schema == nil })}
}

func (s *schema) MarshalJSON() ([]byte, error) {
	k := jsonObject{"type": s.kind}
	switch {
	case s.kind == proposal.Object:
		required := make([]string, len(s.properties))
		for i, p := range s.properties {
			required[i] = p.name
		}
		k["properties"], k["required"], k["additionalProperties"] = s.properties, required, false
	case s.kind == proposal.Array:
		k["items"] = s.items
	case s.names != nil && len(s.names) <= maxEnum:
		k["enum"] = s.names
	}
	return json.Marshal(k)
}

func (all properties) MarshalJSON() ([]byte, error) {
	members := make([][]byte, len(all))
	for i, p := range all {
		members[i] = slices.Concat(proposal.Encode(p.name), []byte(":"), proposal.Encode(p.schema))
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}")), nil
}

// outline shows a model the shape of an answer. Its lists are empty, since a
// small model tends to fill every list until it is cut off.
func (s *schema) outline() string {
	switch s.kind {
	case proposal.Object:
		members := mapped(s.properties, func(p property) string { return `"` + p.name + `":` + p.schema.outline() })
		return "{" + strings.Join(members, ",") + "}"
	case proposal.Array:
		return "[]"
	case proposal.Boolean:
		return "true or false"
	}
	return `"..."`
}

// fit returns the part of v that the schema allows, and reports the rest to
// doubt. What fits is kept even in a bad answer, because a category or a flag
// decides who may see the mail. A name's letter case may drift.
func (s *schema) fit(v proposal.Value, key string, doubt func(string)) any {
	if v == "" && s.optional {
		return nil
	}
	if v.Kind() != s.kind {
		doubt(fmt.Sprintf("The model gave no usable %s.", key))
		return nil
	}
	switch {
	case s.kind == proposal.Object:
		members, kept := v.Members(), map[string]any{}
		for _, p := range s.properties {
			kept[p.name] = p.schema.fit(members[p.name], p.name, doubt)
			delete(members, p.name)
		}
		if len(members) > 0 {
			doubt("The model's answer held more than it was asked for, which was left out.")
		}
		return kept
	case s.kind == proposal.Array:
		var kept []any
		for _, item := range v.Items() {
			if fitted := s.items.fit(item, key, doubt); fitted != nil {
				kept = append(kept, fitted)
			}
		}
		return kept
	case s.names != nil:
		given := v.String()
		if slices.Contains(s.names, given) {
			return given
		}
		if i := slices.IndexFunc(s.names, func(name string) bool { return strings.EqualFold(name, given) }); i >= 0 {
			return s.names[i]
		}
		doubt(fmt.Sprintf("The model gave %.40q for %s, which is not among its choices.", given, key))
		return nil
	}
	return v
}

// read fills answer with what fits in a completion, and returns its doubts.
func (s *schema) read(done completion, answer any) []string {
	var d doubts
	if done.doubt != "" {
		d.add(done.doubt)
	}
	var v proposal.Value
	if err := proposal.Decode([]byte(done.text), &v); err != nil || v.Kind() != proposal.Object {
		if done.doubt == "" {
			d.add(doubtUnreadable)
		}
		return d
	}
	if err := json.Unmarshal(proposal.Encode(s.fit(v, "answer", d.add)), answer); err != nil {
		d.add(doubtUnreadable)
	}
	return d
}
