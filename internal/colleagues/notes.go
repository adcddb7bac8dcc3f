// Package colleagues lets the people around a card work together: they leave each
// other notes, ask another owner, and see who else has it open.
package colleagues

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

// MostNotes is how many notes one proposal takes.
const MostNotes = 100

// Note is a note as a card shows it.
type Note struct {
	By, Text string
	At       time.Time
	Seq      int64 // its place in the log
	// Elsewhere says that it was left on another proposal of the same conversation or request.
	Elsewhere bool
}

// LeaveNote adds a note to a proposal, in any status. It voids no approval, and tells nobody.
func LeaveNote(ctx context.Context, g *gate.Gate, c identity.Caller, id, text string) (*approval.Proposal, error) {
	if err := gate.MustBePerson(c); err != nil {
		return nil, err
	}
	return g.OnProposal(ctx, c, id, func(tx *gate.Tx, h *gate.Locked) error { return leaveNote(tx, h, text) })
}

func leaveNote(tx *gate.Tx, h *gate.Locked, text string) error {
	earlier, err := tx.Store.NotesOn(h.ID)
	switch text = strings.TrimSpace(text); {
	case err != nil:
		return err
	case h.Erased || h.Tampered:
		return gate.Conflicting(h.Proposal, "no_payload", "Its content was erased or cannot be trusted, so it takes no notes.")
	case !tx.Who.MayWriteNotes(h.Proposal):
		return gate.Refuse(gate.Forbidden, "not_asked", "Notes are for those who review it.")
	case text == "":
		return gate.Refuse(gate.Invalid, "empty_note", "The note is empty.")
	case len(text) > gate.MaxNote:
		return gate.Refuse(gate.Invalid, "too_long", "A note may be at most %d bytes long.", gate.MaxNote)
	case len(earlier) >= MostNotes:
		return gate.Conflicting(h.Proposal, "too_many_notes", "A card takes at most %d notes.", MostNotes)
	}
	return tx.SaveNote(h, approval.Note{Text: text})
}

// NotesOf returns the notes that a person may read beside p, oldest first: its own, and those
// on the rest of its mail thread or on the proposals whose place it took.
func NotesOf(ctx context.Context, g *gate.Gate, c identity.Caller, p *approval.Proposal) ([]Note, error) {
	who, err := g.MayRead(ctx, c)
	if err != nil || !who.MayReadNotes(p) || p.Erased {
		return nil, err
	}
	q := g.Store().Read(ctx)
	events, err := notesAround(q, p)
	if err != nil {
		return nil, err
	}
	var notes []Note
	readable := map[string]bool{p.ID: true}
	for _, e := range events {
		if _, known := readable[e.Proposal]; !known {
			other, err := q.Proposal(e.Proposal)
			if err != nil {
				return nil, err
			}
			readable[e.Proposal] = who.MayReadNotes(other)
		}
		if !readable[e.Proposal] || len(e.Check()) > 0 { // an altered one is not its author's, and the record says so
			continue
		}
		var note approval.Note
		if err := json.Unmarshal(e.Content, &note); err != nil {
			return nil, fmt.Errorf("reading the note in event %d: %w", e.Seq, err)
		}
		notes = append(notes, Note{By: e.Actor, Text: note.Text, At: e.At, Seq: e.Seq, Elsewhere: e.Proposal != p.ID})
	}
	return notes, nil
}

// mostPredecessors is how far back a request's notes are followed.
const mostPredecessors = 10

func notesAround(q store.Queries, p *approval.Proposal) (all []audit.Event, _ error) {
	if p.Thread != "" {
		return q.NotesInThread(p.Thread)
	}
	for range mostPredecessors {
		events, err := q.NotesOn(p.ID)
		if err != nil {
			return nil, err
		}
		if all = append(all, events...); p.Supersedes == "" {
			break
		}
		earlier, err := q.Proposal(p.Supersedes)
		if err != nil {
			return nil, err
		}
		if earlier.Next == "" || earlier.Scope() != p.Scope() { // an agent can cite anything
			break
		}
		p = earlier
	}
	slices.SortFunc(all, func(a, b audit.Event) int { return cmp.Compare(a.Seq, b.Seq) })
	return all, nil
}
