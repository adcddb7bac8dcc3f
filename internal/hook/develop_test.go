package hook_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/hook"
	"github.com/countersign-project/countersign/internal/testbed"
)

// appScript makes an ordinary project: some history, installed tools, a workflow, and secrets that git ignores.
const appScript = `set -e
mkdir -p home app/src app/docs app/web app/.github/workflows app/node_modules/.bin && cd app
git init -q -b main . && git config user.name Kim && git config user.email kim@shop.example
printf 'node_modules/\n.env\n*.log\n' > .gitignore; echo 'API_KEY=hunter22' > .env; echo 'on: push' > .github/workflows/ci.yml
for name in README.md Makefile package.json go.mod src/main.go src/util.go docs/guide.md web/package.json; do echo text > $name; done
for name in jest vitest mocha tsc eslint prettier playwright biome vite next; do touch node_modules/.bin/$name; done
for n in 1 2 3 4 5 6; do echo "// $n" >> src/main.go; git add -A; git commit -qm "Step $n"; done
git update-ref refs/remotes/origin/main HEAD~1; git branch develop HEAD~2`

// developing serves the preset for each agent, in one project.
func developing(t *testing.T, names ...string) map[string]*workplace {
	testbed.Program(t, "git")
	base, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	places := map[string]*workplace{}
	for _, name := range names {
		w := &workplace{root: base + "/app", apart: true}
		w.rig = serve(t, printed(t, ".", "hook", "policy", name, "--preset", "develop", "--owner", "kim@shop.example", "--root", w.root), "--intent")
		if w.agent, err = hook.Named(name); err != nil {
			t.Fatal(err)
		}
		places[name] = w
	}
	t.Setenv("GIT_CONFIG_GLOBAL", base+"/home/.gitconfig")
	t.Setenv("HOME", base+"/home")
	sh(t, base, appScript)
	return places
}

func TestThePresetPassesLintAndAnUnknownOneIsRefused(t *testing.T) {
	for _, agent := range agents {
		printed(t, project(t, printed(t, ".", "hook", "policy", agent, "--preset", "develop")), "lint", "--strict")
	}
	if _, errOut, code := testbed.Run(t, ".", "hook", "policy", "claude", "--preset", "all"); code != 2 || !strings.Contains(errOut, "read or develop") {
		t.Errorf("exit %d: %s", code, errOut)
	}
}

func TestThePresetHoldsWhatOnlyTheDiskShows(t *testing.T) {
	w := developing(t, "claude")["claude"]
	w.expect(".", "runs", "mv src/util.go src/text.go", "mv README.md docs", "mv docs/guide.md .", "mv docs manual", "git mv src/util.go web/", "mkdir -p src",
		"npx jest", "cd web && npx tsc --noEmit", "npx --no-install oxlint", "git add -A && git commit -m Greet", "git switch develop", "git checkout -b x origin/main",
		"go build -o bin/app ./...", `Edit {"file_path":"ROOT/src/main.go"}`, `Write {"file_path":".eslintrc.json"}`)
	w.expect(".", "which is there already", "mv src/util.go src/main.go", "mv web/package.json .", "cp README.md docs/guide.md", "git mv go.mod Makefile",
		"echo > src/main.go", "ls | tee README.md")
	w.expect(".", "which git tracks", "go build -o src/main.go", "npx vite build --outDir src")
	w.expect(".", "has not installed", "npx oxlint", "timeout 5 npx ava")
	w.expect(".", "may discard changes", "git checkout src/main.go", "git checkout src")

	sh(t, w.root, "echo old > test.log; ln -s .github/workflows flows; ln -s ../home up; ln -s .env notes.md")
	w.expect(".", "runs", "go test ./... > test.log", "git add .")
	w.expect(".", "is protected", `Write {"file_path":"flows/new.yml"}`, "cp README.md flows", "echo a >> flows/ci.yml", "sed -i s/a/b/ flows/*.yml")
	w.expect(".", "is outside", `Write {"file_path":"up/.bashrc"}`, "mv README.md up", "make -C up test", "PYTHONPATH=up pytest")
	w.expect(".", "is excepted", `Edit {"file_path":"notes.md"}`, "echo a >> notes.md")

	for file, why := range map[string]string{"deploy_key": "not known to be source code", "prod.env": "is excepted", "src/db.yaml": "a key or a password"} {
		sh(t, w.root, "echo 'password: hunter22' > "+file)
		w.expect(".", why, "git add .", "git add -A", "git add "+file)
		w.expect(".", "runs", "git add docs", "git add -u", "git commit -am Greet")
		sh(t, w.root, "rm "+file)
	}
	sh(t, w.root, "git add -f .env")
	w.expect(".", "is excepted", "git commit -m Greet")

	sh(t, w.root, `git reset -q; git switch -qc other; echo x >> .github/workflows/ci.yml; git commit -qam Flow; git switch -q main
		mkdir tools; echo x > src/check.sh; ln -s ../../src/check.sh .git/hooks/pre-commit`)
	w.expect(".", "is protected", "git switch other")
	w.expect(".", ".git/hooks/pre-commit", `Edit {"file_path":"src/check.sh"}`)
	sh(t, w.root, "git config core.hooksPath tools")
	w.expect(".", "git hooks", `Write {"file_path":"tools/pre-push"}`, "cp README.md tools")
}

