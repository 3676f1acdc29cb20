package scorer

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/desk"
	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
)

const menuSelector = "dialog.menu"

// topBar heads the scoring screen. Its menu holds all that does not belong
// beside the keys, and is drawn only while open, to keep it off the path of start-up.
type topBar struct {
	app.Compo

	Desk  *desk.Desk
	Title string
	Shell device.Shell // so that an open menu follows it

	menuOpen bool
}

func (b *topBar) Render() app.UI {
	return app.Elem("header").Class("bar top-bar").Body(
		app.Elem("h1").TabIndex(-1).Body(app.A().Href(ui.ToRecap.Href()).Text(b.Title)),
		ui.Tabs(ui.ToSheet),
		app.Span().Class("more-tabs").Aria("hidden", true).OnClick(slideTabs), // a keyboard or a screen reader reaches every tab without it
		app.Div().Class("bar-actions").Body(
			app.A().Class("button quiet icon-only").Href(ui.ToSetup.Href()).Aria("label", words.MenuSetUp.String()).
				Title(words.MenuSetUp.String()).Body(ui.IconPeople.UI()),
			ui.IconButton(ui.IconMenu, words.MenuTitle.String()).Aria("haspopup", "dialog").OnClick(b.openMenu),
		),
		app.Elem("dialog").Class("menu").Aria("label", words.MenuTitle.String()).
			OnClick(closeMenu).
			On("close", func(app.Context, app.Event) { b.menuOpen = false }).
			Body(app.If(b.menuOpen, func() app.UI { return menuItems(b.Desk, b.Shell) })),
	)
}

func slideTabs(ctx app.Context, _ app.Event) {
	ctx.PreventUpdate()
	device.Slide(".top-bar > .tabs")
}

func (b *topBar) openMenu(ctx app.Context, _ app.Event) {
	b.menuOpen = true
	ctx.Defer(func(app.Context) { device.ShowDialog(menuSelector, true) })
}

// closeMenu answers a tap on an item, or outside. A switch stays in sight, to show how it now stands.
func closeMenu(_ app.Context, e app.Event) {
	if !device.EventWithin(e, ".switch") {
		device.ShowDialog(menuSelector, false)
	}
}
