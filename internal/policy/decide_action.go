package policy

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/proposal"
)

// A part is one set of fields: those of a plain action, of a step, of a reply
// or of one of its lines.
type part struct {
	action *Action
	prefix string // of its fields' paths
	fields map[string]proposal.Field

	line     *proposal.Line
	quantity *decimal.Decimal // the line's, if it is a plain number
	known    bool             // a source lists the line's sku

	values  []value
	byName  map[string]*value  // made on first use, and only of many values
	checked []Checked          // what values point into
	found   map[string]*lookup // by source
}

// path returns the path of a field. A name that could pass for the path of
// another field is quoted.
func (s *part) path(name string) string {
	if s.prefix != "" {
		return s.prefix + name
	}
	if s.action.Fields[name] == nil && (s.action.isReply() || len(s.action.Steps) > 0) &&
		(strings.Contains(name, ".") || name == inSubject || name == inBody) {
		return strconv.Quote(name)
	}
	return name
}

// checkAction checks anything but a reply.
func (t *trial) checkAction(payload proposal.Payload) {
	a := t.action
	if payload.To != "" || payload.Subject != "" || payload.BodyTemplate != "" || len(payload.Lines) > 0 || len(payload.Attachments) > 0 {
		t.add(Reason{Code: CodeNotAReply, Tier: Never, Line: a.Line,
			Message: "Only a reply has a recipient, subject, body, lines or attachments of its own. Put the values of " + a.Name + " in args."})
	}
	whole := &part{action: a, fields: payload.Fields}
	prints := t.limitedPrints(payload)
	if len(a.Steps) == 0 {
		t.checkPart(whole)
		t.checkLimits(a, prints, 0)
		return
	}

	t.checkFloor(a)
	extra := maps.Clone(payload.Fields)
	for i, step := range a.Steps {
		delete(extra, step.Name)
		about := Reason{Field: step.Name, Tier: Never, Line: a.Line}
		switch given := payload.Fields[step.Name].Value; given.Kind() {
		case proposal.Null:
			about.Code, about.Message = CodeMissingField, "The step "+step.Name+" is missing."
			t.add(about)
		case proposal.Object:
			first := len(t.out.Reasons)
			t.checkPart(&part{action: step.Action, prefix: step.Name + ".", fields: proposal.FieldsOf(given.Members())})
			t.checkLimits(step.Action, prints, i)
			t.applyQuorum(step.Action, t.out.Reasons[first:])
		default:
			about.Code, about.Message = CodeWrongType, "The step "+step.Name+" must be an object that holds its values."
			t.add(about)
		}
	}
	unknown := &part{action: a, fields: extra}
	t.readFields(unknown)
	t.settleFields(unknown)
	t.checkRules(whole, nil)
	t.applyLimits(a, Footprint{}, nil)
}

// applyQuorum gives a step's approver the step's quorum, if its reasons ask them.
func (t *trial) applyQuorum(a *Action, reasons []Reason) {
	owner := t.owner(t.p.approverOf(a))
	if slices.ContainsFunc(reasons, func(r Reason) bool { return r.Owner == owner }) {
		t.ask(owner, a.Quorum)
	}
}

func (t *trial) checkPart(s *part) {
	t.checkFloor(s.action)
	t.checkRequired(s)
	t.readFields(s)
	t.settleFields(s)
	for i := range s.values {
		if v := &s.values[i]; v.Prose {
			t.checkValueWording(s, v, &draft{})
			t.markValue(v, nil)
		}
	}
	t.checkRules(s, nil)
}

func (t *trial) checkFloor(a *Action) {
	r := Reason{Code: CodeTier, Tier: a.Tier, Owner: t.p.approverOf(a), Line: a.Line}
	switch a.Tier {
	case Auto:
		return
	case Never:
		r.Message = "The policy never allows " + a.Name + "."
	default:
		r.Message = "Every " + a.Name + " needs its owner's approval."
	}
	t.add(r)
}

func (t *trial) checkRequired(s *part, lines ...part) {
	for _, f := range t.p.specs[s.action] {
		if !f.Required || !isBlank(s.fields[f.Name].Value) {
			continue
		}
		if len(lines) == 0 || slices.ContainsFunc(lines, func(l part) bool { return isBlank(l.fields[f.Name].Value) }) {
			t.add(Reason{Code: CodeMissingField, Field: f.Name, Path: s.path(f.Name), Tier: Never, Line: f.Line,
				Message: "The " + f.Label + " is required, and is missing."})
		}
	}
}

func isBlank(v proposal.Value) bool { return v == "[]" || strings.TrimSpace(v.String()) == "" }

// Steps returns a composite's steps as plain payloads, in the order they run.
// Any other payload is its own one step.
func (p *Policy) Steps(payload proposal.Payload) []proposal.Payload {
	a := p.actionOf(payload)
	if a == nil || len(a.Steps) == 0 {
		return []proposal.Payload{payload}
	}
	steps := make([]proposal.Payload, len(a.Steps))
	for i, step := range a.Steps {
		steps[i] = proposal.Payload{Action: step.Action.Name, Fields: proposal.FieldsOf(payload.Fields[step.Name].Value.Members())}
	}
	return steps
}
