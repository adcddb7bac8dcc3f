package mailbox

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/testbed"
)

func as(d *testbed.Dovecot, username, inbox string) *Account {
	s := server(d.TLSPort, "tls", d.CAFile)
	s.Username = username
	return NewAccount(desk, IMAP{Server: s, Inbox: inbox}, SMTP{}, nil)
}

func catchUp(t *testing.T, box Mailbox, k Keeper) {
	t.Helper()
	stop, _ := read(t, box, k)
	stop()
}

func (m *memory) doubted(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	for i, subject := range m.subjects() {
		if m.kept[i].Doubt != "" {
			got = append(got, subject)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("in doubt: %q, want %q", got, want)
	}
}

func TestThePlaceSurvivesAnyRespelling(t *testing.T) {
	t.Parallel()
	d := testbed.StartDovecot(t)
	for i, history := range []string{"kept", "emptied", "never had mail", "of the release"} {
		user, k := fmt.Sprint("user", i), &memory{desk: "sales"}
		want := []string{"a", "b"}
		if history == "never had mail" {
			want = want[1:]
		} else {
			d.Deliver(user, "INBOX", letter("old"))
			catchUp(t, as(d, user, ""), k)
			d.Deliver(user, "INBOX", letter("a"))
		}
		catchUp(t, as(d, user, ""), k)
		switch history {
		case "emptied":
			d.Empty(user)
		case "of the release":
			k.asReleased(t)
		}
		d.Deliver(user, "INBOX", letter("b"))
		d.Alias(user, user+"@export.example")
		k.desk = "export"
		catchUp(t, as(d, user+"@export.example", "inbox"), k)
		t.Log(history)
		k.expect(t, want...)
		if k.doubted(t); len(k.cursors) != 4 {
			t.Errorf("%d cursors are stored", len(k.cursors))
		}
	}
}

func TestAMigrationUnderNewNamesLosesNothing(t *testing.T) {
	t.Parallel()
	d, k := testbed.StartDovecot(t), &memory{desk: "sales"}
	d.Deliver(desk, "INBOX", letter("old1"), letter("old2"))
	catchUp(t, as(d, desk, ""), k)
	d.Deliver(desk, "INBOX", letter("a"))
	d.Migrate(desk)
	d.Alias(desk, "moved")
	k.desk = "export"
	catchUp(t, as(d, "moved", ""), k)
	k.expect(t, "a")
	k.doubted(t)
}

func TestAnotherMailboxKeepsItsBacklog(t *testing.T) {
	t.Parallel()
	d, k := testbed.StartDovecot(t), &memory{desk: "sales"}
	d.Deliver("trial", "INBOX", letter("to-all"), letter("x"), letter("y"))
	catchUp(t, as(d, "trial", ""), k)
	for _, user := range []string{"second", "real"} {
		d.Backlog(user, 30, func(i int) string { return letter(fmt.Sprint(user, i)) })
		d.Age(user, 48*time.Hour)
		d.Migrate("trial") // no UIDVALIDITY from here on is the stored one
	}
	d.Deliver("second", "INBOX", letter("to-all"), letter("recent"))
	k.desk, k.others = "support", []string{"sales"}
	catchUp(t, as(d, "second", ""), k)
	k.expect(t)

	// The same desk on another mailbox: what came in the gap may be its own.
	d.Deliver("real", "INBOX", letter("in-the-gap"))
	k.desk, k.others = "sales", []string{"support"}
	catchUp(t, as(d, "real", ""), k)
	d.Deliver("real", "INBOX", letter("new"))
	catchUp(t, as(d, "real", ""), k)
	k.expect(t, "in-the-gap", "new")
	k.doubted(t, "in-the-gap")
}

func TestAServerRestoredFromASnapshotLosesNothing(t *testing.T) {
	t.Parallel()
	d := testbed.StartDovecot(t)
	for _, released := range []bool{false, true} {
		for fresh := 1; fresh <= 5; fresh++ { // UIDNEXT ends below, at and above the place
			user, k := fmt.Sprintf("user%d%t", fresh, released), &memory{}
			d.Deliver(user, "INBOX", letter("old"))
			catchUp(t, as(d, user, ""), k)
			d.Deliver(user, "INBOX", letter("a"))
			restore := d.Snapshot(user)
			d.Deliver(user, "INBOX", letter("b"), letter("c"), letter("d"))
			catchUp(t, as(d, user, ""), k)
			if restore(); released {
				k.asReleased(t)
			}
			want := []string{"a", "b", "c", "d"}
			for i := range fresh {
				want = append(want, fmt.Sprint("new", i))
				d.Deliver(user, "INBOX", letter(want[len(want)-1]))
			}
			catchUp(t, as(d, user, ""), k)
			if k.expect(t, want...); !released && k.offers != len(want) {
				t.Errorf("%d offers of %d mails", k.offers, len(want))
			} else if !released {
				k.doubted(t)
			}
		}
	}
}

func TestAMailThatCannotBeFetchedIsRetriedAndReportedAndHoldsUpNothing(t *testing.T) {
	t.Parallel()
	for _, failure := range []string{"disconnect-immediately", "no-after"} {
		t.Run(failure, func(t *testing.T) {
			t.Parallel()
			d, k := testbed.StartDovecot(t, "imap_fetch_failure = "+failure), &memory{}
			catchUp(t, as(d, desk, ""), k)
			d.Deliver(desk, "INBOX", letter("a"), letter("brief"), letter("lasting"), letter("b"))
			mendBrief, mendLasting := d.Damage(desk, "brief"), d.Damage(desk, "lasting")
			catchUp(t, as(d, desk, ""), k)
			k.expect(t, "a", "b")
			mendBrief()
			stop, _ := read(t, as(d, desk, ""), k)
			testbed.Eventually(t, "the report", func() bool { return len(k.subjects()) == 4 })
			stop()
			if report := k.kept[3]; k.subjects()[2] != "brief" || !strings.Contains(report.Problem, "will not hand over mail 3 of INBOX") {
				t.Fatalf("kept %q, the last with %q", k.subjects(), report.Problem)
			}
			mendLasting()
			catchUp(t, as(d, desk, ""), k)
			if k.doubted(t, "lasting"); len(k.kept) != 5 || string(k.kept[4].Raw) != letter("lasting") {
				t.Errorf("kept %q", k.subjects())
			}
		})
	}
}

func TestAFetchAnsweredWithNoBodyIsTriedAgain(t *testing.T) {
	t.Parallel()
	d, k := testbed.StartDovecot(t), &memory{}
	catchUp(t, as(d, desk, ""), k)
	d.Deliver(desk, "INBOX", letter("a"), letter("b"))
	// Dovecot always sends a body, so a stand-in asks it for the flags in its place.
	wire := testbed.StartRewritingWire(t, d.Port, "BODY.PEEK[]<0.26214401>", "FLAGS")
	read(t, NewAccount(desk, IMAP{Server: server(wire.Port, "none", "")}, SMTP{}, nil), k)
	k.expect(t, "b", "a")
}
