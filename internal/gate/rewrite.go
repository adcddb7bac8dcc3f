package gate

import (
	"context"
	"errors"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source"
)

// errOnlyTried undoes a transaction that only showed what would happen.
var errOnlyTried = errors.New("only tried")

// PreviewRepropose returns the proposal that Repropose would make of a desk's dead reply, and stores nothing.
func (g *Gate) PreviewRepropose(ctx context.Context, c Caller, id string) (*approval.Proposal, error) {
	if err := MustBePerson(c); err != nil {
		return nil, err
	}
	rules, err := g.deciding(ctx)
	if err != nil {
		return nil, err
	}
	return g.onRevived(ctx, c, rules, id, g.fetchFor(ctx, c, rules, id, proposal.Change{}), func(*Tx, *Locked, *Locked) error { return errOnlyTried })
}

// onRevived proposes a desk's dead reply again, and runs fn on the new proposal in the same
// transaction. Any error undoes both, and with errOnlyTried the new one is still returned.
func (g *Gate) onRevived(ctx context.Context, c Caller, rules *source.Rules, id string, records record.Finder, fn func(tx *Tx, old, next *Locked) error) (*approval.Proposal, error) {
	var next *Locked
	_, err := g.onProposalUnder(ctx, c, rules, id, func(tx *Tx, old *Locked) error {
		owners, err := tx.mustAnswerFor(old.Proposal, old.Responsible(tx.Policy))
		if err != nil {
			return err
		}
		if !old.Internal || old.Next != "" {
			return tooLate(old.Proposal)
		}
		if next, err = tx.revive(old, owners, "", records); err != nil {
			return err
		}
		err = fn(tx, old, next)
		if refusal, ok := errors.AsType[committedRefusal](err); ok {
			return refusal.error
		}
		return err
	})
	if err != nil && !errors.Is(err, errOnlyTried) {
		return nil, err
	}
	return next.Proposal, nil
}
