package load

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/countersign-project/countersign/internal/policy"
)

// approver reads the approver of an action, a field, a rule or a limit: an owner, or someone who is found in data.
func (s section) approver() string {
	if n := s.values["approver"]; s.has("approver") && n.Kind == yaml.ScalarNode && s.p.FromData(n.Value) {
		return n.Value
	}
	return s.owner("approver")
}

// approversFromData calls fn with each part of an action that itself names an approver from data.
func (l *loader) approversFromData(a *policy.Action, fn func(part any, approver string)) {
	parts := []any{a, a.OtherFields}
	for f := range a.AllFields() {
		if parts = append(parts, f); f.OtherMembers != nil && !slices.Contains(parts, any(f.OtherMembers)) {
			parts = append(parts, f.OtherMembers)
		}
	}
	for _, rule := range a.Rules {
		parts = append(parts, rule)
	}
	for _, limit := range a.Limits {
		parts = append(parts, limit)
	}
	for _, part := range parts {
		if n := l.written[part].values["approver"]; n != nil && l.p.FromData(n.Value) {
			fn(part, n.Value)
		}
	}
}

// recordApprovers checks that the gate can find each approver's record by a value of the call.
func (l *loader) recordApprovers(a *policy.Action) {
	l.approversFromData(a, func(part any, approver string) {
		n := l.written[part].values["approver"]
		switch source, _, ok := policy.ApproverCell(approver); {
		case approver == policy.Requester:
		case !ok:
			l.fail(n, "write records.SOURCE.COLUMN, as in records.accounts.manager", "approver %.80q names no column", approver)
		case a.KeyedBy(source) == nil:
			l.fail(n, "give one of its own fields that source and by, as in account: { source: "+source+", by: account }",
				"approver names the source %.80q, in which %s looks up no record by a field's value", source, a.Name)
		}
	})
}

func (l *linter) lintApprovers(a *policy.Action) {
	l.approversFromData(a, func(part any, approver string) {
		source, column, inRecord := policy.ApproverCell(approver)
		if !inRecord {
			if a.NotRequester {
				l.warn("requester_barred", part, "approver", "remove not_requester, or name another approver",
					"the requester may not approve %s, so %s is always asked instead", a.Name, l.p.DefaultApprover)
			}
			return
		}
		l.lintApproverColumn(part, source, column)
		if chain := a.KeyedBy(source); len(chain) > 0 && !a.IsTarget(chain[len(chain)-1].By) {
			by := chain[len(chain)-1].By
			l.warn("approver_by_choice", part, "approver", "look the record up by the target, or by way of the target's record",
				"the agent chooses who is asked by choosing %s, which is not the target of %s", by, a.Name)
		}
	})
}

func (l *linter) lintApproverColumn(part any, source, column string) {
	table := l.tables[source]
	if table == nil || table.Len() == 0 {
		return
	}
	var columns, unusable []string
	found := false
	for row := range table.All() {
		cell, ok := row.Value(column)
		if found = found || ok; !found {
			columns = row.Columns()
		}
		if ok && policy.UnusableAsApprover(cell) {
			unusable = append(unusable, fmt.Sprintf("%.80q", row.Key()))
		}
	}
	if len(unusable) > 0 {
		named := strings.Join(unusable[:min(len(unusable), placesNamed)], ", ")
		if more := len(unusable) - placesNamed; more > 0 {
			named += fmt.Sprintf(" and %d more", more)
		}
		l.warn("approver_unusable", part, "approver", "write up to 20 mail addresses, separated by commas, or leave the cell empty",
			"in the source %s, the %s of %s is not a list of mail addresses, so %s is asked instead", source, column, named, l.p.DefaultApprover)
	}
	if found {
		return
	}
	l.warn(warnColumnMissing, part, "approver", hintAmong(column, columns),
		"the source %s has no column %s, so %s is always asked instead", source, column, l.p.DefaultApprover)
}
