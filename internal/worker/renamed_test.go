package worker

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"testing"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/testbed"
)

func mailAbout(id, headers string) string {
	return fmt.Sprintf("From: kim@buyer.example\r\nMessage-ID: <%s@x>\r\nDate: Mon, 02 Nov 2026 10:00:00 +0000\r\n%s\r\nHello.\r\n", id, headers)
}

// stored returns the mails in the order of their arrival.
func stored(t *testing.T, rig *gatetest.Rig) (mails []mailroom.Mail) {
	t.Helper()
	var ids []string
	must(t, rig.ReadLog(t.Context(), identity.Operator, ledger.Reading{}, func(e audit.Event) error {
		d, err := e.Details()
		if e.Kind == audit.MailReceived {
			ids = append(ids, d.Mail)
		}
		return err
	}))
	for _, id := range ids {
		mail, _, err := mailroom.Unanswered(t.Context(), rig.Gate, id)
		must(t, err)
		mails = append(mails, *mail)
	}
	return mails
}

func TestARenamedDeskMissesNoMailAndTakesNoneTwice(t *testing.T) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		const address = "sales@export.example"
		dovecot, rig := testbed.StartDovecot(t), gatetest.New(t, map[string]string{"policy.yaml": shop}, database)
		server := mailbox.Server{Host: "127.0.0.1", Port: dovecot.Port, Security: "none", Password: testbed.MailPassword}
		readAs := func(desk string) {
			c := &connections{}
			defer background(t, (&Reader{
				Gate: rig.Gate, Desk: desk, Desks: []string{desk}, Log: slog.New(slog.NewTextHandler(c, nil)),
				Mailbox: mailbox.NewAccount(address, mailbox.IMAP{Server: server}, mailbox.SMTP{}, nil),
			}).Run)()
			testbed.Eventually(t, "the reader", func() bool { return c.Load() == 1 })
		}
		dovecot.Deliver(address, "INBOX", mailAbout("old", ""))
		readAs("sales")
		dovecot.Deliver(address, "INBOX", mailAbout("a", ""))
		readAs("sales")
		dovecot.Deliver(address, "INBOX", mailAbout("b", "In-Reply-To: <a@x>\r\n"))
		dovecot.Migrate(address) // so that the first is offered again
		readAs("export")
		if mails := stored(t, rig); len(mails) != 2 || mails[1].Desk != "export" || mails[1].Thread != mails[0].Thread {
			t.Fatalf("%+v", mails)
		}
	})
}

func TestARenamedDeskTakesNoFileTwiceButAnotherDeskTakesItsOwnCopy(t *testing.T) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		rig := gatetest.New(t, map[string]string{"policy.yaml": shop, "inbox/0.eml": mailAbout("0", "")}, database)
		readUpTo := func(file int, desks ...string) {
			rig.Write(fmt.Sprintf("inbox/%d.eml", file), mailAbout(fmt.Sprint(file), ""))
			defer background(t, (&Reader{Gate: rig.Gate, Desk: desks[0], Desks: desks, Local: true, Mailbox: mailbox.Folder{Inbox: filepath.Join(rig.Dir, "inbox")}}).Run)()
			testbed.Eventually(t, "the newest file", func() bool {
				mails := stored(t, rig)
				return len(mails) > 0 && string(mails[len(mails)-1].Raw) == mailAbout(fmt.Sprint(file), "")
			})
		}
		readUpTo(1, "sales")
		if readUpTo(2, "export"); len(stored(t, rig)) != 3 {
			t.Fatalf("%d mails of 3 files", len(stored(t, rig)))
		}
		if readUpTo(3, "support", "export", "sales"); len(stored(t, rig)) != 3+4 {
			t.Fatalf("%d mails", len(stored(t, rig)))
		}
	})
}
