package transfer

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
)

// work is a long task in progress.
type work struct {
	label   string
	percent int // 0 until it is known
}

// start runs a task away from the page's goroutine. The task must not touch the
// page: it returns a function that does, which runs when it is done, unless the
// page has dropped its work by then.
func (p *Page) start(label string, task func(series.Progress) (finish func())) {
	w := &work{label: label}
	p.work = w
	p.ctx.Async(func() {
		finish := task(device.InTurns(func(percent int) {
			p.ctx.Dispatch(func(app.Context) { w.percent = max(w.percent, percent) })
		}))
		p.ctx.Dispatch(func(app.Context) {
			if p.work == w {
				p.work = nil
				finish()
			}
		})
	})
}

func (w *work) UI() app.UI {
	bar := app.Progress().Max(100).Aria("label", w.label)
	if w.percent > 0 {
		bar.Value(w.percent)
	}
	return app.Div().Class("work").Body(app.P().Text(words.ImportWorking.With(w.label)), bar)
}
