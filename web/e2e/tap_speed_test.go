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

	"example.com/pinfall/score/series"
)

// touch taps without the accessibility tree, which would slow the page. The
// finger stays down for a moment, as a real one does.
func touch(p *Page, box Box) {
	p.Finger(fingerDown, box.Middle())
	time.Sleep(60 * time.Millisecond)
	p.Finger(fingerLifts)
}

// openTeam starts a new browser process on an empty sheet for a number of bowlers.
func openTeam(p *Page, size int) {
	p.tb.Helper()
	var bowlers, lines []string
	for i, name := range []string{"Ann", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal"}[:size] {
		bowlers = append(bowlers, fmt.Sprintf(`{"id":"BOWLER%d","name":%q}`, i, name))
		lines = append(lines, fmt.Sprintf(`{"bowler":"BOWLER%d"}`, i))
	}
	slowdown, id := p.settings.slowdown, string(series.NewID())
	p.settings.slowdown = 1
	p.Reopen()
	p.WaitReady()
	writeStore(p, "series", objectStore{id: version1(id, time.Now(), "", bowlers, []string{`{"lines":[` + strings.Join(lines, ",") + `]}`})})
	writeStore(p, "meta", objectStore{"open": id})
	p.Quit()
	p.settings.slowdown = slowdown
	p.Reopen()
	readyTime(p)
}

// installedForTaps returns what installs either build, with timeTaps.
func installedForTaps(b *testing.B, options ...Option) func(http.Handler) *Page {
	return func(app http.Handler) *Page {
		return install(b, app, bowlOpening, append([]Option{BeforeLoad(timeTaps)}, options...)...)
	}
}

// timeTaps makes window.painted the time from a finger's lifting until the frame
// that shows the changed screen has been drawn. A new ResizeObserver reports in
// that very frame, and a task of the highest priority is the first to follow it.
const timeTaps = `let lifted;
addEventListener("pointerup", ({timeStamp}) => lifted = timeStamp, true);
addEventListener("pointerdown", () => window.painted = new Promise(done =>
	new MutationObserver((changes, observer) => {
		if (changes.every(change => change.attributeName === "data-down" || !change.target.parentElement?.closest(".sheets, .keypad"))) return;
		observer.disconnect();
		new ResizeObserver((_, frame) => {
			frame.disconnect();
			scheduler.postTask(() => done(performance.now() - lifted), {priority: "user-blocking"});
		}).observe(document.body.firstElementChild.firstElementChild);
	}).observe(document.body, {subtree: true, childList: true, attributes: true, characterData: true})), true)`

func timeTap(p *Page, key Box) float64 {
	touch(p, key)
	return Eval[float64](p, "painted.finally(pinfall.forgetTap)") // a strike this soon after a spare would be a double tap
}

// bowlByTouch bowls nine frames for each bowler, and returns what timeTaps found for each tap.
func bowlByTouch(p *Page, bowlers int) (taps []float64) {
	frames := [][]string{{"all"}, {"7", "all"}, {"8", "1"}, {"9", "-"}, {"6", "all"}}
	keys := map[string]Box{}
	for _, key := range slices.Concat(frames...) {
		keys[key] = p.CSS(`[data-key="` + key + `"]`).Box()
	}
	for frame := range bowlers * 9 {
		for _, key := range frames[frame%len(frames)] {
			time.Sleep(100 * time.Millisecond) // quicker than any bowler, but after the last write
			taps = append(taps, timeTap(p, keys[key]))
		}
	}
	return taps
}