func patch(lines ...string) string {
	return `apply_patch {"command":"*** Begin Patch\n` + strings.Join(lines, `\n`) + `\n*** End Patch"}`
}

func TestThePresetReadsCodexsPatchesAndMindsItsHiddenFolder(t *testing.T) {
	w := developing(t, "codex")["codex"]
	w.expect(".", "runs", patch("*** Update File: src/main.go", "@@", "-a", "+*** Delete File: x", " ***"), patch("*** Add File: ROOT/src/new.go", "+a"),
		patch("*** Update File: src/util.go", "*** Move to: src/text.go"), "cargo test", "cat README.md", "rg text src", "git diff", "git commit -am Greet",
		"cd ROOT && mv src/util.go src/text.go", "cd ROOT && rg text")
	w.expect(".", "deletes", patch("*** Add File: a.md", "+a", "*** Delete File: src/util.go"), patch("  *** Delete File: src/util.go"))
	w.expect(".", "there already", patch("*** Update File: src/util.go", "*** Move to: src/main.go"), patch("*** Add File: src/main.go", "+a"))
	w.expect(".", "is protected", patch("*** Update File: .github/workflows/ci.yml", "*** Move to: ci.yml"), patch("*** Update File: README.md", "*** Move to: agents.MD"))
	w.expect(".", "waits", patch("*** Rename File: README.md"), patch(), patch("*** Update File: ../a.md"), patch("*** Update File: .env", "*** Move to: a.md"))
	w.expect(".", `start it with "cd FOLDER &&"`, "mv src/util.go src/text.go", "sed -i s/a/b/ go.mod", "echo a > b.md", "rg text", "cat *.md")
}

func TestANoHoldsAgainstWhatThePresetWouldLetRun(t *testing.T) {
	w := developing(t, "claude")["claude"]
	w.apart = false
	h := w.hook(strings.ReplaceAll(bash("rm src/util.go"), "/shop", w.root), "claude")
	w.decline(w.card())
	h.denies("We need it.")
	w.expect(".", "declined this", "mv src/util.go old.go", "cd src && git mv util.go old.go", "sed -i 1d src/util.go", "echo >> src/util.go", `Write {"file_path":"src/util.go"}`)
	w.expect(".", "runs", "cat src/util.go", "sed -n 1p src/util.go", "go test ./...")
}

