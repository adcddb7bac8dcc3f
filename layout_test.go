package countersign_test

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/countersign-project/countersign/"

// floors lists the packages from the bottom up. A package's own sub-packages
// stand on its floor, unless they are listed.
var floors = [][]string{
	{"client", "templates"},
	{"proposal", "message", "record", "text"},
	{"policy", "prose", "approval", "callkey", "screen", "audit", "report", "shell", "view", "card", "listing", "checklist", "preview"},
	{"store", "source", "desk/mailbox", "desk/model", "executor", "upstream", "identity", "inforce", "tracing", "wholefile"},
	{"gate"},
	{"desk", "rights", "ledger", "upkeep", "targets", "colleagues", "fraud"},
	{"api", "inbox", "mcpgate", "eval", "worker", "notify", "hook"},
	{"cmd", "cli", "app", "config", "doctor", "demo", "examples"},
}

const (
	public = iota
	pureBase
	pureRules
	_
	_
	_
	fronts
	top
)

// testOnly packages may import anything, and only tests may import them.
var testOnly = []string{"testbed", "gatetest", "recordtest", "e2e"}

// ownTables lists the fronts that keep tables or jobs of their own in the store.
var ownTables = []string{"notify", "worker"}

var impure = []string{"os", "os/exec", "net", "net/http", "database/sql", "math/rand", "math/rand/v2", "crypto/rand"}

func name(path string) string {
	parts := strings.Split(strings.TrimPrefix(path, "internal/"), "/")
	if len(parts) > 1 && floor(parts[0]+"/"+parts[1]) >= 0 {
		return parts[0] + "/" + parts[1]
	}
	return parts[0]
}

func inDesk(name string) bool { return name == "desk" || strings.HasPrefix(name, "desk/") }

func floor(name string) int {
	return slices.IndexFunc(floors, func(f []string) bool { return slices.Contains(f, name) })
}

// underPolicy reports whether a package is a part that policy or its loader is built from.
func underPolicy(path string) bool {
	return strings.HasPrefix(strings.TrimPrefix(path, "internal/"), "policy/") && !strings.HasSuffix(path, "policy/load")
}

func forbidden(dir, imported string) string {
	from := name(dir)
	at := floor(from)
	path, ours := strings.CutPrefix(imported, module)
	if !ours {
		if (at == pureBase || at == pureRules) && slices.Contains(impure, imported) {
			return "a pure package touches no file, network or randomness"
		}
		return ""
	}
	switch to := name(path); {
	case underPolicy(dir) && to == "policy" && !underPolicy(path):
		return "the parts under policy know no tier or owner"
	case to == from:
		return ""
	case slices.Contains(testOnly, to):
		return "only tests may import it"
	case floor(to) > at:
		return "imports run downward"
	case inDesk(to) && !inDesk(from) && at < fronts && from != "executor": // an executor sends a reply through a mailbox
		return "the gate's half knows nothing of the mail desk"
	case at == fronts && floor(to) == fronts:
		return "fronts never import each other"
	case at == fronts && to == "store" && !slices.Contains(ownTables, from):
		return "a front reaches the store only through a service"
	case to == "executor" && from != "worker" && at != top:
		return "only the worker is handed an executor"
	}
	return ""
}

func TestImportsRunDownward(t *testing.T) {
	seen := 0
	err := filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || dir == "." {
			return err
		}
		if base := entry.Name(); base[0] == '.' || base == "testdata" || base == "node_modules" || dir == "bench" {
			return filepath.SkipDir
		}
		pkg, _ := build.ImportDir(dir, 0) // a folder without Go files has no imports
		from := name(filepath.ToSlash(dir))
		if len(pkg.GoFiles) == 0 || slices.Contains(testOnly, from) {
			return nil
		}
		seen++
		if floor(from) < public {
			t.Errorf("%s stands on no floor: add it to floors", dir)
			return nil
		}
		for _, imported := range pkg.Imports {
			if why := forbidden(filepath.ToSlash(dir), imported); why != "" {
				t.Errorf("%s imports %s: %s", dir, imported, why)
			}
		}
		return nil
	})
	if err != nil || seen == 0 {
		t.Fatalf("read %d packages: %v", seen, err)
	}
}

// reserved maps a name to the only packages that may use it outside tests.
var reserved = map[string][]string{
	"gate.Open(":       {"app", "eval"},
	"store.ProposalTx": {"gate"},
	".Store()":         {"desk", "rights", "ledger", "upkeep", "targets", "colleagues", "fraud", "notify", "worker", "app"},
	// A front that answers the network gets its caller from a key or a session.
	"identity.Person(":  {"rights", "notify", "cli", "demo"},
	"identity.Operator": {"rights", "doctor", "eval", "cli", "app", "demo"},
	"identity.System":   {"gate", "upkeep", "desk", "notify", "worker", "eval", "app", "demo"},
}

func TestReservedNamesStayInTheirPackages(t *testing.T) {
	used := map[string]bool{}
	err := filepath.WalkDir("internal", func(path string, _ fs.DirEntry, err error) error {
		from := name(filepath.ToSlash(path))
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") || slices.Contains(testOnly, from) {
			return err
		}
		source, err := os.ReadFile(path)
		for word, users := range reserved {
			if strings.Contains(string(source), word) {
				if used[word] = true; !slices.Contains(users, from) {
					t.Errorf("%s uses %s, which is only for %v", path, word, users)
				}
			}
		}
		return err
	})
	if err != nil || len(used) != len(reserved) {
		t.Fatalf("found %v of %v: %v", used, reserved, err)
	}
}

// The gate goes by a proposal's traits. It copies a desk's name as a label, and never looks at it.
func TestTheGateDoesNotKnowTheDesk(t *testing.T) {
	asks := regexp.MustCompile(`\.(Desk|MailID) *[!=<>]=|[!=]= *\w+\.(Desk|MailID)\b|IsDesk|DeskAgent|ReplyTraits|/message"|screen\.(Mail|Automated|AsWritten)`)
	files, err := filepath.Glob("internal/gate/*.go")
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d files: %v", len(files), err)
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if found := asks.Find(source); err != nil || found != nil && !strings.HasSuffix(file, "_test.go") {
			t.Errorf("%s has %q: %v", file, found, err)
		}
	}
}

func TestTheLayoutRulesRefuse(t *testing.T) {
	for _, c := range [][2]string{
		{"policy", module + "internal/store"},
		{"policy", "os"},
		{"policy/reply", module + "internal/policy"},
		{"policy/intent", module + "internal/policy/load"},
		{"gate", module + "internal/desk/model/builtin"},
		{"upkeep", module + "internal/desk/mailroom"},
		{"desk/model", module + "internal/gate"},
		{"api", module + "internal/inbox"},
		{"inbox", module + "internal/store"},
		{"mcpgate", module + "internal/executor"},
		{"client", module + "internal/proposal"},
		{"gate", module + "internal/testbed"},
	} {
		if forbidden(c[0], c[1]) == "" {
			t.Errorf("%s may import %s", c[0], c[1])
		}
	}
}
