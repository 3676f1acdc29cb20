package device

import (
	"runtime"
	"sync/atomic"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/score/series"
)

// Yield lets the page paint and take taps during a long task. It blocks, so
// call it from ctx.Async.
func Yield() {
	if !app.IsClient {
		return
	}
	// Unlike a timer, a message is not delayed in a background tab.
	channel := app.Window().Get("MessageChannel").New()
	port, delivered := channel.Get("port1"), make(chan struct{})
	handler := app.FuncOf(func(app.Value, []app.Value) any {
		close(delivered)
		return nil
	})
	defer handler.Release()
	port.Set("onmessage", handler)
	channel.Get("port2").Call("postMessage", nil)
	<-delivered
	port.Call("close")
}

// drawing is set while [StayUntilDrawn] waits.
var drawing atomic.Bool

// StayUntilDrawn keeps Go from returning to the browser until go-app has drawn,
// which it does up to 8 ms after an event. The browser would otherwise put a frame
// with nothing new in it first. The element of ctx must outlast the drawing.
func StayUntilDrawn(ctx app.Context) {
	if !app.IsClient || drawing.Swap(true) {
		return
	}
	ctx.Defer(func(app.Context) { drawing.Store(false) })
	go func() {
		const mostTurns = 50_000 // in case the browser's clock stands still
		for turn := 0; drawing.Load() && turn < mostTurns; turn++ {
			runtime.Gosched()
		}
	}()
}

// InTurns returns the Progress of a long task, which lets the page paint and take taps, and now and then calls show.
func InTurns(show func(percent int)) series.Progress {
	const (
		turn            = 40 * time.Millisecond
		betweenDrawings = 400 * time.Millisecond // long, since drawing a whole page can take more than a turn
	)
	rested, drawn := time.Now(), time.Time{}
	return func(done, total int) {
		if time.Since(rested) <= turn {
			return
		}
		if time.Since(drawn) > betweenDrawings {
			drawn = time.Now()
			show(100 * done / max(total, 1))
		}
		Yield()
		rested = time.Now()
	}
}

// AfterPaint runs f once the browser has shown what is being drawn.
func AfterPaint(ctx app.Context, f func(app.Context)) {
	const paintPause = 60 * time.Millisecond
	ctx.Defer(func(ctx app.Context) { ctx.After(paintPause, f) })
}
