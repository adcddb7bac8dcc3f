package report

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Subject names one setting of a policy.
type Subject struct {
	Kind Kind `json:"kind"`
	// Action is set for a field and an action.
	Action string `json:"action,omitempty"`
	// Name is the field's, desk's or category's. It is empty for the top-level rung.
	Name string `json:"name,omitempty"`
}

// Kind says what a Subject is.
type Kind string

// The kinds of Subject.
const (
	OfField      Kind = "field"         // its tier
	OfAction     Kind = "action"        // its tier
	OfActionRung Kind = "action_rung"   // its rung
	OfDesk       Kind = "desk"          // its rung
	OfCategory   Kind = "category"      // its rung
	OfInterim    Kind = "holding_reply" // whether a category has one
)

// Path returns the keys that lead to the setting in a policy file.
func (s Subject) Path() []string {
	switch s.Kind {
	case OfField:
		if s.Action == proposal.Reply {
			return []string{"fields", s.Name, "tier"}
		}
		return []string{"actions", s.Action, "fields", s.Name, "tier"}
	case OfAction:
		return []string{"actions", s.Action, "tier"}
	case OfActionRung:
		return []string{"actions", s.Action, "rung"}
	case OfCategory:
		return []string{"categories", s.Name, "rung"}
	case OfInterim:
		return []string{"categories", s.Name, "holding_reply"}
	}
	if s.Name == "" {
		return []string{"rung"}
	}
	return []string{"desks", s.Name, "rung"}
}

// pathIn is Path, and also finds a field inside an object or a list.
func (s Subject) pathIn(pol *policy.Policy) []string {
	f := s.field(pol)
	if f == nil || f.Parent == nil {
		return s.Path()
	}
	keys := []string{"actions", s.Action}
	for _, step := range f.Path {
		if step == proposal.EachItem {
			keys = append(keys, "items")
		} else {
			keys = append(keys, "fields", step)
		}
	}
	return append(keys, "tier")
}

// Label is what people call the subject, and what selects it for promote.
func (s Subject) Label() string {
	if s.Kind == OfField && s.Action != proposal.Reply {
		return s.Action + "." + s.Name
	}
	return cmp.Or(s.Name, s.Action, "rung")
}

func (s Subject) String() string {
	switch s.Kind {
	case OfField, OfAction:
		return "the " + string(s.Kind) + " " + s.Label()
	case OfActionRung:
		return "the rung of " + s.Action
	case OfInterim:
		return "the holding reply of " + s.Name
	}
	if s.Name == "" {
		return "the rung of replies"
	}
	return "the rung of the " + string(s.Kind) + " " + s.Name
}

func compareSubjects(a, b Subject) int { return slices.Compare(a.Path(), b.Path()) }

func (s Subject) field(pol *policy.Policy) *policy.Field {
	if a := pol.Actions[s.Action]; a != nil && s.Kind == OfField {
		return a.Field(s.Name)
	}
	return nil
}

// settings returns the value of every setting that a suggestion can change.
func settings(pol *policy.Policy) map[Subject]string {
	all := map[Subject]string{{Kind: OfDesk}: string(pol.Rung)}
	for _, a := range pol.Actions {
		if a.Name != proposal.Reply {
			all[Subject{Kind: OfAction, Action: a.Name}] = a.Tier.String()
			all[Subject{Kind: OfActionRung, Action: a.Name}] = string(a.Rung)
		}
		for f := range a.AllFields() {
			all[Subject{OfField, a.Name, f.Name}] = f.Tier.String()
		}
	}
	for _, d := range pol.Desks {
		all[Subject{Kind: OfDesk, Name: d.Name}] = string(d.Rung)
	}
	for _, c := range pol.Categories {
		all[Subject{Kind: OfCategory, Name: c.Name}] = string(c.Rung)
		all[Subject{Kind: OfInterim, Name: c.Name}] = strconv.FormatBool(c.InterimReply)
	}
	return all
}

// rungOf returns the setting that gives a proposal of an action its rung, and that rung.
func rungOf(pol *policy.Policy, a *policy.Action, desk, category string) (Subject, policy.Rung) {
	if a.Name != proposal.Reply {
		return Subject{Kind: OfActionRung, Action: a.Name}, a.Rung
	}
	subject, rung := Subject{Kind: OfDesk}, pol.Rung
	if d := pol.Desks[desk]; d != nil {
		subject.Name, rung = d.Name, d.Rung
	}
	if c := pol.Category(category); c != nil && c.Rung != "" && c.Rung.Below(rung) {
		return Subject{Kind: OfCategory, Name: c.Name}, c.Rung
	}
	return subject, rung
}
