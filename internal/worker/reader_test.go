package worker

import (
	"database/sql"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/testbed"
)

// connections counts the times that a reader has caught up on a new connection.
type connections struct{ atomic.Int32 }

func (c *connections) Write(line []byte) (int, error) {
	if strings.Contains(string(line), "reading the mailbox") {
		c.Add(1)
	}
	return len(line), nil
}

func TestOneNodeReadsAMailboxAndAnotherTakesOver(t *testing.T) {
	t.Parallel()
	const address = "sales@export.example"
	dovecot, url := testbed.StartDovecot(t), testbed.Postgres(t)
	server := mailbox.Server{Host: "127.0.0.1", Port: dovecot.Port, Security: "none", Password: testbed.MailPassword}
	node := func() (*connections, func()) {
		rig := gatetest.New(t, map[string]string{"policy.yaml": shop}, func(o *gate.Options) { o.Database = url })
		c := &connections{}
		reader := &Reader{
			Gate: rig.Gate, Desk: "sales", Log: slog.New(slog.NewTextHandler(c, nil)),
			Mailbox: mailbox.NewAccount(address, mailbox.IMAP{Server: server}, mailbox.SMTP{}, nil),
		}
		return c, background(t, reader.Run)
	}
	first, stopFirst := node()
	testbed.Eventually(t, "the first node to read", func() bool { return first.Load() == 1 })
	second, _ := node()
	// The second node waits inside PostgreSQL, which says so.
	db, err := sql.Open("pgx", url)
	must(t, err)
	defer db.Close()
	testbed.Eventually(t, "the second node to wait or read", func() (waits bool) {
		must(t, db.QueryRow(`SELECT count(*) > 0 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`).Scan(&waits))
		return waits || second.Load() != 0
	})
	if second.Load() != 0 {
		t.Fatal("two nodes read one mailbox")
	}
	stopFirst()
	testbed.Eventually(t, "the second node to read", func() bool { return second.Load() == 1 })
}

func TestAMailboxThatCannotBeReadIsAProblemUntilItCan(t *testing.T) {
	t.Parallel()
	rig := gatetest.New(t, map[string]string{"policy.yaml": shop, "inbox": "a file where the folder should be"})
	inbox := filepath.Join(rig.Dir, "inbox")
	reader := &Reader{Gate: rig.Gate, Desk: "sales", Mailbox: mailbox.Folder{Inbox: inbox}}
	background(t, reader.Run)
	testbed.Eventually(t, "the problem", func() bool { return strings.Contains(strings.Join(reader.Problems(), ""), "desk sales cannot be read") })
	must(t, os.Remove(inbox))
	testbed.Eventually(t, "the problem to go", func() bool { return reader.Problems() == nil })
}
