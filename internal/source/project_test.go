package source

import (
	"bytes"
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/countersign-project/countersign/internal/policy/load"
)

const deskPolicy = "version: 1\nowners: { sales: lena@export.example }\nfields:\n  moq: { tier: auto, source: catalogue }\n"

// folder is a project on disk, and what its Project has logged.
type folder struct {
	*Project
	t      *testing.T
	path   string
	logged bytes.Buffer
}

func newFolder(t *testing.T, policy, catalogue string) *folder {
	f := &folder{t: t, path: t.TempDir()}
	must(t, os.Mkdir(filepath.Join(f.path, "data"), 0o755))
	if f.write("policy.yaml", policy); catalogue != "" {
		f.write("data/catalogue.csv", catalogue)
	}
	return f
}

func (f *folder) open() (err error) {
	f.Project, err = Open(filepath.Join(f.path, "policy.yaml"), Options{Log: slog.New(slog.NewTextHandler(&f.logged, nil))})
	return err
}

func opened(t *testing.T, catalogue string) *folder {
	f := newFolder(t, deskPolicy, catalogue)
	must(t, f.open())
	return f
}

func (f *folder) write(name, text string) {
	must(f.t, os.WriteFile(filepath.Join(f.path, name), []byte(text), 0o644))
}

func (f *folder) expect(rules *Rules, moq string, problems int) {
	f.t.Helper()
	row, _ := rules.Tables.Find("catalogue", "A1").Pick(nil, time.Time{})
	if got, _ := row.Text("moq"); got != moq || len(f.Problems()) != problems {
		f.t.Fatalf("the moq is %q, want %q; problems: %q, want %d", got, moq, f.Problems(), problems)
	}
}

func TestABrokenProjectDoesNotOpen(t *testing.T) {
	for says, f := range map[string]*folder{
		"policy.yaml:5":        newFolder(t, deskPolicy+"feilds: {}\n", ""),
		"catalogue.csv: row 3": newFolder(t, deskPolicy, "sku,moq\nA1,5\nA1,6\n"),
		"larger than 1 MiB":    newFolder(t, deskPolicy+strings.Repeat("#", maxPolicyBytes), ""),
	} {
		if err := f.open(); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%v does not say %q", err, says)
		}
	}
}

func TestAMissingFileWarnsAndProvesNothingUntilItAppears(t *testing.T) {
	f := opened(t, "")
	if found := f.Rules().Tables.Find("catalogue", "A1"); found.Problem == "" || !strings.Contains(f.logged.String(), "WARN") {
		t.Errorf("found %+v, logged %q", found, &f.logged)
	}
	f.write("catalogue.json", `{"A1": {"moq": 5}}`)
	f.Reload()
	f.expect(f.Rules(), "5", 0)
	must(t, os.Remove(filepath.Join(f.path, "catalogue.json")))
	f.Reload()
	f.expect(f.Rules(), "", 0)
}

func TestABrokenFileLeavesTheLastGoodOneAndSaysSoOnce(t *testing.T) {
	f := opened(t, "sku,moq\nA1,5\n")
	before := f.Rules()
	f.write("data/catalogue.csv", "sku,moq\nA1,6\nA1,7\n")
	f.Reload()
	f.Reload()
	f.expect(f.Rules(), "5", 1)
	if log := f.logged.String(); f.Rules() != before || strings.Count(log, "ERROR") != 1 || !strings.Contains(log, "cell A3") {
		t.Errorf("logged %q", log)
	}
	must(t, os.Truncate(filepath.Join(f.path, "data/catalogue.csv"), maxFileBytes+1))
	f.Reload()
	f.expect(f.Rules(), "5", 1)
	f.write("data/catalogue.csv", "sku,moq\nA1,8\n")
	f.Reload()
	f.expect(f.Rules(), "8", 0)
	f.expect(before, "5", 0)
}

func TestAFileThatStaysBrokenProvesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := opened(t, "sku,moq\nA1,5\n")
		f.write("data/catalogue.csv", "sku,moq\nA1,6\nA1,7\n")
		f.Reload()
		time.Sleep(saveTakes)
		f.Reload()
		f.expect(f.Rules(), "", 1)
	})
}

func TestRecordsStayFreshUnderABrokenPolicy(t *testing.T) {
	f := opened(t, "sku,moq\nA1,5\n")
	f.write("policy.yaml", "version: 2\nowners: [")
	f.write("data/catalogue.csv", "sku,moq\nA1,6\n")
	f.Reload()
	if f.expect(f.Rules(), "6", 1); f.Rules().Policy.Version != 1 || !strings.Contains(f.logged.String(), "ERROR") {
		t.Errorf("version %d, logged %q", f.Rules().Policy.Version, &f.logged)
	}
}

func TestANewPolicyIsNotHeldBackByItsBrokenFile(t *testing.T) {
	f := opened(t, "sku,moq\nA1,5\n")
	f.write("other.csv", "sku;moq\nA1;1.000\n")
	f.write("policy.yaml", strings.Replace(deskPolicy, "1", "2", 1)+"sources: { catalogue: { file: other.csv } }\n")
	f.Reload()
	if f.expect(f.Rules(), "", 1); f.Rules().Policy.Version != 2 {
		t.Error("the old policy is in force")
	}
}

func TestAnotherNodesPolicyFollowsThisNodesFiles(t *testing.T) {
	f := opened(t, "sku,moq\nA1,5\n")
	other, err := load.Policy("policy.yaml", []byte("# reviewed\n"+deskPolicy))
	must(t, err)
	under := f.Under(other)
	if under.Policy != other || f.Under(other) != under || under.Tables["catalogue"] != f.Rules().Tables["catalogue"] {
		t.Error("the rules or their table were made twice")
	}
	f.write("data/catalogue.csv", "sku,moq\nA1,6\n")
	f.Reload()
	f.expect(f.Under(other), "6", 0)
}

func TestWatchWaitsForAWriterToFinish(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := opened(t, "sku,moq\nA1,500\n")
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go f.Watch(ctx)
		after := func(d time.Duration, moq string) {
			t.Helper()
			time.Sleep(d + time.Millisecond)
			synctest.Wait()
			f.expect(f.Rules(), moq, 0)
		}
		f.write("data/catalogue.csv", "sku,moq\nA1,6")
		after(2*time.Second, "500")
		must(t, os.Remove(filepath.Join(f.path, "data/catalogue.csv")))
		after(2*time.Second, "500")
		f.write("data/catalogue.csv", "sku,moq\nA1,6000\n")
		after(pollEvery, "500")
		after(time.Second, "6000")
		f.write("data/catalogue.csv", "sku,moq\nA1,7\n")
		after(4*time.Second, "7")
	})
}
