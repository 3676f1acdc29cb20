package device

import "github.com/maxence-charriere/go-app/v10/pkg/app"

var wake app.Func

// WakeBeforePaint runs Go just before the browser's next frame. go-app changes
// the page from a timer, and after a tap Chromium holds timers back until it has
// painted; waking Go lets that timer run in time for this frame, not the next.
func WakeBeforePaint() {
	if wake == nil {
		wake = app.FuncOf(func(app.Value, []app.Value) any { return nil })
	}
	app.Window().Call("requestAnimationFrame", wake)
}

// Mark sets a performance mark, by which a benchmark times a screen.
func Mark(name string) { app.Window().Get("performance").Call("mark", name) }
