package demo_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/demo"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestTheSimulatedHistory(t *testing.T) {
	d := startWith(t, demo.Options{History: true})
	t.Run("shows what was planted, and leaves nothing in the inbox", d.showsWhatWasPlanted)
	t.Run("is told in plain words", func(t *testing.T) {
		for _, page := range []string{"/insights", "/sample"} {
			text, _ := readable(t, d.visitor(demo.Visitor).Get(page))
			proofreader{t: t, told: map[string]bool{}}.read(page, text)
		}
	})
	t.Run("can be read and marked in a browser", d.canBeReadAndMarked)
}

func (d running) showsWhatWasPlanted(t *testing.T) {
	study, err := ledger.Of(d.Gate).Study(t.Context(), identity.Operator, "", "")
	if err != nil {
		t.Fatal(err)
	}
	r, err := study.Report(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var found []string
	for _, f := range r.Findings {
		found = append(found, fmt.Sprint(f.Code, " ", f.Subject))
	}
	want := []string{"stale_record price_book:WMT-15", "rubber_stamp ines@export.example", "often_declined change_setting", "promote incoterm", "too_few certification", "too_few valid_until"}
	if !slices.Equal(found, want) {
		t.Errorf("found %q, want %q", found, want)
	}
	if first := r.FirstReply; first.WithInterim.P90 >= first.WithoutInterim.P90 || r.Counts.Expired != 3 {
		t.Errorf("%+v, and %d expired", first, r.Counts.Expired)
	}
	if replay, err := study.Replay(t.Context(), study.Policy); err != nil || replay.Same != replay.Total {
		t.Errorf("%+v: %v", replay, err)
	}
	for _, p := range d.list(gate.Query{Search: "simulated", Limit: gate.MaxPage}) {
		if p.Place != "" || p.Status.Open() || p.End.At.After(time.Now()) {
			t.Errorf("%s is %s in %q since %s", p.ID, p.Status, p.Place, p.End.At)
		}
	}
}

func (d running) canBeReadAndMarked(t *testing.T) {
	tab := d.signIn(testbed.Chromium(t).Tab(t, testbed.Desktop))
	for _, name := range []string{"insights", "sample"} {
		tab.Open(d.URL + "/" + name)
		for _, screen := range []testbed.Screen{testbed.Desktop, testbed.Phone} {
			for _, screen.Dark = range []bool{false, true} {
				inspect(t, tab, screen, name)
			}
		}
	}
	tab.Open(d.URL + "/insights?until=2020-01-01")
	tab.Expect("No proposals in this period")

	tab.Show(testbed.Desktop)
	tab.Open(d.URL + "/insights")
	tab.Expect("This history is simulated", "corrected 9 times out of 11", "104 of 104 unhurried reviews")
	tab.Click("Sample")
	tab.Click("Minimum order")
	tab.Click("It was wrong")
	tab.Expect("Marked as wrong")
	tab.Click("It was right")
	tab.Expect("Marked as right")
	tab.Click("Insights")
	tab.Expect("1 right, 1 wrong", "Set the field minimum order to review")
}

// inspect checks the open page or, with -screenshots, takes a picture of its whole length.
func inspect(t *testing.T, tab *testbed.Tab, screen testbed.Screen, name string) {
	tab.Show(screen)
	name = fmt.Sprintf("%s-%d-%s", name, screen.Width, map[bool]string{false: "light", true: "dark"}[screen.Dark])
	if *screenshots == "" {
		for _, violation := range tab.Violations() {
			t.Errorf("%s: %s", name, violation)
		}
		return
	}
	screen.Height = testbed.Eval[int64](tab, `document.documentElement.scrollHeight`)
	tab.Show(screen)
	if err := os.WriteFile(filepath.Join(*screenshots, name+".png"), tab.Screenshot(), 0o644); err != nil {
		t.Fatal(err)
	}
}
