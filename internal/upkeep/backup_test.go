package upkeep_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
	"github.com/countersign-project/countersign/internal/testbed"
	"github.com/countersign-project/countersign/internal/upkeep"
)

// restoreInto backs r up, lets later happen, and opens the backup in a new database of the same kind.
func restoreInto(t *testing.T, r *gatetest.Rig, later func()) *gatetest.Rig {
	file, database := filepath.Join(t.TempDir(), "backup.db"), filepath.Join(t.TempDir(), "restored.db")
	if store.IsPostgres(r.Options.Database) {
		database = testbed.Postgres(t)
	}
	refused(t, "")(nil, r.Backup(t.Context(), identity.Operator, file, nil))
	if r.Backup(t.Context(), identity.Operator, file, nil) == nil {
		t.Fatal("a backup replaced another")
	}
	later()
	if err := upkeep.Restore(t.Context(), file, r.Options.Database, nil); !errors.Is(err, upkeep.ErrNotEmpty) {
		t.Fatalf("restoring over a database in use: %v", err)
	}
	refused(t, "")(nil, upkeep.Restore(t.Context(), file, database, nil))
	restored := gatetest.In(t, r.Dir, func(o *gate.Options) { *o = r.Options; o.Database = database })
	refused(t, "")(restored.Recover(t.Context()))
	return restored
}

func TestARestoreComesUpPausedAndResendsNothing(t *testing.T) {
	inShop(t, func(s shop) {
		approved, waiting := s.Yes(s.ask(email("pat@buyer.example", "2027-01-05T09:00:00Z")), sam), s.ask(refund("ch_7", 100))
		s.No(s.ask(refund("ch_8", 100)), sam, "no")
		s.Rig = restoreInto(s.t, s.Rig, func() { s.Must(s.Claim(s.t.Context(), identity.System, approved.ID)) })

		waiting = s.Latest(waiting)
		refused(s.t, "paused")(s.redeem(s.Yes(waiting, sam)))
		refused(s.t, "")(nil, s.Resume(s.t.Context(), identity.Operator))
		refused(s.t, "")(s.Recover(s.t.Context()))
		refused(s.t, "unknown")(s.Claim(s.t.Context(), identity.System, approved.ID))
		s.reads(approved, "The log cannot tell whether it ran")
		s.is(s.run(waiting, ""), approval.Executed)
		s.is(s.ask(credit("ch_8", 1)), approval.Blocked)
	}, gatetest.Executing("send_email"))
}

func TestMailFromBeforeARestoreIsNotAnsweredByItself(t *testing.T) {
	atDesk(t, func(d desk) {
		d.Handle(gatetest.Letter{From: "first@buyer.example", ID: "z", Category: "enquiry"})
		restored := restoreInto(d.t, d.Rig, func() {})
		d.Advance(2 * time.Hour) // the two share a clock
		d.Rig = restored
		for date, want := range map[time.Time]approval.Status{gatetest.Start.Add(-time.Hour): approval.Pending, gatetest.Start.Add(time.Hour): approval.Approved} {
			l := gatetest.Letter{From: string(want) + "@buyer.example", ID: string(want), Category: "enquiry"}
			id := d.Receive(mailroom.Inbound{Raw: append([]byte("Date: "+date.Format(time.RFC1123Z)+"\r\n"), l.Raw()...)})
			is(d.t, d.Must(mailroom.Reply(d.t.Context(), d.Gate, l.Draft(id))), want)
		}
	})
}

func TestOnlyABackupIsRestored(t *testing.T) {
	s := openShop(t)
	text := filepath.Join(t.TempDir(), "notes.txt")
	refused(t, "")(nil, os.WriteFile(text, []byte(strings.Repeat("no database\n", 100)), 0o600))
	for _, file := range []string{s.Options.Database, text, text + ".missing"} {
		if upkeep.Restore(t.Context(), file, filepath.Join(t.TempDir(), "new.db"), nil) == nil {
			t.Errorf("%s was restored", file)
		}
	}
}

func TestAMoveTakesEverythingAndNothingRunsFromTheOldDatabase(t *testing.T) {
	url := testbed.Postgres(t)
	old := openShop(t, gatetest.Queueing(func(e audit.Event, _ *approval.Proposal) []gate.Job {
		return map[audit.Kind][]gate.Job{audit.Declined: {{Queue: "tell", ID: e.Proposal}}}[e.Kind]
	}))
	approved, declined := old.Yes(old.ask(refund("ch_7", 100)), sam), old.No(old.ask(refund("ch_8", 100)), sam, "no")
	old.ask(credit("ch_9", 3000))
	refused(t, "")(nil, old.Seal(t.Context()))
	refused(t, "")(nil, old.Move(t.Context(), identity.Operator, url, nil))

	if _, err := old.redeem(approved); err == nil || !strings.Contains(err.Error(), "moved to PostgreSQL") {
		t.Fatalf("redeeming from the old database: %v", err)
	}
	if _, err := old.Recover(t.Context()); err == nil {
		t.Fatal("the old database can still be served")
	}
	if err := old.Move(t.Context(), identity.Operator, url, nil); !errors.Is(err, upkeep.ErrNotEmpty) {
		t.Fatalf("a second move: %v", err)
	}
	if err := old.Backup(t.Context(), identity.Operator, filepath.Join(t.TempDir(), "backup.db"), nil); !errors.Is(err, store.ErrRetired) {
		t.Fatalf("a backup of the old database: %v", err)
	}
	s := shop{gatetest.In(t, old.Dir, func(o *gate.Options) { o.Database = url }), t, old.bot}
	if !old.Moved(t.Context()) || s.Moved(t.Context()) {
		t.Fatal("the old database, and only that, must say that it was moved")
	}
	s.is(s.run(approved, ""), approval.Executed)
	s.is(s.ask(credit("ch_8", 1)), approval.Blocked)
	s.is(s.ask(credit("ch_9", 1)), approval.Pending, "finance")
	if job := firstJob(t, s.Gate, "tell"); job.ID != declined.ID {
		t.Fatalf("job: %+v", job)
	}
}

func TestADatabaseFromANewerReleaseIsRefused(t *testing.T) {
	inShop(t, func(s shop) {
		s.Tamper(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (99999, true)`)
		if _, err := gate.Open(s.t.Context(), s.Options); err == nil || !strings.Contains(err.Error(), "newer Countersign") {
			s.t.Fatalf("opening it: %v", err)
		}
	})
}
