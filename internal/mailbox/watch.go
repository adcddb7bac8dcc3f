package mailbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"github.com/countersign-project/countersign/internal/message"
)

// lookEvery is how often a folder is looked at without news, which also finds
// a connection that has died silently.
const lookEvery = 30 * time.Second

// A watch follows one folder, on a connection of its own.
type watch struct {
	*session
	folder string
	sent   bool
	keeper Keeper
	place  place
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
				case <-time.After(lookEvery):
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
	w := &watch{session: s, folder: a.imap.Inbox, sent: sent, keeper: k}
	if sent {
		if w.folder, err = s.find(sentUse, a.imap.Sent); err != nil {
			return nil, err
		}
	}
	// The host is no part of the name: an account that moves keeps its place.
	w.place.name = "imap/" + strings.ToLower(a.imap.Username) + "/" + w.folder
	state, err := s.examine(w.folder)
	if err != nil {
		return nil, err
	}
	return w, w.resume(ctx, state)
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

// catchUp offers every mail past the cursor, in order.
func (w *watch) catchUp(ctx context.Context) error {
	var fresh []listing
	err := w.list(w.place.UID+1, func(l listing) { fresh = append(fresh, l) })
	if err != nil {
		return err
	}
	slices.SortFunc(fresh, func(a, b listing) int { return cmp.Compare(a.uid, b.uid) })
	for i, l := range fresh {
		old := w.place.inBacklog(l.print)
		if !old {
			if err := w.offer(ctx, l); err != nil {
				return err
			}
		}
		// A crash here offers the mail again, and the Keeper knows its key.
		if w.place.UID = l.uid; !old || i == len(fresh)-1 {
			if err := w.place.save(ctx, w.keeper); err != nil {
				return err
			}
		}
	}
	return nil
}

// A listing is what is known of a mail without fetching it.
type listing struct {
	uid   imap.UID
	size  int64
	print uint64
}

// list calls each for the mails from that UID on.
func (w *watch) list(from imap.UID, each func(listing)) error {
	if selected := w.Mailbox(); selected != nil && selected.NumMessages == 0 {
		return nil // some servers refuse to fetch from an empty folder
	}
	header := &imap.FetchItemBodySection{Specifier: imap.PartSpecifierHeader, HeaderFields: identityHeaders, Peek: true}
	options := &imap.FetchOptions{UID: true, RFC822Size: true, InternalDate: true, BodySection: []*imap.FetchItemBodySection{header}}
	// Only silence is timed: listing a huge folder may take any time.
	silence := time.AfterFunc(w.timeout, func() { w.conn.Close() })
	defer silence.Stop()
	fetch := w.Fetch(imap.UIDSet{{Start: from}}, options)
	for next := fetch.Next(); next != nil; next = fetch.Next() {
		silence.Reset(w.timeout)
		m, err := next.Collect()
		if err != nil {
			return errors.Join(err, fetch.Close())
		}
		if m.UID >= from && len(m.BodySection) > 0 { // n:* always includes the last mail
			each(listing{m.UID, m.RFC822Size, fingerprint(m.BodySection[0].Bytes, m.InternalDate)})
		}
	}
	return fetch.Close()
}

func (w *watch) offer(ctx context.Context, l listing) error {
	// Some servers only estimate a size, so the fetch has a bound of its own.
	part := &imap.SectionPartial{Size: message.MaxSize + 1}
	if l.size > message.MaxSize {
		part.Size = headSize
	}
	options := &imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{{Peek: true, Partial: part}}}
	var found []*imapclient.FetchMessageBuffer
	err := w.transfer(func() (err error) {
		found, err = w.Fetch(imap.UIDSetNum(l.uid), options).Collect()
		return err
	})
	var a Arrival
	answer, refused := errors.AsType[*imap.Error](err)
	whole := slices.IndexFunc(found, func(m *imapclient.FetchMessageBuffer) bool { return len(m.BodySection) > 0 })
	switch {
	case refused && answer.Code != imap.ResponseCodeUnavailable && w.place.Refused == l.uid:
		a.Key = fmt.Sprintf("unreadable-%x", l.print)
		a.Problem = fmt.Sprintf("the mail server will not hand over mail %d of %s: %s", l.uid, w.folder, answer.Text)
	case refused:
		// One broken mail must not hold up the rest, so its second refusal is final.
		w.place.Refused = l.uid
		return errors.Join(err, w.place.save(ctx, w.keeper))
	case err != nil:
		return err
	case whole < 0:
		return nil // a colleague has moved or deleted it
	default:
		raw := found[whole].BodySection[0].Bytes
		a = arrival(raw, max(l.size, int64(len(raw))))
	}
	a.Sent = w.sent
	return w.keeper.Keep(ctx, a)
}
