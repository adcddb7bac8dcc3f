package gate

import (
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/store"
)

// mustBeRunnable is the last look before an approved proposal runs. One that
// fails it is cancelled, and that is committed with the refusal.
func (o *op) mustBeRunnable(h *locked, records record.Finder) error {
	if h.Tampered || h.Erased {
		return o.alarm(h)
	}
	code, why := approval.EndRevoked, proposerRevoked
	revoked, err := o.proposedByRevoked(h.Proposal)
	if err == nil && !revoked {
		code = approval.EndStale
		why, err = o.stale(h.Proposal, records)
	}
	if err != nil || why == "" {
		return err
	}
	if err := o.as(System, func() error { return o.cancel(h, code, why) }); err != nil {
		return err
	}
	return commitAnyway(conflict(h.Proposal, code, "It was cancelled, and nothing ran. %s", why))
}

// stale says why p's approval no longer holds, or "" if it does.
func (o *op) stale(p *approval.Proposal, records record.Finder) (string, error) {
	switch answers, err := o.unrevoked(p); {
	case err != nil:
		return "", err
	case len(answers) < len(p.Answers):
		return approverRevoked, nil
	case p.ApprovedByRequester(o.pol):
		return "The person who asked for it approved it, which the policy no longer allows.", nil
	case len(p.Missing(o.pol)) > 0:
		return "Someone who approved it may no longer answer for its owner.", nil
	}
	if p.Standing != "" {
		s, found, err := standings.Get(o.tx.Queries, p.Standing)
		if err != nil || !found || s.Check(o.pol, o.tx.Now) != nil {
			return "The standing grant that covered it has ended.", err
		}
	}
	if a := o.pol.Actions[p.Action]; a != nil && (!slices.Equal(stepsOf(a), p.Steps) || a.Amount != p.Revision.Amount || !maps.Equal(a.Tools(), p.Revision.Tools)) {
		return "The policy has changed what this action does.", nil
	}
	payload := proposal.Change{}.Apply(p.Payload)
	r, err := o.g.keysOf(o.tx.Queries, o.pol, payload, p.Revision.Facts)
	if CodeOf(err) != "" {
		return "The policy has changed what this action reaches.", nil
	} else if err != nil {
		return "", err
	}
	if why, err := o.stoppedSince(p, r); why != "" || err != nil {
		return why, err
	}
	now := *p
	if err := o.readTotals(&now, r); err != nil {
		return "", err
	}
	facts := now.Revision.Facts
	facts.Now = o.tx.Now
	d := o.pol.Decide(payload, records, facts)
	if why, stale := policy.Stale(p.Revision.Decision, d); stale {
		return why, nil
	}
	p.Draft = p.Draft || p.Payload.Mail != nil && d.Rung == policy.RungDraft
	return "", nil
}

func (o *op) stoppedSince(p *approval.Proposal, r callKeys) (string, error) {
	if p.NeededPerson() {
		r.near = nil // a near stop asks for a person, and this had one
	}
	clashes, err := o.clashes(p, r)
	if err != nil {
		return "", err
	}
	for _, c := range clashes {
		if c.Kind != store.Stopped {
			continue
		}
		dead, err := o.tx.Proposal(c.Proposal)
		if err != nil {
			return "", err
		}
		// Silence about a customer's earlier mail does not undo a person's yes to a later one.
		if dead.Status != approval.Expired || len(p.Answers) == 0 || dead.MailID == "" || dead.MailID >= p.MailID {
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
