//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/performance"
)

// These benchmarks repeat and time things themselves, in the page, so run them
// with -benchtime=1x. docs/performance.md has the method.

const (
	benchRuns = 5
	startRuns = 21 // starts are short, and vary more
)

// samples holds the measurements of a benchmark by name.
type samples map[string][]float64

func (s samples) add(name string, value float64) { s[name] = append(s[name], value) }

func (s samples) percentile(name string, p int) float64 {
	sorted := slices.Sorted(slices.Values(s[name]))
	return sorted[(len(sorted)*p+99)/100-1]
}

func (s samples) median(name string) float64 { return s.percentile(name, 50) }

// row prints one line of the results, and how it stands to a limit if it has one.
func row(b *testing.B, measure string, value float64, unit string, limit float64) {
	b.ReportMetric(0, "ns/op")
	line := fmt.Sprintf("  %-58s %9.2f %-2s", measure, value, unit)
	if limit > 0 {
		line += fmt.Sprintf("  target %g: %s", limit, map[bool]string{true: "met", false: "MISSED"}[value <= limit])
	}
	fmt.Println(line)
}

// entryTime waits in the page, since polling would slow it, for a performance
// entry, and returns its time in milliseconds from the start of the navigation.
func entryTime(p *Page, kind, name string) float64 {
	return Eval[float64](p, fmt.Sprintf(`new Promise(done => new PerformanceObserver(list =>
		list.getEntriesByName(%q).forEach(entry => done(entry.startTime))).observe({type: %q, buffered: true}))`, name, kind))
}

func readyTime(p *Page) float64 { return entryTime(p, "mark", "pinfall-ready") }

// waitCached waits until either app's worker holds the program.
func waitCached(p *Page) {
	p.WaitFor(`navigator.serviceWorker.controller && caches.keys().then(async ([name]) =>
		(await (await caches.open(name)).keys()).some(request => request.url.endsWith(".wasm")))`)
}

func BenchmarkFirstVisit(b *testing.B) {
	visit := func(app http.Handler, use func(*Page)) (megabytes float64) {
		link := &meter{Handler: app}
		p := ServeHandler(b, "/", &slowLink{Handler: link}).Open(SlowCPU, NoWait)
		defer p.Kill()
		use(p)
		waitCached(p)
		return float64(link.sent.Load()) / 1e6
	}
	empty, got := baseline(b), samples{}
	for range benchRuns {
		got.add("empty size", visit(empty, func(p *Page) { got.add("empty", readyTime(p)) }))
		got.add("size", visit(Bundle(b), func(p *Page) {
			got.add("keypad", entryTime(p, "paint", "first-contentful-paint"))
			touch(p, p.CSS(`[data-key="7"]`).Box())
			p.CSS("#status").WaitContains("Waiting: 7")
			readyTime(p)
			got.add("ball", Eval[float64](p, `new Promise(function check(done) {
				document.querySelector('[aria-label="Frame 1, ball 1"]').value === "7" ? done(performance.now()) : setTimeout(check, 0, done);
			})`))
		}))
	}
	row(b, "First visit: a keypad that takes taps", got.median("keypad")/1000, "s", 1)
	row(b, "First visit: the first ball scored", got.median("ball")/1000, "s", 0)
	row(b, "  the baseline starts", got.median("empty")/1000, "s", 0)
	row(b, "  ratio", got.median("ball")/got.median("empty"), "×", 1.1)
	row(b, "First visit: everything downloaded", got.median("size"), "MB", 1.5)
	row(b, "  the baseline", got.median("empty size"), "MB", 0)
}

// install uses an app once, and leaves it with no server and no browser running.
func install(b *testing.B, app http.Handler, use func(*Page)) *Page {
	b.Helper()
	p := ServeHandler(b, "/", app).Open(AllowErrors("ERR_", "fetch", "worker"))
	use(p)
	waitCached(p)
	p.Site.Stop()
	p.Quit()
	SlowCPU(&p.settings)
	NoWait(&p.settings)
	return p
}

func BenchmarkInstalledStart(b *testing.B) {
	empty := install(b, baseline(b), func(*Page) {})
	pinfall := install(b, Bundle(b), bowlOpening)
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
	row(b, "Installed, offline, new process: ready with the game", got.median("ready")/1000, "s", 0)
	row(b, "  the baseline starts", got.median("empty")/1000, "s", 0)
	row(b, "  ratio", got.median("ready")/got.median("empty"), "×", 1.1)
}

// touch taps without the accessibility tree, which would slow the page. The
// finger stays down for a moment, as a real one does.
func touch(p *Page, box Box) {
	p.Finger(fingerDown, box.Middle())
	time.Sleep(60 * time.Millisecond)
	p.Finger(fingerLifts)
}

