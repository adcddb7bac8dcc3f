package hook_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/hook"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/shell"
)

// preset loads Claude Code's develop preset, after each pair of replacements.
func preset(t *testing.T, replace ...string) *policy.Policy {
	agent, _ := hook.Named("claude")
	text, err := agent.Policy("develop", "kim@shop.example", "/shop")
	if err != nil {
		t.Fatal(err)
	}
	p, err := load.Policy("policy.yaml", []byte(strings.NewReplacer(replace...).Replace(string(text))))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// expectDecided decides calls as check does, with no look at the disk.
func expectDecided(t *testing.T, p *policy.Policy, want string, calls ...string) {
	t.Helper()
	for _, call := range calls {
		tool, args := "Bash", proposal.Value(proposal.Encode(map[string]string{"command": call}))
		if name, rest, isTool := strings.Cut(call, ` {"`); isTool {
			tool, args = name, proposal.Value(`{"`+rest)
		}
		d := p.Decide(proposal.Payload{Action: tool, Fields: proposal.FieldsOf(args.Members())}, nil, policy.Facts{})
		if got := fmt.Sprint("verdict ", d.Verdict, d.Reasons); !strings.Contains(got, want) || want != runs && d.Verdict != policy.QueueReview {
			t.Errorf("%q: want %q, got %.400s", call, want, got)
		}
	}
}

const runs = "verdict send"

func TestThePresetRunsTheUsualSpellings(t *testing.T) {
	expectDecided(t, preset(t), runs,
		"npm test", "npm run lint -- --fix", "npm test -- --watchAll=false src/a.test.ts", "npm --prefix web run build", "npm run test:unit -w api", "pnpm -r test",
		"pnpm --filter web typecheck", "pnpm -F web exec eslint .", "yarn jest -t 'adds up'", "yarn workspace web test", "bun test", "npx vitest run --reporter=verbose", "npx tsc --noEmit -p .",
		"npm exec -- eslint . --ext .ts", "./node_modules/.bin/prettier --write 'src/**/*.{ts,tsx}'", "npx playwright test --project=chromium", "node --test", "node -v",
		"pytest -xvs tests/test_a.py::test_b -k 'not slow'", "python3.12 -m pytest -q --cov=app --cov-report=term-missing", "uv run --frozen python -m unittest discover",
		"poetry run ruff check --fix .", ".venv/bin/mypy --strict app", "source .venv/bin/activate && pytest -n4", "PYTHONPATH=src:. pytest", "python manage.py test", "pip list",
		"go test -race -count=1 -run 'TestA/b' ./...", "CGO_ENABLED=0 go build -ldflags '-s -w' -o bin/app ./cmd/app", "gofmt -l -w .", "golangci-lint run ./...",
		"cargo test -p core parse -- --nocapture", "cargo clippy --all-targets -- -D warnings", "cargo fmt --all -- --check", "RUST_BACKTRACE=1 cargo nextest run",
		"make", "make -j 4 lint test V=1", "make -C web build", "./gradlew :app:testDebugUnitTest --tests '*Cart*'", "./mvnw -q -Dtest=CartTest test", "dotnet test --no-build",
		"bundle exec rspec spec/a_spec.rb:12", "bin/rails test", "vendor/bin/phpunit --filter Cart", "composer test", "mix test", "swift test", "flutter analyze",
		"cmake -S . -B build && cmake --build build -j8 && ctest --test-dir build", "bazel test //src/...", "gcc -Wall -O2 -o app main.c", "terraform fmt -check",
		"timeout -k 5 2m go test ./... 2>&1 | tail -20", "time nice -n 5 make test", "env CI=true npm test", "export CI=1; npm test", "bash -lc 'cd web && npm test'",
		`go vet ./...; echo "exit $?"`, "pytest > out.txt 2>&1", "cat >> notes.md <<'EOF'\n$(a)\nEOF", "sed -i '' -e 's/a[0-9]/b/g; 3d' src/a.go", "sed -n '/^func/,/^}/p' a.go",
		"git add src && git commit -m 'Keep .env out' -m more", "git commit -m \"$(cat <<'EOF'\nfix(cart): don't use `x`\n\nBy: A <a@b.example>\nEOF\n)\"",
		"git commit -F - <<EOF\nGreet\nEOF", "git checkout -b feature/x", "git switch -c x", "git branch x", "git branch --merged main", "git restore --staged a.go",
		"git stash list", "git -C web rev-list --count HEAD", "mkdir -p a/b && mv a.go a/b/", "cp .env.example docs/env.txt", "chmod +x run.sh", "jq '.scripts' package.json",
		`Write {"file_path":"/shop/src/a.go"}`, `Edit {"file_path":"/shop/.gitignore"}`, `Read {"file_path":"/shop/.env.example"}`)
}

func TestThePresetHoldsTheRestAndSaysWhy(t *testing.T) {
	p := preset(t)
	for why, calls := range map[string][]string{
		"whose task": {
			"make install", "make test deploy", "make -j clean", "make build-and-push", "npm run clean", "npm run build:deploy", "npm start", "npm uninstall x", "yarn dlx x",
			"mvn clean test", "./gradlew :app:publish", "rake db:drop", "just release", "npm run test:production", "pnpm rm test", "yarn rm a", "pnpm -r exec rm a",
		},
		"does not list": {
			"rm a", "git push", "git fetch", "git reset --hard", "git rebase main", "git stash", "git clean -fd", "git rm a", "git -c core.hooksPath=x commit -m a",
			"curl https://a.example", "pip install x", "python -m pip install x", "python a.py", "uv run a.py", "uv add x", "go get x", "go run .", "cargo install x",
			"cargo clean", "cargo publish", "npx cowsay", "npx jest@1", "timeout 5 rm a", "env CI=1 rm a", "bash -c 'ls; rm a'", "/tmp/pytest", "../bin/make", "ln -s a b",
			"npx playwright install", "ruff clean", "make test && git push", "cat a.md | python",
		},
		"not known to be harmless": {
			"npm install", "npm ci", "yarn", "npm run -t deploy test", "npm test --script-shell=x", "npx -y jest", "npx -p x jest", "npx ls", "npx pytest", "uv run --with x pytest",
			"go test -exec x", "go build -toolexec=x", "go build -ldflags=-extld=x", "go vet -vettool=x", "go env -w A=b", "go list -m a@latest", "pytest -p evil", "pytest --basetemp=src",
			"cargo test --config a=b", "make -f x.mk", "make --eval=x", "python -m json.tool a.md b.md", "npx node -v", "git checkout :/", "sbt 'test;publish'", "eslint --init", "cmake -E rm a", "cmake --build b --target install", "gcc @a",
			"git commit --amend -m a", "git commit -nm a", "git commit --no-verify -m a", "git commit", "git add -f a", "git checkout -- a.go", "git checkout .", "git checkout main a.go",
			"git checkout -B a", "git switch --discard-changes a", "git restore a.go", "git restore -SW a", "git branch -D a", "git branch -f a b", "git tag -d a", "git mv -f a.go b.go",
			"git config user.name x", "git config remote.origin.url", "git reflog expire", "mv a.go /dev/null", "cp /dev/null a.go", "jq -n env", "jq '$ENV' a.json", "date 0101",
			"sed 's/a/b/e' a.go", "sed 's/a/b/w x' a.go", "sed '1e id' a.go", "sed 's/[/]/p;s/w x/' a.go", "sed -ni 1p a.go", "sed -i'../*' s/a/b/ a.go", "sed -f x a.go",
		},
		"sets a variable": {
			"PATH=. make", "NODE_OPTIONS=--require=x npm test", "env LD_PRELOAD=x go test", "GOFLAGS=-exec=x go test", "RAILS_ENV=production rspec", "make test SHELL=x", "make 'V=1;rm a'",
			"PYTHONPATH=src:/tmp pytest", "export GIT_DIR=x; git add .", "export", "CI=1", "CI=$X make", "V='$(shell id)' make", "declare -n CI=PATH",
		},
		"is outside": {
			"pytest ../other", "go build -o /usr/bin/x", "npm --prefix /tmp test", "cd /tmp && make", "time cd .. && make", "bash -c 'cd ..; make'", "mv a.go ~/", "ls > /tmp/x",
			"jest --config=/tmp/x.js", "git -C .. commit -m a", `Write {"file_path":"/shop2/a"}`,
		},
		"is protected": {
			"mv .github/workflows/ci.yml a.yml", "cp a.md .GitHub/workflows/", "cp docs/Jenkinsfile .", "echo a >> .husky/pre-commit", "cd .github && sed -i s/a/b/ a.yml",
			"prettier --write .gitlab-ci.yml", `Write {"file_path":"/shop/.github/workflows/a.yml"}`, `Edit {"file_path":"claude.md"}`, `Edit {"file_path":"Jenkinſfile"}`,
		},
		"settings of the agent": {"tee .git/hooks/pre-commit", "mv a.md policy.yaml", "go build -o .claude/x", `Write {"file_path":"gate/Policy.yaml"}`},
		"is excepted":           {"git add .env", "mv .env a.md", "cp .env.example .env", "git commit -F .env", `Write {"file_path":"certs/a.PEM"}`, `Read {"file_path":"id_rsa"}`},
		"source code":           {"mv dump a.md", "strings vault", `Read {"file_path":"/shop/passwords.txt"}`},
		"only when it runs": {
			`git commit -m "$(id)"`, "git commit -m \"$(cat <<EOF\n$(id)\nEOF\n)\"", "git commit -m \"$(cat <<'EOF'\na\nEOF\nid)\"", "git commit -m $(cat <<'EOF'\n--amend\nEOF\n)",
			"git commit -m \"$(cat <<'EOF'\n)`id`\nEOF\n)\"", "git commit -m \"$(cat .env <<'EOF'\na\nEOF\n)\"",
		},
		"writes to":           {"> a.go", "ls > .en?", "ls <> a.md"},
		"run another command": {"sudo make", "ls | xargs cat", "env", "env -i make", "bash -c ls x", "source a.sh"},
		"cannot be read":      {`bash -c "ls '"`},
		"inside each other":   {strings.Repeat("nice ", 7) + "rm a"},
	} {
		expectDecided(t, p, why, calls...)
	}
}

func TestATeamAddsCommandsAndTakesToolsAway(t *testing.T) {
	p := preset(t, "commands: [ls,", "commands: [./scripts/check.sh, my-lint, npx other, make docs, git commit --amend, ls,", "tasks: [", "tasks: [storybook, ", " uv run,", "")
	expectDecided(t, p, runs, "timeout 60 ./scripts/check.sh --fast", "npx my-lint -z", "npx other", "make docs OUT=site", "npm run storybook", "git commit --amend --no-edit")
	expectDecided(t, p, "does not list", "uv run pytest")
	expectDecided(t, p, "is outside", "./scripts/check.sh /etc")
}

func TestThePresetNamesEveryKnownTool(t *testing.T) {
	named := slices.Sorted(slices.Values(preset(t).Actions["Bash"].Fields["command"].Allowance.Tools))
	if !slices.Equal(named, shell.Tools()) {
		t.Errorf("the preset has %q\nof %q", named, shell.Tools())
	}
}
