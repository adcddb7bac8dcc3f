package source

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

const (
	tillPolicy = `version: 1
owners: { lead: sam@shop.example, finance: ana@shop.example }
actions:
  quote:
    tier: auto
    fields: { sku: {}, moq: { source: catalogue, by: sku } }
  credit:
    tier: auto
    fields: { sum: { type: integer } }
    rules:
      - when: args.sum > 100
        tier: review
        approver: finance
`
	lastRule  = "      - when: args.sum > 5000\n        tier: never\n"
	tillSheet = "sku,moq\nA1,500\nB2,2000\n"
	sheetFile = "data/catalogue.csv"
)

// start opens the folder as another process would.
func (f *folder) start() *Project {
	f.t.Helper()
	p, err := Open(filepath.Join(f.path, "policy.yaml"), Options{State: filepath.Join(f.path, ".state")})
	must(f.t, err)
	return p
}

func served(t *testing.T) *folder {
	f := newFolder(t, tillPolicy+lastRule, tillSheet)
	f.Project = f.start()
	f.Remember()
	return f
}

func decision(p *Project, json string) policy.Decision {
	r, err := proposal.Parse([]byte(json))
	if err != nil {
		panic(err)
	}
	rules := p.Rules()
	return rules.Policy.Decide(r.Payload(), rules.Prefetch(context.Background(), func(record.Finder) {}), policy.Facts{})
}

func creditFor(sum string) string { return `{"action": "credit", "args": {"sum": ` + sum + `}}` }
func quoteOf(sku, moq string) string {
	return `{"action": "quote", "args": {"sku": "` + sku + `", "moq": "` + moq + `"}}`
}

// decides checks a verdict and its approvers, in the running process and in one that starts now.
func (f *folder) decides(json, want string) {
	f.t.Helper()
	f.Reload()
	for name, p := range map[string]*Project{"running": f.Project, "starting": f.start()} {
		d := decision(p, json)
		if got := strings.TrimSpace(string(d.Verdict) + " " + strings.Join(d.Owners(), " ")); got != want {
			f.t.Errorf("%s: %s gives %q, want %q: %+v", name, json, got, want, d.Reasons)
		}
	}
}

func (f *folder) accept(name string) error {
	_, err := f.start().Accept(filepath.Join(f.path, name))
	return err
}

func TestNoCutOfAFileDecidesWhatTheWholeWouldNot(t *testing.T) {
	f := served(t)
	for name, versions := range map[string][]string{
		"policy.yaml": {tillPolicy + lastRule, strings.Replace(tillPolicy, "1", "2", 1) + lastRule},
		sheetFile:     {tillSheet, strings.Replace(tillSheet, "500", "600", 1), strings.ReplaceAll(tillSheet, "\n", "\r\n")},
	} {
		for _, next := range versions {
			for n := range len(strings.TrimSpace(next)) {
				f.write(name, next[:n])
				f.Reload()
				projects := []*Project{f.Project}
				if p, err := Open(filepath.Join(f.path, "policy.yaml"), Options{State: f.state}); err == nil {
					projects = append(projects, p)
				}
				for _, p := range projects {
					for _, json := range []string{quoteOf("B2", "2"), quoteOf("B2", "20"), quoteOf("A1", "60"), creditFor("200")} {
						if decision(p, json).Verdict == policy.Send {
							t.Fatalf("%q sends %s", next[:n], json)
						}
					}
					if d := decision(p, creditFor("9999")); d.Verdict != policy.Block {
						t.Fatalf("%q gives %s for 9999", next[:n], d.Verdict)
					}
				}
			}
		}
		f.write(name, versions[0])
		f.decides(quoteOf("B2", "2000"), "send")
	}
}

func TestDeletingTheLastRuleTightensAtOnceAndLoosensOnceAccepted(t *testing.T) {
	f := served(t)
	f.write("policy.yaml", strings.NewReplacer("> 100", "> 10", "ana@", "raj@").Replace(tillPolicy))
	f.decides(creditFor("5"), "queue_review lead")
	f.decides(creditFor("50"), "queue_review finance")
	f.decides(creditFor("9999"), "block")
	says := func(r policy.Reason) bool { return strings.HasSuffix(r.Message, "countersign accept policy.yaml") }
	if d := decision(f.Project, creditFor("5")); !slices.ContainsFunc(d.Reasons, says) || f.Rules().Policy.Owners["finance"][0] != "raj@shop.example" {
		t.Errorf("reasons %+v, owners %v", d.Reasons, f.Rules().Policy.Owners)
	}
	must(t, f.accept("policy.yaml"))
	f.decides(creditFor("5"), "send")
	f.decides(creditFor("9999"), "queue_review finance")
}

