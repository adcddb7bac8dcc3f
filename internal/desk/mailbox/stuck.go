package mailbox

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
)

const (
	// The wait before another try doubles from firstRetry to longestRetry.
	firstRetry   = time.Second
	longestRetry = time.Hour
	// reportAfter is the number of failures at which a person is told.
	reportAfter = 4
)

// stuck is a mail that the server has not handed over.
type stuck struct {
	Failures int `json:"failures"`
	// Doubted says that it was in the place's Doubted when it was set aside.
	Doubted bool `json:"doubted,omitempty"`
	// due is not stored, so a new connection tries at once.
	due time.Time
}

// setAside lets the mail after l go ahead. It is tried again for as long as the
// folder has it, the more rarely the longer that a try took.
func (w *watch) setAside(ctx context.Context, l listing, failure error, took time.Duration) error {
	s := w.place.Stuck[l.UID]
	s.Doubted = s.Doubted || w.place.Doubted.covers(l.mark)
	s.due = time.Now().Add(max(min(firstRetry<<min(s.Failures, 20), longestRetry), 3*took))
	if s.Failures++; s.Failures == reportAfter {
		a := Arrival{
			Key: fmt.Sprintf("unreadable-%x", l.Print), Raw: l.header, Sent: w.sent,
			Problem: fmt.Sprintf("the mail server will not hand over mail %d of %s: %v", l.UID, w.folder, failure),
		}
		if l.failure != nil {
			a.Key = fmt.Sprintf("unreadable-%s-%d-%d", w.address(), w.place.Validity, l.UID)
		}
		if err := w.keeper.Keep(ctx, a); err != nil {
			return err
		}
	}
	if w.place.Stuck == nil {
		w.place.Stuck = map[imap.UID]stuck{}
	}
	w.place.Stuck[l.UID] = s
	return nil
}

// retry takes the mails that were set aside and are due.
func (w *watch) retry(ctx context.Context) error {
	for _, uid := range slices.Sorted(maps.Keys(w.place.Stuck)) {
		if time.Now().Before(w.place.Stuck[uid].due) {
			continue
		}
		present, err := w.uids(imap.UIDSetNum(uid))
		if err != nil {
			return err
		}
		found, err := w.describe(ctx, present)
		switch {
		case err != nil:
		case len(found) == 0 || w.place.inBacklog(found[0].Print): // moved or deleted by a colleague, or old
			delete(w.place.Stuck, uid)
		default:
			err = w.take(ctx, found[0])
		}
		if err == nil {
			err = w.place.save(ctx, w.keeper)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// nextLook returns how long the folder can be left alone if no news comes.
func (w *watch) nextLook() time.Duration {
	wait := lookEvery
	for _, s := range w.place.Stuck {
		wait = min(wait, time.Until(s.due))
	}
	return wait
}
