package ledger_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/testbed"
)

const (
	aRefund   = `(SELECT min(id) FROM proposals WHERE status = 'executed' AND mail = '')`
	aDeclined = `(SELECT min(id) FROM proposals WHERE status = 'declined')`
	emptied   = `UPDATE events SET salt = '', payload = '', content = '' WHERE `
	copied    = `INSERT INTO events SELECT %d, at, kind, proposal, actor, status, digest, data, content_digest, salt, payload, content FROM events WHERE seq = 1`
)

// Each is done to a sealed log of 15 proposals.
var tamperings = []struct{ name, sql, code, place string }{
	{"an actor", `UPDATE events SET actor = 'raj@shop.example' WHERE seq = 30`, audit.EventChanged, "event 30"},
	{"a time", `UPDATE events SET at = at + 1 WHERE seq = 31`, audit.EventChanged, "event 31"},
	{"details", `UPDATE events SET data = replace(data, '"policy_version":1', '"policy_version":2') WHERE seq = 32`, audit.EventChanged, "event 32"},
	{"a removed row", `DELETE FROM events WHERE seq = 33`, audit.EventMissing, "event 33"},
	{"two rows swapped", `UPDATE events SET seq = -seq WHERE seq IN (20, 21); UPDATE events SET seq = 41 + seq WHERE seq < 0`, audit.EventChanged, "event 20"},
	{"a row put in front", fmt.Sprintf(copied, -4), audit.EventInserted, "event -4"},
	{"the end cut off", `DELETE FROM events WHERE seq > 60`, audit.EventMissing, "event 61"},
	{"the end and its seal cut off", `DELETE FROM events WHERE seq > 60; DELETE FROM seals`, audit.Truncated, "checkpoint"},
	{"a checkpoint", `UPDATE seals SET checkpoint = replace(checkpoint, 'log-1', 'log-2')`, audit.SealBroken, "event"},
	{"a payload", `UPDATE events SET payload = replace(payload, '2007', '9007')`, audit.PayloadChanged, "proposal p_"},
	{"an earlier revision", `UPDATE events SET payload = replace(payload, 'USD 4.20', 'USD 4.21') WHERE kind = 'proposed' AND proposal IN (SELECT proposal FROM events WHERE kind = 'edited')`, audit.PayloadChanged, "proposal p_"},
	{"a payload where none belongs", `UPDATE events SET payload = '{}' WHERE kind = 'declined'`, audit.PayloadChanged, "proposal p_"},
	{"a rationale", `UPDATE events SET content = replace(content, 'photograph', 'sketch')`, audit.ContentChanged, "proposal p_"},
	{"a reason added to a yes", `UPDATE events SET content = '{}' WHERE kind = 'approved'`, audit.ContentChanged, "proposal p_"},
	{"the search text", `UPDATE proposals SET search = replace(search, '2001', '9001')`, audit.ProposalChanged, "search"},
	{"a status", `UPDATE proposals SET status = 'approved' WHERE id = ` + aDeclined, audit.ProposalChanged, "proposal p_"},
	{"a state", `UPDATE proposals SET state = replace(state, 'ana@', 'raj@') WHERE id = ` + aRefund, audit.ProposalChanged, "proposal p_"},
	{"an agent", `UPDATE proposals SET agent = 'other' WHERE id = ` + aRefund, audit.ProposalChanged, "proposal p_"},
	{"who may see it", `UPDATE proposals SET restricted = ',finance,' WHERE id = ` + aRefund, audit.ProposalChanged, "proposal p_"},
	{"a hidden result", `UPDATE proposals SET outcome = 0 WHERE id = ` + aRefund, audit.ProposalChanged, "proposal p_"},
	{"a removed proposal", `DELETE FROM proposals WHERE id = ` + aRefund, audit.ProposalChanged, "missing"},
	{"a proposal off the record", `UPDATE proposals SET id = 'p_0' WHERE id = ` + aRefund, audit.ProposalChanged, "proposal p_0:"},
	{"a removed stop", `DELETE FROM guards WHERE proposal = ` + aDeclined, audit.StopChanged, "proposal p_"},
	{"a shortened stop", `UPDATE guards SET until = until - 1`, audit.StopChanged, "proposal p_"},
	{"an added stop", `INSERT INTO guards VALUES ('k', 'stopped', 5, ` + aRefund + `)`, audit.StopChanged, "proposal p_"},
	{"a mail", `UPDATE mails SET raw = 'From: x'`, audit.MailChanged, "mail m_"},
	{"a removed mail", `DELETE FROM mails`, audit.MailChanged, "mail m_"},
	{"an added mail", `INSERT INTO mails VALUES ('m_0', 'k', 'desk', 'm_0', '', 'customer', 1, 0, '', '', 's', 'x', 0)`, audit.MailChanged, "no arrival for 1"},
	{"a policy", `UPDATE policies SET text = replace(text, '> 1000', '> 9000')`, audit.PolicyChanged, "version 1"},
	{"a removed policy", `DELETE FROM policies`, audit.PolicyChanged, "version 1"},
	{"a faked erasure", emptied + `proposal = ` + aRefund + `; UPDATE proposals SET search = '' WHERE id = ` + aRefund, audit.FalseErasure, "proposal p_"},
	{"a faked erasure of a reason", emptied + `kind = 'declined'`, audit.FalseErasure, "proposal p_"},
	{"a faked erasure of a mail", `UPDATE mails SET salt = '', raw = '', erased = 1`, audit.FalseErasure, "mail m_"},
}

