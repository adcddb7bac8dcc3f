package mcpgate

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/upstream"
)

// complete is the type of a result that asks the client for nothing.
const complete = "complete"

// runs says whether a call of the action would be Countersign's to run, and the caller's to ask for.
func (v *visit) runs(a *policy.Action) bool {
	_, taken := ownTools[a.Name]
	agentsOwn := func(run *policy.Action) bool { return !v.Gate.Executes(run) }
	return !taken && a.Name != proposal.Reply && v.caller.MayPropose(a.Name) && !slices.ContainsFunc(a.Runs(), agentsOwn)
}

func (v *visit) tools(pol *policy.Policy) (all []upstream.Definition) {
	for _, a := range v.offered(pol, policy.PlainTool) {
		if d, usable := v.define(a); usable {
			all = append(all, d)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(ownTools)) {
		all = append(all, ownTools[name])
	}
	return all
}

// pinned waits for an upstream that is starting, for as long as the visit may.
func (v *visit) pinned(t policy.Tool) (*upstream.Tool, error) {
	ctx, cancel := context.WithDeadline(v.ctx, v.until)
	defer cancel()
	return v.Upstreams.Pinned(ctx, t)
}

// define describes an action as a tool. Many clients list only once, so while an
// upstream has yet to answer, the policy's own words stand in for its tool's.
func (v *visit) define(a *policy.Action) (d upstream.Definition, usable bool) {
	for _, t := range a.Tools() {
		tool, err := v.pinned(t)
		switch {
		case errors.Is(err, upstream.ErrNotListed):
		case err != nil:
			return d, false
		case a.Tool != nil:
			d = tool.Definition
			d.Name = a.Name
			return d, true
		}
	}
	return upstream.Definition{Name: a.Name, Description: a.About, InputSchema: proposal.Value(proposal.Encode(schemaOf(a)))}, true
}

type schema struct {
	Type        string             `json:"type,omitempty"`
	Description string             `json:"description,omitempty"`
	Properties  map[string]*schema `json:"properties,omitzero"`
	Required    []string           `json:"required,omitempty"`
	Items       *schema            `json:"items,omitempty"`
}

// schemaOf describes an action's args by its fields. A menu is advice and no
// enum, since another value goes to a person.
func schemaOf(a *policy.Action) *schema {
	s := &schema{Type: "object", Properties: map[string]*schema{}}
	for _, step := range a.Steps {
		s.Properties[step.Name], s.Required = schemaOf(step.Action), append(s.Required, step.Name)
		s.Properties[step.Name].Description = step.Action.About
	}
	for _, name := range a.FieldOrder {
		s.addMember(a.Fields[name])
	}
	return s
}

func (s *schema) addMember(f *policy.Field) {
	if f.Tier == policy.Never {
		return
	}
	if s.Properties[f.Key()] = schemaOfField(f); f.Required {
		s.Required = append(s.Required, f.Key())
	}
}

func schemaOfField(f *policy.Field) *schema {
	s := &schema{Type: cmp.Or(f.Type, string(f.Holds())), Description: describe(f)}
	switch {
	case f.Item != nil:
		s.Items = schemaOfField(f.Item)
	case f.Type == "array":
		s.Items = &schema{} // some providers refuse an array without it
	case f.Members != nil:
		s.Properties = map[string]*schema{}
		for _, member := range f.Members {
			s.addMember(member)
		}
	}
	return s
}

func describe(f *policy.Field) string {
	sentences := []string{strings.TrimSuffix(cmp.Or(f.About, f.Label), ".")}
	if f.MinorUnits {
		sentences = append(sentences, "In minor units of "+cmp.Or(f.Currency, "the currency")+", such as cents")
	} else if f.Currency != "" {
		sentences = append(sentences, "In "+f.Currency)
	}
	if len(f.Allowed) > 0 {
		sentences = append(sentences, "Choose from "+string(proposal.Encode(f.Allowed)))
	}
	return strings.Join(sentences, ". ") + "."
}
