package e2e

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
)

var release = flag.String("release", "", "write this release's project into testdata/release-NAME; never write over one that was released")

const (
	lead      = "sam@shop.example"
	accounts  = "ana@shop.example"
	storedDB  = "countersign.db.gz"
	agentFile = "agent.key"
)

func storedRefund(charge string, cents int) string {
	return fmt.Sprintf(`{"action":"refund_charge","args":{"charge":%q,"amount_cents":%d,"reason":"damaged"}}`, charge, cents)
}

func TestWriteThisReleasesProject(t *testing.T) {
	if *release == "" {
		t.Skip("run with -release NAME when a release changes what is stored")
	}
	r := gatetest.New(t, gatetest.HistoryFiles())
	r.Fill(50)
	secret := r.Key(identity.Key{Name: "keeper"})
	agent, err := r.Authenticate(t.Context(), secret)
	if err != nil {
		t.Fatal(err)
	}
	r.Yes(r.Ask(agent, storedRefund("half approved", 5000)), lead)
	r.Must(r.Decline(t.Context(), identity.Person(lead), r.Ask(agent, storedRefund("refused", 100)).ID, gate.No{Reason: "Never.", Final: true}))
	r.Restart() // seals, and leaves the whole database in its one file

	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	database, err := os.ReadFile(r.Options.Database)
	_, _ = w.Write(database) // a buffer takes everything
	files, dir := gatetest.HistoryFiles(), filepath.Join("testdata", "release-"+*release)
	err = errors.Join(err, w.Close(), os.MkdirAll(filepath.Join(dir, "data"), 0o755))
	files[storedDB], files[agentFile] = packed.String(), secret
	for name, text := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
}

// The Rig verifies the whole log when the test ends.
func TestEveryReleasesProjectOpensWholeAndGoesOn(t *testing.T) {
	releases, _ := filepath.Glob("testdata/release-*")
	if len(releases) == 0 {
		t.Fatal("there is no stored project")
	}
	for _, stored := range releases {
		r := gatetest.In(t, unpack(t, stored))
		r.Advance(time.Hour)
		secret, _ := os.ReadFile(filepath.Join(stored, agentFile))
		agent, err := r.Authenticate(t.Context(), string(secret))
		all, _, listing := r.List(t.Context(), identity.Operator, gate.Query{Limit: gate.MaxPage})
		if err != nil || listing != nil || len(all) != 52 {
			t.Fatalf("%s has %d proposals: %v, %v", stored, len(all), err, listing)
		}
		for _, p := range all {
			mail, _, err := mailroom.MailOf(t.Context(), r.Gate, identity.Operator, p.ID)
			if p.Tampered || len(p.Revision.Decision.Fields) == 0 || err != nil || (mail != nil) != (p.Action == proposal.Reply) {
				t.Errorf("%s: %s is not whole: %v", stored, p.ID, err)
			}
		}
		if p := r.Ask(agent, storedRefund("refused", 1)); p.Status != approval.Blocked {
			t.Errorf("%s: after a final no it is %s", stored, p.Status)
		}
		p := r.Yes(r.Ask(agent, storedRefund("half approved", 5000)), accounts) // a repeat, which has one yes
		r.Must(r.Redeem(t.Context(), agent, "g"+p.ID[1:], gate.Redemption{Action: p.Action, Args: p.Payload.Args()}))
	}
}

func unpack(t *testing.T, stored string) string {
	dir := t.TempDir()
	if err := errors.Join(os.CopyFS(dir, os.DirFS(stored)), os.Mkdir(filepath.Join(dir, ".countersign"), 0o700)); err != nil {
		t.Fatal(err)
	}
	gunzip(t, filepath.Join(stored, storedDB), filepath.Join(dir, ".countersign", "countersign.db"))
	return dir
}

func gunzip(t *testing.T, from, to string) {
	packed, err := os.ReadFile(from)
	unpacked, badFile := gzip.NewReader(bytes.NewReader(packed))
	if err = errors.Join(err, badFile); err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(unpacked)
	if err = errors.Join(err, os.WriteFile(to, data, 0o600)); err != nil {
		t.Fatal(err)
	}
}
