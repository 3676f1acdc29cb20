# docs/maintainers/development.md describes these targets.

LINT_VERSION := 2.15.0
AXE_VERSION := 4.14.1
BENCH := InstalledStart|FirstTap|LaterTaps|FirstVisit|LongRecord|Memory|LargestLeague|LargestEvent|PreviewAnswer|Rows
SWEEPS := EveryButtonTappedTwice|EveryScreenInALongLanguage|TextAtTwiceTheSize|NoLabelIsCutInAnyLanguage|KilledAtRandomMoments
SWEEPS := $(SWEEPS)|UpdateFromEachRelease|UpdateIsOffered|UpdateFoundAtStart|BrokenUpdate|HalfPublishedUpdate|DatabaseOfVersion1|DatabaseOfTheLast
SWEEPS := $(SWEEPS)|SamplesThatNeedNoQuestion|WeeklySheetPrintsOn|GoInstallOutlives|MakeBuildNeedsNoGo
QUICK :=
unexport PINFALL_QUICK

.PHONY: run build dist test test-sweeps test-browsers test-axe bench bench-short lint clean

run: build
	bin/pinfall serve $(ARGS)

build: dist
	CGO_ENABLED=0 go build -tags release -trimpath -ldflags='-s -w' -o bin/pinfall .

dist:
	PINFALL_QUICK=$(QUICK) go run ./web/internal/build/mkdist

test: dist
	@.ci/need chromium
	go test -tags release -timeout 30m -skip '$(SWEEPS)' ./...

test-sweeps: dist
	@.ci/need chromium
	go test -tags release -timeout 30m -run '$(SWEEPS)' . ./web/e2e
	go test -run ThreePhones ./app/internal/files/phones -histories 2000

test-browsers: dist
	@.ci/need firefox webkit
	go test -tags release,browsers -count=1 -v -run TestOtherBrowsers ./web/e2e

test-axe: dist bin/axe-$(AXE_VERSION).js
	@.ci/need chromium
	PINFALL_AXE='$(CURDIR)/bin/axe-$(AXE_VERSION).js' go test -tags release,axe -count=1 -run TestAxe ./web/e2e

bin/axe-$(AXE_VERSION).js:
	@.ci/need npm
	mkdir -p bin && cd bin && npm pack --silent axe-core@$(AXE_VERSION)
	tar -xzOf bin/axe-core-$(AXE_VERSION).tgz package/axe.min.js > $@.part && mv $@.part $@

bench: dist
	@.ci/need chromium
	go test -tags release -timeout 90m -run '^$$' -bench '$(BENCH)' -benchtime=1x -p 1 ./web/e2e ./app/internal/files

bench-short: export PINFALL_BENCH := short
bench-short: bench

lint: export PATH := $(CURDIR)/bin:$(shell go env GOPATH)/bin:$(PATH)
lint:
	@golangci-lint version 2>/dev/null | grep -qF ' $(LINT_VERSION) ' || \
		GOBIN='$(CURDIR)/bin' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)
	env golangci-lint run ./...
	GOOS=js GOARCH=wasm golangci-lint run ./...

clean:
	rm -rf bin web/dist
