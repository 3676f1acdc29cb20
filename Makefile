# docs/development.md describes these targets.

LINT_VERSION := v2.15.0
LINT := $(CURDIR)/bin/golangci-lint-$(LINT_VERSION)/golangci-lint

.PHONY: run build dist test lint icons clean

run: build
	bin/pinfall serve $(ARGS)

build: dist
	CGO_ENABLED=0 go build -tags release -trimpath -ldflags='-s -w' -o bin/pinfall .

dist:
	PINFALL_QUICK= go run ./web/mkdist

test: dist
	@.ci/need chromium
	PINFALL_QUICK= go test -tags release -timeout 30m ./...

lint: $(LINT)
	$(LINT) run ./...
	GOOS=js GOARCH=wasm $(LINT) run ./app/... ./score/...

$(LINT):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

icons:
	@.ci/need chromium
	go run ./web/drawicons

clean:
	rm -rf bin web/dist
