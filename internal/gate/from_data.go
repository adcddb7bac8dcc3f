package gate

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source"
	"github.com/countersign-project/countersign/internal/store"
)

// CodeReasked is the reason on a proposal whose approvers from data changed while it waited.
const CodeReasked = "reasked"

// PersonKey returns the keyed hash that finds the proposals which a person asked for, or is asked about by data.
func (g *Gate) PersonKey(address string) string { return g.key("requester", address) }

// followRecords brings a waiting proposal to the people whom its records name now.
// One that does not exist is left to the call that follows.
func (g *Gate) followRecords(ctx context.Context, rules *source.Rules, id string) error {
	if len(rules.Policy.AskingRecords()) == 0 {
		return nil
	}
	p, err := g.store.Read(ctx).Proposal(id)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return g.follow(ctx, rules, p)
}

// catchUpFor keeps a person from answering by a cell that has just been changed.
func (g *Gate) catchUpFor(ctx context.Context, c Caller) {
	if c.IsPerson() && g.policies.Offered() != nil && len(g.LastPolicy().AskingRecords()) > 0 {
		g.opts.Project.CatchUp(ctx)
	}
}

// followRecordsInForce is followRecords for a read. A command that only reads changes nothing.
func (g *Gate) followRecordsInForce(ctx context.Context, id string) error {
	if g.policies.Offered() == nil || len(g.LastPolicy().AskingRecords()) == 0 {
		return nil
	}
	rules, err := g.policies.Rules(ctx)
	if err != nil {
		return err
	}
	return g.followRecords(ctx, rules, id)
}

func (g *Gate) follow(ctx context.Context, rules *source.Rules, p *approval.Proposal) error {
	if p.Status != approval.Pending || len(p.People()) == 0 {
		return nil
	}
	payload, facts := proposal.Change{}.Apply(p.Payload), p.Revision.Facts
	facts.Now = g.store.RoughlyNow()
	records := g.fetch(ctx, rules, payload, facts)
	if rules.Policy.Decide(payload, records, facts).People.Same(p.People()) {
		return nil
	}
	_, err := g.onProposalUnder(ctx, identity.System, rules, p.ID, func(tx *Tx, h *Locked) error {
		// A row that was changed behind the gate's back must not get an event that vouches for it.
		row, err := tx.Store.Stored(h.ID)
		if err != nil || len(row.Check()) > 0 || h.Digest != p.Digest {
			return err
		}
		_, err = tx.reask(h, records)
		return err
	})
	return err
}

// followAllRecords is followRecords for every waiting proposal, once for each version of the files.
func (g *Gate) followAllRecords(ctx context.Context, rules *source.Rules) (err error) {
	own := g.opts.Project.Rules()
	if len(rules.Policy.AskingRecords()) == 0 || g.followed.Swap(own) == own {
		return nil
	}
	for _, action := range rules.Policy.AskingRecords() {
		f := store.Filter{Status: approval.Pending, Action: action, SeesAll: true, Limit: MaxPage}
		for more := true; more; {
			page, failed := g.store.Read(ctx).List(f)
			for _, p := range page {
				f.After, failed = p.ID, errors.Join(failed, g.follow(ctx, rules, p))
			}
			more, err = len(page) == f.Limit, errors.Join(err, failed)
		}
	}
	if err != nil {
		g.followed.Store(nil)
	}
	return err
}

// reask decides a waiting proposal afresh if data now names other people for it. That
// is a new revision, so no yes, card or token from before counts. It never approves.
func (tx *Tx) reask(h *Locked, records record.Finder) (changed bool, _ error) {
	if h.Status != approval.Pending || h.Tampered || h.Erased || len(h.People()) == 0 && !tx.Policy.AsksFromData() {
		return false, nil
	}
	payload, facts := proposal.Change{}.Apply(h.Payload), h.Revision.Facts
	facts.Now = tx.Now
	now := tx.Policy.Decide(payload, records, facts)
	if facts.Mail != nil || now.People.Same(h.People()) { // a desk's mail is never for them
		return false, nil
	}
	if now.Verdict == policy.Block {
		why, _ := policy.Stale(h.Revision.Decision, now)
		return true, tx.Cancel(h, approval.EndStale, why)
	}
	ask(h.Proposal, policy.Ask{Code: CodeReasked, Message: "Who must approve it changed while it waited.", IfUnasked: true})
	h.Revision.Changes = nil
	if err := tx.decideAndPreview(h.Proposal, payload, records); err != nil {
		return true, err
	}
	if err := tx.Render(h.Proposal); err != nil {
		return true, err
	}
	return true, tx.freeze(h, audit.Reasked, audit.Data{})
}

// askOf returns an Ask for one of another proposal's approvers. One from data is
// asked only if it is the same people again, and otherwise the default approver is.
func askOf(other *approval.Proposal, owner string, a policy.Ask) policy.Ask {
	a.Owner, a.People = owner, strings.Join(other.People()[owner], ",")
	return a
}

// notePeople lets a proposal be found by those whom data names on it, and no longer by those it named before.
func (tx *Tx) notePeople(h *Locked) error {
	now := h.People().All()
	for _, address := range now {
		if err := tx.Store.Alias(tx.g.PersonKey(address), h.ID, ""); err != nil {
			return err
		}
	}
	for _, address := range h.storedPeople.All() {
		if !slices.Contains(now, address) && address != h.Requester() {
			if err := tx.Store.Unalias(tx.g.PersonKey(address), h.ID); err != nil {
				return err
			}
		}
	}
	h.storedPeople = h.People()
	return nil
}

// waitingOn returns the owners whose attention a proposal asks for, and the keys of the people from data.
func (tx *Tx) waitingOn(p *approval.Proposal) []string {
	waiting := p.WaitingOn(tx.Policy)
	for _, address := range p.AwaitedPeople(tx.Policy) {
		waiting = append(waiting, tx.g.PersonKey(address))
	}
	return waiting
}

// keepActorErasable moves the address of someone whom only data names out of the part of an
// event that is kept for good, and into its content. Their approver's name stands in its place.
func (tx *Tx) keepActorErasable(e *audit.Event, data audit.Data) {
	if !tx.caller.IsPerson() || tx.Who.Known() || len(data.Owners) == 0 {
		return
	}
	if e.Salt == "" {
		e.Salt = rand.Text()
	}
	e.Actor, e.Content = data.Owners[0], audit.WithAuthor(e.Content, tx.caller.Name())
}
