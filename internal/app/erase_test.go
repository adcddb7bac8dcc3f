package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/rights"
)

const moqPolicy = `version: 1
owners: { lead: sam@shop.test }
fields: { moq: { tier: review, approver: lead } }
`

func soon(t *testing.T, what string, done func() bool) {
	t.Helper()
	for end := time.Now().Add(30 * time.Second); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatal("it never happened that " + what)
		}
	}
}

func TestAServerSealsAndErasesWhatOutlivesTheRetention(t *testing.T) {
	c := projectOf(t, moqPolicy, "retention_days: 30\n")
	serveAt := func(days int) (*app.Server, func()) {
		s, err := app.Listen(t.Context(), c, app.Options{Now: func() time.Time { return time.Now().AddDate(0, 0, days) }})
		check(t, err)
		return s, serveUntilStopped(t, s)
	}
	var files []string
	for _, day := range []int{0, 20} {
		s, stop := serveAt(day)
		secret, _, err := rights.Of(s.Gate).CreateKey(t.Context(), identity.Operator, identity.Key{Name: "bot"})
		check(t, err)
		bot, err := rights.Of(s.Gate).Authenticate(t.Context(), secret)
		check(t, err)
		p, err := s.Gate.Propose(t.Context(), bot, gate.Submission{Request: gatetest.Request(t,
			fmt.Sprintf(`{"to":"day%d@buyer.test","subject":"Hello","body_template":"It is {moq}.","fields":{"moq":{"value":"5"}}}`, day))})
		check(t, err)
		_, err = s.Gate.Approve(t.Context(), identity.Person("sam@shop.test"), p.ID, gate.Yes{Digest: p.Digest})
		check(t, err)
		soon(t, "the reply was sent and sealed", func() bool {
			r, err := ledger.Of(s.Gate).Record(t.Context(), identity.Operator, p.ID)
			return err == nil && r.Status == "executed" && r.Entries[len(r.Entries)-1].Sealed
		})
		files = append(files, c.State("outbox", p.ID+".eml"))
		stop()
	}
	if sent, _ := filepath.Glob(c.State("outbox", "*.eml")); len(sent) != 2 {
		t.Fatalf("the outbox holds %v", sent)
	}
	s, _ := serveAt(31)
	soon(t, "the old reply left the outbox", func() bool { _, err := os.Stat(files[0]); return err != nil })
	v, err := ledger.Of(s.Gate).Verify(t.Context(), identity.Operator, ledger.Trust{}, nil)
	if _, gone := os.Stat(files[1]); err != nil || gone != nil || v.Err() != nil || v.Erasures != 1 {
		t.Fatalf("%+v, %v, %v", v, err, gone)
	}
}
