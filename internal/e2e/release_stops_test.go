package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/upkeep"
)

// The database and the backup in storedStops were written by format 1. They have final stops on
// five targets, one of them erased, and 800 cents each that one user gave to two more.
const storedStops = "testdata/stops-1"

func TestAReleasesStopsAndTotalsStayInForce(t *testing.T) {
	t.Run("database", func(t *testing.T) { checkStoredStops(t, gatetest.In(t, unpack(t, storedStops))) })
	t.Run("backup", func(t *testing.T) {
		gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
			dir := unpack(t, storedStops)
			options := gate.Options{Database: filepath.Join(dir, "restored.db")}
			database(&options)
			backup := filepath.Join(dir, "backup.db")
			gunzip(t, backup+".gz", backup)
			if err := upkeep.Restore(t.Context(), backup, options.Database, nil); err != nil {
				t.Fatal(err)
			}
			checkStoredStops(t, gatetest.In(t, dir, func(o *gate.Options) { o.Database = options.Database }))
		})
	})
}

func checkStoredStops(t *testing.T, r *gatetest.Rig) {
	r.Advance(time.Hour)
	secret, _ := os.ReadFile(filepath.Join(storedStops, agentFile))
	text, _ := os.ReadFile(filepath.Join(storedStops, "policy.yaml"))
	agent, err := r.Authenticate(t.Context(), string(secret))
	if err != nil {
		t.Fatal(err)
	}
	credit := func(user, to, cents string) string {
		return `{"intent":{"user":"` + user + `","text":"go"},"action":"give_credit","args":{"to":"` + to + `","cents":` + cents + `}}`
	}
	for user, retry := range map[string]bool{"kim@shop.example": true, "lee@shop.example": false} {
		filed, err := r.Propose(t.Context(), agent, gate.Submission{Request: gatetest.Request(t, credit(user, "c2", "800")), IdempotencyKey: "c2"})
		if p := r.Must(filed.Proposal, err); filed.Repeat != retry || (p.Outcome.Output == `"paid"`) != retry {
			t.Errorf("with the first user's key, %s gets a proposal that is %s", user, p.Status)
		}
	}
	for _, edit := range []string{"", "    effect: refund\n"} {
		r.Write("policy.yaml", strings.Replace(string(text), "    tier: auto\n", edit+"    tier: auto\n", 1))
		for to, want := range map[string]approval.Status{
			"C1": approval.Blocked, "Acme, Inc.": approval.Blocked, "DE89370400440532013000": approval.Blocked, "+493012345678": approval.Blocked,
			"erased one": approval.Blocked, "Initech, Ltd.": approval.Pending, "c3": approval.Pending, "Globex, Inc.": approval.Approved,
		} {
			if p := r.Ask(agent, credit("kim@shop.example", to, "300")); p.Status != want {
				t.Errorf("%q is %s, and should be %s", to, p.Status, want)
			}
		}
	}
}
