package gate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/inforce"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source"
)

// reassignAll fits stored proposals to the owners of a policy, once for each
// policy. Until it has reached a proposal, nobody gains a right on that one, so
// other calls need not wait for it. After a failure, the next call starts again.
func (g *Gate) reassignAll(ctx context.Context, rules *source.Rules) {
	if last := g.reassigned.Swap(rules.Policy); last != nil && last.Digest == rules.Policy.Digest {
		return
	}
	if err := g.reassignEach(ctx, rules); err != nil {
		g.reassigned.Store(nil)
		g.opts.Log.Warn("not every proposal has moved to the policy's owners yet", "error", err)
	}
}

func (g *Gate) reassignEach(ctx context.Context, rules *source.Rules) error {
	q := g.store.Read(ctx)
	past, err := g.policies.History(q, rules.Policy)
	if err != nil || len(past) < 2 {
		return err
	}
	waiting, err := q.PendingUnderOther(rules.Policy.Digest)
	if err != nil {
		return err
	}
	naming, err := q.Naming(past.GoneFrom(rules.Policy))
	if err != nil {
		return err
	}
	for _, id := range union(waiting, naming) {
		if failed := g.reassign(ctx, rules, past, id); failed != nil {
			err = errors.Join(err, fmt.Errorf("reassigning %s: %w", id, failed))
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return err
}

func (g *Gate) reassign(ctx context.Context, rules *source.Rules, past inforce.Past, id string) error {
	p, err := g.store.Read(ctx).Proposal(id)
	if err != nil {
		return err
	}
	records := g.fetch(ctx, rules, p.Payload, p.Revision.Facts)
	_, err = g.onProposalUnder(ctx, identity.System, rules, id, func(tx *Tx, h *Locked) error {
		// A row that was changed behind the gate's back must not get an event that vouches for it.
		row, err := tx.Store.Stored(id)
		if err != nil || len(row.Check()) > 0 {
			return err
		}
		return tx.reassign(h, past, past.WithDigest(audit.Member(row.LastData, "policy_digest")), records)
	})
	return err
}

// reassign fits h to the policy in force. was is the policy of its last event.
func (tx *Tx) reassign(h *Locked, past inforce.Past, was *policy.Policy, records record.Finder) error {
	if reasked, err := tx.reask(h, records); reasked || err != nil {
		return err
	}
	decide := func() policy.Decision {
		facts := h.Revision.Facts
		facts.Now = tx.Now
		return tx.Policy.Decide(proposal.Change{}.Apply(h.Payload), records, facts)
	}
	state, waiting := string(proposal.Encode(h.State)), h.WaitingOn(was)
	couldBeApproved := len(h.Short(was)) == 0
	heirs := approval.Heirs{}
	for _, gone := range h.GoneOwners(tx.Policy) {
		if heir := h.Heir(gone, past.LastWith(gone), tx.Policy, decide()); heir != "" {
			heirs[gone] = heir
			h.KeepReaders(gone, heir, past.LastWith(gone), tx.Policy)
		} else {
			tx.g.opts.Log.Warn("nobody may read a restricted proposal until its owner is back in the policy", "proposal", h.ID, "owner", gone)
		}
	}
	if len(heirs) > 0 {
		h.Inherit(heirs)
	}
	if h.Status == approval.Pending {
		h.Reassign(tx.Policy, decide(), !slices.Equal(slices.Sorted(maps.Keys(was.Owners)), slices.Sorted(maps.Keys(tx.Policy.Owners))))
	}
	nowWaiting := h.WaitingOn(tx.Policy)
	untold := h.Status == approval.Pending && slices.ContainsFunc(nowWaiting, func(owner string) bool {
		return !tx.Policy.FromData(owner) && !slices.ContainsFunc(tx.Policy.Owners[owner], func(member string) bool { return slices.Contains(was.Owners[owner], member) })
	})
	if untold || state != string(proposal.Encode(h.State)) || !slices.Equal(waiting, nowWaiting) {
		if err := tx.Save(h, audit.Reassigned, audit.Data{Owners: h.Responsible(tx.Policy), Heirs: heirs}); err != nil {
			return err
		}
	}
	// It could only expire, so it does so now, and its agent and owners hear why.
	if short := h.Short(tx.Policy); h.Status == approval.Pending && couldBeApproved && len(short) > 0 && len(h.GoneOwners(tx.Policy)) == 0 {
		tx.end(h, approval.Expired, approval.EndExpired)
		h.End.Short = short
		return tx.Save(h, audit.Expired, audit.Data{Code: audit.TooFewPeople, Owners: short, WaitedMS: tx.Now.Sub(h.CreatedAt).Milliseconds()})
	}
	return nil
}
