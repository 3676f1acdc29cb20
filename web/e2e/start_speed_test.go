//go:build !js

package e2e

import (
	"net/http"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
)

// install uses an app once, and leaves it with no server and no browser running.
func install(b *testing.B, app http.Handler, use func(*Page), options ...Option) *Page {
	b.Helper()
	p := ServeHandler(b, "/", app).Open(append(options, AllowErrors("ERR_", "fetch", "worker"))...)
	use(p)
	waitCached(p)
	p.Site.Stop()
	p.Quit()
	SlowCPU(&p.settings)
	NoWait(&p.settings)
	return p
}

func BenchmarkInstalledStart(b *testing.B) {
	compareStarts(b, "Installed, offline, new process: ready with the game",
		install(b, Bundle(b), bowlOpening), install(b, baseline(b), func(*Page) {}))
}

// Chromium keeps a program's compiled code for later starts, but only once the
// page has been open for up to 2,000 seconds.
func BenchmarkStartAfterANight(b *testing.B) {
	if os.Getenv("PINFALL_NIGHT") == "" {
		b.Skip("it takes 40 minutes: set PINFALL_NIGHT=1")
	}
	pinfall, empty := install(b, Bundle(b), bowlOpening), install(b, baseline(b), func(*Page) {})
	for _, p := range []*Page{pinfall, empty} {
		p.Reopen()
		readyTime(p)
		Call(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 1}) // or it keeps a core busy
	}
	pinfall.Tap("8", "Undo")
	time.Sleep(35 * time.Minute)
	pinfall.Quit()
	empty.Quit()
	compareStarts(b, "The same, once the app has been open for 35 minutes", pinfall, empty)
}

func compareStarts(b *testing.B, measure string, pinfall, empty *Page) {
	b.Helper()
	got := samples{}
	for range startRuns {
		empty.Reopen()
		got.add("empty", readyTime(empty))
		empty.Quit()
		pinfall.Reopen()
		got.add("ready", readyTime(pinfall))
		wantOpening(pinfall)
		pinfall.Quit()
	}
	row(b, measure, got.median("ready")/1000, "s", 0)
	row(b, "  the baseline starts", got.median("empty")/1000, "s", 0)
	row(b, "  ratio", got.median("ready")/got.median("empty"), "×", 1.1)
}
