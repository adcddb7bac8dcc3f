package ledger_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/testbed"
)

func seal(t *testing.T, r *gatetest.Rig) {
	t.Helper()
	if err := r.Seal(t.Context()); err != nil {
		t.Fatal(err)
	}
}

func verify(t *testing.T, r *gatetest.Rig, trust ledger.Trust) ledger.Verification {
	t.Helper()
	v, err := r.Verify(t.Context(), identity.Operator, trust, nil)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// whole fails unless every event is sealed, witnessed and sound.
func whole(t *testing.T, r *gatetest.Rig) ledger.Verification {
	t.Helper()
	v := verify(t, r, ledger.Trust{})
	if v.Err() != nil || v.Events == 0 || v.Sealed != v.Events || v.Witnessed != v.Events {
		t.Fatalf("%+v", v)
	}
	return v
}

func TestClosingSealsWhatWasWrittenAndReadingSignsNothing(t *testing.T) {
	inShop(t, func(s shop) {
		s.ask(refund("ch_7", 100))
		elsewhere := s.Options
		elsewhere.State, elsewhere.Project = filepath.Join(s.t.TempDir(), "state"), nil
		reader, err := gate.Open(s.t.Context(), elsewhere)
		refused(s.t, "")(nil, err)
		v, err := ledger.Of(reader).Verify(s.t.Context(), identity.Operator, ledger.Trust{}, nil)
		if err != nil || reader.Close() != nil || v.Err() != nil || v.Events != 3 {
			s.t.Fatalf("%+v: %v", v, err)
		}
		if _, err := os.Stat(elsewhere.State); err == nil || verify(s.t, s.Rig, ledger.Trust{}).Sealed != 0 {
			s.t.Fatal("a reader has sealed the log")
		}
		s.Restart()
		whole(s.t, s.Rig)
	})
}

func TestSeveralNodesSealOneLogUnderLoad(t *testing.T) {
	t.Parallel()
	url := testbed.Postgres(t)
	var nodes []*gatetest.Rig
	for range 3 {
		nodes = append(nodes, gatetest.New(t, gatetest.HistoryFiles(), func(o *gate.Options) { o.Database = url }))
	}
	var sealers sync.WaitGroup
	done := make(chan struct{})
	for _, node := range nodes {
		sealers.Go(func() {
			for {
				if err := node.Seal(t.Context()); err != nil {
					t.Error(err)
				}
				select {
				case <-done:
					return
				case <-time.After(10 * time.Millisecond):
				}
			}
		})
	}
	nodes[0].Fill(120)
	close(done)
	sealers.Wait()
	for _, node := range nodes {
		seal(t, node)
		if v := whole(t, node); v.Events < 2*audit.SealSize {
			t.Fatalf("only %d events", v.Events)
		}
	}
}

func TestAnEventThatCommitsLateIsSealedInItsPlace(t *testing.T) {
	t.Parallel()
	url := testbed.Postgres(t)
	s := openShop(t, func(o *gate.Options) { o.Database = url })
	db, err := sql.Open("pgx", url)
	refused(t, "")(nil, err)
	defer db.Close()
	begin := func() *sql.Tx {
		tx, err := db.BeginTx(t.Context(), nil)
		refused(t, "")(nil, err)
		refused(t, "")(tx.ExecContext(t.Context(), `INSERT INTO events (at, kind, proposal, actor, status, digest, data, content_digest, salt, payload, content)
			VALUES (1, 'resumed', '', 'operator', '', '', '{}', '', '', '', '')`))
		return tx
	}
	lost, late := begin(), begin()
	s.ask(refund("ch_7", 100))
	refused(t, "")(nil, lost.Rollback())
	sealed := make(chan error)
	go func() { sealed <- s.Seal(t.Context()) }()
	s.ask(refund("ch_8", 100)) // a waiting sealer holds up no writer
	select {
	case err := <-sealed:
		t.Fatalf("it sealed past an open transaction: %v", err)
	case <-time.After(200 * time.Millisecond):
	}
	refused(t, "")(nil, late.Commit())
	refused(t, "")(nil, <-sealed)
	seal(t, s.Rig)
	if v := whole(t, s.Rig); v.Events != 5 {
		t.Fatalf("%d events", v.Events)
	}
}

func TestALogThatIsCutOrSealedAfreshIsCaughtByTheKeptCheckpoint(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.ask(refund("ch_7", 100))
		seal(s.t, s.Rig)
		file := ledger.CheckpointFile(s.Options.State, s.Options.Database)
		kept, err := ledger.ReadKept(file)
		refused(s.t, "")(nil, err)
		for _, table := range []string{"seals", "proposals", "guards", "events WHERE proposal = '" + p.ID + "'"} {
			s.Tamper(`DELETE FROM ` + table)
		}
		finds(s.t, verify(s.t, s.Rig, ledger.Trust{}), audit.Truncated, file)

		s.ask(refund("ch_8", 100))
		if err := s.Seal(s.t.Context()); err == nil || !strings.Contains(err.Error(), file) {
			s.t.Fatalf("sealing on: %v", err)
		}
		finds(s.t, verify(s.t, s.Rig, ledger.Trust{}), audit.Rewritten, file)

		refused(s.t, "")(nil, os.Remove(file))
		seal(s.t, s.Rig)
		whole(s.t, s.Rig)
		finds(s.t, verify(s.t, s.Rig, ledger.Trust{Kept: []ledger.Kept{kept}}), audit.Rewritten, file)
	})
}

func TestNothingIsSignedOnTopOfAForgedSeal(t *testing.T) {
	inShop(t, func(s shop) {
		seal(s.t, s.Rig)
		s.Tamper(`UPDATE seals SET leaves = $1`, []byte("\x00\x00\x00\x00\x00\x00\x00\x01"+strings.Repeat("x", 32)))
		s.ask(refund("ch_7", 100))
		if err := s.Seal(s.t.Context()); err == nil {
			s.t.Fatal("it sealed")
		}
		finds(s.t, verify(s.t, s.Rig, ledger.Trust{}), audit.SealBroken, "event 1")
	})
}

func TestOnlyTheGivenKeysMayHaveSigned(t *testing.T) {
	t.Parallel()
	s, other := openShop(t), openShop(t)
	seal(t, s.Rig)
	seal(t, other.Rig)
	ours, theirs := whole(t, s.Rig).Signers, whole(t, other.Rig).Signers
	refused(t, "")(nil, verify(t, s.Rig, ledger.Trust{Keys: append(theirs, ours...)}).Err())
	finds(t, verify(t, s.Rig, ledger.Trust{Keys: theirs}), audit.UnknownSigner, ours[0])
}

// finds fails unless a finding has that code, and its text holds place.
func finds(t *testing.T, v ledger.Verification, code, place string) {
	t.Helper()
	for _, f := range v.Findings {
		if f.Code == code && strings.Contains(f.String(), place) {
			return
		}
	}
	t.Errorf("want %s at %q, found: %+v", code, place, v.Findings)
}
