package policy

import (
	"slices"

	"github.com/countersign-project/countersign/internal/policy/intent"
	"github.com/countersign-project/countersign/internal/proposal"
)

var channelWords = map[proposal.Channel]string{
	proposal.Record:  "comes from a record, and the user did not type it",
	proposal.Intent:  "was typed by the user, which the policy does not accept alone",
	proposal.Human:   "was written by a reviewer",
	proposal.Context: "comes only from what the agent read or wrote",
}

// channel works out where a value came from. One that is both proven and typed
// by the user counts as the one that its field accepts.
func (d *decider) channel(s *part, v *value) proposal.Channel {
	proven := v.is.Verified && !v.itself
	switch {
	case v.typed:
		return proposal.Human
	case proven && (v.From == nil || slices.Contains(v.From, proposal.Record)):
		return proposal.Record
	case d.userTyped(s, v):
		return proposal.Intent
	case proven:
		return proposal.Record
	}
	return proposal.Context
}

func (d *decider) userTyped(s *part, v *value) bool {
	if d.facts.Intent == nil {
		return false
	}
	if d.intent == nil {
		d.intent = intent.Read(d.facts.Intent.Text)
	}
	if v.Name == s.action.Amount || v.Currency != "" {
		amount, ok := v.given.Amount()
		return ok && d.intent.NamesAmount(inWholeUnits(v.Field, amount), v.Currency)
	}
	items := v.given.Items()
	if items == nil {
		items = []proposal.Value{v.given}
	}
	field := intent.Field{Action: s.action.Name, Name: v.Key(), Words: v.Words, IsTarget: s.action.IsTarget(v.Name), BesideAmount: s.action.Amount != ""}
	if s.action.Field(v.Name) != nil { // any other field's label is only its name in quotes
		field.Label = v.Label
	}
	role := intent.RoleOf(field)
	return len(items) > 0 && !slices.ContainsFunc(items, func(item proposal.Value) bool {
		kind := item.Kind()
		return kind != proposal.String && kind != proposal.Number || !d.intent.Names(item.String(), role)
	})
}

// asksNothing reports whether a value is null or an empty list where the field may be left out.
func (v *value) asksNothing() bool {
	return !v.Required && (v.absent() || v.given.Kind() == proposal.Array && len(v.given.Items()) == 0)
}
