//go:build !js

package e2e

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/pinfall/web/internal/build"
	"example.com/pinfall/web/internal/build/shrink"
)

// The most that the first ball may wait for, and that may be kept for offline use, in bytes on the wire.
const firstBallLimit, cachedLimit = 1_700_000, 4_000_000

// downloads returns the bytes that a first visit takes, in the language with the
// largest file, until it is ready and until it is ready for offline use.
func downloads(tb testing.TB) (firstBall, cached int64) {
	tb.Helper()
	bundle, largest, language := Bundle(tb), 0, "en"
	for _, file := range bundle.Files {
		if strings.HasSuffix(file.Name, ".json") && len(file.Brotli) > largest {
			largest, language = len(file.Brotli), strings.Split(file.Name, ".")[0]
		}
	}
	gate := make(chan struct{})
	link := &meter{Handler: bundle}
	held, _ := onFile(link, "/worker.js", heldUntil(gate))
	p := ServeHandler(tb, "/", held).Open(OwnBrowser, Worker, At("?lang="+language))
	firstBall = link.sent.Load()
	close(gate)
	p.WaitOffline()
	p.Quit()
	return firstBall, link.sent.Load()
}

func needShrinking(t *testing.T) {
	t.Helper()
	if !build.Tested(runtime.Version()) {
		t.Skipf("the build does not make the programs small with %s", runtime.Version())
	}
}

func TestDownloadSize(t *testing.T) {
	t.Parallel()
	needShrinking(t)
	if lightlyCompressed {
		t.Skip("PINFALL_QUICK is set, so these are not the sizes of a release")
	}
	firstBall, cached := downloads(t)
	wasm, reader := int64(len(shipped(t).Brotli)), int64(len(Bundle(t).Output.Programs["reader.wasm"].Brotli))
	if firstBall < wasm || firstBall > firstBallLimit {
		t.Errorf("the first ball waits for %d bytes, want from %d to %d", firstBall, wasm, firstBallLimit)
	}
	if cached < firstBall+reader || cached > cachedLimit {
		t.Errorf("a first visit downloads %d bytes in all, want from %d to %d", cached, firstBall+reader, cachedLimit)
	}
	t.Logf("app.wasm %d bytes, reader.wasm %d, first ball %d, all %d", wasm, reader, firstBall, cached)
}

// linkedProgram returns the page's program before it is shrunk.
func linkedProgram(tb testing.TB) []byte {
	tb.Helper()
	wasm, err := build.Linked(tb.Context(), os.DirFS("../.."))
	if err != nil {
		tb.Fatal(err)
	}
	return wasm
}

func scriptFile(t testing.TB, name string) Option {
	t.Helper()
	script, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return BeforeLoad(string(script))
}

func TestShippedProgramStartsWithTheLinkersMemory(t *testing.T) {
	t.Parallel()
	needShrinking(t)
	shrunk, linked := shipped(t).Plain, linkedProgram(t)
	// Joining segments alone makes a file larger, so this shows that the lookup table was cut.
	if len(shrunk) >= len(linked) {
		t.Errorf("a program of %d bytes became %d", len(linked), len(shrunk))
	}
	unpacked, err := shrink.Program(linked)
	if err != nil {
		t.Fatal(err)
	}
	p := ServeHandler(t, "/", http.FileServerFS(fstest.MapFS{
		"linked.wasm": {Data: linked}, "shrunk.wasm": {Data: shrunk}, "favicon.ico": {},
	})).Open(NoWait, scriptFile(t, "testdata/memory.js"), scriptFile(t, "../static/unpack.js"))
	const arrived = `fetch("shrunk.wasm").then(unpacked)`
	sum := Eval[string](p, arrived+`.then(r => r.arrayBuffer()).then(b => crypto.subtle.digest("SHA-256", b)).then(s => new Uint8Array(s).join(" "))`)
	if want := fmt.Sprint(sha256.Sum256(unpacked)); "["+sum+"]" != want {
		t.Errorf("the program is not unpacked to what was packed: its sum is %s, want %s", sum, want)
	}
	if got, want := Eval[string](p, "summary("+arrived+")"), Eval[string](p, `summary(fetch("linked.wasm"))`); got != want {
		t.Errorf("the memory differs: %s, want %s", got, want)
	}
}

func TestASmallProgramGrowsStacksRecoversAndUsesItsStandIns(t *testing.T) {
	t.Parallel()
	needBrowser(t)
	module := fstest.MapFS{"score/score.go": {Data: []byte("package score")}, "app/wasm/reader/main.go": {Data: []byte("package main; func main() {}")}}
	for name, source := range map[string]string{"go.mod": "../../go.mod", "go.sum": "../../go.sum", "app/wasm/main.go": "testdata/runtime/main.go"} {
		data, err := os.ReadFile(source)
		if err != nil {
			t.Fatal(err)
		}
		module[name] = &fstest.MapFile{Data: data}
	}
	output, err := build.Cached(t.Context(), module, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	p := ServeHandler(t, "/", withProgram(t, output.Programs["app.wasm"])).Open(NoWait)
	p.WaitFor("window.found")
	const want = "2001000\nruntime error: index out of range [2001000] with length 0 true\n<nil>\nBén ガ 🎳\na9993e36\n26 false"
	if got := Eval[string](p, "found"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
