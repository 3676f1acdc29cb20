package ui

import (
	"net/url"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/score/series"
)

// The routes that start or move a game, and that of a series from History.
const (
	ToNewGame Route = "/new"
	ToPlayers Route = "/players"
	ToMove    Route = "/move"
	ToPast    Route = "/history/series"
)

// HrefFor returns a link to the route's page for one stored series.
func (r Route) HrefFor(id series.ID) string { return r.Href() + "?" + url.QueryEscape(string(id)) }

// SeriesInAddress returns the series that the address names, if any, and reports whether the address is of this route.
func (r Route) SeriesInAddress() (id series.ID, here bool) {
	_, query, _ := strings.Cut(app.Window().URL().EscapedFragment(), "?")
	text, _ := url.QueryUnescape(query) // a damaged one names no series
	return series.ID(text), CurrentRoute() == r
}
