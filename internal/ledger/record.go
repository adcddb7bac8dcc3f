package ledger

import (
	"context"
	"slices"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/store"
)

// Record returns all that the log says of a proposal that the caller may see,
// with its stored parts checked. Only Verify can tell that events are missing.
func (l *Ledger) Record(ctx context.Context, c identity.Caller, id string) (audit.Record, error) {
	withheld, err := l.admit(ctx, c, id)
	if err != nil {
		return audit.Record{}, err
	}
	ev := audit.Evidence{Policies: map[string]*policy.Policy{}}
	err = l.store.Snapshot(ctx, func(q store.Queries) (err error) {
		if ev.Proposal, err = q.Proposal(id); err != nil {
			return err
		}
		if ev.Events, err = q.EventsOf(id); err != nil {
			return err
		}
		if err := checkEvidence(q, &ev); err != nil {
			return err
		}
		versions, err := q.Policies()
		for _, e := range ev.Events {
			d, _ := e.Details() // one that cannot be read names no policy
			i := slices.IndexFunc(versions, func(v store.Policy) bool { return v.Digest == d.PolicyDigest })
			if i >= 0 && ev.Policies[d.PolicyDigest] == nil {
				if pol, err := load.Policy("policy.yaml", []byte(versions[i].Text)); err == nil && pol.Digest == d.PolicyDigest {
					ev.Policies[d.PolicyDigest] = pol
				}
			}
		}
		return err
	})
	if err != nil {
		return audit.Record{}, err
	}
	ev.Events = slices.DeleteFunc(ev.Events, withheld)
	return ev.Record(), nil
}

// admit refuses a caller who may not read a proposal's part of the log. For one
// who may, withheld tells which of its events they are not shown.
func (l *Ledger) admit(ctx context.Context, c identity.Caller, id string) (withheld func(audit.Event) bool, _ error) {
	who, err := l.gate.MayRead(ctx, c)
	if err != nil {
		return nil, err
	}
	p, err := l.gate.Get(ctx, c, id)
	return func(e audit.Event) bool { return e.Kind == audit.Noted && !c.SeesAll() && !who.MayReadNotes(p) }, err
}

// checkEvidence is Verify for one proposal's row and events.
func checkEvidence(q store.Queries, ev *audit.Evidence) error {
	row, err := q.Stored(ev.Proposal.ID)
	if err != nil {
		return err
	}
	ev.Findings = row.Check()
	moves := audit.Moves{}
	erased := slices.ContainsFunc(ev.Events, func(e audit.Event) bool { return e.Kind == audit.Erased })
	for _, e := range ev.Events {
		ev.Findings = slices.Concat(ev.Findings, e.Check(), moves.Take(e))
		if e.Erased() && !erased {
			ev.Findings = append(ev.Findings, e.Found(audit.FalseErasure, unloggedErasure))
		}
		switch seal, err := q.SealOf(e.Seq); {
		case err != nil:
			return err
		case len(seal.Leaves) == 0:
		case !seal.Signed():
			ev.Findings = append(ev.Findings, e.Found(audit.SealBroken, "its seal does not match its signed checkpoint"))
		default:
			ev.Findings, ev.SealedUpTo = append(ev.Findings, againstLeaves(e, seal.Leaves)...), e.Seq
		}
	}
	return nil
}

// Events returns a proposal's part of the log, oldest first. It is not for agents or requesters.
func (l *Ledger) Events(ctx context.Context, c identity.Caller, id string) ([]audit.Event, error) {
	withheld, err := l.admit(ctx, c, id)
	if err != nil {
		return nil, err
	}
	events, err := l.store.Read(ctx).EventsOf(id)
	return slices.DeleteFunc(events, withheld), err
}
