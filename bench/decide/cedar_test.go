package decide

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	cedargo "github.com/cedar-policy/cedar-go"
	"github.com/cedar-policy/cedar-go/types"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// cedar has one forbid policy for each reason, and an entity for each record.
// Cedar answers only yes or no, so Go works out the verdict from the policies
// that matched.
func cedar(tb testing.TB, m matrix) engine[policy.Decision] {
	policies, reasons := cedarPolicies(tb, m)
	entities := types.EntityMap{}
	for source, rows := range m.records {
		for key, row := range rows {
			uid, cells := entity(source+":"+key), types.RecordMap{}
			for column, cell := range row {
				cells[types.String(column)] = types.String(cell)
			}
			entities[uid] = types.Entity{UID: uid, Attributes: types.NewRecord(cells)}
		}
	}
	return func(r proposal.Request) func() policy.Decision {
		request := cedarRequest(r)
		return func() policy.Decision {
			_, found := cedargo.Authorize(policies, entities, request)
			if len(found.Errors) > 0 {
				tb.Fatal(found.Errors)
			}
			d, highest := policy.Decision{Reasons: make([]policy.Reason, len(found.Reasons))}, policy.Auto
			for i, matched := range found.Reasons {
				r := reasons[matched.PolicyID]
				d.Reasons[i], highest = r, max(highest, r.Tier)
				if a := (policy.Approver{Owner: r.Owner, Quorum: 1}); !slices.Contains(d.Approvers, a) {
					d.Approvers = append(d.Approvers, a)
				}
			}
			if d.Verdict = highest.Verdict(); highest == policy.Never {
				d.Approvers = nil
			}
			return d
		}
	}
}

func cedarPolicies(tb testing.TB, m matrix) (*cedargo.PolicySet, map[cedargo.PolicyID]policy.Reason) {
	policies, reasons := cedargo.NewPolicySet(), map[cedargo.PolicyID]policy.Reason{}
	forbid := func(r policy.Reason, format string, args ...any) {
		var p cedargo.Policy
		check(tb, p.UnmarshalCedar(fmt.Appendf(nil, "forbid (principal, action, resource) when { %s };", fmt.Sprintf(format, args...))))
		id := cedargo.PolicyID(fmt.Sprint(len(reasons)))
		policies.Add(id, &p)
		reasons[id] = r
	}
	for _, signal := range m.HardStops {
		forbid(hardStop(signal), "context.signals.contains(%q)", signal)
	}
	for _, f := range m.fields {
		if f.Tier > policy.Auto {
			forbid(reason(f, policy.CodeTier), "context has %s", f.Name)
		}
		if f.Source != "" {
			forbid(reason(f, policy.CodeUnverified), `context has %[1]s && !(context.%[1]s has record && context.%[1]s.record is %[2]s &&
				context.%[1]s.record has %[1]s && context.%[1]s.record.%[1]s == context.%[1]s.value)`, f.Name, f.Source)
		}
		if f.Allowed != nil {
			forbid(reason(f, policy.CodeNotAllowed), "context has %[1]s && !%[2]s.contains(context.%[1]s.value)", f.Name, proposal.Encode(f.Allowed))
		}
	}
	return policies, reasons
}

func cedarRequest(r proposal.Request) cedargo.Request {
	var signals []types.Value
	for _, signal := range r.Signals {
		signals = append(signals, types.String(signal))
	}
	context := types.RecordMap{"signals": types.NewSet(signals...)}
	for name, f := range r.Fields {
		given := types.RecordMap{"value": types.String(f.Value.String())}
		if f.SourceRef != "" {
			given["record"] = entity(f.SourceRef)
		}
		context[types.String(name)] = types.NewRecord(given)
	}
	return cedargo.Request{Principal: entity("Agent:desk"), Action: entity("Action:quote"), Resource: entity("Mail:1"), Context: types.NewRecord(context)}
}

func entity(ref string) types.EntityUID {
	source, key, _ := strings.Cut(ref, ":")
	return types.NewEntityUID(types.EntityType(source), types.String(key))
}
