package gate

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
)

// MaxNote is the longest reason or note that a person can give, in bytes.
const MaxNote = 4000

// Yes is a person's approval of the payload with that digest.
type Yes struct {
	Digest string
	// Open is how long they had the card open, if the front knows.
	Open time.Duration
	// ForSession also allows the same command for the rest of a coding agent's session.
	ForSession bool
}

// Approve records a yes. The last one needed makes the grant.
func (g *Gate) Approve(ctx context.Context, c Caller, id string, yes Yes) (*approval.Proposal, error) {
	if err := MustBePerson(c); err != nil {
		return nil, err
	}
	return g.OnProposal(ctx, c, id, func(tx *Tx, h *Locked) error {
		if err := tx.mustBeWaitingFor(h, yes.Digest); err != nil {
			return err
		}
		h.DropVoidAnswers(tx.Policy)
		answer, err := h.Answer(tx.Policy, tx.Who, tx.Now)
		switch {
		case errors.Is(err, approval.ErrAnswered):
			return Conflicting(h.Proposal, "already_answered", "Your answer is already counted. It is waiting for someone else.")
		case errors.Is(err, approval.ErrRequester):
			return Refuse(Forbidden, "requester", "You asked for this, so someone else must approve it.")
		case err != nil:
			return Refuse(Forbidden, "not_asked", "You were not asked.")
		case len(h.Unwritten()) > 0:
			return Conflicting(h.Proposal, "must_write", "Nobody can approve this until its owner has written or removed: %s.", strings.Join(h.Unwritten(), ", "))
		case c.HostToken() != nil && len(h.Payload.Attachments) > 0:
			return Conflicting(nil, "has_attachments", "This has attachments, so it must be approved in Countersign, where they can be opened.")
		case h.HasNoReply():
			return Conflicting(h.Proposal, policy.CodeNoReply, "There is no reply to send yet, or nobody to send it to.")
		}
		if yes.ForSession {
			if err := tx.grantSession(h.Proposal); err != nil {
				return err
			}
		}
		answer.Key = c.Key().Hash
		h.Answers = append(h.Answers, answer)
		var owners []string
		for _, seat := range answer.Seats {
			owners = append(owners, seat.Owner)
		}
		kind := audit.Answered
		if len(h.Missing(tx.Policy)) == 0 {
			kind, h.Status, h.GrantUntil = audit.Approved, approval.Approved, tx.Now.Add(h.GrantFor)
		}
		data := audit.OfAnswer(owners, tx.Now.Sub(h.CreatedAt), yes.Open)
		data.For, data.BackedUp = approval.StoodIn(answer.By, answer.Seats)
		return tx.Save(h, kind, data)
	})
}

// mustBeWaitingFor refuses unless h is pending, whole, asks the caller, and is what they saw.
func (tx *Tx) mustBeWaitingFor(h *Locked, digest string) error {
	if len(h.Approvers) > 0 && !tx.Who.NamedInData(h.Proposal) {
		if _, err := tx.mustAnswerFor(h.Proposal, h.Responsible(tx.Policy)); err != nil {
			return err
		}
	}
	switch {
	case h.Status != approval.Pending:
		return commitAnyway(tooLate(h.Proposal))
	case h.Tampered || h.Erased:
		return tx.alarm(h)
	case digest != h.Digest:
		return staleDigest(h.Proposal)
	case !tx.Who.Known() && h.InDoubt():
		return Conflicting(h.Proposal, "owner_first", "Something about it is in doubt, so one of the policy's owners must check it first.")
	}
	return nil
}

// No is a person's refusal.
type No struct {
	// Reason reaches the agent and other reviewers, but not the requester.
	Reason string
	// Final keeps the stop until its owner lifts it.
	Final bool
	// Digest, if set, must be the proposal's.
	Digest string
	Open   time.Duration
}

