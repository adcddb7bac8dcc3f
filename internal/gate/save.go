package gate

import (
	"crypto/rand"
	"fmt"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/store"
)

// Save stores a changed proposal with the event that says so.
func (tx *Tx) Save(h *Locked, kind audit.Kind, data audit.Data) error {
	return tx.saveEvent(h, audit.Event{Kind: kind}, data)
}

// SaveOutcome is Save for a change that comes with words or a result.
func (tx *Tx) SaveOutcome(h *Locked, kind audit.Kind, data audit.Data) error {
	e := audit.Event{Kind: kind}
	// An outcome that has become empty is written too, or the one before it would stand.
	if (h.Outcome != (approval.Outcome{}) || h.OutcomeEvent != 0) && !h.Erased {
		e.Salt, e.Content = rand.Text(), proposal.EncodeQuickly(&h.Outcome)
	}
	return tx.saveEvent(h, e, data)
}

// SaveNote logs a note as the proposal's personal content. It is no part of the
// proposal, so whatever shows one to an agent or a requester cannot show the note.
func (tx *Tx) SaveNote(h *Locked, note approval.Note) error {
	return tx.saveEvent(h, audit.Event{Kind: audit.Noted, Salt: rand.Text(), Content: proposal.Encode(note)}, audit.Data{})
}

// saveEvent is the only way in which a proposal's row changes.
func (tx *Tx) saveEvent(h *Locked, e audit.Event, data audit.Data) error {
	if !h.stored.MayBecome(h.Status) {
		return fmt.Errorf("proposal %s cannot go from %s to %s", h.ID, h.stored, h.Status)
	}
	if h.Status != h.stored {
		h.Place = h.DuePlace()
		if err := tx.moveGuards(h); err != nil {
			return err
		}
	}
	if tx.caller.IsPerson() && e.Kind != audit.Answered && e.Kind != audit.Approved { // a yes names the seats that it took
		data.For, data.BackedUp = approval.StoodIn(tx.caller.Name(), h.SeatsOf(tx.Who, data.Owners))
	}
	if e.Kind == audit.Started {
		h.StartedAt = tx.Now
	}
	tx.keepActorErasable(&e, data)
	data.Draft = h.Draft && h.Status == approval.Executed
	row := store.Row{Proposal: h.Proposal, StateJSON: proposal.EncodeQuickly(h.StoredState(tx.Policy)), Waiting: tx.waitingOn(h.Proposal)}
	e.Proposal, e.Status, e.Digest, data.State = h.ID, h.Status, h.Digest, row.Committed(e).Sum()
	if len(e.Payload) > 0 {
		row.Search = store.SearchText(h.Proposal)
		data.Search = row.SearchSum(e.Salt)
	}
	if err := tx.append(&e, data); err != nil {
		return err
	}
	if len(e.Payload) > 0 {
		h.RevisionEvent = e.Seq
	} else if e.HasOutcome() {
		h.OutcomeEvent = e.Seq
	}
	var err error
	if h.stored == "" {
		if err = tx.rows.Insert(row); err == nil {
			err = tx.noteRequester(h.Proposal)
		}
	} else {
		err = tx.rows.Update(row, h.stored, h.storedDigest)
	}
	if err == nil && len(e.Payload) > 0 {
		err = tx.notePeople(h)
	}
	if err != nil {
		return err
	}
	if e.Kind == audit.Started {
		if err := tx.noteRun(h, e.Seq); err != nil {
			return err
		}
	}
	if h.Status != h.stored && tx.g.opts.Moved != nil {
		tx.moves = append(tx.moves, approval.Move{Proposal: *h.Proposal, From: h.stored, At: tx.Now, Known: tx.Policy.Actions[h.Action] != nil})
	}
	h.stored, h.storedDigest = h.Status, h.Digest
	tx.wake = tx.wake || h.Status == approval.Approved && h.Executor
	return tx.g.opts.Follow(tx, e, h.Proposal)
}

// end moves a proposal to a status in which it no longer waits or runs.
func (tx *Tx) end(h *Locked, status approval.Status, code string) {
	h.Status, h.End = status, approval.End{At: tx.Now, Code: code}
	if tx.caller.IsPerson() {
		h.End.By = tx.caller.Name()
	}
}

// noteRequester lets a new proposal be found by the person who asked for it.
func (tx *Tx) noteRequester(p *approval.Proposal) error {
	if p.Requester() == "" {
		return nil
	}
	return tx.Store.Alias(tx.g.PersonKey(p.Requester()), p.ID, "")
}
