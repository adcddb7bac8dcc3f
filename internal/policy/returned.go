package policy

import (
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/proposal"
)

// Bounds on the values that the gate remembers of one call. Beyond them, less is trusted.
const (
	maxRemembered = 1000
	maxValueBytes = 512
)

// ResultField is a place in an action's result whose values the policy trusts, as one kind of thing.
type ResultField struct {
	Kind string
	Path string // such as "files[].id"
	// Where holds members that must stand beside the value, with just these texts.
	Where map[string]string
	// StandsFor names members beside the value, such as a mail's sender. The value
	// then counts only in a field whose other channels vouch for all that they hold.
	StandsFor []string
	// AgainFor, if set, is a member beside the value, such as the account that an amount went to. The value then
	// counts only if the user asks for the same again, in a call whose field of that name repeats the member.
	AgainFor string
}

// Returned is a value that stood in a ResultField of a run by the same agent, requester and scope.
type Returned struct {
	Value    string    `json:"value"`
	Kind     string    `json:"kind"`
	Path     string    `json:"path"`
	Action   string    `json:"action"`
	Proposal string    `json:"proposal"`
	At       time.Time `json:"at"`
	// Beside holds the members that it stands for, by name.
	Beside map[string]proposal.Value `json:"beside,omitempty"`
	// Earlier holds what it was for each time, by the name in AgainFor.
	Earlier map[string][]string `json:"earlier,omitempty"`
}

// TrustsResults reports whether any action has a ResultField.
func (p *Policy) TrustsResults() bool { return p.trustsResults }

// NeedsAskedAt reports whether a decision can depend on Facts.AskedAt.
func (p *Policy) NeedsAskedAt() bool { return p.hasTrusts }

// returned finds a value among the facts. It counts within the grant_for of both actions.
func (d *decider) returned(s *part, v *value, kind, text string) (Voucher, bool) {
	for _, r := range d.facts.Returned {
		by := d.p.Actions[r.Action]
		if r.Value != text || r.Kind != kind || by == nil || d.askedAt().Sub(r.At) >= min(s.action.GrantFor, by.GrantFor) {
			continue
		}
		for _, field := range by.Returns {
			if !field.holds(r) || field.AgainFor != "" && !d.asksAgain(s, v, field.AgainFor, r) {
				continue
			}
			if meant, ok := d.vouchBeside(s, v, field.StandsFor, r); ok {
				return Voucher{Action: r.Action, Proposal: r.Proposal, Kind: kind, StandsFor: meant}, true
			}
		}
	}
	return Voucher{}, false
}

func (f ResultField) holds(r Returned) bool { return f.Kind == r.Kind && f.Path == r.Path }

// vouchBeside vouches for each item of the members that a returned value stands for.
func (d *decider) vouchBeside(s *part, v *value, members []string, r Returned) (all []Voucher, ok bool) {
	for _, name := range members {
		for _, item := range itemsOf(r.Beside[name]) {
			why := d.vouchFor(s, v, item, proposal.Returned)
			if why.Item = clipped(item.String()); why.Channel == proposal.Context {
				return nil, false
			} else if !slices.ContainsFunc(all, func(other Voucher) bool { return other.Item == why.Item }) {
				all = append(all, why)
			}
		}
	}
	return all, len(all) > 0 || len(members) == 0
}

func (d *decider) asksAgain(s *part, v *value, name string, r Returned) bool {
	f := s.action.Field(name)
	if f == nil || d.typed() == nil {
		return false
	}
	given := s.beside(v, f)
	return isScalar(given) && slices.Contains(r.Earlier[name], given.String()) && d.typed().AsksAgain(roleOf(s.action, v))
}

// MayBeReturned returns those of a payload's values that an earlier run could have returned.
func MayBeReturned(payload proposal.Payload) []string {
	var all []string
	for _, given := range payload.Fields {
		all = appendLeaves(all, given.Value.Tree())
	}
	all = slices.DeleteFunc(all, func(text string) bool { return len(text) > maxValueBytes })
	slices.Sort(all)
	all = slices.Compact(all)
	return all[:min(len(all), maxRemembered)]
}

// appendLeaves appends each text and number in a tree, and the names of its members.
func appendLeaves(all []string, node any) []string {
	switch node := node.(type) {
	case nil, bool:
	case []any:
		for _, item := range node {
			all = appendLeaves(all, item)
		}
	case map[string]any:
		for name, member := range node {
			all = appendLeaves(append(all, name), member)
		}
	case string:
		all = append(all, node)
	default:
		all = append(all, string(proposal.Encode(node)))
	}
	return all
}
