// Package targets finds what else has happened to the target of a proposal. It
// only reads, and no decision depends on it.
package targets

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/callkey"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/store"
)

const (
	// Most is how many proposals a History holds.
	Most = 20
	// These bound the work for a busy target: the traces of each kind that are looked
	// at for a key, the unspent grants, and the proposals that are read whole.
	mostTraces, mostGrants, mostRead = 200, 1000, 100
)

// History is what ran, waits, was refused or is unknown on a proposal's targets.
type History struct {
	// Others has the unknown first, then what ran, what still may, and what was
	// refused. Within each, the newest comes first.
	Others []*approval.Proposal
	// More says that Others was cut short.
	More bool
}

// HistoryOf returns the History of p as far as a person whom the policy names may see
// it. A proposal with a scope meets its own and those with none; one with none meets all.
func HistoryOf(ctx context.Context, g *gate.Gate, c identity.Caller, p *approval.Proposal) (h History, err error) {
	s := search{g: g, q: g.Store().Read(ctx), caller: c, p: p}
	if s.who, err = g.MayRead(ctx, c); err != nil {
		return h, err
	}
	if err := gate.Admit(c, s.who, p); err != nil || p.Erased || p.Tampered {
		return h, err
	}
	if s.pol, s.lineage, err = g.Lineage(ctx); err != nil {
		return h, err
	}
	traces, err := s.traces()
	if err != nil {
		return h, err
	}
	for _, t := range traces[:min(len(traces), mostRead)] {
		other, err := s.q.Proposal(t.ID)
		if err != nil {
			return History{}, err
		}
		if !s.bears(other, t.Key) {
			continue
		}
		if h.More = len(h.Others) == Most; h.More {
			break
		}
		h.Others = append(h.Others, other)
	}
	return h, nil
}

type search struct {
	g       *gate.Gate
	q       store.Queries
	caller  identity.Caller
	who     approval.Person
	pol     *policy.Policy
	lineage *policy.Lineage
	p       *approval.Proposal
	// until has each key of p's trail and, if the key's name has since changed hands, when it did.
	until map[string]time.Time
}

// traces returns each other proposal on the trail once, in the order of a History.
func (s *search) traces() ([]store.Trace, error) {
	var keys []string
	s.until = map[string]time.Time{}
	for _, l := range callkey.Hash(s.g.Key).Trail(s.pol, s.lineage, proposal.Change{}.Apply(s.p.Payload), s.p.Revision.Facts) {
		if until, known := s.until[l.Key]; !known || !until.IsZero() && (l.Until.IsZero() || l.Until.After(until)) {
			s.until[l.Key], keys = l.Until, append(keys, l.Key)
		}
	}
	if len(keys) == 0 {
		return nil, nil
	}
	slices.Sort(keys)
	traces, err := s.q.Trail(keys, mostTraces)
	if err != nil {
		return nil, err
	}
	granted, err := s.q.Granted(keys, mostGrants)
	traces = slices.DeleteFunc(append(traces, granted...), func(t store.Trace) bool { return t.ID == s.p.ID || rank(t.Status) < 0 })
	slices.SortFunc(traces, func(a, b store.Trace) int { return cmp.Compare(b.ID, a.ID) })
	traces = slices.CompactFunc(traces, func(a, b store.Trace) bool { return a.ID == b.ID })
	slices.SortStableFunc(traces, func(a, b store.Trace) int { return rank(a.Status) - rank(b.Status) })
	return traces, err
}

// rank is negative for a status that tells a reviewer nothing: it was taken back, or nobody was asked.
func rank(status approval.Status) int {
	return slices.IndexFunc([][]approval.Status{
		{approval.Unknown},
		{approval.Executing, approval.Executed, approval.Redeemed},
		{approval.Approved, approval.Pending},
		{approval.Failed, approval.Declined, approval.Expired},
	}, func(group []approval.Status) bool { return slices.Contains(group, status) })
}

// bears reports whether a proposal that was found under a key belongs in the History.
func (s *search) bears(other *approval.Proposal, key string) bool {
	switch until := s.until[key]; {
	case gate.Admit(s.caller, s.who, other) != nil:
		return false
	case other.Erased: // listing it would tie it to its person again
		return false
	case !until.IsZero() && other.CreatedAt.After(until):
		return false
	case other.Parent != "", other.ID == s.p.Parent: // a holding reply does nothing to its target
		return false
	case other.Edits == 0 || other.Tampered:
		return true
	}
	// An edit may have turned it to another target, and its first one keeps the trace.
	now, _ := callkey.Hash(s.g.Key).Of(s.pol, s.lineage, proposal.Change{}.Apply(other.Payload), other.Revision.Facts, other.Traits)
	return s.pol.Actions[other.Action] == nil || slices.ContainsFunc(now.Guards, func(key string) bool { _, has := s.until[key]; return has })
}

// Successor returns the proposal that took p's place, if there is one and the caller may see it.
// replaced is true even if they may not.
func Successor(ctx context.Context, g *gate.Gate, c identity.Caller, p *approval.Proposal) (next *approval.Proposal, replaced bool, err error) {
	id, err := g.Store().Read(ctx).Successor(p)
	if id == "" || err != nil {
		return nil, false, err
	}
	if next, err = g.Get(ctx, c, id); gate.CodeOf(err) != "" {
		return nil, true, nil
	}
	return next, true, err
}
