package gate

import (
	"context"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/store"
)

// A lastLook is what is found out for mustBeRunnable before its transaction, where it holds nobody up.
type lastLook struct {
	records record.Finder
	// keys, if not nil, are those of the revision that was decoded ahead, with no traits.
	keys *callKeys
}

// beforeRun is OnProposal for a call that may start a run.
func (g *Gate) beforeRun(ctx context.Context, c Caller, id string, fn func(*Tx, *Locked, lastLook) error) (*approval.Proposal, error) {
	rules, err := g.deciding(ctx)
	if err != nil {
		return nil, err
	}
	records, ahead := g.fetchFor(ctx, c, rules, id, proposal.Change{}), g.store.DecodeAhead(id)
	var keys *callKeys
	if ahead != nil {
		if r, err := g.keysOf(g.store.Read(ctx), rules.Policy, proposal.Change{}.Apply(ahead.Payload), ahead.Revision.Facts, approval.Traits{}); err == nil {
			keys = &r
		}
	}
	return g.onProposalAhead(ctx, c, rules, id, ahead, func(tx *Tx, h *Locked) error {
		look := lastLook{records: records}
		if ahead.Became(h.Proposal) && h.Traits == (approval.Traits{}) {
			look.keys = keys
		}
		return fn(tx, h, look)
	})
}

// mustBeRunnable is the last look before an approved proposal runs. One that
// fails it is cancelled, and that is committed with the refusal.
func (tx *Tx) mustBeRunnable(h *Locked, look lastLook) error {
	if h.Tampered || h.Erased {
		return tx.alarm(h)
	}
	code, why := approval.EndRevoked, proposerRevoked
	revoked, err := tx.proposedByRevoked(h.Proposal)
	if err == nil && !revoked {
		code = approval.EndStale
		why, err = tx.stale(h, look)
	}
	if err != nil || why == "" {
		return err
	}
	if err := tx.as(identity.System, func() error { return tx.Cancel(h, code, why) }); err != nil {
		return err
	}
	return commitAnyway(Conflicting(h.Proposal, code, "It was cancelled, and nothing ran. %s", why))
}

// stale says why h's approval no longer holds, or "" if it does.
func (tx *Tx) stale(h *Locked, look lastLook) (string, error) {
	p := h.Proposal
	switch answers, err := tx.unrevoked(p); {
	case err != nil:
		return "", err
	case len(answers) < len(p.Answers):
		return approverRevoked, nil
	case p.ApprovedByRequester(tx.Policy):
		return "The person who asked for it approved it, which the policy no longer allows.", nil
	case len(p.Missing(tx.Policy)) > 0:
		return "Someone who approved it may no longer answer for its owner.", nil
	}
	if p.Root != "" { // two corrections may have waited side by side
		if settled, err := tx.ranInPlaceOf(p.Root, p.ID); settled || err != nil {
			return alreadyCorrected, err
		}
	}
	if p.Standing != "" {
		s, found, err := store.StandingGrants.Get(tx.Store.Queries, p.Standing)
		if err != nil || !found || s.Check(tx.Policy, tx.Now) != nil {
			return "The standing grant that covered it has ended.", err
		}
	}
	if a := tx.Policy.Actions[p.Action]; a != nil && (!slices.Equal(stepsOf(a), p.Steps) || !p.Revision.HasAmountOf(a) || !maps.Equal(a.Tools(), p.Revision.Tools)) {
		return "The policy has changed what this action does.", nil
	}
	payload := proposal.Change{}.Apply(p.Payload)
	if look.keys == nil {
		keys, err := tx.g.keysOf(tx.Store.Queries, tx.Policy, payload, p.Revision.Facts, p.Traits)
		if look.keys = &keys; CodeOf(err) != "" {
			return "The policy has changed what this action reaches.", nil
		} else if err != nil {
			return "", err
		}
	}
	r := *look.keys
	h.touches = r.Noted()
	if why, err := tx.stoppedSince(p, r); why != "" || err != nil {
		return why, err
	}
	now := *p
	if err := tx.readTotals(&now, r); err != nil {
		return "", err
	}
	facts := now.Revision.Facts
	facts.Now = tx.Now
	d := tx.Policy.Decide(payload, look.records, facts)
	if why, stale := policy.Stale(p.Revision.Decision, d); stale {
		return why, nil
	}
	p.Draft = p.Draft || p.Payload.Mail != nil && d.Rung == policy.RungDraft
	return tx.stalePreviews(h, r)
}

func (tx *Tx) stoppedSince(p *approval.Proposal, r callKeys) (string, error) {
	if p.NeededPerson() {
		r.Near = nil // the lookups are saved
	}
	clashes, err := tx.clashes(p, r)
	if err != nil {
		return "", err
	}
	for _, c := range clashes {
		if c.Kind != store.Stopped || !c.exact && p.NeededPerson() { // such a stop asks for a person, and this had one
			continue
		}
		dead, err := tx.Store.Proposal(c.Proposal)
		if err != nil {
			return "", err
		}
		// Silence about a customer's earlier mail does not undo a person's yes to a later one.
		if dead.Status != approval.Expired || len(p.Answers) == 0 || !p.AnswersLaterThan(dead) {
			return "Since it was proposed, a request with the same effect " + stopped(dead) + ".", nil
		}
	}
	return "", nil
}

func stopped(dead *approval.Proposal) string {
	if dead.Status == approval.Declined {
		return "was declined"
	}
	return "expired unanswered"
}
