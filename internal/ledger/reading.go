package ledger

import (
	"context"
	"time"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

// Progress hears how far a long job has got, with 0 < done <= total. It may be nil.
type Progress func(done, total int)

func (p Progress) tell(done, total int64) {
	if p != nil && done > 0 && total > 0 {
		p(int(min(done, total)), int(total))
	}
}

// Reading selects a part of the log. Its zero value selects all that the caller may see.
type Reading struct {
	// From is included and Until is not. A zero one leaves that end open.
	From, Until time.Time
	// Kinds, if any, are the only ones read.
	Kinds []audit.Kind
	// Content includes each event's Payload and Content, which are most of the log's bytes.
	Content  bool
	Progress Progress
}

// ReadLog calls each for every event selected, oldest first, up to where the
// log ended when it was called. It leaves out the events of proposals that the
// caller may not see. It holds a few megabytes at a time and no connection
// while each runs, so each may be slow, call the gate and keep what it is given.
func (l *Ledger) ReadLog(ctx context.Context, c identity.Caller, r Reading, each func(audit.Event) error) error {
	who, err := l.gate.MayRead(ctx, c)
	if err != nil {
		return err
	}
	f := store.EventFilter{From: r.From, Until: r.Until, Kinds: r.Kinds, Content: r.Content, Sees: who.Owners, Reader: who.Address, SeesAll: !c.IsPerson()}
	q := l.store.Read(ctx)
	last, err := q.LastEvent()
	if err != nil {
		return err
	}
	for after := int64(0); after < last; r.Progress.tell(after, last) {
		page, err := q.EventPage(f, after, last)
		if err != nil {
			return err
		}
		after = last
		for _, e := range page {
			if err := each(e); err != nil {
				return err
			}
			after = e.Seq
		}
	}
	return nil
}
