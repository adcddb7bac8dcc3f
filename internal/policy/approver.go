package policy

import (
	"maps"
	"slices"
	"strings"
)

// Requester is the approver that stands for the signed-in user who asked.
const Requester = "requester"

// recordsPrefix begins an approver that stands for the addresses in a cell: records.SOURCE.COLUMN.
const recordsPrefix = "records."

// FromData reports whether an approver is found for each proposal, and is none of the policy's owners.
func (p *Policy) FromData(approver string) bool {
	return (approver == Requester || strings.HasPrefix(approver, recordsPrefix)) && p.Owners[approver] == nil
}

// ApproverCell returns the source and the column that an approver such as records.accounts.manager names.
func ApproverCell(approver string) (source, column string, ok bool) {
	rest, ok := strings.CutPrefix(approver, recordsPrefix)
	source, column, _ = strings.Cut(rest, ".")
	return source, column, ok && source != "" && column != ""
}

// AsksFromData reports whether any approver is found in data.
func (p *Policy) AsksFromData() bool { return p.asksFromData }

// AskingRecords returns the actions that have an approver in a record. Callers must not change the list.
func (p *Policy) AskingRecords() []string { return p.askingRecords }

func (p *Policy) compileApprovers() {
	for _, name := range slices.Sorted(maps.Keys(p.Actions)) {
		found := slices.DeleteFunc(p.Actions[name].approvers(), func(approver string) bool { return !p.FromData(approver) })
		p.asksFromData = p.asksFromData || len(found) > 0
		if slices.ContainsFunc(found, func(approver string) bool { return approver != Requester }) {
			p.askingRecords = append(p.askingRecords, name)
		}
	}
}

func (a *Action) approvers() []string {
	all := []string{a.Approver}
	for f := range a.AllFields() {
		if all = append(all, f.Approver); f.OtherMembers != nil {
			all = append(all, f.OtherMembers.Approver)
		}
	}
	if a.OtherFields != nil {
		all = append(all, a.OtherFields.Approver)
	}
	for _, rule := range a.Rules {
		all = append(all, rule.Approver)
	}
	for _, limit := range a.Limits {
		all = append(all, limit.Approver)
	}
	for _, step := range a.Steps {
		all = append(all, step.Action.approvers()...)
	}
	return all
}

// BarsRequester reports whether the user who asked may not approve the action, or one of its steps.
func (a *Action) BarsRequester() bool {
	return a.NotRequester || slices.ContainsFunc(a.Steps, func(s *Step) bool { return s.Action.NotRequester })
}

// KeyedBy returns the fields that lead to a source's record, from the one that
// looks it up back to the one that is looked up by a value of the call. It
// returns nil if only the agent's own citation could say which record is meant.
func (a *Action) KeyedBy(source string) (chain []*Field) {
	for fields := slices.Collect(a.AllFields()); len(chain) < len(fields); {
		i := slices.IndexFunc(fields, func(f *Field) bool { return f.Source == source && f.By != "" })
		if i < 0 {
			return nil
		}
		f := fields[i]
		if chain = append(chain, f); !isChained(a, f) {
			return chain
		}
		source, _, _ = strings.Cut(f.By, ".")
	}
	return nil
}

// chooses reports whether a value has a say in what the action is done to, or in which record is looked up.
func (a *Action) chooses(name string) bool {
	inside := func(inner, outer string) bool {
		rest, ok := strings.CutPrefix(inner, outer)
		return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
	}
	touches := func(other string) bool { return other != "" && (inside(name, other) || inside(other, name)) }
	for f := range a.AllFields() {
		if a.IsTarget(f.Name) && touches(f.Name) || touches(f.By) {
			return true
		}
	}
	return false
}

// People gives, for each approver from data whom a decision needs, the addresses that
// were found, sorted. Where there are none, the default approver is asked instead.
type People map[string][]string

// Same reports whether both name the same people for the same approvers.
func (people People) Same(other People) bool { return maps.EqualFunc(people, other, slices.Equal) }

// All returns everyone who is asked, sorted and each once.
func (people People) All() (all []string) {
	for _, addresses := range people {
		all = append(all, addresses...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// Of returns the approvers that an address stands for, sorted.
func (people People) Of(address string) (approvers []string) {
	for approver, addresses := range people {
		if slices.Contains(addresses, address) {
			approvers = append(approvers, approver)
		}
	}
	slices.Sort(approvers)
	return approvers
}
