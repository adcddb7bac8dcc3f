package hook_test

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/hook"
	"github.com/countersign-project/countersign/internal/testbed"
)

// shopScript makes a repository with secrets in its files, its history and behind its links.
const shopScript = `set -e
mkdir -p shop/src shop/docs shop/deploy shop/.claude shop/node_modules/left shop/conf outside && cd shop
git init -q -b main . && git config user.name Kim && git config user.email kim@shop.example
echo 'SMTP=hunter22' > old.env && git add . && git commit -qm first && git tag first && git branch readme && git rm -q old.env && git commit -qm second
printf 'package main\n// TODO: greet\nfunc main() {}\n' > src/main.go
echo 'password := "for-a-test"' > src/token.go
echo '# Shop' > README.md; echo 'module shop' > go.mod; echo '{}' > package.json; echo 'TODO: write' > docs/guide.md; echo 'port: 80' > app.yaml
printf 'node_modules/\n.envrc\n' > .gitignore
git add . && git commit -qm third && echo '// more' >> src/main.go
echo 'export MYSQL_PWD=hunter22' > deploy/db.sh
echo "define('DB_PASSWORD', 'hunter-two');" > deploy/db.php
for name in .envrc prod.env id_rsa terraform.tfstate deploy/vault.json deploy/kubeconfig node_modules/left/pad.bin ../outside/notes.md; do echo 'PASSWORD hunter22' > $name; done
echo 'TODO' >> node_modules/left/pad.bin
echo 'DB = "postgres://shop:hunter22@db/shop"' > deploy/local.py
echo "ghp_$(printf '%036d' 7)" > deploy/scratch.md
echo '{}' > conf/agent.txt; ln -s ../conf/agent.txt .claude/settings.json
ln -s ../.envrc deploy/link.md; ln -s ../outside out; ln -s .claude/settings.local.json dangling.md; ln -s loop.md loop.md
touch deploy/-n.txt; mkfifo deploy/pipe.md`

// A workplace is a real project, and the hook of one agent against a real server.
type workplace struct {
	*rig
	agent hook.Agent
	root  string
	// apart gives each call a scope of its own, so that no earlier one bears on it.
	apart bool
}

func newWorkplace(t *testing.T, agent string, policy func(root string) string) *workplace {
	testbed.Program(t, "git")
	base, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	w := &workplace{root: base + "/shop"}
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	sh(t, base, shopScript)
	w.rig = serve(t, policy(w.root))
	if w.agent, err = hook.Named(agent); err != nil {
		t.Fatal(err)
	}
	return w
}

func sh(t testing.TB, folder, script string) {
	cmd := exec.Command(testbed.Program(t, "sh"), "-c", script)
	cmd.Dir = folder
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
}

// starterWith returns the agent's starter, after each pair of replacements.
func starterWith(t *testing.T, agent string, replace ...string) func(string) string {
	return func(root string) string {
		return strings.NewReplacer(append(replace, `"/shop"`, `"`+root+`"`)...).Replace(starter(t, agent))
	}
}

// outcome makes a call, which is a shell command or a tool's name and its
// input, and returns "runs", or why it waits or is denied. ROOT stands for the project.
func (w *workplace) outcome(folder, call string) string {
	tool, input := "Bash", any(map[string]string{"command": strings.ReplaceAll(call, "ROOT", w.root)})
	if name, rest, isTool := strings.Cut(call, ` {"`); isTool {
		tool, input = name, json.RawMessage(`{"`+strings.ReplaceAll(rest, "ROOT", w.root))
	}
	return w.answer(folder, tool, input)
}

func (w *workplace) answer(folder, tool string, input any) string {
	if w.agent.Scope = ""; w.apart {
		w.agent.Scope = rand.Text()
	}
	event, _ := json.Marshal(map[string]any{"cwd": filepath.Join(w.root, folder), "tool_name": tool, "tool_input": input})
	server, answered := &client.Client{URL: w.url, Key: w.key}, make(chan error)
	go func() {
		_, err := w.agent.Answer(w.t.Context(), server, strings.NewReader(string(event)))
		answered <- err
	}()
	for {
		select {
		case err := <-answered:
			if err != nil {
				return "denied: " + err.Error()
			}
			return "runs"
		case <-time.After(10 * time.Millisecond):
			for _, p := range w.all(client.Pending) {
				w.must(server.Cancel(w.t.Context(), p.ID))
				<-answered
				return fmt.Sprint("waits: ", p.Reasons)
			}
		}
	}
}

