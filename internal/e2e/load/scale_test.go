package load

import (
	"database/sql"
	"fmt"
	"net/http"
	"path/filepath"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/testbed"
)

// seeds is how many real, finished proposals the stored ones are copies of.
const seeds = 1000

func BenchmarkScale(b *testing.B) {
	for b.Loop() {
		s := openShop(b)
		c, err := dial(s.URL)
		var waiting proposed
		for i := 0; i < seeds && err == nil; i++ {
			err = s.cycle(c)
		}
		for i := 0; i < 100 && err == nil; i++ {
			waiting, err = s.propose(c)
		}
		if err != nil {
			b.Fatal(err)
		}
		link, _, _ := testbed.RunProgram(b, s.Program, s.Dir, "sign-in", "sam@shop.example")
		sam := testbed.NewVisitor(b, s.URL)
		sam.Spend(link)

		var rates, pages [2]float64
		for i, copies := range [][2]int{{1, 100}, {100, 1000}} {
			s.Stop()
			multiply(b, s.Dir, copies[0], copies[1])
			s.Start()
			var times []time.Duration
			for range 100 {
				start := time.Now()
				for _, page := range []string{"/", "/history", "/proposals/" + waiting.ID} {
					if answer := sam.Get(page); answer.Status != http.StatusOK {
						b.Fatalf("%s answers %d", page, answer.Status)
					}
				}
				times = append(times, time.Since(start))
			}
			rates[i], pages[i] = s.cyclesPerSecond(b), medianMS(times)
			b.ReportMetric(rates[i], fmt.Sprint("cycles/s@", copies[1]*seeds))
			b.ReportMetric(pages[i], fmt.Sprint("three-pages-ms@", copies[1]*seeds))
		}
		b.ReportMetric(rates[0]/rates[1], "×slower-cycles")
		b.ReportMetric(pages[1]/pages[0], "×slower-pages")
	}
}

// multiply stores the seeds again, with their events and aliases, once for each
// number in [from, to). A million through the gate would take a quarter of an
// hour. The copied events are numbered below zero, where the sealer does not look.
func multiply(b *testing.B, dir string, from, to int) {
	db, err := sql.Open("sqlite3", "file:"+filepath.Join(dir, ".countersign", "countersign.db")+"?_pragma=journal_mode(off)&_pragma=cache_size(-100000)")
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	db.SetMaxOpenConns(1)
	_, err = db.Exec(`CREATE TEMP TABLE p AS SELECT * FROM proposals WHERE status = 'executed' AND revision > 0 ORDER BY id LIMIT ?`, seeds)
	if err == nil {
		_, err = db.Exec(`CREATE TEMP TABLE e AS SELECT * FROM events WHERE proposal IN (SELECT id FROM p) ORDER BY seq`)
	}
	for n := from; n < to && err == nil; n++ {
		_, err = db.Exec(fmt.Sprintf(`BEGIN;
			INSERT INTO events SELECT seq + %[2]d, at, kind, %[1]s || substr(proposal, 8), actor, status, digest, data, content_digest, salt, payload, content FROM e;
			INSERT INTO proposals SELECT %[1]s || substr(id, 8), action, agent, status, verdict, digest, created_at, expires_at, due_at, place, waiting, restricted,
				runnable, desk, category, thread, mail, revision + %[2]d, outcome + %[2]d, state, search FROM p;
			INSERT INTO aliases SELECT hex(randomblob(12)), %[1]s || substr(id, 8), '' FROM p;
			COMMIT`, fmt.Sprintf("'p_00%03d'", n), (n-1001)*10*seeds))
	}
	if err != nil {
		b.Fatal(err)
	}
}
