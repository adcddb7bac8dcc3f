package gate

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/callkey"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/store"
)

// A clash is another proposal's guard on one of a payload's keys.
type clash struct {
	store.Guard
	key string
	// exact says that a stop here blocks. Any other only asks a person.
	exact bool
	// secret says that the proposal's readers must not learn of it.
	secret bool
}

// clashes returns the guards of other proposals on what r reaches, except the
// secret ones and the stops that p was allowed past.
func (tx *Tx) clashes(p *approval.Proposal, r callKeys) ([]clash, error) {
	all, err := tx.allClashes(p, r)
	return slices.DeleteFunc(all, func(c clash) bool { return c.secret }), err
}

func (tx *Tx) allClashes(p *approval.Proposal, r callKeys) ([]clash, error) {
	lookups := slices.Concat(r.Exact, r.Near)
	if len(lookups) == 0 {
		return nil, nil
	}
	keys := make([]string, len(lookups))
	for i, l := range lookups {
		keys[i] = l.Key
	}
	guarded, err := tx.Store.Guarded(keys)
	if err != nil {
		return nil, err
	}
	slices.Sort(guarded)
	var all []clash
	for i, l := range lookups {
		if _, has := slices.BinarySearch(guarded, l.Key); !has {
			continue
		}
		guards, err := tx.guardsOn(l.Key, p)
		if err != nil {
			return nil, err
		}
		for _, g := range guards {
			if g.Proposal == p.ID || slices.Contains(p.Passed, g.Proposal) {
				continue
			}
			c := clash{Guard: g, key: l.Key, exact: i < len(r.Exact)}
			if p.Action == proposal.Reply || !l.Until.IsZero() { // otherwise the read is saved
				other, err := tx.Store.Proposal(g.Proposal)
				if err != nil {
					return nil, err
				}
				if !l.Until.IsZero() && other.CreatedAt.After(l.Until) {
					continue
				}
				c.exact, c.secret = c.exact && (!p.Threaded || other.Thread == p.Thread), p.WouldBetray(other)
			}
			all = append(all, c)
		}
	}
	return all, nil
}

// guardsOn does not wait for the sweeper to turn an overdue wait into a stop.
func (tx *Tx) guardsOn(key string, p *approval.Proposal) ([]store.Guard, error) {
	guards, err := tx.Store.Guards(key, p.Within(), tx.Now)
	if err != nil {
		return nil, err
	}
	expired := false
	for _, g := range guards {
		if g.Kind == store.Waiting && !tx.Now.Before(g.Until) && g.Proposal != p.ID {
			if _, err := tx.Lock(g.Proposal); err != nil {
				return nil, err
			}
			expired = true
		}
	}
	if expired {
		return tx.Store.Guards(key, p.Within(), tx.Now)
	}
	return guards, nil
}

func waitingGuard(p *approval.Proposal) store.Guard {
	return store.Guard{Kind: store.Waiting, Until: p.ExpiresAt, Proposal: p.ID}
}

func stopGuard(p *approval.Proposal) store.Guard {
	g := store.Guard{Kind: store.Stopped, Until: p.End.At.Add(p.StopFor), Proposal: p.ID}
	if p.End.Final {
		g.Until = store.Forever
	}
	return g
}

func cancelledGuard(p *approval.Proposal) store.Guard {
	return store.Guard{Kind: store.Cancelled, Until: p.End.At.Add(p.StopFor), Proposal: p.ID}
}

// moveGuards makes a proposal's guards and tallies fit its new status.
func (tx *Tx) moveGuards(h *Locked) (err error) {
	if h.stored == approval.Pending {
		if err := tx.rows.RemoveGuard(h.Guards, waitingGuard(h.Proposal)); err != nil {
			return err
		}
		if err := tx.leaveTrail(h); err != nil {
			return err
		}
	}
	switch {
	case h.Status == approval.Pending:
		err = tx.rows.AddGuard(h.Guards, waitingGuard(h.Proposal))
	case h.LeavesStop():
		err = tx.rows.AddGuard(h.Guards, stopGuard(h.Proposal))
	case h.Status == approval.Cancelled && (h.End.Guarded || !h.Replaceable && h.Verdict != policy.Send):
		h.End.Guarded = true
		err = tx.rows.AddGuard(h.Guards, cancelledGuard(h.Proposal))
	}
	// An agent's own word that it failed frees nothing: it could say so to get under a limit.
	failed := h.Status == approval.Failed && !h.Ran() && !tx.caller.IsAgent()
	if err == nil && h.Counted && (h.Status.Stopped() || failed) {
		h.Counted = false
		return tx.rows.Untally(h.ID)
	}
	return err
}

// leaveTrail lets later cards on h's targets find it, when neither a guard nor a run
// would. An agent's call that needs no person never pays for this.
func (tx *Tx) leaveTrail(h *Locked) error {
	if h.Status == approval.Cancelled {
		return nil
	}
	for _, key := range h.Guards {
		if err := tx.Store.Alias(key, h.ID, ""); err != nil {
			return err
		}
	}
	return nil
}

// GuardOf returns the guard that moveGuards has left for a row, and the keys that it is on.
func GuardOf(row audit.Row) ([]string, store.Guard) {
	p := &approval.Proposal{ID: row.ID, Status: approval.Status(row.Status), ExpiresAt: time.UnixMicro(row.ExpiresAt)}
	switch {
	case p.Status != approval.Pending && !p.Status.Stopped(), json.Unmarshal(row.State, &p.State) != nil:
	case p.Status == approval.Pending:
		return p.Guards, waitingGuard(p)
	case p.LeavesStop():
		return p.Guards, stopGuard(p)
	case p.End.Guarded, p.End.Code == approval.EndCancelled && p.End.By == "" && policy.Verdict(row.Verdict) != policy.Send: // as format 1 says it
		return p.Guards, cancelledGuard(p)
	}
	return nil, store.Guard{}
}

// callKeys are what a call touches, as the keys that guards, tallies and runs are stored under.
type callKeys = callkey.Keys

func (g *Gate) keysOf(q store.Queries, pol *policy.Policy, payload proposal.Payload, facts policy.Facts, traits approval.Traits) (callKeys, error) {
	lineage, err := g.policies.Lineage(q, pol)
	if err != nil {
		return callKeys{}, err
	}
	keys, fits := callkey.Hash(g.Key).Of(pol, lineage, payload, facts, traits)
	if !fits {
		return keys, Refuse(Invalid, "too_many_targets", "A proposal may name at most %d targets.", callkey.MaxTargets)
	}
	return keys, nil
}

func union(a, b []string) []string {
	all := slices.Concat(a, b)
	slices.Sort(all)
	return slices.Compact(all)
}
