package scorer

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/desk"
	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/score"
)

// rehearsedTaps find their keys: a spare on the keypad, and a ball on the deck.
var rehearsedTaps = []string{`[data-key="7"]`, `[data-key="all"]`, ".switch-keys", `[data-pin="7"]`, ".enter"}

// rehearsalPause comes before each tap, and lets a real one through.
const rehearsalPause = 50 * time.Millisecond

// Rehearsal bowls a few balls after a start, on a keypad that is off the page and a desk that stores nothing.
// A browser compiles each function when it is first called, which would double the time of a bowler's first tap.
type Rehearsal struct {
	app.Compo

	Library *store.Library // the real one

	page  *Page     // never mounted; nil before and after
	stage app.Value // the element that is off the page
	left  []string
}

// OnMount implements [app.Mounter].
func (r *Rehearsal) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	r.stage = device.DetachChild(r.JSValue())
	ctx.Async(func() {
		time.Sleep(rehearsalPause)
		scratch := desk.New(store.InMemory(), desk.World{
			Now:        device.Now,
			Background: func(func() func()) {},
			Kept:       func() { device.StayUntilDrawn(ctx) },
		})
		ctx.Dispatch(func(ctx app.Context) {
			r.page, r.left = &Page{Desk: scratch}, rehearsedTaps
			ctx.After(rehearsalPause, r.tap)
		})
	})
}

func (r *Rehearsal) tap(ctx app.Context) {
	if len(r.left) == 0 {
		r.page = nil
		ctx.Async(r.Library.Rehearse)
		return
	}
	device.Click(r.stage, r.left[0])
	r.left = r.left[1:]
	r.page.Render()
	ctx.After(rehearsalPause, r.tap)
}

// Render implements [app.Composer].
func (r *Rehearsal) Render() app.UI {
	stage := app.Div()
	if r.page != nil {
		d := r.page.Desk
		stage.Body(&banners{Desk: d, Revision: d.Revision()}, statusLine(d, d.Status()), r.page.keypad(), &Voice{Library: d.Library(), Text: d.Spoken()},
			app.Div().Body(sheets(d, &r.page.drawn)...), ui.LeavePicture(score.TenPin, score.PinsOf(len(r.left)+1)))
	}
	return app.Div().Hidden(true).Body(stage)
}
