package testbed

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"
	"testing"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
)

// MailPassword is the password, and the OAuth token, of every test mailbox.
const MailPassword = "correct-horse-battery"

// Dovecot is a real IMAP server on which every address has a mailbox.
type Dovecot struct {
	// Port takes plain connections and STARTTLS; TLSPort takes TLS.
	Port, TLSPort int
	CAFile        string
	t             testing.TB
	dir, program  string
}

const dovecotConfig = `base_dir = DIR/run
state_dir = DIR/state
log_path = /dev/stderr
listen = 127.0.0.1
protocols = imap
default_login_user = USER
default_internal_user = USER
default_internal_group = GROUP
first_valid_uid = 1
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
ssl_cert = <%s
ssl_key = <%s
mail_location = maildir:DIR/mail/%%u
mail_fsync = never
mail_max_userip_connections = 100
passdb {
  driver = static
  args = password=%s
}
userdb {
  driver = static
  args = uid=USER gid=GROUP home=DIR/mail/%%u
}
namespace inbox {
  inbox = yes
  mailbox "Sent Mail" {
    special_use = \Sent
    auto = create
  }
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = %d
  }
  inet_listener imaps {
    port = %d
  }
}
`

// SentFolder is the folder that Dovecot marks as \Sent. It marks none as \Drafts.
const SentFolder = "Sent Mail"

// StartDovecot runs Dovecot until the test ends, with any further lines of settings.
func StartDovecot(t testing.TB, settings ...string) *Dovecot {
	t.Helper()
	d := &Dovecot{t: t, program: Program(t, "dovecot", "/usr/sbin/dovecot")}
	account, err := user.Current()
	if os.Getuid() == 0 { // Dovecot keeps no mail as root
		account, err = user.Lookup("nobody")
	}
	must(t, err)
	group, err := user.LookupGroupId(account.Gid)
	must(t, err)
	// That account cannot enter t.TempDir, whose name is also too long for a socket.
	d.dir, err = os.MkdirTemp("", "dovecot")
	must(t, err)
	t.Cleanup(func() { os.RemoveAll(d.dir) })
	mail := filepath.Join(d.dir, "mail")
	must(t, errors.Join(os.Chmod(d.dir, 0o755), os.Mkdir(mail, 0o777), os.Chmod(mail, 0o777)))

	cert, key := Certificate(t)
	d.CAFile = cert
	config := strings.NewReplacer("DIR", d.dir, "USER", account.Username, "GROUP", group.Name).Replace(dovecotConfig + strings.Join(settings, "\n") + "\n")
	file := filepath.Join(d.dir, "dovecot.conf")
	for range 5 { // another program may take a free port before Dovecot does
		d.Port, d.TLSPort = freePort(t), freePort(t)
		must(t, os.WriteFile(file, fmt.Appendf(nil, config, cert, key, MailPassword, d.Port, d.TLSPort), 0o644))
		if opensItsPorts(t, launch(t, exec.Command(d.program, "-F", "-c", file))) {
			return d
		}
	}
	t.Fatal("Dovecot does not start")
	return nil
}

// opensItsPorts waits for the line that Dovecot logs once it has all its ports. One
// port that answers proves nothing: the next may not be open yet, or be another program's.
func opensItsPorts(t testing.TB, p *process) (opened bool) {
	t.Helper()
	Eventually(t, "Dovecot to start", func() bool {
		select {
		case <-p.ended:
			return true
		default:
			opened = strings.Contains(p.Log(), "starting up")
			return opened
		}
	})
	return opened
}

func (d *Dovecot) with(address string, fn func(*imapclient.Client) error) error {
	c, err := imapclient.DialInsecure(loopback(d.Port), nil)
	if err != nil {
		return err
	}
	defer c.Close()
	if err := c.Login(address, MailPassword).Wait(); err != nil {
		return err
	}
	if err := fn(c); err != nil {
		return err
	}
	return c.Logout().Wait()
}

// Deliver puts mails in a folder. It may be called from any goroutine.
func (d *Dovecot) Deliver(address, folder string, mails ...string) {
	d.t.Helper()
	err := d.with(address, func(c *imapclient.Client) error {
		for _, raw := range mails {
			appending := c.Append(folder, int64(len(raw)), nil)
			_, err := appending.Write([]byte(raw))
			if err := errors.Join(err, appending.Close()); err != nil {
				return err
			}
			if _, err := appending.Wait(); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		d.t.Errorf("delivering to %s: %v", address, err)
	}
}

// Backlog puts that many mails in an inbox, much faster than Deliver.
func (d *Dovecot) Backlog(address string, count int, mail func(i int) string) {
	d.t.Helper()
	d.Folder(address, "INBOX") // makes the folder
	for i := range count {
		name := filepath.Join(d.dir, "mail", address, "new", fmt.Sprintf("1000000000.M%06d.backlog", i))
		must(d.t, os.WriteFile(name, []byte(mail(i)), 0o644))
	}
}

// StoredMail is one mail in a folder.
type StoredMail struct {
	Raw   string
	Flags []imap.Flag
}

// Folder returns a folder's mails, or none if there is no such folder.
func (d *Dovecot) Folder(address, folder string) (mails []StoredMail) {
	d.t.Helper()
	must(d.t, d.with(address, func(c *imapclient.Client) error {
		if state, _ := c.Select(folder, &imap.SelectOptions{ReadOnly: true}).Wait(); state == nil || state.NumMessages == 0 {
			return nil
		}
		found, err := c.Fetch(imap.SeqSet{{Start: 1}}, &imap.FetchOptions{Flags: true, BodySection: []*imap.FetchItemBodySection{{Peek: true}}}).Collect()
		for _, m := range found {
			mails = append(mails, StoredMail{string(m.BodySection[0].Bytes), m.Flags})
		}
		return err
	}))
	return mails
}

// Migrate does to an inbox what a careless move to another server does: the
// mails get a new UIDVALIDITY, UIDs in the opposite order, today's date and
// one more header.
func (d *Dovecot) Migrate(address string) {
	d.t.Helper()
	validity := func() (v uint32) {
		must(d.t, d.with(address, func(c *imapclient.Client) error {
			status, err := c.Status("INBOX", &imap.StatusOptions{UIDValidity: true}).Wait()
			if err == nil {
				v = status.UIDValidity
			}
			return err
		}))
		return v
	}
	before, mails := validity(), d.Folder(address, "INBOX")
	Eventually(d.t, "a new UIDVALIDITY", func() bool { // it is the time in seconds
		return os.RemoveAll(filepath.Join(d.dir, "mail", address)) == nil && validity() != before
	})
	d.Backlog(address, len(mails), func(i int) string { return "X-Migrated: yes\r\n" + mails[len(mails)-1-i].Raw })
}

func loopback(port int) string { return fmt.Sprintf("127.0.0.1:%d", port) }

func freePort(t testing.TB) int {
	t.Helper()
	address, err := net.ResolveTCPAddr("tcp", FreeAddress(t))
	must(t, err)
	return address.Port
}

func listening(port int) bool {
	conn, err := net.Dial("tcp", loopback(port))
	return err == nil && conn.Close() == nil
}
