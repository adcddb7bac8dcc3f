package e2e

import (
	"database/sql"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/ncruces/go-sqlite3"

	"github.com/countersign-project/countersign/internal/testbed"
)

// A trigger keeps the program busy at the end of one migration after another,
// with the work done and not committed. It is killed there.
func TestAKillDuringEachMigrationLosesNothing(t *testing.T) {
	dir := unpack(t, "testdata/release-1")
	db, err := sql.Open("sqlite3", "file:"+filepath.Join(dir, ".countersign", "countersign.db")+"?_txlock=immediate&_pragma=busy_timeout(200)")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	number := func(query string) (n int) {
		t.Helper()
		if err := db.QueryRow(query).Scan(&n); err != nil {
			t.Fatal(err)
		}
		return n
	}
	rows := func() (counts []int) {
		for _, table := range []string{"events", "proposals", "guards", "tallies", "aliases", "mails", "seals"} {
			counts = append(counts, number(`SELECT count(*) FROM `+table))
		}
		return counts
	}
	const version = `SELECT max(version_id) FROM goose_db_version`
	released, before, kills := number(version), rows(), 0
	files, _ := filepath.Glob("../store/migrations/*.sql")
	previous := released
	for _, file := range files {
		next, _ := strconv.Atoi(filepath.Base(file)[:5])
		if next <= released {
			continue
		}
		_, err := db.Exec(fmt.Sprintf(`DROP TRIGGER IF EXISTS busy; CREATE TRIGGER busy AFTER INSERT ON goose_db_version WHEN new.version_id = %d
			BEGIN SELECT count(*) FROM (WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n); END`, next))
		server := exec.Command(testbed.Binary(t), "serve", "--dir", dir, "--listen", testbed.FreeAddress(t))
		if err != nil {
			t.Fatal(err)
		} else if err := server.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = server.Process.Kill() })
		testbed.Eventually(t, "the program to be in "+file, func() bool {
			if db.QueryRow(version+` HAVING max(version_id) = ?`, previous).Scan(new(int)) != nil {
				return false
			}
			_, err := db.Exec(`BEGIN IMMEDIATE; ROLLBACK`)
			return errors.Is(err, sqlite3.BUSY)
		})
		_, _ = server.Process.Kill(), server.Wait()
		if now := number(version); now != previous || !slices.Equal(rows(), before) {
			t.Fatalf("after a kill in %s the version is %d, and %v rows have become %v", file, now, before, rows())
		}
		previous, kills = next, kills+1
	}
	if _, err := db.Exec(`DROP TRIGGER busy`); err != nil || kills == 0 {
		t.Fatalf("%d kills: %v", kills, err)
	}
	if stdout, stderr, code := testbed.Run(t, dir, "audit", "verify"); code != 0 {
		t.Fatalf("the log does not verify: %s%s", stdout, stderr)
	}
	if now := number(version); now != previous || !slices.Equal(rows(), before) {
		t.Errorf("at the end the version is %d, and %v rows have become %v", now, before, rows())
	}
}
