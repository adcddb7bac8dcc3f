package load

import (
	"database/sql"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	_ "github.com/ncruces/go-sqlite3/driver" // registers "sqlite3"

	"github.com/countersign-project/countersign/internal/testbed"
)

// A floor does the least that a durable write can: one row into one table with
// no index, in a synced commit that it shares with every write that is waiting.
type floor chan chan error

func openFloor(b *testing.B) floor {
	db, err := sql.Open("sqlite3", "file:"+filepath.Join(b.TempDir(), "floor.db")+"?_txlock=immediate&_pragma=journal_mode(wal)&_pragma=synchronous(full)")
	if err != nil {
		b.Fatal(err)
	}
	db.SetMaxOpenConns(1)
	if _, err := db.Exec(`CREATE TABLE rows (id INTEGER PRIMARY KEY, body TEXT)`); err != nil {
		b.Fatal(err)
	}
	f := make(floor, clients)
	b.Cleanup(func() { close(f); _ = db.Close() })
	go func() {
		for first := range f {
			group := []chan error{first}
			for len(f) > 0 {
				group = append(group, <-f)
			}
			err := insert(db, len(group))
			for _, done := range group {
				done <- err
			}
		}
	}()
	return f
}

func insert(db *sql.DB, rows int) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	stmt, err := tx.Prepare(`INSERT INTO rows (body) VALUES (?)`)
	for i := 0; i < rows && err == nil; i++ {
		_, err = stmt.Exec(strings.Repeat("x", 500))
	}
	if err != nil {
		return err
	}
	return tx.Commit()
}

func (f floor) write() error {
	done := make(chan error, 1)
	f <- done
	return <-done
}

// langGraphPerSecond returns 0 if LangGraph is not installed.
func langGraphPerSecond(b *testing.B) float64 {
	const folder = "../../../bench/langgraph"
	if _, err := os.Stat(folder + "/node_modules"); err != nil {
		b.Log("LangGraph is left out. To install it, run: npm ci --prefix bench/langgraph")
		return 0
	}
	out, err := exec.Command(testbed.Program(b, "node"), folder+"/cycle.mjs", b.TempDir(), strconv.Itoa(clients), strconv.FormatFloat(runFor.Seconds(), 'f', -1, 64)).CombinedOutput()
	rate, unreadable := strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
	if err != nil || unreadable != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return rate
}
