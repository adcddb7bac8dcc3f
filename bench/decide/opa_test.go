package decide

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/metrics"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/storage/inmem"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

type object = map[string]any

// opa is set up for speed: a prepared query, data and input already in OPA's
// own form, and no metrics.
func opa(tb testing.TB, m matrix) engine[any] {
	module, err := os.ReadFile("testdata/matrix.rego")
	check(tb, err)
	store := inmem.NewFromReaderWithOpts(bytes.NewReader(proposal.Encode(opaData(m))), inmem.OptReturnASTValuesOnRead(true))
	ctx := tb.Context()
	query, err := rego.New(rego.Query("data.matrix.decision"), rego.Module("matrix.rego", string(module)), rego.Store(store)).PrepareForEval(ctx)
	check(tb, err)
	return func(r proposal.Request) func() any {
		input, err := ast.ValueFromReader(bytes.NewReader(proposal.Encode(r)))
		check(tb, err)
		options := []rego.EvalOption{rego.EvalParsedInput(input), rego.EvalMetrics(metrics.NoOp())}
		return func() any {
			results, err := query.Eval(ctx, options...)
			check(tb, err)
			return results[0].Expressions[0].Value
		}
	}
}

// opaReason has its tier as a number, which Rego can compare.
type opaReason struct {
	policy.Reason
	Tier uint8 `json:"tier"`
}

func forOPA(r policy.Reason) opaReason { return opaReason{r, uint8(r.Tier)} }

func opaData(m matrix) object {
	fields, sourced, menus, signals := object{}, object{}, object{}, object{}
	for _, f := range m.fields {
		if f.Tier > policy.Auto {
			fields[f.Name] = object{"tier": forOPA(reason(f, policy.CodeTier))}
		}
		if f.Source != "" {
			sourced[f.Name] = object{"source": f.Source, "unverified": forOPA(reason(f, policy.CodeUnverified))}
		}
		if f.Allowed != nil {
			menus[f.Name] = object{"allowed": f.Allowed, "not_allowed": forOPA(reason(f, policy.CodeNotAllowed))}
		}
	}
	for _, signal := range m.HardStops {
		signals[signal] = forOPA(hardStop(signal))
	}
	return object{"fields": fields, "sourced": sourced, "menus": menus, "signals": signals, "records": m.records}
}

func fromOPA(tb testing.TB, answer any) policy.Decision {
	var read struct {
		Verdict   policy.Verdict
		Approvers []string
		Reasons   []opaReason
	}
	check(tb, json.Unmarshal(proposal.Encode(answer), &read))
	d := policy.Decision{Verdict: read.Verdict}
	for _, owner := range read.Approvers {
		d.Approvers = append(d.Approvers, policy.Approver{Owner: owner, Quorum: 1})
	}
	for _, r := range read.Reasons {
		r.Reason.Tier = policy.Tier(r.Tier)
		d.Reasons = append(d.Reasons, r.Reason)
	}
	return d
}
