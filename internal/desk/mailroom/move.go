package mailroom

import (
	"context"
	"math"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/store"
)

// CodeMoved is the reason on a reply whose thread was restricted or handed over.
const CodeMoved = "moved"

// Moved is what became of a mail that was restricted or handed over. It holds
// nothing of the mail, which the caller may no longer be allowed to see.
type Moved struct {
	// ID is that of the proposal that now stands for the mail. It is empty if
	// the caller may not see it.
	ID         string
	Owner      string
	Restricted bool
}

// Restrict hides a mail and its thread from all but the triage owner. It is for
// anyone who can see the mail.
func Restrict(ctx context.Context, g *gate.Gate, c identity.Caller, id string) (Moved, error) {
	return moveThread(ctx, g, c, id, func(tx *gate.Tx, p *approval.Proposal, named []string) (custody, error) {
		if len(p.Restricted) > 0 {
			return custody{}, gate.Conflicting(p, "already_restricted", "It is restricted already. You can hand it to another owner.")
		}
		readers := tx.Policy.ReadersOf(&policy.MailFacts{Private: true, Named: named})
		return custody{readers.Owners[0], true, readers.Hidden, audit.Restricted}, nil
	})
}

// HandOver gives a mail and its thread to another owner. It is for anyone who
// can see the mail. A restricted one stays restricted, now to that owner.
func HandOver(ctx context.Context, g *gate.Gate, c identity.Caller, id, owner string) (Moved, error) {
	return moveThread(ctx, g, c, id, func(tx *gate.Tx, p *approval.Proposal, named []string) (custody, error) {
		to := custody{keeper: owner, private: len(p.Restricted) > 0, why: audit.HandedOver}
		if to.private {
			to.hidden = named
		}
		switch {
		case tx.Policy.Owners[owner] == nil:
			return to, gate.Refuse(gate.Invalid, "unknown_owner", "The policy has no owner %.80q.", owner)
		case tx.Policy.Unnamed(owner, to.hidden) == 0:
			return to, gate.Conflicting(p, "owner_named", "The mail names everyone in %s, so it is hidden from them.", owner)
		case !tx.Who.MayHandTo(p, tx.Policy, owner):
			return to, gate.Refuse(gate.Forbidden, "own_owner", "Hand it to another owner. Nobody can take a mail for themselves.")
		}
		return to, nil
	})
}

// custody says who has a thread from now on.
type custody struct {
	keeper  string
	private bool
	hidden  []string
	why     audit.Kind
}

func moveThread(ctx context.Context, g *gate.Gate, c identity.Caller, id string, choose func(*gate.Tx, *approval.Proposal, []string) (custody, error)) (moved Moved, err error) {
	if err := gate.MustBePerson(c); err != nil {
		return moved, err
	}
	p, err := g.Get(ctx, c, id)
	if err != nil {
		return moved, err
	}
	if p.Desk == "" {
		return moved, gate.Conflicting(p, "not_a_mail", "Only a mail can be restricted or handed over.")
	}
	err = g.DoDeciding(ctx, c, proposal.Change{}.Apply(p.Payload), p.Revision.Facts, func(tx *gate.Tx) error {
		if err := tx.Store.Lock(store.DeskLock(p.Desk)); err != nil { // no mail joins the thread meanwhile
			return err
		}
		thread, err := tx.Store.InThread(p.Thread, math.MaxInt32)
		if err != nil {
			return err
		}
		now := thread[slices.IndexFunc(thread, func(each *approval.Proposal) bool { return each.ID == p.ID })]
		if err := gate.Admit(c, tx.Who, now); err != nil {
			return err
		}
		// What the caller cannot see is not theirs to move.
		thread = slices.DeleteFunc(thread, func(each *approval.Proposal) bool { return !tx.Who.MaySee(each) })
		to, err := choose(tx, now, namedIn(thread))
		if err != nil {
			return err
		}
		moved = Moved{Owner: to.keeper, Restricted: to.private}
		for _, each := range slices.Backward(thread) {
			next, err := move(tx, each.ID, to)
			if err != nil {
				return err
			}
			if each.ID == p.ID && tx.Who.MaySee(next) {
				moved.ID = next.ID
			}
		}
		return nil
	})
	if err != nil {
		return Moved{}, err
	}
	return moved, nil
}

// namedIn returns the colleagues whom any of the mails names.
func namedIn(thread []*approval.Proposal) (named []string) {
	for _, p := range thread {
		if named = approval.Union(named, p.Hidden); p.Revision.Facts.Mail != nil {
			named = approval.Union(named, p.Revision.Facts.Mail.Named)
		}
	}
	return named
}

// move puts one proposal in a custody, and returns the one that then stands for
// its mail. A reply that has yet to leave gives way to a new one, for its new owner
// to approve. No move lifts a restriction.
func move(tx *gate.Tx, id string, to custody) (*approval.Proposal, error) {
	h, err := tx.Lock(id)
	if err != nil {
		return nil, err
	}
	if len(h.Restricted) > 0 && !to.private { // it does not go along with an open mail
		return h.Proposal, nil
	}
	if h.Keeper = to.keeper; to.private {
		h.Restricted, h.Hidden = []string{to.keeper}, to.hidden
	}
	if err := tx.Save(h, to.why, audit.Data{Owners: []string{to.keeper}}); err != nil || !h.Status.Open() {
		return h.Proposal, err
	}
	if err := tx.Cancel(h, approval.EndMoved, ""); err != nil || h.Parent != "" || h.Erased || h.Tampered {
		return h.Proposal, err
	}
	next := tx.Begin(h.Action, h.Agent, approval.Revision{Rationale: h.Revision.Rationale, Envelope: h.Revision.Envelope, Facts: h.Revision.Facts})
	next.FollowOn(h.Proposal)
	next.Interim = h.Interim
	facts := &next.Revision.Facts
	facts.Totals, facts.Asks = nil, slices.Clone(facts.Asks)
	for i := range facts.Asks {
		facts.Asks[i].Owner = "" // they now ask the keeper
	}
	next.Ask(policy.Ask{Code: CodeMoved, Message: "Its thread was restricted or handed over."})
	f, err := tx.Prepare(next, proposal.Change{}.Apply(h.Payload))
	if err == nil {
		err = f.Decide()
	}
	if err == nil {
		err = f.File(next)
	}
	if err != nil {
		return nil, err
	}
	return next.Proposal, supersede(tx, h, next.ID)
}