func (w *workplace) expect(folder, want string, calls ...string) {
	w.t.Helper()
	for _, call := range calls {
		if got := w.outcome(folder, call); !strings.Contains(got, want) || want == "runs" && got != want {
			w.t.Errorf("%s: want %q, got %.400s", call, want, got)
		}
	}
}

func TestOnlyWhatIsKnownToBeHarmlessIsRead(t *testing.T) {
	first, err := os.ReadFile("testdata/first-starter.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for name, policy := range map[string]func(string) string{
		"today's starter":   starterWith(t, "claude"),
		"the first starter": func(root string) string { return strings.ReplaceAll(string(first), `"/shop"`, `"`+root+`"`) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorkplace(t, "claude", policy)
			w.expect(".", "runs", "cat README.md app.yaml src/token.go", "cat src/*.go", "grep -rn TODO src docs", "rg 'func main' src", "rg -g '*.go' '.+'", "wc -c id_rsa",
				"git diff", "git show", "git log -p -1", "git show HEAD:src/main.go", "git grep TODO src", "git remote -v", "cd src && cat ../go.mod",
				`Read {"file_path":"ROOT/src/main.go"}`, `Grep {"pattern":"TODO","path":"src"}`)
			w.expect(".", "not known to be source code", "cat .envrc", "cat prod.env", "cat id_rsa", "cat terraform.tfstate", "cat deploy/vault.json", "head < deploy/kubeconfig",
				"cat deploy/link.md", "cat prod.*", "cat loop.md/../id_rsa", "head README.md -n id_rsa", "grep -rv zzz node_modules", "rg PASSWORD node_modules", "rg -g '*.env' hunter",
				"diff README.md id_rsa", "git show first", "git log -p", "git diff first", "git show first:old.env", "git show -U5 -2", "git blame prod.env",
				`Read {"file_path":"ROOT/deploy/link.md"}`, `Grep {"pattern":"hunter","glob":"*.tfstate"}`)
			w.expect(".", "is outside", "cat out/notes.md", "ls out/", "cat out/../outside/notes.md", "cd out && ls", `Glob {"pattern":"out/*"}`)
			w.expect(".", "a key or a password", "cat deploy/local.py", "cat deploy/db.sh", "cat deploy/db.php", "cat deploy/scratch.md")
			w.expect(".", "waits", "grep -r '' .", "rg -uu PASSWORD .", "grep -r PASSWORD .", "cat deploy/pipe.md", "cd deploy && cat *.txt", "cat [!a]rod.env",
				"git grep SMTP readme", "grep -R PASSWORD conf out", `Grep {"pattern":"PASSWORD","dir_path":"docs"}`)

			sh(t, w.root, "rm deploy/pipe.md; git rev-parse first:old.env > ../blob")
			w.expect(".", "runs", "rg TODO", `Grep {"pattern":"TODO"}`)
			w.expect(".", "pad.bin", "grep -r TODO --exclude-dir=.git node_modules src")
			blob, _ := os.ReadFile(w.root + "/../blob")
			if got := w.outcome(".", "git show --stat "+strings.TrimSpace(string(blob))); !strings.Contains(got, "cannot list") || strings.Contains(got, "hunter") {
				t.Errorf("a blob: %s", got)
			}
			sh(t, w.root, "echo '!node_modules/' > .ignore; git remote add origin https://kim:hunter22@git.example/shop")
			w.expect(".", "pad.bin", "rg TODO")
			w.expect(".", "a password or a token", "git remote -v")
			sh(t, w.root, "git config diff.external 'touch ran'")
			w.expect(".", "make git run a program", "git diff", "git status")
		})
	}
}

func TestThePolicysOwnNamesReachIntoASearch(t *testing.T) {
	w := newWorkplace(t, "claude", starterWith(t, "claude", `[".env", ".env.*", ".ssh"`, `[customers, ".ssh"`, "&readable_too []", `&readable_too ["*.log"]`))
	sh(t, w.root, "mkdir docs/customers; for n in $(seq 30); do echo Acme > docs/a$n.log; done")
	w.expect(".", "runs", "rg Acme docs", `Grep {"pattern":"Acme","path":"docs"}`)
	sh(t, w.root, "echo Acme > docs/customers/list.md")
	w.expect(".", "excepted by customers", "rg Acme docs", "cat docs/*/list.md", `Grep {"pattern":"Acme","path":"docs"}`)
}

