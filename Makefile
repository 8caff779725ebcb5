GAMES := $(notdir $(patsubst %/,%,$(wildcard internal/games/*/)))
LINT_VERSION := v2.12.2
DEADCODE := golang.org/x/tools/cmd/deadcode@v0.52.0
# What only the browser's program calls.
BROWSER_ONLY := func: OnDisk$$
LINT := $(or $(shell command -v golangci-lint),.tools/golangci-lint)
# The linter vets, and the profile would have everything compiled twice.
GO_TEST := go test -vet=off -pgo=off
# The packages that share memory between goroutines.
CONCURRENT := app/... client engine/protocol engine/search server store/... tui
NODE := web/node_modules/.package-lock.json
TO_TYPES := (cd web && npx json2ts --bannerComment '// Generated from the Go types by `make types`. Do not edit.')

.PHONY: test release race lint arm wasm web site types asm current bench ladder profile chromium firefox postgres

test: $(NODE) site chromium firefox postgres ## every test; installs what they need
	PARLOR_NEEDS_POSTGRES=1 $(GO_TEST) ./...
	cd web && npm test && npm run e2e

race: ## the concurrent packages under the race detector
	$(GO_TEST) -race -short $(addprefix ./internal/,$(CONCURRENT))

lint: $(NODE) $(LINT) ## golangci-lint, deadcode, Biome, knip and tsc
	$(LINT) run
	dead=$$(go run $(DEADCODE) . ./tools/...) && ! echo "$$dead" | grep -qvE '$(BROWSER_ONLY)|^$$' || { echo "$$dead"; exit 1; }
	cd web && npm run lint && npm run typecheck

arm: ## the network's kernels on 64-bit ARM, under qemu-user
	@scripts/install-qemu
	GOOS=linux GOARCH=arm64 $(GO_TEST) -exec qemu-aarch64 -run 'Kernels|Network' ./internal/engine/nn

wasm: ## check the browser's program, which must leave out the terminal, training, HTTP and SQL
	GOOS=js GOARCH=wasm go vet -trimpath -pgo=off . ./internal/worker ./internal/store/indexeddb
	@! GOOS=js GOARCH=wasm go list -deps . | grep -E 'parlor/internal/(tui|engine/train)|charmbracelet|^net/http$$|^database/sql$$'
	GOOS=js GOARCH=wasm $(GO_TEST) -trimpath -exec $(CURDIR)/scripts/wasm-exec.mjs -short -run 'Kernels|BenchNodes|StopsASearch' ./internal/engine/nn ./internal/games

web: $(NODE) ## rebuild web/dist, which is committed
	cd web && npm run build

site: $(NODE) ## the static site, in site/
	scripts/stage-site.mjs
	cd web && npm run site

types: $(NODE) ## regenerate the browser's types from the Go ones
	go run ./tools/typescript | $(TO_TYPES) > web/src/api/types.gen.ts
	for game in $(GAMES); do \
		go run ./tools/typescript $$game | $(TO_TYPES) > web/src/games/$$game/types.gen.ts || exit; \
	done

asm: $(NODE) ## regenerate the engines' kernels for x86 and WebAssembly
	go run -C tools/asm . -out ../../internal/engine/nn/kernels_amd64.s
	go run -C tools/asm ./search -out ../../internal/engine/search/sift_amd64.s
	go run -C tools/asm ./ataxx -out ../../internal/games/ataxx/bot/wide_amd64.s
	go run -C tools/asm ./boop -out ../../internal/games/boop/bot/policy_amd64.s
	mkdir -p .tools && go run -C tools/asm ./wat > .tools/kernel.wat && cd web && npm run -s kernel

current: types asm web ## fail if the generated types, the kernels or web/dist are stale
	@stale=$$(git status --porcelain -- web/dist '*.gen.ts' '*_amd64.s' '*/kernel.wasm'); \
	test -z "$$stale" || { echo "stale; run make types asm web and commit:"; echo "$$stale"; exit 1; }

bench: $(NODE) site chromium ## the Go and browser benchmarks
	go test -run '^$$' -bench . -benchmem ./...
	cd web && npm run bench

ladder: ## measure each step of the ratings, going on from any earlier run
	scripts/measure-ladder

profile: ## remake default.pgo, the profile of the two searches that guides every build
	mkdir -p .tools
	for game in ataxx boop; do \
		go test -trimpath -o .tools/bot.test -run '^$$' -bench Search -benchtime 8s -cpuprofile .tools/$$game.prof ./internal/games/$$game/bot || exit; \
	done
	go tool pprof -proto .tools/bot.test .tools/ataxx.prof .tools/boop.prof > default.pgo

release: ## archives for Linux, macOS and Windows, with checksums, in release/
	go run ./tools/release

chromium: $(NODE)
	@scripts/install-chromium

postgres:
	@scripts/install-postgres

firefox:
	@scripts/install-firefox

$(NODE): web/package-lock.json
	cd web && npm ci

.tools/golangci-lint:
	GOBIN=$(CURDIR)/.tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
