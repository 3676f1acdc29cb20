//go:build !js

package e2e

import (
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
)

// unpackedPrograms are the app's programs as its service worker keeps them, by their paths.
var unpackedPrograms struct {
	sync.Mutex
	byPath map[string][]byte
}

// readyUnpacked returns the app with its programs unpacked already, which is half of a load's work.
// A page from ServeHandler gets them packed. So does the service worker, which refuses the others and asks again past its cache.
func readyUnpacked(tb testing.TB) http.Handler {
	tb.Helper()
	bundle := Bundle(tb)
	unpackedPrograms.Lock()
	defer unpackedPrograms.Unlock()
	if unpackedPrograms.byPath == nil {
		unpackedPrograms.byPath = unpackInBrowser(tb)
	}
	programs := unpackedPrograms.byPath
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		program, isProgram := programs[r.URL.Path]
		if !isProgram || r.Header.Get("Cache-Control") == "no-cache" {
			bundle.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/wasm")
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Pinfall-Unpacked", "yes")
		_, _ = w.Write(program) // the page may be gone
	})
}

// unpackInBrowser has the app's own script unpack each program, and post it back.
func unpackInBrowser(tb testing.TB) map[string][]byte {
	tb.Helper()
	bundle, programs := Bundle(tb), map[string][]byte{}
	p := ServeHandler(tb, "/", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Method == http.MethodPost:
			programs[r.URL.Path], _ = io.ReadAll(r.Body) // a short one would start no test
		case strings.HasSuffix(r.URL.Path, ".wasm"):
			bundle.ServeHTTP(w, r)
		default:
			_, _ = io.WriteString(w, "<html>")
		}
	})).Open(NoWait, scriptFile(tb, "../static/unpack.js"))
	for _, file := range bundle.Files {
		if strings.HasSuffix(file.Name, ".wasm") {
			p.Run(`const name = "` + file.Name + `"; await fetch(name, {method: "POST", body: await (await fetch(name).then(unpacked)).blob()})`)
		}
	}
	p.Quit()
	return programs
}
