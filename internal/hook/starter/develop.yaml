<% define "head" -%>
# Everyday development needs nobody: reading, editing and moving files in the project, building,
# testing, linting, local commits and new branches. A test command runs whatever the agent wrote.
# Secrets, CI workflows, git hooks, the agent's settings, pushes, history rewrites, installs, the
# network and deletions wait for a person, as does all that is not listed. A tool that is not here is blocked.
# Keep this file where the agent cannot change it.
version: 1
owners:
  developer: <% .Owner %>
actions:
<%- end %>

<% define "allowed" -%>
        access: write       # output may be redirected into a file
        <%- if .Hides %>
        assume_folder: true # Codex hides a command's folder. Without this, most must start with cd and the full path
        <%- end %>
        # In these lists * stands for any text, and ! takes a name out. These are neither read nor changed:
        except: &secrets [".env", ".env.*", "*.env", ".envrc", "!.env.example", "!.env.sample", "!.env.template",
          ".ssh", ".aws", ".gnupg", ".kube", ".docker", ".netrc", ".npmrc", ".pypirc", ".pgpass", ".git-credentials", ".countersign",
          "*.pem", "*.key", "*.p12", "*.pfx", "*.jks", "*.keystore", "id_rsa*", "id_ed25519*", "id_ecdsa*", "kubeconfig*",
          "*.tfstate", "*.tfstate.*", "*.tfvars", secrets, ".secrets", "secrets.y*ml", secrets.json, secrets.toml,
          credentials, "credentials.y*ml*", "*credentials.json", "service*account*.json"]
        # These are not changed. ".*" covers .github, .gitlab-ci.yml, .husky and every other hidden name.
        protected: &protected [".*", "!.gitignore", "!.dockerignore", "!.editorconfig", "!.gitkeep", "!.env.example", "!.env.sample",
          "!.env.template", "!.eslint*", "!.prettier*", "!.stylelint*", "!.markdownlint*", "!.babelrc*", "!.golangci.*", "!.rubocop*",
          "!.flake8", "!.pylintrc", "!.coveragerc", "!.ruff.toml", "!.rustfmt.toml", "!.clang-*",
          "Jenkinsfile*", "azure-pipelines*", "bitbucket-pipelines*", "cloudbuild*.y*ml", "buildspec*.y*ml", appveyor.yml, CODEOWNERS,
          "lefthook*", githooks, git-hooks, "CLAUDE*.md", "AGENTS*.md", GEMINI.md, node_modules]
        # These may be read, beside source code, documents and the settings that git tracks.
        readable: &readable_too ["*.log", "*.out", "*.diff", "*.patch", "*.csproj", "*.sln", "*.cmake", "*.mk", "*.gemspec", "*.erb",
          "tsconfig*.json", pom.xml, "*.gradle", composer.json, setup.cfg, tox.ini, pytest.ini, "Dockerfile.*", Jenkinsfile, .gitkeep,
          .env.example, .env.sample, .env.template, ".eslint*", ".prettier*", ".golangci.*", ".rubocop*", .flake8, .nvmrc, ".*-version"]
        # A command that starts with these words needs nobody. Add your own here, such as
        # "./scripts/check.sh" or "docker compose ps".
        commands: [ls, pwd, cd, cat, head, tail, wc, nl, cut, tr, sort, uniq, diff, stat, file, du, tree, which, echo, printf,
          "true", "false", basename, dirname, realpath, grep, rg, find, mkdir, touch, mv, cp, tee,
          git status, git diff, git log, git show, git blame, git grep, git branch, git tag, git remote, git ls-files, git rev-parse]
        # These need nobody as long as every option is known to be harmless. To allow a tool
        # with any option, list it under commands.
        tools: [
          # These run another command, which must be allowed too.
          timeout, time, nice, env, bash -c, bash -lc, sh -c, npx, bunx, npm exec --, pnpm exec, yarn exec,
          uv run, poetry run, pipenv run, pdm run, python -m, coverage run -m, bundle exec,
          # These run the tasks below.
          make, just, task, rake, mage, ninja, gradle, mvn, sbt, lein, zig build,
          npm, pnpm, yarn, bun, deno task, turbo, turbo run, nx, composer,
          # Git
          git add, git commit, git branch, git checkout, git switch, git mv, git restore, git stash list, git worktree list, git reflog,
          git config, git describe, git shortlog, git rev-list, git merge-base, git ls-tree, git show-ref, git check-ignore,
          # JavaScript and TypeScript
          jest, vitest, ava, mocha, playwright test, cypress run, node --test, node --check, tsc, vue-tsc, svelte-check,
          eslint, oxlint, stylelint, prettier, markdownlint, markdownlint-cli2, biome check, biome lint, biome format, biome ci,
          vite build, next build, next lint, nuxt build, astro build, astro check, webpack, rollup, tsup, ng build, ng test, ng lint,
          deno test, deno check, deno lint, deno fmt, npm ls, npm list, npm explain, pnpm ls, pnpm list, pnpm why, yarn list, yarn why,
          # Python
          pytest, unittest, doctest, python manage.py test, python manage.py check, coverage report, coverage html, coverage xml,
          ruff check, ruff format, black, isort, mypy, pyright, basedpyright, ty check, flake8, pylint, pycodestyle, pyflakes, bandit,
          py_compile, compileall, pip list, pip show, pip check, pip freeze, uv pip list, uv pip show, uv tree, poetry show, poetry check,
          source .venv/bin/activate, source venv/bin/activate,
          # Go and Rust
          go build, go test, go vet, go fmt, go list, go list -m, go doc, go version, go env, go mod graph, go mod verify, go mod why,
          go tool cover, gofmt, goimports, gofumpt, staticcheck, golangci-lint run, golangci-lint fmt,
          cargo build, cargo check, cargo test, cargo nextest run, cargo bench, cargo clippy, cargo fmt, cargo doc, cargo tree,
          cargo metadata, rustfmt,
          # Ruby, PHP and Elixir
          rspec, rails test, rubocop, standardrb, phpunit, pest, php artisan test, phpstan analyse, phpstan analyze, psalm, phpcs, phpcbf,
          pint, php-cs-fixer fix, php -l, mix test, mix compile, mix format, mix credo, mix dialyzer,
          # Other languages
          dotnet build, dotnet test, dotnet format, swift build, swift test, swiftlint, swiftlint lint, dart test, dart analyze, dart format,
          flutter test, flutter analyze, cabal build, cabal test, stack build, stack test, zig test, zig fmt,
          cmake, cmake --build, ctest, meson test, meson compile, bazel build, bazel test, cc, gcc, g++, clang, clang++, javac,
          clang-format, clang-tidy, cppcheck, shellcheck, shfmt, bash -n, sh -n, hadolint, yamllint, actionlint, codespell,
          terraform fmt, terraform validate, tofu fmt, tofu validate, buf lint, buf format, mkdocs build,
          # Looking around and small edits. "versions" is node --version and its like.
          versions, sed, jq, json.tool, cmp, comm, tac, paste, column, od, hexdump, strings, sha256sum, sha1sum, md5sum, shasum, readlink,
          df, cloc, tokei, test, date, whoami, id, uname, nproc, hostname, sleep, type, command -v, chmod +x, chmod u+x]
        # Targets of make, scripts of npm and their like. "default" runs when none is named, and ":" stands for "-" and "_" too.
        tasks: [default, all, build, "build:*", "compile*", "assemble*", classes, package, verify, validate,
          test, tests, "test:*", "test*test", "*:test", "*:tests", unit, unittest, spec, e2e, cover, coverage, bench,
          "lint*", "*:lint", eslint, vet, clippy, rubocop, mypy, detekt, "ktlint*", "spotless*", "checkstyle*",
          check, "check:*", "*:check", typecheck, types, tsc, fmt, "fmt:*", format, "format:*", prettier, help,
          "!*install*", "!*deploy*", "!*publish*", "!*release*", "!*push*", "!*upload*", "!*clean*", "!*reset*", "!*drop*", "!*migrat*",
          "!*docker*", "!*image*", "!test*prod", "!test*production", "!test*staging", "!test*live"]
        # These may be set for a command, as in CI=1 npm test.
        variables: [CI, NO_COLOR, FORCE_COLOR, TZ, LANG, LC_ALL, DEBUG, VERBOSE, V, LOG_LEVEL, NODE_ENV=test, NODE_ENV=development,
          RAILS_ENV=test, MIX_ENV=test, APP_ENV=test*, PYTHONPATH, PYTHONDONTWRITEBYTECODE, PYTHONUNBUFFERED, PYTHONHASHSEED,
          GOOS, GOARCH, CGO_ENABLED, GOMAXPROCS, GOWORK=off, RUST_BACKTRACE, RUST_LOG, RUST_TEST_THREADS, CARGO_TERM_COLOR,
          PAGER=cat, GIT_PAGER=cat]
<%- end %>

<% define "edit" -%>
    tier: auto              # a file outside the project, under except or under protected still waits
<%- end %>

<% define "changeable" %>inside: *project, except: *secrets, protected: *protected, readable: *readable_too<% end %>
<% define "folder" %>access: write, inside: *project, except: *secrets, protected: *protected<% end %>
