package approval

import (
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// KeepShapeOf notes what a grant needs to know of the action, since the policy may change.
func (r *Revision) KeepShapeOf(a *policy.Action) {
	r.Target, r.Amount, r.Tools, r.TargetAt, r.AmountAt = a.Target, a.Amount, a.Tools(), nil, nestedAmount(a)
	if len(a.Targets) > 1 || a.Nested[a.Target] != nil {
		for _, f := range a.Targets {
			r.TargetAt = append(r.TargetAt, f.Path)
		}
	}
}

// HasAmountOf reports whether the action's amount is still where it was.
func (r *Revision) HasAmountOf(a *policy.Action) bool {
	return r.Amount == a.Amount && slices.Equal(r.AmountAt, nestedAmount(a))
}

func nestedAmount(a *policy.Action) proposal.Path {
	if f := a.Nested[a.Amount]; f != nil {
		return f.Path
	}
	return nil
}

func (r *Revision) amountPath() proposal.Path {
	if r.AmountAt == nil && r.Amount != "" {
		return proposal.Path{r.Amount}
	}
	return r.AmountAt
}

// Resource returns the value of the target. That of several fields is an object of them, by name.
func (p *Proposal) Resource() proposal.Value {
	switch paths := p.Revision.TargetAt; len(paths) {
	case 0:
		return p.Payload.Fields[p.Revision.Target].Value
	case 1:
		return paths[0].In(p.Payload.Fields)
	}
	parts := map[string]proposal.Value{}
	for _, path := range p.Revision.TargetAt {
		parts[path.String()] = path.In(p.Payload.Fields)
	}
	return proposal.Value(proposal.Encode(parts))
}

// Amount returns the amount, or the sum of those in a list. It is no value if any is missing.
func (p *Proposal) Amount() proposal.Value {
	if total := p.Revision.amountPath().Total(p.Payload.Fields); total.Kind() != proposal.Null {
		return total
	}
	return ""
}
