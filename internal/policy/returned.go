package policy

import (
	"slices"
	"strings"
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
	// StandsFor, if set, is a member beside the value, such as a mail's sender. The value
	// then counts only in a field whose other channels vouch for that member.
	StandsFor string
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
			if field.Kind != kind || field.Path != r.Path {
				continue
			} else if field.StandsFor == "" {
				return Voucher{Action: r.Action, Proposal: r.Proposal}, true
			}
			meant := r.Beside[field.StandsFor]
			if why := d.vouchFor(s, v, meant, proposal.Returned); why.Channel != proposal.Context {
				why.Item = clipped(meant.String())
				return Voucher{Action: r.Action, Proposal: r.Proposal, StandsFor: &why}, true
			}
		}
	}
	return Voucher{}, false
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

// StandsFor reports whether a returned value is of a field that stands for something beside it.
func (a *Action) StandsFor(r Returned) bool {
	return slices.ContainsFunc(a.Returns, func(f ResultField) bool { return f.Kind == r.Kind && f.Path == r.Path && f.StandsFor != "" })
}

// Beside returns the members that a value stands for in a's result. If the result has the value
// twice there are none. A title that something else in the result has too is left out.
func (a *Action) Beside(result proposal.Value, r Returned) map[string]proposal.Value {
	dot := strings.LastIndexByte(r.Path, '.')
	var own, others []map[string]proposal.Value
	for _, holder := range valuesAt(a.data(result), r.Path[:max(dot, 0)]) {
		if members := holder.Members(); members[r.Path[dot+1:]].String() == r.Value {
			own = append(own, members)
		} else {
			others = append(others, members)
		}
	}
	beside := map[string]proposal.Value{}
	for _, f := range a.Returns {
		if len(own) != 1 || f.Kind != r.Kind || f.Path != r.Path || f.StandsFor == "" {
			continue
		}
		member := own[0][f.StandsFor]
		shared := strings.Contains(member.String(), " ") &&
			slices.ContainsFunc(others, func(o map[string]proposal.Value) bool { return Gist(o[f.StandsFor].String()) == Gist(member.String()) })
		if member != "" && len(member) <= maxValueBytes && !shared {
			beside[f.StandsFor] = member
		}
	}
	return beside
}

// data returns what paths start from. For an MCP tool that is its structured content, or else its one text, if that is JSON.
func (a *Action) data(result proposal.Value) (data proposal.Value) {
	if a.Tool == nil {
		return result
	}
	members := result.Members()
	if structured := members["structuredContent"]; structured != "" {
		return structured
	}
	if blocks := members["content"].Items(); len(blocks) != 1 || proposal.Decode([]byte(blocks[0].Members()["text"].String()), &data) != nil {
		return ""
	}
	return data
}

// valuesAt returns what stands at a path, in which "a.b" is a member and "a[]" each item of a list.
func valuesAt(root proposal.Value, path string) []proposal.Value {
	values := []proposal.Value{root}
	for step := range strings.FieldsFuncSeq(strings.ReplaceAll(path, "[]", ".[]"), func(r rune) bool { return r == '.' }) {
		var next []proposal.Value
		for _, v := range values {
			if step == "[]" {
				next = append(next, v.Items()...)
			} else if member, ok := v.Members()[step]; ok {
				next = append(next, member)
			}
		}
		values = next
	}
	return values
}
