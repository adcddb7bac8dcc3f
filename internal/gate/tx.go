package gate

import (
	"context"
	"crypto/rand"
	"errors"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/source"
	"github.com/countersign-project/countersign/internal/store"
)

// An op is one caller's transaction under one policy.
type op struct {
	g      *Gate
	tx     *store.Tx
	pol    *policy.Policy
	caller Caller
	who    approval.Person // the caller's standing, if they are a person
	wake   bool            // there may be something for the worker to run
	logged []logged
}

type logged struct {
	kind audit.Kind
	data audit.Data
}

// write runs fn in a transaction. An error undoes it, unless it went through commitAnyway.
func (g *Gate) write(ctx context.Context, c Caller, fn func(*op) error) error {
	rules, err := g.Rules(ctx)
	if err != nil {
		return err
	}
	return g.writeUnder(ctx, c, rules, fn)
}

func (g *Gate) writeUnder(ctx context.Context, c Caller, rules *source.Rules, fn func(*op) error) error {
	o := &op{}
	var refusal committedRefusal
	err := g.store.Write(ctx, func(tx *store.Tx) (err error) {
		o, refusal = &op{g: g, tx: tx, pol: rules.Policy, caller: c}, committedRefusal{}
		if o.who, err = rolesOf(tx.Queries, o.pol, c, tx.Now); err != nil {
			return err
		}
		if err = fn(o); errors.As(err, &refusal) {
			return nil
		}
		return err
	})
	if o.wake {
		select {
		case g.ready <- struct{}{}:
		default:
		}
	}
	if err != nil {
		return err
	}
	if last := g.reassigned.Load(); last != nil && last.Digest != rules.Policy.Digest {
		g.reassigned.Store(nil) // this began under another policy, and may have stored its owners
	}
	for _, e := range o.logged {
		g.opts.Observe(e.kind, e.data)
	}
	return refusal.error
}

type committedRefusal struct{ error }

func (k committedRefusal) Unwrap() error { return k.error }

// commitAnyway marks a refusal whose transaction commits all the same, since what led
// to it belongs on the record.
func commitAnyway(refusal error) error { return committedRefusal{refusal} }

// onProposal runs fn on a proposal that the caller may see and that time has
// caught up with, and returns the proposal as fn left it.
func (g *Gate) onProposal(ctx context.Context, c Caller, id string, fn func(*op, *locked) error) (*approval.Proposal, error) {
	rules, err := g.rulesFor(ctx, c)
	if err != nil {
		return nil, err
	}
	return g.onProposalUnder(ctx, c, rules, id, fn)
}

func (g *Gate) onProposalUnder(ctx context.Context, c Caller, rules *source.Rules, id string, fn func(*op, *locked) error) (*approval.Proposal, error) {
	var h *locked
	err := g.writeUnder(ctx, c, rules, func(o *op) (err error) {
		if h, err = o.lock(id); errors.Is(err, store.ErrNotFound) {
			return admit(c, o.who, nil)
		} else if err != nil {
			return err
		}
		if err := admit(c, o.who, h.Proposal); err != nil {
			return err
		}
		err = fn(o, h)
		if refusal, ok := errors.AsType[*Error](err); ok && refusal.Proposal != nil && c.role == person {
			refusal.Proposal = refusal.Proposal.ShownTo(o.who)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return h.Proposal, nil
}

// A locked proposal is this transaction's to change.
type locked struct {
	*approval.Proposal
	// stored and storedDigest are what the database has. They are empty for a new proposal.
	stored       approval.Status
	storedDigest string
}

// lock locks a proposal, and applies a deadline that has passed.
func (o *op) lock(id string) (*locked, error) {
	p, err := o.tx.LockProposal(id)
	if err != nil {
		return nil, err
	}
	h := &locked{Proposal: p, stored: p.Status, storedDigest: p.Digest}
	return h, o.catchUp(h)
}

// as runs fn in another caller's name.
func (o *op) as(c Caller, fn func() error) error {
	caller := o.caller
	defer func() { o.caller = caller }()
	o.caller = c
	return fn()
}

// log records something that is about no proposal.
func (o *op) log(kind audit.Kind, data audit.Data) error {
	e := audit.Event{Kind: kind}
	if err := o.append(&e, data); err != nil {
		return err
	}
	return o.follow(e, nil)
}

// logTerms is log for something whose terms may be personal, and so erasable.
func (o *op) logTerms(kind audit.Kind, subject string, terms any) error {
	e := audit.Event{Kind: kind, Salt: rand.Text(), Content: proposal.Encode(terms)}
	if err := o.append(&e, audit.Data{Subject: subject}); err != nil {
		return err
	}
	return o.follow(e, nil)
}

func (o *op) append(e *audit.Event, data audit.Data) error {
	data.PolicyVersion, data.PolicyDigest, data.Via = o.pol.Version, o.pol.Digest, o.caller.via
	e.Actor, e.Data = o.caller.actor(), proposal.Encode(data)
	o.g.logged.Store(true)
	if o.g.opts.Observe != nil {
		o.logged = append(o.logged, logged{e.Kind, data})
	}
	return o.tx.Append(e)
}

func (o *op) follow(e audit.Event, p *approval.Proposal) error {
	if err := o.queueNotices(e, p); err != nil || o.g.opts.Follow == nil {
		return err
	}
	for _, job := range o.g.opts.Follow(e, p) {
		if err := o.tx.Enqueue(job, 0); err != nil {
			return err
		}
	}
	return nil
}
