package mailbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"github.com/countersign-project/countersign/internal/message"
)

// listAtOnce is how many mails' headers one command asks for.
const listAtOnce = 500

var errNoBody = errors.New("it answered with nothing")

// A listing is what is known of a mail without fetching it.
type listing struct {
	mark
	size   int64
	header []byte // the identityHeaders
	// failure says why nothing but the UID is known.
	failure error
}

// bears reports whether this is the mail that a mark was made for, as far as can be told.
func (l listing) bears(m mark) bool { return l.mark == m || l.failure != nil && l.UID == m.UID }

// uids returns those of a set that the folder has, in order. It makes the server open no mail.
func (w *watch) uids(set imap.UIDSet) ([]imap.UID, error) {
	return w.search(imap.SearchCriteria{UID: []imap.UIDSet{set}})
}

func (w *watch) search(criteria imap.SearchCriteria) (uids []imap.UID, err error) {
	err = w.transfer(func() error {
		found, err := w.UIDSearch(&criteria, nil).Wait()
		if err == nil {
			uids = found.AllUIDs()
		}
		return err
	})
	slices.Sort(uids)
	return uids, err
}

// list returns the mails from that UID on, in order. Of those that are set
// aside, it has only the ones that bear a mark.
func (w *watch) list(ctx context.Context, from imap.UID) ([]listing, error) {
	uids, err := w.uids(imap.UIDSet{{Start: from}})
	if err != nil {
		return nil, err
	}
	return w.describe(ctx, slices.DeleteFunc(uids, func(uid imap.UID) bool {
		_, aside := w.place.Stuck[uid]
		marked := slices.ContainsFunc(w.place.Marks, func(m mark) bool { return m.UID == uid })
		return uid < from || aside && !marked // n:* always includes the last mail
	}))
}

// describe returns a listing for each of the UIDs, which are in order.
func (w *watch) describe(ctx context.Context, uids []imap.UID) ([]listing, error) {
	header := &imap.FetchItemBodySection{Specifier: imap.PartSpecifierHeader, HeaderFields: identityHeaders, Peek: true}
	options := &imap.FetchOptions{UID: true, RFC822Size: true, InternalDate: true, BodySection: []*imap.FetchItemBodySection{header}}
	var all []listing
	for batch := range slices.Chunk(uids, listAtOnce) {
		found, failure, err := w.ask(ctx, batch, options)
		if err != nil {
			return nil, err
		}
		for _, uid := range batch {
			switch m := found[uid]; {
			case m != nil:
				header := m.BodySection[0].Bytes
				all = append(all, listing{mark: mark{uid, fingerprint(header, m.InternalDate), m.InternalDate.Unix()}, size: m.RFC822Size, header: header})
			case len(batch) == 1:
				all = append(all, listing{mark: mark{UID: uid}, failure: cmp.Or(failure, errNoBody)})
			default: // one broken mail can end the answer for all after it
				alone, err := w.describe(ctx, []imap.UID{uid})
				if err != nil {
					return nil, err
				}
				all = append(all, alone...)
			}
		}
	}
	return all, nil
}

// fetch returns a mail, or the failure for which the server does not hand it over.
func (w *watch) fetch(ctx context.Context, l listing) (_ Arrival, failure, err error) {
	// Some servers only estimate a size, so the fetch has a bound of its own.
	part := &imap.SectionPartial{Size: message.MaxSize + 1}
	if l.size > message.MaxSize {
		part.Size = headSize
	}
	found, failure, err := w.ask(ctx, []imap.UID{l.UID}, &imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{{Peek: true, Partial: part}}})
	if found[l.UID] == nil || len(found[l.UID].BodySection[0].Bytes) == 0 || failure != nil {
		return Arrival{}, cmp.Or(failure, errNoBody), err
	}
	raw := found[l.UID].BodySection[0].Bytes
	return arrival(raw, max(l.size, int64(len(raw)))), nil, nil
}

// ask fetches one section of some mails, and returns those for which it came.
// A failure may be the fault of a mail; err is that of the server or the network.
// Dovecot hangs up on a mail that it cannot read, so a lost connection is made
// again, and only if that fails is it an err.
func (w *watch) ask(ctx context.Context, uids []imap.UID, options *imap.FetchOptions) (found map[imap.UID]*imapclient.FetchMessageBuffer, failure, err error) {
	var answers []*imapclient.FetchMessageBuffer
	failure = w.transfer(func() (err error) {
		answers, err = w.Fetch(imap.UIDSetNum(uids...), options).Collect()
		return err
	})
	found = map[imap.UID]*imapclient.FetchMessageBuffer{}
	for _, m := range answers {
		if len(m.BodySection) > 0 {
			found[m.UID] = m
		}
	}
	if answer, refused := errors.AsType[*imap.Error](failure); refused {
		return found, errors.New(answer.Text), nil
	} else if failure == nil {
		return found, nil, nil
	}
	if len(answers) > 0 { // it may be cut short
		delete(found, answers[len(answers)-1].UID)
	}
	return found, failure, w.reconnect(ctx)
}

func (w *watch) reconnect(ctx context.Context) error {
	w.conn.Close()
	s, err := w.account.dialIMAP(ctx, w.news)
	if err != nil {
		return err
	}
	w.session = s
	state, err := s.examine(w.folder)
	if err == nil && state.UIDValidity != w.opened.UIDValidity {
		return fmt.Errorf("the server has renumbered the folder %s", w.folder)
	}
	return err
}
