.PHONY: help build dist test test-sdks test-kills test-install lint lint-sdks packages race bench build-time bench-engines real-model fuzz screenshot

TOOLS := $(or $(COUNTERSIGN_TOOLS),$(HOME)/.cache/countersign-tools)

help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 14

build: ## Build ./countersign
	CGO_ENABLED=0 go build -o countersign ./cmd/countersign

dist: ## Build static archives for Linux, macOS and Windows into dist/
	scripts/dist

test: ## Run every test; those that need a missing program are skipped
	go test ./...

test-sdks: packages ## Test the Python and TypeScript SDKs, their packages and the examples
	PYTHONDONTWRITEBYTECODE= "$(TOOLS)/python/bin/pytest" sdk

test-kills: ## Kill the program 500 times under load, on SQLite and on PostgreSQL
	go test -count 1 -v -timeout 1h ./internal/e2e/faults -run RandomKills -kills 500

test-install: ## Install the last commit from an archive and with go install, and try both
	go test -count 1 -v -timeout 30m ./internal/e2e -run Installed -install

lint: ## Lint the Go code
	golangci-lint run

lint-sdks: packages ## Lint all Python and JavaScript, and check the SDKs' types
	"$(TOOLS)/python/bin/ruff" check
	"$(TOOLS)/python/bin/ruff" format --check
	node_modules/.bin/eslint --max-warnings 0
	cd sdk/python && "$(TOOLS)/python/bin/mypy"
	node_modules/.bin/tsc --project sdk/typescript --noEmit

packages: ## Install the pinned Python and npm packages that tests and linters use
	.ci/packages
	ln -sfn "$(TOOLS)/node/node_modules" node_modules

# SQLite itself is C translated to Go. Instrumenting it is slow, and would check none of our code.
RACE := go test -race -short -gcflags='github.com/ncruces/go-sqlite3-wasm/...=-race=false'

race: ## Run the concurrent packages' tests under the race detector
	$(RACE) ./internal/store ./internal/worker ./internal/upstream ./internal/mcpgate
	$(RACE) -run 'ApproveAtOnce|AYesRunsAtMostOnce|Concurren|Simultaneous|Racing|Nodes|BesideWriters|Waiter|Stopping|Watch|Flood|DuringADelivery|AClick' \
		./internal/gate ./internal/ledger ./internal/upkeep ./internal/identity ./internal/notify ./internal/source ./internal/app

bench: ## Run the benchmarks
	go test -run '^$$' -bench . -benchmem -timeout 2h -p 1 ./...

build-time: ## Time cold builds of COMMIT and of the working tree, and compare them
	scripts/build-time $(COMMIT)

bench-engines: ## Measure a decision beside OPA and cedar-go, and check that the three agree
	cd bench/decide && go test -bench . -benchmem -count 5

real-model: build ## Evaluate both desks with a small model; needs llama.cpp's llama-server and Python
	scripts/real-model/run

fuzz: ## Run each fuzz test for FUZZTIME (default 20s)
	@grep -rHo --include='*_test.go' '^func Fuzz[A-Za-z0-9_]*' internal | while IFS=': ' read -r file _ name; do \
		go test -run '^$$' -fuzz "^$$name$$" -fuzztime $(or $(FUZZTIME),20s) -fuzzminimizetime 100x "./$$(dirname $$file)" || exit; \
	done

screenshot: ## Take the README's picture of the card, with Chromium
	go test -count 1 ./internal/demo -run Readme -card "$(CURDIR)/docs/card.png"