// Decline ends a proposal that has not started to run, and leaves a stop.
func (g *Gate) Decline(ctx context.Context, c Caller, id string, no No) (*approval.Proposal, error) {
	if err := errors.Join(MustBePerson(c), CheckNote(no.Reason)); err != nil {
		return nil, err
	}
	return g.OnProposal(ctx, c, id, func(tx *Tx, h *Locked) error {
		owners, err := tx.mustAnswerFor(h.Proposal, h.Responsible(tx.Policy))
		switch {
		case err != nil && (h.Status.Open() || len(h.Approvers) > 0 && !tx.Who.NamedInData(h.Proposal)):
			return err
		case !h.Status.Open():
			return commitAnyway(tooLate(h.Proposal))
		case no.Digest != "" && no.Digest != h.Digest:
			return staleDigest(h.Proposal)
		case no.Final && !slices.ContainsFunc(owners, func(owner string) bool { return !tx.Policy.FromData(owner) }):
			return Refuse(Forbidden, "not_yours", "Only one of the policy's owners can make a no final.")
		}
		tx.end(h, approval.Declined, approval.EndDeclined)
		h.End.Final, h.End.Owners, h.Outcome.Message = no.Final, owners, strings.TrimSpace(no.Reason)
		h.End.For, _ = approval.StoodIn(c.Name(), h.SeatsOf(tx.Who, owners))
		data := audit.OfAnswer(owners, tx.Now.Sub(h.CreatedAt), no.Open)
		data.Final = no.Final
		return tx.SaveOutcome(h, audit.Declined, data)
	})
}

// CheckNote refuses a reason or note that is too long.
func CheckNote(note string) error {
	if len(note) > MaxNote {
		return Refuse(Invalid, "too_long", "A reason or note may be at most %d bytes long.", MaxNote)
	}
	return nil
}

// Cancel withdraws an agent's own proposal that has not started to run.
func (g *Gate) Cancel(ctx context.Context, c Caller, id string) (*approval.Proposal, error) {
	if err := MustBeAgent(c); err != nil {
		return nil, err
	}
	return g.OnProposal(ctx, c, id, func(tx *Tx, h *Locked) error {
		if !h.Status.Open() {
			return commitAnyway(tooLate(h.Proposal))
		}
		return tx.Cancel(h, approval.EndCancelled, "")
	})
}

// Cancel ends an open proposal, with one of approval's End codes and the words that its card shows.
func (tx *Tx) Cancel(h *Locked, code, why string) error {
	tx.end(h, approval.Cancelled, code)
	h.Outcome.Message = why
	return tx.SaveOutcome(h, audit.Cancelled, audit.Data{Code: code})
}

// alarm ends a proposal whose stored payload is not what was proposed, and refuses the call.
func (tx *Tx) alarm(h *Locked) error {
	tx.g.opts.Log.Error("a stored payload does not match its digest, and will not run", "proposal", h.ID)
	err := tx.as(identity.System, func() error {
		if err := tx.Save(h, audit.Alarm, audit.Data{Code: approval.EndTampered}); err != nil {
			return err
		}
		return tx.Cancel(h, approval.EndTampered, "The stored payload no longer matches its digest.")
	})
	if err != nil {
		return err
	}
	return commitAnyway(Conflicting(h.Proposal, approval.EndTampered, "The stored payload no longer matches its digest. Nothing ran."))
}

// Settle takes a proposal out of its place in the inbox: a person has dealt
// with it in some other way. One that is awaited and still pending is cancelled, and leaves no stop.
func (g *Gate) Settle(ctx context.Context, c Caller, id, note string) (*approval.Proposal, error) {
	if err := errors.Join(MustBePerson(c), CheckNote(note)); err != nil {
		return nil, err
	}
	return g.OnProposal(ctx, c, id, func(tx *Tx, h *Locked) error {
		owners, err := tx.mustAnswerFor(h.Proposal, h.Responsible(tx.Policy))
		switch {
		case err != nil:
			return err
		case h.Status == approval.Pending && h.Awaited:
			tx.end(h, approval.Cancelled, approval.EndCancelled)
			h.Outcome.Message = strings.TrimSpace("No reply is needed. " + note)
			return tx.SaveOutcome(h, audit.Cancelled, audit.Data{Code: approval.EndCancelled, Owners: owners})
		case h.Place == "" || slices.Contains([]approval.Status{approval.Pending, approval.Unknown}, h.Status):
			return commitAnyway(tooLate(h.Proposal))
		}
		h.Place = ""
		if note = strings.TrimSpace(note); note == "" {
			return tx.Save(h, audit.Settled, audit.Data{Owners: owners})
		}
		h.Outcome.Message = strings.TrimSpace(h.Outcome.Message + "\n" + note)
		return tx.SaveOutcome(h, audit.Settled, audit.Data{Owners: owners})
	})
}
