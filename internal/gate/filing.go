package gate

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/store"
)

// A Renderer writes out a reply that has a recipient as the very bytes that
// would leave, so that those are what is approved.
type Renderer interface {
	// Render adds the bytes to a decided proposal, or refuses it. If they lack
	// the PDF that the policy asks for, it says why, in words for a person.
	Render(p *approval.Proposal, pol *policy.Policy, now time.Time) (lacks string, err error)
	// Stored is called in the transaction that stores any revision.
	Stored(tx *Tx, p *approval.Proposal) error
}

// Render has a decided reply written out, if it has a recipient. Filing does so
// too. A mail that lacks its PDF is decided again, for a person.
func (tx *Tx) Render(p *approval.Proposal) error {
	switch {
	case p.Action != proposal.Reply || p.Payload.To == "":
		return nil
	case p.Payload.Mail != nil: // deciding takes it away
		return nil
	case tx.g.opts.Renderer == nil:
		return errors.New("the gate was opened without a renderer, so it cannot take a reply that has a recipient")
	}
	lacks, err := tx.g.opts.Renderer.Render(p, tx.Policy, tx.Now)
	if err != nil || lacks == "" {
		return err
	}
	ask(p, policy.Ask{Code: approval.CodeNoPDF, Message: lacks, IfUnasked: true})
	tx.decideAsAsked(p, p.Payload, p.Revision.Records)
	_, err = tx.g.opts.Renderer.Render(p, tx.Policy, tx.Now) // its headers say whether a person is asked
	return err
}

// DoDeciding is Do for a transaction that decides. The live records that the
// payload needs are fetched first, outside it. Any other proves nothing.
func (g *Gate) DoDeciding(ctx context.Context, c Caller, payload proposal.Payload, facts policy.Facts, fn func(*Tx) error) error {
	rules, err := g.deciding(ctx)
	if err != nil {
		return err
	}
	records := g.fetch(ctx, rules, payload, facts)
	return g.writeUnder(ctx, c, rules, func(tx *Tx) error {
		tx.records = records
		return fn(tx)
	})
}

// A Filing takes a proposal from Begin to the store, inside DoDeciding.
type Filing struct {
	// MeetsNoStop and LeavesNoStop are for a payload that asks for nothing that could be done.
	MeetsNoStop, LeavesNoStop bool

	tx      *Tx
	h       *Locked
	payload proposal.Payload
	keys    callKeys
}

// Prepare finds what a payload touches, and locks its running totals.
func (tx *Tx) Prepare(h *Locked, payload proposal.Payload) (*Filing, error) {
	keys, err := tx.g.keysOf(tx.Store.Queries, tx.Policy, payload, h.Revision.Facts, h.Traits)
	if err != nil {
		return nil, err
	}
	return &Filing{tx: tx, h: h, payload: payload, keys: keys}, tx.Store.Lock(tx.g.tallyKeys(keys)...)
}

// Decide decides the payload with the stops, siblings and totals that bear on it.
func (f *Filing) Decide() error {
	keys := f.keys
	if f.MeetsNoStop {
		keys.Exact = nil
	}
	if err := f.tx.decideInContext(f.h.Proposal, f.payload, keys, f.tx.records, nil); err != nil || f.h.Verdict != policy.Send {
		return err
	}
	// A restricted final no asks a person too: one of those who may know of it.
	clashes, err := f.tx.allClashes(f.h.Proposal, keys)
	i := slices.IndexFunc(clashes, func(c clash) bool { return c.Until.Equal(store.Forever) })
	if i < 0 || err != nil {
		return err
	}
	dead, err := f.tx.Store.Proposal(clashes[i].Proposal)
	if err != nil {
		return err
	}
	if len(dead.Restricted) > 0 {
		f.h.HideLike(dead)
	}
	f.h.Ask(policy.Ask{Code: CodeAfterStop, Message: refusedElsewhere})
	f.tx.DecideAlone(f.h, f.payload)
	return nil
}

// DecideAlone decides a payload as h's, on the facts that h has already.
func (tx *Tx) DecideAlone(h *Locked, payload proposal.Payload) {
	tx.decide(h.Proposal, payload, tx.records)
}

// File stores the prepared proposal, or a child of it that touches the same things.
func (f *Filing) File(h *Locked) error {
	keys := f.keys
	if f.LeavesNoStop {
		keys.Guards = nil
	}
	return f.tx.file(h, keys)
}

// Ask adds a reason for a person, which the next decision goes by.
func (h *Locked) Ask(a policy.Ask) { ask(h.Proposal, a) }

// Key returns the keyed hash under which something personal is looked up.
func (tx *Tx) Key(parts ...string) string { return tx.g.key(parts...) }
