package gate

import (
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/store"
)

// anything is the gist that stands for a call with too many values to remember.
const anything = "*"

// maxResultsRead bounds the stored results that one request has read for what its values stand for.
const maxResultsRead = 10

func (g *Gate) valueKey(what string, f policy.Facts, value string) string {
	return g.key(what, f.Agent, f.User(), f.Scope, value)
}

// withReturned adds to a new request's facts the time of asking, and those of its values that runs
// lately returned to the same caller. Later decisions on it go by these, however long it has waited.
func (g *Gate) withReturned(q store.Queries, pol *policy.Policy, payload proposal.Payload, facts policy.Facts, now time.Time) (policy.Facts, error) {
	if pol.NeedsAskedAt() {
		facts.AskedAt = now
	}
	if !pol.TrustsResults() {
		return facts, nil
	}
	values := policy.MayBeReturned(payload)
	keys := make([]string, len(values))
	for i, value := range values {
		keys[i] = g.valueKey("returned", facts, value)
	}
	rows, err := q.RunValues(keys, now)
	if err != nil {
		return facts, err
	}
	read := 0
	for _, row := range rows {
		r := policy.Returned{Value: values[slices.Index(keys, row.Key)], Kind: row.Kind, Path: row.Path, Action: row.Action, Proposal: row.Proposal, At: row.At}
		if a := pol.Actions[r.Action]; a != nil && a.LooksBeside(r) && read < maxResultsRead {
			read++
			run, err := q.Proposal(r.Proposal)
			if err != nil {
				return facts, err
			}
			r = a.WithBeside(resultOf(run, a), r)
		}
		facts.Returned = append(facts.Returned, r)
	}
	return facts, nil
}

// resultOf returns what an action answered in a proposal, if it ran there just once.
func resultOf(p *approval.Proposal, a *policy.Action) proposal.Value {
	switch steps := slices.DeleteFunc(slices.Clone(p.Steps), func(s approval.Step) bool { return s.Action != a.Name }); {
	case p.Tampered || len(steps) > 1:
		return ""
	case len(steps) == 1:
		return p.Outcome.Output.Members()[steps[0].Name]
	}
	return p.Outcome.Output
}

// noteSupplied remembers what an agent hands to a service unseen and unvouched, before the run
// starts. Otherwise it could store an address with one call, and have the next return it.
func (tx *Tx) noteSupplied(p *approval.Proposal) error {
	if !tx.Policy.TrustsResults() || p.NeededPerson() {
		return nil
	}
	gists, complete := policy.Unvouched(p.Payload, p.Revision.Facts, p.Revision.Decision)
	if !complete {
		gists = []string{anything}
	}
	rows := make([]store.RunValue, len(gists))
	for i, gist := range gists {
		rows[i] = store.RunValue{Key: tx.g.valueKey("supplied", p.Revision.Facts, gist), Action: p.Action, Proposal: p.ID, At: tx.Now, Until: tx.Now.Add(p.StopFor)}
	}
	return tx.rows.AddRunValues(rows)
}

// noteReturned remembers the trusted values in what an executor answered for one step.
func (tx *Tx) noteReturned(p *approval.Proposal, r Report) error {
	a, facts := tx.Policy.Actions[p.Action], p.Revision.Facts
	if len(p.Steps) > 0 {
		a = tx.Policy.Actions[p.Steps[r.Step].Action]
	}
	if a == nil || len(a.Returns) == 0 || r.Status != approval.Executed || p.Erased || p.Tampered {
		return nil
	}
	unvouched, complete := policy.Unvouched(p.Payload, facts, p.Revision.Decision)
	values, flood := a.Returning(r.Output, p.Payload, unvouched), tx.g.valueKey("supplied", facts, anything)
	keys := make([]string, len(values))
	for i, v := range values {
		keys[i] = tx.g.valueKey("supplied", facts, policy.Gist(v.Value))
	}
	supplied, err := tx.Store.RunValues(append(keys, flood), tx.Now)
	if err != nil || !complete {
		return err
	}
	var rows []store.RunValue
	for i, v := range values {
		if !slices.ContainsFunc(supplied, func(s store.RunValue) bool { return s.Key == keys[i] || s.Key == flood }) {
			rows = append(rows, store.RunValue{
				Key: tx.g.valueKey("returned", facts, v.Value), Kind: v.Kind, Action: v.Action, Path: v.Path,
				Proposal: p.ID, At: tx.Now, Until: tx.Now.Add(a.GrantFor),
			})
		}
	}
	return tx.rows.AddRunValues(rows)
}