// openTeam opens a sheet for six bowlers, in a new browser process.
func openTeam(b *testing.B, options ...Option) *Page {
	b.Helper()
	p := Open(b, At("#/setup"))
	for _, name := range []string{"Ann", "Ben", "Cleo", "Dev", "Eli"} {
		p.Textbox("Add a bowler").Fill(name)
		p.Tap("Add")
	}
	p.Link("Done").Tap()
	p.Group("Eli").Wait()
	p.CSS(".app").WaitAttr("data-saved", "true")
	p.WaitOffline()
	p.Quit()
	for _, option := range append(options, At("")) {
		option(&p.settings)
	}
	p.Reopen()
	return p
}

// timeTaps makes window.painted the time from a finger's lifting until the frame
// that shows the changed sheet has been drawn. A new ResizeObserver reports in
// that very frame, and a task of the highest priority is the first to follow it.
const timeTaps = `let lifted;
addEventListener("pointerup", ({timeStamp}) => lifted = timeStamp, true);
addEventListener("pointerdown", () => window.painted = new Promise(done =>
	new MutationObserver((_, observer) => {
		observer.disconnect();
		new ResizeObserver((_, frame) => {
			frame.disconnect();
			scheduler.postTask(() => done(performance.now() - lifted), {priority: "user-blocking"});
		}).observe(document.body.firstElementChild.firstElementChild);
	}).observe(document.querySelector(".sheets"), {subtree: true, childList: true, attributes: true, characterData: true})), true)`

// bowlByTouch bowls nine frames for six bowlers, and returns what timeTaps found for each tap.
func bowlByTouch(p *Page) (taps []float64) {
	frames := [][]string{{"all"}, {"7", "all"}, {"8", "1"}, {"9", "-"}, {"6", "all"}}
	keys := map[string]Box{}
	for _, key := range slices.Concat(frames...) {
		keys[key] = p.CSS(`[data-key="` + key + `"]`).Box()
	}
	for frame := range 6 * 9 {
		for _, key := range frames[frame%len(frames)] {
			time.Sleep(100 * time.Millisecond) // quicker than any bowler, but after the last write
			touch(p, keys[key])
			taps = append(taps, Eval[float64](p, "painted"))
		}
	}
	return taps
}

func BenchmarkTapToPaint(b *testing.B) {
	got := samples{}
	for range benchRuns {
		p := openTeam(b, SlowCPU, BeforeLoad(timeTaps))
		taps := samples{"tap": bowlByTouch(p)}
		got.add("median", taps.median("tap"))
		got.add("95th", taps.percentile("tap", 95))
		p.Kill()
	}
	row(b, "Tap to paint, six bowlers: median", got.median("median"), "ms", 0)
	row(b, "  95th percentile", got.median("95th"), "ms", 50)
}

func BenchmarkIdleAndMemory(b *testing.B) {
	p := Open(b, BeforeLoad(`const instantiate = WebAssembly.instantiateStreaming;
		WebAssembly.instantiateStreaming = (...args) => instantiate(...args).then(made => (window.memory = made.instance.exports.mem, made))`))
	p.WaitOffline()
	Call(p, performance.Enable, performance.EnableParams{})
	metric := func(name string) float64 {
		metrics := Call(p, performance.GetMetrics, cdp.Empty{}).Metrics
		return metrics[slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == name })].Value
	}

	// A round of fifty taps bowls most of a game and undoes it.
	round := strings.Repeat("7 all 8 1 all ", 3) + strings.Repeat("undo ", 5) + strings.Repeat("redo ", 5) + strings.Repeat("undo ", 15) + "all 9 - 6 3 " + strings.Repeat("undo ", 5)
	for taps := 1000; taps <= 5000; taps += 1000 {
		for range 1000 / len(strings.Fields(round)) {
			p.Run(fmt.Sprintf(`for (const key of %q.trim().split(" ")) {
				const drawn = new Promise(done => new MutationObserver((_, observer) => done(observer.disconnect()))
					.observe(document.querySelector(".sheets"), {subtree: true, childList: true, attributes: true, characterData: true}));
				document.querySelector('[data-key="' + key + '"]').click();
				await drawn;
			}`, round))
		}
		Call(p, heapprofiler.CollectGarbage, cdp.Empty{})
		row(b, fmt.Sprintf("Memory after %d taps: Go and JavaScript (%.0f DOM nodes)", taps, metric("Nodes")),
			(Eval[float64](p, "memory.buffer.byteLength")+metric("JSHeapUsedSize"))/1e6, "MB", 0)
	}

	touch(p, p.CSS(`[data-key="7"]`).Box())
	time.Sleep(2 * time.Second)
	script, tasks := metric("ScriptDuration"), metric("TaskDuration")
	time.Sleep(10 * time.Second)
	row(b, "Idle for 10 s in mid-game: script", (metric("ScriptDuration")-script)*1000, "ms", 0)
	row(b, "  all work on the page's thread", (metric("TaskDuration")-tasks)*1000, "ms", 0)
}