func BenchmarkFirstTap(b *testing.B) {
	// Each start bowls one more ball of the same game, as a bowler's do. The game has room for 18.
	measure := func(firstTaps []string, keys ...string) comparison {
		prepare := func(app http.Handler) *Page {
			return install(b, app, func(p *Page) {
				p.Tap(firstTaps...)
				waitSavedTotal(p, "10")
			}, BeforeLoad(timeTaps))
		}
		return compare(b, runs(15, 5), prepare, func(p *Page, got samples) {
			p.Reopen()
			readyTime(p)
			time.Sleep(time.Second) // no bowler is quicker
			for _, key := range keys {
				got.add(key, timeTap(p, p.CSS(key).Box()))
				time.Sleep(300 * time.Millisecond)
			}
			p.CSS(".app").WaitAttr("data-saved", "true")
			p.Quit()
		})
	}
	const digit, pin, enter = `[data-key="3"]`, `[aria-label="Pin 10"]`, `.keypad [aria-label="Enter"]`
	measure([]string{"Strike"}, digit).print(b, "The first tap after a start: keypad", digit, 50, "ms", 0.6)
	deck := measure([]string{"Pins", "Enter"}, pin, enter)
	deck.print(b, "  deck: a pin", pin, 50, "ms", 0.6)
	deck.print(b, "  deck: Enter after it", enter, 50, "ms", 0.6)
}

func BenchmarkLaterTaps(b *testing.B) {
	for _, team := range []struct {
		size, runs int
		target     float64
	}{{1, runs(10, 2), 0}, {8, runs(3, 1), 0.8}} {
		got := compare(b, team.runs, installedForTaps(b), func(p *Page, got samples) {
			openTeam(p, team.size)
			got["tap"] = append(got["tap"], bowlByTouch(p, team.size)[3:]...)
			p.Quit()
		})
		got.print(b, fmt.Sprintf("Later taps, %d bowling: median", team.size), "tap", 50, "ms", team.target)
		got.print(b, "  95th percentile", "tap", 95, "ms", 0)
	}
}

const exposeMemory = `for (const name of ["instantiate", "instantiateStreaming"]) {
	const instantiate = WebAssembly[name];
	WebAssembly[name] = (...args) => instantiate(...args).then(made => (window.memory = (made.instance ?? made).exports.mem, made));
}`

// A round of fifty taps bowls most of a game and undoes it.
var tapRound = strings.Repeat("7 all 8 1 all ", 3) + strings.Repeat("undo ", 5) + strings.Repeat("redo ", 5) + strings.Repeat("undo ", 15) + "all 9 - 6 3 " + strings.Repeat("undo ", 5)

func BenchmarkMemory(b *testing.B) {
	early, late := 50*runs(20, 5), 100*runs(50, 10)
	open := func(app http.Handler) *Page { return ServeHandler(b, "/", app).Open(BeforeLoad(exposeMemory)) }
	got := compare(b, 1, open, func(p *Page, got samples) {
		Call(p, performance.Enable, performance.EnableParams{})
		for _, stage := range []struct {
			name string
			taps int
		}{{"early", early}, {"late", late - early}} {
			for range stage.taps / len(strings.Fields(tapRound)) {
				p.Run(fmt.Sprintf(`for (const key of %q.trim().split(" ")) {
					const drawn = new Promise(done => new MutationObserver((_, observer) => done(observer.disconnect()))
						.observe(document.querySelector(".sheets"), {subtree: true, childList: true, attributes: true, characterData: true}));
					document.querySelector('[data-key="' + key + '"]').click();
					await drawn;
				}`, tapRound))
				p.CSS(".app").WaitAttr("data-saved", "true") // as it is between a bowler's taps
			}
			Call(p, heapprofiler.CollectGarbage, cdp.Empty{})
			got.add(stage.name, (Eval[float64](p, "memory.buffer.byteLength")+metric(p, "JSHeapUsedSize"))/1e6)
		}
		p.Quit()
	})
	got.print(b, fmt.Sprintf("Memory after %d taps", early), "early", 50, "MB", 0)
	got.print(b, fmt.Sprintf("Memory after %d taps", late), "late", 50, "MB", 0)
}

func metric(p *Page, name string) float64 {
	metrics := Call(p, performance.GetMetrics, cdp.Empty{}).Metrics
	return metrics[slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == name })].Value
}

func BenchmarkIdle(b *testing.B) {
	p := Open(b)
	p.WaitOffline()
	Call(p, performance.Enable, performance.EnableParams{})
	touch(p, p.CSS(`[data-key="7"]`).Box())
	time.Sleep(2 * time.Second)
	script := metric(p, "ScriptDuration")
	time.Sleep(10 * time.Second)
	row(b, "Script run in ten idle seconds of a game", (metric(p, "ScriptDuration")-script)*1000, "ms", 0)
}
