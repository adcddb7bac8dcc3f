package testbed

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
)

// Snapshot copies an account's files, and returns what puts them back: the
// UIDVALIDITY stays, and later UIDs are given out again.
func (d *Dovecot) Snapshot(address string) (restore func()) {
	d.t.Helper()
	d.Folder(address, "INBOX") // numbers the mail
	live, kept := filepath.Join(d.dir, "mail", address), filepath.Join(d.t.TempDir(), "snapshot")
	must(d.t, exec.Command("cp", "-pR", live, kept).Run())
	return func() {
		d.t.Helper()
		Eventually(d.t, "the account's files to go", func() bool { return os.RemoveAll(live) == nil })
		must(d.t, exec.Command("cp", "-pR", kept, live).Run())
	}
}

// Empty deletes all the mail in an inbox, as colleagues do who file what is answered.
func (d *Dovecot) Empty(address string) {
	d.t.Helper()
	must(d.t, d.with(address, func(c *imapclient.Client) error {
		if _, err := c.Select("INBOX", nil).Wait(); err != nil {
			return err
		}
		deleted := &imap.StoreFlags{Op: imap.StoreFlagsAdd, Silent: true, Flags: []imap.Flag{imap.FlagDeleted}}
		return errors.Join(c.Store(imap.UIDSet{{Start: 1}}, deleted, nil).Close(), c.Expunge().Close())
	}))
}

// Damage keeps the server from opening the mail of an inbox that holds a text, until it is mended.
func (d *Dovecot) Damage(address, text string) (mend func()) {
	d.t.Helper()
	find := func(match func(file string) bool) string {
		files, _ := filepath.Glob(filepath.Join(d.dir, "mail", address, "[cn][ue][rw]", "*"))
		for _, file := range files {
			if match(file) {
				return file
			}
		}
		d.t.Fatalf("no mail holds %q", text)
		return ""
	}
	file, err := os.Open(find(func(file string) bool {
		raw, _ := os.ReadFile(file)
		return bytes.Contains(raw, []byte(text))
	}))
	must(d.t, err)
	d.t.Cleanup(func() { file.Close() })
	must(d.t, file.Chmod(0))
	return func() { must(d.t, file.Chmod(0o644)) } // the server may have renamed it
}

// Alias makes another username open the same mailbox.
func (d *Dovecot) Alias(address, other string) {
	d.t.Helper()
	must(d.t, os.Symlink(address, filepath.Join(d.dir, "mail", other)))
}

// Age makes a Backlog that the server has not yet seen look that old.
func (d *Dovecot) Age(address string, age time.Duration) {
	d.t.Helper()
	files, _ := filepath.Glob(filepath.Join(d.dir, "mail", address, "new", "*"))
	for _, file := range files {
		must(d.t, os.Chtimes(file, time.Time{}, time.Now().Add(-age)))
	}
}
