package mailbox

import (
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
)

// A session is one signed-in IMAP connection.
type session struct {
	*imapclient.Client
	conn    net.Conn
	timeout time.Duration
}

// do bounds one exchange: the client alone would wait for ever on a silent server.
func (s *session) do(fn func() error) error { return within(s.timeout, s.conn, fn) }

// transfer is do for an exchange that carries a whole mail, or many headers.
func (s *session) transfer(fn func() error) error { return within(10*s.timeout, s.conn, fn) }

// dialIMAP returns a session that lasts until ctx ends. It signals on news,
// which may be nil, when the server tells of a change in the selected folder.
func (a *Account) dialIMAP(ctx context.Context, news chan<- struct{}) (*session, error) {
	if !a.Receives() {
		return nil, errors.New("the desk has no imap settings in countersign.yaml")
	}
	server := a.imap.Server
	conn, config, err := server.dial(ctx)
	if err != nil {
		return nil, fmt.Errorf("IMAP server %s: %w", server.address(), err)
	}
	options := &imapclient.Options{TLSConfig: config, UnilateralDataHandler: &imapclient.UnilateralDataHandler{
		Mailbox: func(*imapclient.UnilateralDataMailbox) {
			select {
			case news <- struct{}{}:
			default:
			}
		},
	}}
	s := &session{conn: conn, timeout: server.Timeout}
	err = s.do(func() (err error) {
		if server.Security != startTLS {
			s.Client = imapclient.New(conn, options)
		} else if s.Client, err = imapclient.NewStartTLS(conn, options); err != nil {
			return err
		}
		return a.signInIMAP(ctx, s)
	})
	if err != nil {
		return nil, fmt.Errorf("IMAP server %s: %w", server.address(), err)
	}
	return s, nil
}

func (a *Account) signInIMAP(ctx context.Context, s *session) error {
	var err error
	if a.tokens == nil {
		err = s.Login(a.imap.Username, a.imap.Password).Wait()
	} else {
		var token string
		if token, err = a.tokens.forServers(ctx, a.serverScopes()); err == nil {
			err = s.Authenticate(xoauth2{a.imap.Username, token})
		}
	}
	if answer, ok := errors.AsType[*imap.Error](err); ok && answer.Code != imap.ResponseCodeUnavailable {
		return fmt.Errorf("%w: %w", ErrSignIn, err)
	}
	return err
}

// A use is what a folder is for, and the names it goes by on servers that do not mark it.
type use struct {
	mark  imap.MailboxAttr
	names []string
}

var (
	sentUse   = use{imap.MailboxAttrSent, []string{"Sent", "Sent Items", "Sent Messages", "Sent Mail", "Gesendet", "Gesendete Elemente", "Enviados", "Éléments envoyés", "已发送"}}
	draftsUse = use{imap.MailboxAttrDrafts, []string{"Drafts", "Entwürfe", "Borradores", "Brouillons", "草稿箱"}}
)

// find returns the folder for that use, and makes one if there is none.
func (s *session) find(u use, configured string) (string, error) {
	if name, err := s.look(u, configured); name != "" || err != nil {
		return name, err
	}
	return u.names[0], s.do(func() error { return s.Create(u.names[0], nil).Wait() })
}

// look returns the folder for that use, or "" if there is none.
func (s *session) look(u use, configured string) (name string, err error) {
	if configured != "" {
		return configured, nil
	}
	err = s.do(func() error {
		folders, err := s.List("", "*", nil).Collect()
		if err != nil {
			return err
		}
		for _, folder := range folders {
			if slices.Contains(folder.Attrs, u.mark) {
				name = folder.Mailbox
				return nil
			}
			short := strings.TrimPrefix(folder.Mailbox, "INBOX"+string(folder.Delim))
			if name == "" && slices.ContainsFunc(u.names, func(n string) bool { return strings.EqualFold(n, short) }) {
				name = folder.Mailbox
			}
		}
		return nil
	})
	return name, err
}

// examine opens a folder so that nothing in it can change.
func (s *session) examine(folder string) (data *imap.SelectData, err error) {
	err = s.do(func() (err error) {
		data, err = s.Select(folder, &imap.SelectOptions{ReadOnly: true}).Wait()
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("the folder %s: %w", folder, err)
	}
	return data, nil
}

// Draft implements Mailbox.
func (a *Account) Draft(ctx context.Context, m Letter) error {
	return a.file(ctx, m, draftsUse, a.imap.Drafts, imap.FlagDraft, imap.FlagSeen)
}

// FileSent implements Mailbox.
func (a *Account) FileSent(ctx context.Context, m Letter) error {
	if a.filesSent() || !a.Receives() {
		return nil
	}
	return a.file(ctx, m, sentUse, a.imap.Sent, imap.FlagSeen)
}

// file appends m to a folder that does not hold it yet.
func (a *Account) file(ctx context.Context, m Letter, u use, configured string, flags ...imap.Flag) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	s, err := a.dialIMAP(ctx, nil)
	if err != nil {
		return err
	}
	folder, err := s.find(u, configured)
	if err != nil {
		return err
	}
	if _, err := s.examine(folder); err != nil {
		return err
	}
	written := false
	err = s.transfer(func() error {
		byID := []imap.SearchCriteriaHeaderField{{Key: "Message-ID", Value: m.MessageID}}
		found, err := s.UIDSearch(&imap.SearchCriteria{Header: byID}, nil).Wait()
		if err != nil || len(found.AllUIDs()) > 0 {
			return err
		}
		appending := s.Append(folder, int64(len(m.Raw)), &imap.AppendOptions{Flags: flags})
		_, err = appending.Write(m.Raw)
		if err := errors.Join(err, appending.Close()); err != nil {
			return err
		}
		written = true
		_, err = appending.Wait()
		return err
	})
	if _, answered := errors.AsType[*imap.Error](err); err != nil && written && !answered {
		return fmt.Errorf("%w: %w", ErrUnknown, err)
	}
	return err
}

// CheckIMAP signs in and opens the inbox and any folder that the settings name.
func (a *Account) CheckIMAP(ctx context.Context) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	s, err := a.dialIMAP(ctx, nil)
	for _, folder := range []string{a.imap.Inbox, a.imap.Sent, a.imap.Drafts} {
		if err == nil && folder != "" {
			_, err = s.examine(folder)
		}
	}
	return err
}
