package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/desk"
	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/page/scorer"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
)

// shell is the root component: it shows the page for the route, and tells the
// desk what happens outside it.
type shell struct {
	app.Compo

	desk     *desk.Desk
	route    ui.Route
	delivery device.Shell
	sawSheet bool // the scoring screen has been shown, so a tap is worth rehearsing
	// mounted runs work that must outlast the element that asked for it, as a menu's items go at once.
	mounted app.Context
}

func newShell(library *store.Library) *shell {
	s := &shell{route: ui.ToSheet}
	s.desk = desk.New(library, desk.World{Now: device.Now, Background: s.background, Kept: func() {
		device.RememberBowler()
		if s.Mounted() {
			device.StayUntilDrawn(s.mounted)
		}
	}})
	return s
}

func (s *shell) background(work func() (then func())) {
	s.mounted.Async(func() { s.dispatch(work()) })
}

// dispatch runs f on the page's goroutine, and then redraws.
func (s *shell) dispatch(f func()) { s.mounted.Dispatch(func(app.Context) { f() }) }

func (s *shell) OnMount(ctx app.Context) {
	s.mounted = ctx
	s.desk.Library().Watch(func(e store.Event) { s.dispatch(func() { s.desk.LibraryChanged(e) }) })
	device.OnShellChange(func() { s.dispatch(func() { s.delivery = device.ShellState() }) })
	device.Listen("visibilitychange", func(app.Event) {
		device.FollowTimeZone() // before any page asks for the day
		if device.Hidden() {
			s.dispatch(s.desk.Hide)
		} else {
			s.dispatch(s.desk.Wake)
		}
	})
	drawn := s.desk.Revision()
	s.enterEarlyKeys()
	if s.desk.Revision() == drawn {
		ctx.PreventUpdate()
	}
	ctx.Defer(func(app.Context) { device.MarkReady(s.sheetToKeep) })
}

func (s *shell) OnNav(ctx app.Context) {
	next := ui.CurrentRoute()
	if next == s.route {
		ctx.PreventUpdate()
		return
	}
	s.route = next
	s.desk.LeavePage()
	s.desk.Wake()
	if next != ui.ToSheet { // an action that leads to the sheet is still being read out
		s.desk.ForgetSpoken()
	}
	ctx.Defer(func(app.Context) {
		device.ScrollToTop()
		device.Focus("h1") // so that a screen reader names the new page
	})
}

func (s *shell) Render() app.UI {
	health, trouble := s.desk.Library().Health(), app.Div().Class("not-saved")
	if health.Err != nil && s.route != ui.ToSheet { // which must not scroll, and so has it among its own banners
		trouble.Role("alert").Body(ui.NotSaved(health))
	}
	s.sawSheet = s.sawSheet || s.route == ui.ToSheet
	return app.Div().Class("app").Attr("data-saved", strconv.FormatBool(health.Saved)).Body(
		trouble,
		s.page(),
		&scorer.Voice{Library: s.desk.Library(), Text: s.desk.Spoken()},
		app.If(s.sawSheet, func() app.UI { return &scorer.Rehearsal{Library: s.desk.Library()} }),
	)
}
