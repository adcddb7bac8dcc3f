package mailbox

import (
	"context"
	"time"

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
	err = s.latestHeaders(a.imap.Inbox, most, nil, func(header []byte, _ time.Time) { headers = append(headers, header) })
	return headers, err
}

// latestHeaders offers the header of each of a folder's last mails, oldest first, with the time
// that it arrived. It holds only the fields that are named, or all of them if none is.
func (s *session) latestHeaders(folder string, most uint32, fields []string, each func([]byte, time.Time)) error {
	state, err := s.examine(folder)
	if err != nil || state.NumMessages == 0 {
		return err
	}
	latest := imap.SeqSet{{Start: state.NumMessages - min(most, state.NumMessages) + 1, Stop: state.NumMessages}}
	header := &imap.FetchItemBodySection{Specifier: imap.PartSpecifierHeader, Peek: true, HeaderFields: fields}
	return s.transfer(func() error {
		mails, err := s.Fetch(latest, &imap.FetchOptions{InternalDate: true, BodySection: []*imap.FetchItemBodySection{header}}).Collect()
		for _, m := range mails {
			if len(m.BodySection) > 0 {
				each(m.BodySection[0].Bytes, m.InternalDate)
			}
		}
		return err
	})
}
