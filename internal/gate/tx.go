package gate

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source"
	"github.com/countersign-project/countersign/internal/store"
)

// A Tx is one caller's transaction under one policy. Its methods are the only
// way to change a proposal, or to add to the log.
type Tx struct {
	// Store reads anything, and writes the tables that hold no proposal.
	Store  *store.Tx
	Now    time.Time
	Policy *policy.Policy
	// Who holds the caller's roles, if the caller is a person.
	Who approval.Person
	// LastEvent is the number of the last event that the transaction has logged.
	LastEvent int64

	g       *Gate
	rows    store.ProposalTx
	caller  Caller
	records record.Finder // set by DoDeciding
	wake    bool          // there may be something for the worker to run
	logged  []logged
	moves   []approval.Move

	previewing *previewing // set when it runs again for them
	onlyTried  bool        // an edit that will not be stored
}

type logged struct {
	kind audit.Kind
	data audit.Data
}

// Do runs fn in a transaction, in the caller's name. An error undoes it, unless
// it went through commitAnyway. fn may run more than once, so it must change
// nothing but the database and its own results.
func (g *Gate) Do(ctx context.Context, c Caller, fn func(*Tx) error) error {
	rules, err := g.policies.Rules(ctx)
	if err != nil {
		return err
	}
	return g.writeUnder(ctx, c, rules, fn)
}

func (g *Gate) writeUnder(ctx context.Context, c Caller, rules *source.Rules, fn func(*Tx) error) error {
	err := g.writeWith(ctx, c, rules, nil, fn)
	needed, is := errors.AsType[*previewing](err)
	if !is {
		return err
	}
	if needed.results, err = g.fetchPreviews(ctx, needed.calls); err != nil {
		return err
	}
	return g.writeWith(ctx, c, rules, needed, fn)
}

func (g *Gate) writeWith(ctx context.Context, c Caller, rules *source.Rules, fetched *previewing, fn func(*Tx) error) error {
	var tx *Tx
	var refusal committedRefusal
	err := g.store.Write(ctx, func(s *store.Tx) (err error) {
		tx, refusal = &Tx{Store: s, Now: s.Now, Policy: rules.Policy, g: g, rows: store.ProposalTx{Tx: s}, caller: c, previewing: fetched}, committedRefusal{}
		if tx.Who, err = rolesOf(s.Queries, tx.Policy, c, tx.Now); err != nil {
			return err
		}
		if err = fn(tx); errors.As(err, &refusal) {
			return nil
		}
		return err
	})
	if tx != nil && tx.wake {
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
	for _, e := range tx.logged {
		g.opts.Observe(e.kind, e.data)
	}
	for _, m := range tx.moves {
		g.opts.Moved(m)
	}
	return refusal.error
}

type committedRefusal struct{ error }

func (k committedRefusal) Unwrap() error { return k.error }

// commitAnyway marks a refusal whose transaction commits all the same, since what led
// to it belongs on the record.
func commitAnyway(refusal error) error { return committedRefusal{refusal} }

// OnProposal runs fn on a proposal that the caller may see and that time has
// caught up with, and returns the proposal as fn left it.
func (g *Gate) OnProposal(ctx context.Context, c Caller, id string, fn func(*Tx, *Locked) error) (*approval.Proposal, error) {
	g.catchUpFor(ctx, c)
	rules, err := g.rulesFor(ctx, c)
	if err != nil {
		return nil, err
	}
	if c.IsPerson() {
		if err := g.followRecords(ctx, rules, id); err != nil {
			return nil, err
		}
	}
	return g.onProposalUnder(ctx, c, rules, id, fn)
}

func (g *Gate) onProposalUnder(ctx context.Context, c Caller, rules *source.Rules, id string, fn func(*Tx, *Locked) error) (*approval.Proposal, error) {
	return g.onProposalAhead(ctx, c, rules, id, g.store.DecodeAhead(id), fn)
}

func (g *Gate) onProposalAhead(ctx context.Context, c Caller, rules *source.Rules, id string, ahead *store.Ahead, fn func(*Tx, *Locked) error) (*approval.Proposal, error) {
	var h *Locked
	var who approval.Person
	err := g.writeUnder(ctx, c, rules, func(tx *Tx) (err error) {
		who = tx.Who
		if h, err = tx.lock(id, ahead); errors.Is(err, store.ErrNotFound) {
			return Admit(c, tx.Who, nil)
		} else if err != nil {
			return err
		}
		if err := Admit(c, tx.Who, h.Proposal); err != nil {
			return err
		}
		err = fn(tx, h)
		if refusal, ok := errors.AsType[*Error](err); ok && refusal.Proposal != nil && c.IsPerson() {
			refusal.Proposal = refusal.Proposal.ShownTo(tx.Who)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if c.IsPerson() {
		return h.ShownTo(who), nil
	}
	return h.Proposal, nil
}

// A Locked proposal is this transaction's to change.
type Locked struct {
	*approval.Proposal
	// stored and storedDigest are what the database has. They are empty for a new proposal.
	stored       approval.Status
	storedDigest string
	storedPeople policy.People
	// touches are the keys under which its run is noted. Filing and the last look both find them.
	touches []string
}

// Lock locks a proposal, and applies a deadline that has passed.
func (tx *Tx) Lock(id string) (*Locked, error) { return tx.lock(id, nil) }

func (tx *Tx) lock(id string, ahead *store.Ahead) (*Locked, error) {
	p, err := tx.rows.LockProposal(id, ahead)
	if err != nil {
		return nil, err
	}
	h := &Locked{Proposal: p, stored: p.Status, storedDigest: p.Digest, storedPeople: p.People()}
	return h, tx.catchUp(h)
}

// as runs fn in another caller's name.
func (tx *Tx) as(c Caller, fn func() error) error {
	caller := tx.caller
	defer func() { tx.caller = caller }()
	tx.caller = c
	return fn()
}

// Log records something that is about no proposal.
func (tx *Tx) Log(kind audit.Kind, data audit.Data) error {
	e := audit.Event{Kind: kind}
	if err := tx.append(&e, data); err != nil {
		return err
	}
	return tx.g.opts.Follow(tx, e, nil)
}

// LogTerms is Log for something whose terms may be personal, and so erasable.
func (tx *Tx) LogTerms(kind audit.Kind, subject string, terms any) error {
	e := audit.Event{Kind: kind, Salt: rand.Text(), Content: proposal.Encode(terms)}
	if err := tx.append(&e, audit.Data{Subject: subject}); err != nil {
		return err
	}
	return tx.g.opts.Follow(tx, e, nil)
}

func (tx *Tx) append(e *audit.Event, data audit.Data) error {
	data.PolicyVersion, data.PolicyDigest, data.Via = tx.Policy.Version, tx.Policy.Digest, tx.caller.Front()
	e.Actor, e.Data = cmp.Or(e.Actor, tx.caller.Actor()), proposal.EncodeQuickly(&data)
	tx.g.logged.Store(true)
	if tx.g.opts.Observe != nil {
		tx.logged = append(tx.logged, logged{e.Kind, data})
	}
	err := tx.rows.Append(e)
	tx.LastEvent = e.Seq
	return err
}

// Job is queued work. It carries ids only, and may run more than once.
type Job = store.Job

// Enqueue queues a job, which exists only if the transaction commits.
func (tx *Tx) Enqueue(job Job) error { return tx.Store.Enqueue(job, 0) }