func TestDeletingTheLastRowsLeavesTheOthersProven(t *testing.T) {
	f := served(t)
	f.write(sheetFile, "sku,moq\nA1,500\n")
	f.decides(quoteOf("A1", "500"), "send")
	f.decides(quoteOf("B2", "2000"), "queue_review lead")
	if named := f.Rules().Files().Named("catalogue", "A1 or B2"); len(named) != 2 || len(f.Doubts()) != 1 {
		t.Errorf("named %q, doubts %q", named, f.Doubts())
	}
	if f.accept("nothing.csv") == nil || f.accept(".state") == nil {
		t.Error("a file that is not the project's was accepted")
	}
}

func TestAnOpenWriterRaisesADoubtWithNothingRemembered(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux tells of writers")
	}
	for name, text := range map[string]string{"policy.yaml": tillPolicy, sheetFile: "sku,moq\nB2,20"} {
		f := newFolder(t, tillPolicy, "sku,moq\nB2,20")
		writer, err := os.Create(filepath.Join(f.path, name))
		must(t, err)
		_, err = writer.WriteString(text)
		must(t, err)
		f.Project = f.start()
		f.Remember()
		f.decides(quoteOf("B2", "20"), "queue_review lead")
		if f.accept(name) == nil {
			t.Errorf("%s was accepted while it was written", name)
		}
		must(t, writer.Close())
		f.look(onceStill)
		if d := decision(f.Project, quoteOf("B2", "20")); d.Verdict != policy.Send {
			t.Errorf("%s is closed: %+v", name, d.Reasons)
		}
	}
}

func TestADoubtOutlastsAnyWaitAndEndsWhenAccepted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := served(t)
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go f.Watch(ctx)
		after := func(want policy.Verdict) {
			t.Helper()
			time.Sleep(time.Minute + time.Millisecond)
			synctest.Wait()
			if d := decision(f.Project, quoteOf("B2", "20")); d.Verdict != want {
				t.Fatalf("%s, want %s", d.Verdict, want)
			}
		}
		f.write(sheetFile, "sku,moq\nA1,500\nB2,20")
		after(policy.QueueReview)
		must(t, f.accept(sheetFile))
		after(policy.Send)
	})
}

func TestGoingBackToAWholeVersionRaisesNoDoubt(t *testing.T) {
	f := served(t)
	f.write("policy.yaml", strings.Replace(tillPolicy, "1", "2", 1)+lastRule+"      - { when: args.sum == 5, tier: never }\n")
	f.decides(creditFor("5"), "block")
	f.write("policy.yaml", tillPolicy+lastRule)
	f.decides(creditFor("5"), "send")
}

func TestWhatLooksCut(t *testing.T) {
	const rules = "a:\n  tier: review\nb:\n  tier: review\nc:\n  tier: review\n"
	for _, c := range []struct {
		name, whole, saved string
		isPolicy, cut      bool
	}{
		{"a row added", "k,v\na,1\n", "k,v\na,1\nb,2\n", false, false},
		{"the last row changed", "k,v\na,1\n", "k,v\na,2\n", false, false},
		{"a middle row deleted", "k,v\na,1\nb,2\n", "k,v\nb,2\n", false, false},
		{"sorted", "k,v\na,1\nb,2\n", "k,v\nb,2\na,1\n", false, false},
		{"only the final newline dropped", "k,v\na,1\nb,2\n", "k,v\na,7\nb,2", false, false},
		{"never a final newline", "k,v\na,10", "k,v\na,20", false, false},
		{"another table", "k,v\na,1\nb,2\n", "sku;moq\nx;1\n", false, false},
		{"cut, and never a final newline", "k,v\na,100", "k,v\na,20", false, true},
		{"an added row cut", "k,v\na,1\n", "k,v\na,1\nb,2", false, true},
		{"longer, and cut", "k,v\na,1\nb,2\n", "k,v\nx,1\ny,1\nz,1\na,1\n", false, true},
		{"every row changed, and cut", "k,v\na,1\nb,2\n", "k,v\na,3\n", false, true},
		{"cut after a line like the last", rules, "a:\n  tier: never\nb:\n  tier: review\n", true, true},
		{"a middle part deleted", rules, "a:\n  tier: review\nc:\n  tier: review\n", true, false},
		{"the end commented out", "a: 1\nb: 2\n", "a: 1\n# b: 2\n", true, false},
		{"a last comment deleted", "a: 1\n# note\n", "a: 1\n", true, false},
		{"a closed last line", "a: 1\n", "a: 1\nb: { c: 2 }", true, false},
		{"the end marked", "a: 1\nb: 2\n", "a: 1\n...", true, false},
		{"the mark lost", "a: 1\n...\n", "a: 1\n", true, true},
		{"the mark lost, and a line added", "a: 1\n...\n", "a: 1\nb: 2\n", true, true},
	} {
		if why := looksCut([]byte(c.whole), []byte(c.saved), c.isPolicy); (why != "") != c.cut {
			t.Errorf("%s: %q", c.name, why)
		}
	}
	if _, err := load.Policy("policy.yaml", []byte(tillPolicy+"...\n")); err != nil {
		t.Error(err)
	}
}
