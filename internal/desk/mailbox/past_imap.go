package mailbox

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"

	"github.com/countersign-project/countersign/internal/message"
)

// Mails of up to smallMail bytes are fetched pastAtOnce at a time, and larger ones alone.
const (
	pastAtOnce = 50
	smallMail  = 256 << 10
)

// Past reads what came since a day into the Sent folder and those others, which
// default to the inbox. It sets no flag, makes no folder and moves no cursor.
func (a *Account) Past(since time.Time, folders []string) Past {
	if len(folders) == 0 {
		folders = []string{a.imap.Inbox}
	}
	return func(ctx context.Context, each func(PastMail) error) error {
		ctx, hangUp := context.WithCancel(ctx)
		defer hangUp()
		s, err := a.dialIMAP(ctx, nil)
		if err != nil {
			return err
		}
		w := &watch{session: s, account: a, sent: true}
		if w.folder, err = s.look(sentUse, a.imap.Sent); err == nil && w.folder != "" {
			err = w.past(ctx, since, each)
		}
		for i := 0; err == nil && i < len(folders); i++ {
			w.folder, w.sent = folders[i], false
			err = w.past(ctx, since, each)
		}
		return err
	}
}

func (w *watch) past(ctx context.Context, since time.Time, each func(PastMail) error) (err error) {
	if w.opened, err = w.examine(w.folder); err != nil {
		return err
	}
	uids, err := w.search(imap.SearchCriteria{Since: since, NotFlag: []imap.Flag{imap.FlagDeleted, imap.FlagDraft}})
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(uids, pastAtOnce) {
		listed, err := w.describe(ctx, batch)
		if err != nil {
			return err
		}
		small, err := w.fetchSmall(ctx, listed)
		if err != nil {
			return err
		}
		for _, l := range listed {
			m, err := w.pastMail(ctx, l, small[l.UID])
			if err == nil {
				err = each(m)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// fetchSmall returns those of the small mails that the server hands over together.
func (w *watch) fetchSmall(ctx context.Context, listed []listing) (map[imap.UID][]byte, error) {
	var uids []imap.UID
	for _, l := range listed {
		if l.failure == nil && l.size <= smallMail {
			uids = append(uids, l.UID)
		}
	}
	small := map[imap.UID][]byte{}
	if len(uids) == 0 {
		return small, nil
	}
	whole := &imap.FetchItemBodySection{Peek: true, Partial: &imap.SectionPartial{Size: message.MaxSize + 1}}
	found, failure, err := w.ask(ctx, uids, &imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{whole}})
	if failure == nil {
		for uid, m := range found {
			small[uid] = m.BodySection[0].Bytes
		}
	}
	return small, err
}

// pastMail fetches a mail alone, unless raw already holds it.
func (w *watch) pastMail(ctx context.Context, l listing, raw []byte) (m PastMail, err error) {
	m.Place = fmt.Sprintf("%s, UID %d", w.folder, l.UID)
	failure := l.failure
	if len(raw) > 0 {
		m.Arrival = arrival(raw, int64(len(raw)))
	} else if failure == nil {
		m.Arrival, failure, err = w.fetch(ctx, l)
	}
	if failure != nil {
		m = unreadable(m.Place, fmt.Errorf("the server would not hand it over: %w", failure))
	}
	if m.Sent = w.sent; l.failure == nil {
		m.At = time.Unix(l.Received, 0)
	}
	return m, err
}
