package mailbox

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
)

// lookEvery is how often a folder is looked at without news, which also finds
// a connection that has died silently.
const lookEvery = 30 * time.Second

// A watch follows one folder, on a connection of its own.
type watch struct {
	*session
	account *Account
	news    chan<- struct{}
	folder  string
	sent    bool
	opened  *imap.SelectData
	keeper  Keeper
	place   place
}

// Read implements Mailbox. It changes nothing on the server, not even a flag.
func (a *Account) Read(ctx context.Context, k Keeper, ready func()) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	news := make(chan struct{}, 1)
	sent, err := a.watch(ctx, k, true, news)
	if err != nil {
		return err
	}
	inbox, err := a.watch(ctx, k, false, news)
	if err != nil {
		return err
	}
	for {
		// Sent comes first, so that after an outage a colleague's answer is
		// known before the mail that it answers.
		for _, w := range []*watch{sent, inbox} {
			if err := w.catchUp(ctx); err != nil {
				return err
			}
		}
		ready()
		err := sent.idle(func() error {
			return inbox.idle(func() error {
				select {
				case <-news:
				case <-time.After(min(sent.nextLook(), inbox.nextLook())):
				case <-sent.Closed():
					return errDropped
				case <-inbox.Closed():
					return errDropped
				}
				return nil
			})
		})
		if err != nil {
			return cmp.Or(ctx.Err(), err)
		}
	}
}

var errDropped = errors.New("the IMAP server closed the connection")

func (a *Account) watch(ctx context.Context, k Keeper, sent bool, news chan<- struct{}) (*watch, error) {
	s, err := a.dialIMAP(ctx, news)
	if err != nil {
		return nil, err
	}
	w := &watch{session: s, account: a, news: news, folder: a.imap.Inbox, sent: sent, keeper: k}
	if sent {
		if w.folder, err = s.find(sentUse, a.imap.Sent); err != nil {
			return nil, err
		}
	}
	if w.opened, err = s.examine(w.folder); err != nil {
		return nil, err
	}
	return w, w.resume(ctx)
}

// idle runs wait while the server is free to send news.
func (w *watch) idle(wait func() error) error {
	var idling *imapclient.IdleCommand
	err := w.do(func() (err error) {
		if w.Caps().Has(imap.CapIdle) {
			idling, err = w.Idle()
		}
		return err
	})
	if err != nil {
		return err
	}
	err = wait()
	return cmp.Or(err, w.do(func() error {
		if idling == nil {
			return w.Noop().Wait()
		}
		return errors.Join(idling.Close(), idling.Wait())
	}))
}

// catchUp offers every mail past the place, in order, and then those that are due another try.
func (w *watch) catchUp(ctx context.Context) error {
	p, started := &w.place, time.Now()
	fresh, err := w.unread(ctx)
	if err != nil {
		return err
	}
	for _, l := range fresh {
		if l.failure == nil && p.inBacklog(l.Print) {
			p.pass(l.mark)
			continue
		}
		if err := w.take(ctx, l); err != nil {
			return err
		}
		// A crash here offers the mail again, and the Keeper knows its key.
		if err := p.save(ctx, w.keeper); err != nil {
			return err
		}
	}
	if len(fresh) > 0 || p.Doubted.UID != 0 || started.Sub(p.Looked) > clockSkew {
		p.Looked, p.Doubted = started, span{}
		if err := p.save(ctx, w.keeper); err != nil {
			return err
		}
	}
	return w.retry(ctx)
}

// unread lists the mails after the newest mark that still holds. A server that
// is restored from a snapshot gives old UIDs to new mail, and says nothing; but
// it numbers them all above the mail that survived, so none lies below that mark.
func (w *watch) unread(ctx context.Context) ([]listing, error) {
	p := &w.place
	starts := []imap.UID{1}
	if n := len(p.Marks); n > 0 {
		starts = []imap.UID{p.Marks[n-1].UID, p.Marks[0].UID, 1}
	}
	var found []listing
	for _, from := range slices.Compact(starts) {
		var err error
		if found, err = w.list(ctx, from); err != nil {
			return nil, err
		}
		for i, l := range slices.Backward(found) {
			if at := slices.IndexFunc(p.Marks, l.bears); at >= 0 {
				p.rewind(at + 1)
				return found[i+1:], nil
			}
		}
	}
	p.rewind(0)
	return found, nil
}

// take offers a mail, or sets it aside for another try.
func (w *watch) take(ctx context.Context, l listing) error {
	started := time.Now()
	var a Arrival
	failure := l.failure
	if failure == nil {
		var err error
		if a, failure, err = w.fetch(ctx, l); err != nil {
			return err
		}
		w.place.pass(l.mark)
	}
	if failure != nil {
		return w.setAside(ctx, l, failure, time.Since(started))
	}
	a.Sent, a.At = w.sent, time.Unix(l.Received, 0)
	switch {
	case w.place.Stuck[l.UID].Failures >= reportAfter:
		a.Doubt = "The mail server would not hand this mail over at first, and a person was told, so it may have been answered already."
	case w.place.Stuck[l.UID].Doubted, w.place.Doubted.covers(l.mark):
		a.Doubt = "This mail was found when the mailbox was read afresh, so it may have been answered already."
	}
	delete(w.place.Stuck, l.UID)
	return w.keeper.Keep(ctx, a)
}