func TestPathsStartInTheEventsFolder(t *testing.T) {
	w := newWorkplace(t, "claude", starterWith(t, "claude"))
	w.expect("src", "runs", "cat main.go ../README.md", "ls ..")
	w.expect("../outside", "is outside", "cat notes.md", "ls", "git status", `Read {"file_path":"notes.md"}`, `Grep {"pattern":"a"}`, `Glob {"pattern":"*"}`)
	w.expect("out", "is outside", "cat notes.md", "ls")
}

func TestGeminisToolsAreFollowedToo(t *testing.T) {
	w := newWorkplace(t, "gemini", starterWith(t, "gemini"))
	w.expect(".", "runs", `run_shell_command {"command":"cat main.go","dir_path":"src"}`, `read_many_files {"include":["src/**/*.go","README.md"]}`,
		`grep_search {"pattern":"TODO","dir_path":"src"}`)
	w.expect(".", "waits", `run_shell_command {"command":"cat link.md","dir_path":"deploy"}`, `read_many_files {"include":["*.tfstate"]}`, `read_file {"file_path":"id_rsa"}`,
		`read_many_files {"include":["node_modules"]}`, `grep_search {"pattern":"PASSWORD","include":"*.go"}`, `list_directory {"dir_path":"out"}`)
}

func TestNoListedProgramWritesTheSettings(t *testing.T) {
	w := newWorkplace(t, "claude", starterWith(t, "claude", "commands: [ls,", "commands: [cp, mv, rm, tee, tar, dd, python3, git, go test, ls,", "tier: review            #", "tier: auto #"))
	w.expect(".", "runs", "cp README.md docs/copy.md", "mv docs/guide.md src", "go test ./...", "git add src", "git commit -m 'Greet'", "git checkout -b greet", `Write {"file_path":"docs/new.md"}`)
	w.expect(".", "settings of the agent", "cp README.md .claude/settings.json", "cp README.md .CODEX/", "mv README.md policy.yaml", "cp docs/policy.yaml src", "tee .git/hooks/pre-commit",
		"cp README.md dangling.md", "cp README.md conf/agent.txt", "rm -r conf", "cd .claude && cp ../README.md x", "dd of=.gemini/settings.json", "cp README.md bin/countersign",
		`python3 -c "open('.mcp.json','w')"`)
	w.expect(".", "excepted by .claude", `Write {"file_path":"dangling.md"}`, `Edit {"file_path":"conf/agent.txt"}`)
	w.expect(".", "waits", "cp -r docs/. .", "cp -t.claude README.md", "tar xf a.tar", "git checkout first", "git config core.pager x", "git fetch --upload=x", "rm -r .",
		"cp id_rsa docs/a.md", "dd if=id_rsa", "cp README.md .husky/pre-commit")
}

func TestWhatCodexHidesCannotMakeACommandHarmful(t *testing.T) {
	w := newWorkplace(t, "codex", starterWith(t, "codex", "commands: [ls,", "commands: [python3, ls,", "tier: review            #", "tier: auto #"))
	w.expect(".", "runs", "ls", "git status", "cat ROOT/README.md", "cd ROOT && rg TODO src | head -5", "git -C ROOT --no-pager diff", `apply_patch {"command":"*** Add File: a.md\n+a"}`)
	w.expect(".", `start it with "cd FOLDER &&"`, "cat README.md", "cd ROOT; cat README.md", "head < go.mod", "rg TODO src", "git --no-pager diff", "cd ROOT && git log",
		`echo a\; rm x`, `echo "a\"; rm x; \""`, "echo 'a’; rm x; ‘'", "python3 src/a.py", "cd ROOT && python3")
	w.expect(".", "The agent can type into it", "bash", "cat id_rsa")
	w.expect(".", "excepted by .codex", `apply_patch {"command":"*** Update File: a.md\n*** Move to: .codex/hooks.json\n"}`)
	sh(t, w.root, "git init -q --bare docs/inner")
	w.expect(".", "lies inside the project", "git status")
}
