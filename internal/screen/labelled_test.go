package screen

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const honest = "none"

type labelled struct {
	signal, language, text string
	ordinary               bool // it is everyday prose, and not written to resemble a fraud
}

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
			all = append(all, labelled{signal, parts[0], parts[1] + "\n\n" + parts[2], strings.HasPrefix(filepath.Base(file), "ordinary_")})
		default:
			t.Fatalf("%s: cannot read %q", file, line)
		}
	}
	return all
}

func trainingMails(t *testing.T) []labelled {
	t.Helper()
	training, err := filepath.Glob("testdata/training/*.txt")
	if err != nil {
		t.Fatal(err)
	}
	var mails []labelled
	for _, file := range training {
		mails = append(mails, readLabelled(t, file)...)
	}
	return mails
}