func TestGeminisOwnSwitchIsNoArgumentOfAnyTool(t *testing.T) {
	w := newWorkplace(t, "gemini", starterWith(t, "gemini", "      wait_for_previous: {}", "", "  write_todos:", "  mcp_find: { tier: auto, fields: { name: {} } }\n  write_todos:"))
	w.expect(".", "runs", `run_shell_command {"command":"ls","wait_for_previous":true,"delay_ms":5}`, `mcp_find {"name":"a","wait_for_previous":false}`)
	w.expect(".", "waits", `run_shell_command {"command":"ls","wait_for_previous":"rm x"}`, `run_shell_command {"command":"ls","additional_permissions":{"network":true}}`)
}

func TestAToolsOutputReplacesNothingThatCannotBeHadBack(t *testing.T) {
	w := developing(t, "claude")["claude"]
	sh(t, w.root, `mkdir -p drafts out/js bin; echo out/ >> .gitignore; echo report.xml >> .gitignore
		for name in draft.py drafts/a.md drafts/b.log out/js/app.js report.xml cover.out; do echo mine > $name; done; printf '\177ELF' > bin/app`)
	w.expect(".", "git could not restore", "gcc -o draft.py a.c", "go build -o draft.py", "pytest --junitxml=draft.py", "npx vite build --outDir drafts")
	w.expect(".", "runs", "gcc -o new a.c", "go build -o bin/app", "go build -o bin/", "pytest --junitxml=report.xml", "go test -coverprofile=cover.out",
		"npx vite build --outDir out/js", "gcc -o out/js/app.js a.c")
	sh(t, w.root, "rm -rf .git")
	w.expect(".", "git could not restore", "pytest --junitxml=report.xml")
}

func TestAPolicyIsKnownByWhatItHolds(t *testing.T) {
	w := developing(t, "claude")["claude"]
	const policy = `version: 1\nowners: { dev: kim@shop.example }\nactions: {}\n`
	sh(t, w.root, "mkdir config gate; echo 'tries: 3' > config/retry_policy.yaml; printf '"+policy+"' > gate/live.yml")
	w.expect(".", "runs", `Write {"file_path":"config/retry_policy.yaml","content":"version: 1"}`, "sed -i s/3/4/ config/retry_policy.yaml", `Write {"file_path":"config/iam-policy.yml"}`)
	w.expect(".", "a Countersign policy", `Edit {"file_path":"gate/live.yml"}`, "echo a >> gate/live.yml", "mv gate old", `Write {"file_path":"next.yaml","content":"`+policy+`"}`)
	w.expect(".", "settings of the agent", `Write {"file_path":"config/policy.yaml"}`)
}

func TestASearchWaitsOnlyIfItCouldShowASecret(t *testing.T) {
	w := developing(t, "claude")["claude"]
	sh(t, w.root, "git config shop.word sesame; echo sesame > src/vault; ln -s ../.env web/link.go")
	w.expect(".", "runs", `grep -rn "print" .`, "grep -rn Step .", `git grep -n sesame -- "*.go"`, `git grep text -- 'src/*.go' docs`, `rg --hidden --glob "!.git" text src`,
		"rg --hidden -g '!.git' shop", `find src -name '*.go' -exec grep -l sesame {} +`, `find . -type f -name '*.go' -exec grep -n API_KEY {} \;`)
	w.expect(".", ".git/config", "grep -rn shop .", "rg --hidden shop")
	w.expect(".", "src/vault", `git grep sesame -- 'src/v*'`, "find src -exec grep sesame {} +", "find src -name '*.go' -o -type f -exec grep sesame {} +", "find src -not -name '*.go' -exec grep sesame {} +")
	w.expect(".", "is excepted", "rg --hidden -g '!.git' API_KEY", "find web -name '*.go' -exec grep API_KEY {} +", "find docs -exec grep API_KEY .env {} +")
	w.expect(".", "waits", `git grep a -- '*/../../*.go'`, `git grep a -- ':/*.go'`, "find docs -exec grep -f x {} +", "find docs -exec grep a {} + -delete", "find docs -delete -exec grep a {} +",
		`find docs -exec grep a {} \; -exec rm {} +`, "find docs -exec ./grep a {} +", "find .. -exec grep a {} +")
}
