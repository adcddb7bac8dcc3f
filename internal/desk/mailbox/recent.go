package mailbox

import (
	"context"

	"github.com/emersion/go-imap/v2"
)

// RecentHeaders returns the headers of up to so many of the inbox's newest mails.
// It fetches no body, sets no flag and moves no cursor.
func (a *Account) RecentHeaders(ctx context.Context, most uint32) (headers [][]byte, _ error) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	s, err := a.dialIMAP(ctx, nil)
	if err != nil {
		return nil, err
	}
	inbox, err := s.examine(a.imap.Inbox)
	if err != nil || inbox.NumMessages == 0 {
		return nil, err
	}
	newest := imap.SeqSet{{Start: inbox.NumMessages - min(most, inbox.NumMessages) + 1, Stop: inbox.NumMessages}}
	header := &imap.FetchItemBodySection{Specifier: imap.PartSpecifierHeader, Peek: true}
	err = s.transfer(func() error {
		mails, err := s.Fetch(newest, &imap.FetchOptions{BodySection: []*imap.FetchItemBodySection{header}}).Collect()
		for _, m := range mails {
			if len(m.BodySection) > 0 {
				headers = append(headers, m.BodySection[0].Bytes)
			}
		}
		return err
	})
	return headers, err
}