func TestVerifyNamesThePlaceOfEachChange(t *testing.T) {
	t.Parallel()
	original := gatetest.New(t, gatetest.HistoryFiles())
	original.Fill(15)
	original.Restart()
	whole(t, original)
	for _, c := range tamperings {
		t.Run(c.name, func(t *testing.T) {
			dir := t.TempDir()
			refused(t, "")(nil, os.CopyFS(dir, os.DirFS(original.Dir)))
			r := gatetest.In(t, dir)
			r.Tamper(c.sql)
			finds(t, verify(t, r, ledger.Trust{}), c.code, c.place)
		})
	}
}

func TestVerifyNamesTheSamePlacesOnPostgreSQL(t *testing.T) {
	t.Parallel()
	r := gatetest.New(t, gatetest.HistoryFiles(), onPostgres(t))
	r.Fill(15)
	seal(t, r)
	var restore string
	for _, table := range []string{"events", "seals", "proposals", "guards", "mails", "policies"} {
		r.Tamper(fmt.Sprintf(`CREATE TABLE was_%s AS TABLE %[1]s`, table))
		restore += fmt.Sprintf(`DELETE FROM %s; INSERT INTO %[1]s TABLE was_%[1]s;`, table)
	}
	for _, c := range tamperings {
		t.Run(c.name, func(t *testing.T) {
			r.Tamper(restore)
			whole(t, r)
			r.Tamper(c.sql)
			finds(t, verify(t, r, ledger.Trust{}), c.code, c.place)
		})
	}
}

func TestARowPutInAGapIsFound(t *testing.T) {
	t.Parallel()
	s := openShop(t, onPostgres(t))
	s.Tamper(`SELECT nextval('events_seq_seq')`)
	s.ask(refund("ch_7", 100))
	seal(t, s.Rig)
	whole(t, s.Rig)
	s.Tamper(fmt.Sprintf(copied, 2))
	finds(t, verify(t, s.Rig, ledger.Trust{}), audit.EventInserted, "event 2")
}

func TestARemovedSealIsFound(t *testing.T) {
	t.Parallel()
	r := gatetest.New(t, gatetest.HistoryFiles())
	r.Fill(110)
	seal(t, r)
	r.Tamper(`DELETE FROM events WHERE seq BETWEEN 257 AND 512; DELETE FROM seals WHERE start = 256`)
	finds(t, verify(t, r, ledger.Trust{}), audit.SealBroken, "the one before it")
}

func TestAForgedStatusStillShowsAfterTheGateHasActedOnIt(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.Yes(s.ask(refund("ch_7", 100)), sam)
		s.run(p, `{}`)
		s.Tamper(`UPDATE proposals SET status = 'approved'`)
		s.run(p, `{}`)
		finds(s.t, verify(s.t, s.Rig, ledger.Trust{}), audit.ProposalChanged, "after it had ended")
	})
}

func TestVerifyPassesBesideWritersAndSealers(t *testing.T) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		r := gatetest.New(t, gatetest.HistoryFiles(), database)
		filled := make(chan struct{})
		go func() {
			defer close(filled)
			r.Fill(40)
		}()
		for writing := true; writing; {
			select {
			case <-filled:
				writing = false
			default:
			}
			v, err := r.Verify(t.Context(), identity.Operator, ledger.Trust{}, nil)
			if err = errors.Join(err, v.Err(), r.Seal(t.Context())); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestEachDatabaseHasItsOwnKeptCheckpoint(t *testing.T) {
	names := map[string]bool{}
	for _, database := range []string{"state/countersign.db", "backup/countersign.db", "postgres://db/one", "postgres://db/two", "postgres://kim:pw@db/two?sslmode=require"} {
		names[ledger.CheckpointFile("state", database)] = true
	}
	if len(names) != 4 || !names[filepath.Join("state", "countersign.db.checkpoint")] {
		t.Fatal(names)
	}
}

func onPostgres(t *testing.T) gatetest.Option {
	url := testbed.Postgres(t)
	return func(o *gate.Options) { o.Database = url }
}
