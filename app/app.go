// Package app is Pinfall's user interface.
//
// It is not for import: its API may change in any release.
package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/device"
)

type root struct{ app.Compo }

func (*root) OnMount(app.Context) {
	device.TakeEarlyKeys()
	device.MarkReady()
}

func (*root) Render() app.UI {
	return app.Main().Body(app.H1().Text("Pinfall"), app.P().ID("status"))
}

// Run starts the app in the browser and never returns.
func Run() {
	app.RouteWithRegexp(".*", func() app.Composer { return &root{} })
	app.RunWhenOnBrowser()
}

// FirstScreen returns the HTML that stands in for the app until it runs.
func FirstScreen() string { return app.HTMLString((&root{}).Render()) }
