package screen

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

type labelled struct{ signal, language, text string }

// readLabelled reads a file in which a line such as [bank_detail_change] or
// [none] labels the mails below it.
func readLabelled(t testing.TB, file string) []labelled {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var all []labelled
	signal := ""
	for line := range strings.SplitSeq(string(data), "\n") {
		switch parts := strings.Split(line, " | "); {
		case strings.HasPrefix(line, "["):
			signal = strings.Trim(line, "[]")
		case line == "" || line[0] == '#':
		case len(parts) == 3:
			all = append(all, labelled{signal, parts[0], parts[1] + "\n\n" + parts[2]})
		default:
			t.Fatalf("%s: cannot read %q", file, line)
		}
	}
	return all
}

func (l labelled) judgedRightly() bool {
	got := Text(l.text)
	return slices.Contains(got, l.signal) || l.signal != "none" && slices.Contains(got, SuspectedFraud) || l.signal == "none" && len(got) == 0
}

type tally struct{ right, of int }

// score logs counts and never a mail, so that a held-out set stays unseen.
func score(t *testing.T, file string) (found, passed tally) {
	t.Helper()
	groups := map[string]tally{}
	for _, mail := range readLabelled(t, file) {
		kind, right := "found", 0
		if mail.signal == "none" {
			kind = "passed"
		}
		if mail.judgedRightly() {
			right = 1
		}
		for _, group := range []string{kind, kind + " in " + mail.language, kind + " as " + mail.signal} {
			groups[group] = tally{groups[group].right + right, groups[group].of + 1}
		}
	}
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		t.Logf("%s: %d of %d", group, groups[group].right, groups[group].of)
	}
	return groups["found"], groups["passed"]
}

func TestTheRatesDoNotFallBelowThosePublished(t *testing.T) {
	for file, least := range map[string]struct{ found, passed int }{
		"tuning.txt":     {435, 290},
		"validation.txt": {111, 90},
		"held_out.txt":   {110, 118},
	} {
		t.Run(file, func(t *testing.T) {
			if found, passed := score(t, "testdata/"+file); found.right < least.found || passed.right < least.passed {
				t.Errorf("found %d hard stops and passed %d other mails, want at least %+v", found.right, passed.right, least)
			}
		})
	}
}
