// Package scorer is the scoring screen.
package scorer

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/desk"
	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/page/recap"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/score"
	"example.com/pinfall/score/session"
)

// Page is the scoring screen.
type Page struct {
	app.Compo

	Desk     *desk.Desk
	Revision desk.Revision
	Shell    device.Shell

	stopListening []func()
	byKeyboard    bool         // the last action came from a hardware keyboard
	handledKey    string       // of the last keydown, if it was acted on
	ownFocus      bool         // the next focusin is from our own call, not the bowler's
	strayFocus    bool         // the bowler put the focus where it is
	aiming        session.Spot // the cursor, while a line is being chosen for it
	revealed      revealState  // what was last scrolled into view
	drawn         ui.Drawn[score.Game]
	ahead         ahead
}

type revealState struct {
	game   int
	cursor session.Spot
	over   bool

	// A banner or a long message takes room from the sheets.
	trouble store.Health
	notice  string
}

// OnMount implements [app.Mounter].
func (s *Page) OnMount(ctx app.Context) {
	listen := func(kind string, handle func(app.Event)) func() {
		return device.Listen(kind, func(e app.Event) { ctx.Dispatch(func(app.Context) { handle(e) }) })
	}
	s.stopListening = []func(){listen("keydown", s.onKeyDown), listen("paste", s.onPaste)}
	s.byKeyboard = device.HasMouse()
	ctx.PreventUpdate()
	s.OnUpdate(ctx)
}

// OnDismount implements [app.Dismounter].
func (s *Page) OnDismount() {
	for _, stop := range s.stopListening {
		stop()
	}
	device.KeepAwake(false)
}

// OnUpdate implements [app.Updater].
func (s *Page) OnUpdate(ctx app.Context) { ctx.Defer(s.afterDrawing) }

// OnResize keeps the open sheet in view when the phone is turned, but not when
// its own keyboard comes up for a total.
func (s *Page) OnResize(app.Context) {
	if !device.HasFocus(typingSelector) {
		revealCursor()
	}
}

// revealCursor shows the whole open sheet or, where that does not fit, the cursor's frame.
func revealCursor() {
	device.Reveal(".sheet:not(.compact, .flat)")
	device.Reveal(".frame.current")
}

func (s *Page) afterDrawing(ctx app.Context) {
	d := s.Desk
	if revision := d.Revision(); d.Retyping() {
		ctx.After(desk.RetypingTime, func(app.Context) { d.EndRetyping(revision) })
	}
	game, at := d.Game(), d.Position()
	device.KeepAwake(game.Begun() && !game.Over())
	device.SyncFields()
	s.followCursor()
	now := revealState{game: at.Game, cursor: at.Cursor, over: game.Over(), trouble: d.Trouble(), notice: d.Outcome().Text}
	if now == s.revealed {
		return
	}
	s.revealed = now
	if device.HasFocus(typingSelector) {
		return
	}
	revealCursor()
	if showsResult(d) {
		device.Reveal(".flat input:placeholder-shown") // a total that the result waits for
	}
}

// followCursor keeps the focus on the cursor for someone who types. It leaves
// it alone for someone who taps, whose screen reader should stay on the keypad.
func (s *Page) followCursor() {
	if s.byKeyboard || device.HasFocus(ui.BallSelector) {
		if device.Focus(ui.CursorSelector) {
			s.ownFocus, s.strayFocus = true, false
		}
		// Not on Next game, which a space after the last ball would press.
		if showsResult(s.Desk) {
			device.Focus(resultSelector)
		}
	}
	s.byKeyboard = false
}

func (s *Page) render() app.UI {
	d := s.Desk
	status, over := d.Status(), showsResult(d)
	var offer, band, foot app.UI
	if over {
		offer, band, foot = app.Div(), app.Div(), &result{Desk: d, Revision: d.Revision()}
	} else {
		chips := app.If(otherGameWaits(d), func() app.UI { return recap.GameChips(d) })
		offer, band = app.Div().Class("offer").Body(offerTonight(d), nextPair(d), chips), bandFor(d)
		foot = app.Div().Class("controls").Body(statusLine(d, status), s.keypad())
	}
	if s.isAiming() {
		foot = s.aimingPanel()
	}
	return app.Div().Class("scorer").OnKeyPress(s.onKeyPress).Body(
		&topBar{Desk: d, Title: d.Title(), Shell: s.Shell},
		app.Elem("main").Body(
			app.Div().Class("table", ui.When(over, "over")).Body(
				&banners{Desk: d, UpdateReady: s.Shell.UpdateReady, Revision: d.Revision()},
				app.Div().Class("lines").Body(
					app.Div().Class("sheets").OnClick(s.onSheetClick).On("focusin", s.onFocus).
						On("beforeinput", s.onEdit).OnInput(s.onEdit).Body(sheets(d, &s.drawn)...),
				),
				offer,
				band,
				match(d),
				s.shotRow(),
			),
			foot,
		),
		app.If(status.Perfect(), confetti),
	)
}

func confetti() app.UI {
	pieces := make([]app.UI, 24)
	for i := range pieces {
		pieces[i] = app.Span()
	}
	return app.Div().Class("confetti").Body(pieces...)
}
