package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Route is the path in the URL's fragment. Keeping routes there lets one file
// serve every page, on any static host and under any sub-path.
type Route string

// Routes are bookmarked and shared, so they never change.
const (
	ToSheet    Route = "/"
	ToSetup    Route = "/setup"
	ToPeople   Route = "/people"
	ToRecap    Route = "/recap"
	ToHelp     Route = "/help"
	ToInstall  Route = "/install"
	ToLanguage Route = "/language"
	ToHistory  Route = "/history"
	ToStats    Route = "/stats"
	ToLeagues  Route = "/league"
	ToEvents   Route = "/event"
	ToDrills   Route = "/drills"
	ToData     Route = "/data"
	ToShare    Route = "/share"
	ToScan     Route = "/scan"
)

// CurrentRoute returns the route in the address, without any query.
func CurrentRoute() Route {
	path, _, _ := strings.Cut(app.Window().URL().Fragment, "?")
	return Route("/" + strings.TrimPrefix(path, "/"))
}

// Href returns a link to the route.
func (r Route) Href() string { return "#" + string(r) }

// Show goes to the route, unless it is there.
func (r Route) Show(ctx app.Context) {
	if CurrentRoute() != r {
		ctx.Navigate(r.Href())
	}
}

// Steps are the parts of a path below a route. Any end of them may be empty.
type Steps [4]string

// StepsOf splits a path, and reports whether it is r or lies below it.
func (r Route) StepsOf(path string) (steps Steps, ok bool) {
	rest, ok := strings.CutPrefix(path+"/", string(r)+"/")
	copy(steps[:], strings.SplitN(strings.TrimSuffix(rest, "/"), "/", len(steps)))
	return steps, ok
}

// HrefOf returns the link to a path below r.
func (r Route) HrefOf(steps Steps) string {
	return strings.TrimRight(r.Href()+"/"+strings.Join(steps[:], "/"), "/")
}
