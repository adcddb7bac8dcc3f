package demo_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/countersign-project/countersign/internal/testbed"
)

var (
	screenshots = flag.String("screenshots", "", "write a picture of every page into this folder")
	only        = flag.String("pages", "", "look only at the pages whose names match")
)

// A look is a page, and what is clicked on it first.
type look struct {
	name, path string
	then       func(*testbed.Tab)
}

func (d running) looks() []look {
	quote := d.card("tom@northpipe.example VLV-20")
	return []look{
		{"welcome", "/demo/start", nil},
		{"queue", "/", nil},
		{"three-owners", d.card("waterworks"), nil},
		{"declined-reply", d.card("ola@fjord.example"), nil},
		{"rewritten", d.card("pat@quay.example glad"), func(tab *testbed.Tab) {
			tab.Expect("Before", "You still have not told us what you want", "After", "We would be glad to help with the choice")
		}},
		{"superseded", d.card("pat@quay.example mind"), func(tab *testbed.Tab) { tab.Expect("A new proposal has taken its place") }},
		{"insights", "/insights", nil},
		{"records", "/records", nil},
		{"standing", "/standing-grants", nil},
		{"history", "/history", nil},
		{"empty", "/unknown", nil},
		{"quote", quote, nil},
		{"decline", quote, func(tab *testbed.Tab) { tab.Click("Decline") }},
		{"edit", quote + "/edit", func(tab *testbed.Tab) {
			tab.Type("Unit price", "USD 3.85")
			tab.Expect("It will then need approval")
		}},
		{"edited", d.card("waterworks") + "/edit", func(tab *testbed.Tab) {
			tab.Type("Unit price", "USD 5.10")
			tab.Expect("It will then need approval")
			tab.Click("Save")
			tab.Click("Leave a note")
			tab.Type("Your note", "They are a new buyer, so please check their credit before you give any terms.")
			tab.Click("Add the note")
			tab.Click("What reviewers changed")
			tab.Expect("Not included", "“XQZ-900”, which is not in the catalogue.")
		}},
		{"escalation", d.card("ana@aguasul.example payment terms"), nil},
		{"hard-stop", "/hard-stops", func(tab *testbed.Tab) { tab.Click("Mail from") }},
		{"sent", d.card("datasheets"), nil},
		{"refund", d.card("PAY-2041"), nil},
		{"wrong-value", d.card("PAY-2057"), nil},
		{"edit-action", d.card("PAY-2057") + "/edit", nil},
		{"declined-refund", d.card("PAY-2057"), func(tab *testbed.Tab) {
			tab.Click("Decline")
			tab.Click("A value is wrong")
			tab.Click("Decline")
		}},
		{"steps", d.card("PAY-2063"), nil},
		{"setting", d.card("change_setting"), nil},
		{"record", quote, func(tab *testbed.Tab) {
			tab.Click("For the record")
			tab.Click("Open the whole record")
			tab.Expect("Nothing ran.", "proposed revision 1", "Asked sales lead", "USD 3.95")
		}},
		{"account", "/account", nil},
		{"new-key", "/account", func(tab *testbed.Tab) {
			tab.Type("Name of a new key", "Laptop")
			tab.Click("Make a key")
			tab.Expect("Copy it now")
		}},
		{"deputies", "/deputies", nil},
		{"admin", "/admin", func(tab *testbed.Tab) { tab.Click("New key for an agent") }},
		{"try", "/demo/mail", nil},
		{"pasted", "/demo/mail", func(tab *testbed.Tab) {
			paste(tab, pasted)
			tab.Click("Keep in Cc")
		}},
		{"suspected-forward", "/demo/mail", func(tab *testbed.Tab) {
			paste(tab, "From: omar@export.example\nTo: sales@export.example\nSubject: Fwd: Válvulas\n\nFor you.\n\nBegin forwarded message:\n\n"+
				"From: Rui Melo <rui@aguas.example>\nSubject: Válvulas\n\nPlease quote 500 pcs of VLV-25.\n\nFor this order our finance team would like the funds routed differently, details to follow.")
		}},
		{"stop-in-history", "/demo/mail", func(tab *testbed.Tab) { paste(tab, pasted+"Our bank details have changed.") }},
		{"stop-in-attachment", "/demo/mail", func(tab *testbed.Tab) {
			tab.Choose("testdata/attached-account.eml")
			tab.Click("The mail server confirmed")
			tab.Click("Deliver it")
			tab.Expect("In the attachment invoice-2291.txt", "It is not proven who sent this mail")
		}},
		{"outbox", "/demo/outbox", nil},
		{"declined", d.card("change_setting"), func(tab *testbed.Tab) {
			tab.Click("Act as ops")
			tab.Click("Decline")
			tab.Click("This is not justified")
			tab.Click("Decline")
		}},
		{"request", "/", func(tab *testbed.Tab) { d.become(tab, "kim@export.example", d.card("PAY-2041")) }},
	}
}

var smallPhone = testbed.Screen{Width: 360, Height: 640}

// barHeight is that of the answer bar, or of the screen if a button is too small for its words.
const barHeight = `Math.max(0, ...[...document.querySelectorAll(".bar")].map((bar) =>
	[...bar.querySelectorAll(".button")].some((b) => b.scrollWidth > b.clientWidth + 1) ? innerHeight : bar.offsetHeight))`

// Each page is checked in both themes and at both widths, though not in all four pairings.
func TestEveryPageIsAccessibleInBothThemes(t *testing.T) {
	browser, d := testbed.Chromium(t), usedDemo(t)
	tab := d.signIn(browser.Tab(t, testbed.Desktop))
	for i, l := range d.looks() {
		if !regexp.MustCompile(*only).MatchString(l.name) {
			continue
		}
		tab.Show(testbed.Desktop)
		if tab.Open(d.URL + l.path); l.then != nil {
			l.then(tab)
		}
		tab.Show(smallPhone)
		if height := testbed.Eval[float64](tab, barHeight); height > float64(smallPhone.Height)/6 {
			t.Errorf("%s: on a phone the answer bar is %.0f points high, or its words do not fit", l.name, height)
		}
		for j, screen := range []testbed.Screen{testbed.Desktop, testbed.Phone} {
			for _, screen.Dark = range []bool{false, true} {
				name := fmt.Sprintf("%s-%d-%s", l.name, screen.Width, map[bool]string{false: "light", true: "dark"}[screen.Dark])
				if *screenshots != "" {
					tab.Show(screen)
					picture(t, tab, screen, filepath.Join(*screenshots, name+".png"))
				} else if screen.Dark == ((i+j)%2 == 0) {
					tab.Show(screen)
					for _, violation := range tab.Violations() {
						t.Errorf("%s: %s", name, violation)
					}
				}
			}
		}
	}
}

// picture takes the whole page, or its first two screens.
func picture(t *testing.T, tab *testbed.Tab, screen testbed.Screen, file string) {
	screen.Height = min(testbed.Eval[int64](tab, `scrollTo(0, 0), document.documentElement.scrollHeight`), 2*screen.Height)
	tab.Show(screen)
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, tab.Screenshot(), 0o644)); err != nil {
		t.Fatal(err)
	}
}
