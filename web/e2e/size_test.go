//go:build !js

package e2e

import (
	"testing"

	"example.com/pinfall/web"
)

func TestDownloadSize(t *testing.T) {
	if web.Quick() {
		t.Skip("PINFALL_QUICK is set, so these are not the sizes of a release")
	}
	const wasmLimit, visitLimit = 1_600_000, 1_500_000
	bundle := Bundle(t)
	wasm := int64(len(bundle.Program.Wasm.Brotli))
	if wasm > wasmLimit {
		t.Errorf("app.wasm is %d bytes in Brotli, over %d", wasm, wasmLimit)
	}

	link := &meter{Handler: bundle}
	ServeHandler(t, "/", link).Open().WaitOffline()
	visit := link.sent.Load()
	if visit < wasm || visit > visitLimit {
		t.Errorf("a first visit downloads %d bytes, want from %d to %d", visit, wasm, visitLimit)
	}
	t.Logf("app.wasm %d bytes, first visit %d", wasm, visit)
}
