// Package event is the pages of tournaments and side action, and the display for a TV.
package event

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/score/event"
)

// view is one of an event's screens, as its address names it.
type view string

const (
	leadersView  view = ""
	entrantsView view = "entrants"
	bowlerView   view = "bowler"
	sideView     view = "side"
	contestView  view = "contest"
	moneyView    view = "money"
	setUpView    view = "setup"
	gridView     view = "grid"
	laneView     view = "lane"
	resultsView  view = "results"
	displayView  view = "display"
)

// openSeries stands, in a display's address, for the series on the scoring screen. A league's id may stand there too.
const openSeries event.ID = "sheet"

// address is a path of the form /event/EVENT/VIEW/ITEM, of which any end may be left off.
type address struct {
	event event.ID // none for the list of events
	view  view
	item  string // a bowler's id, or the number of a game or a contest
}

func parseAddress(path string) (address, bool) {
	parts, ok := ui.ToEvents.StepsOf(path)
	return address{event.ID(parts[0]), view(parts[1]), parts[2]}, ok
}

func (a address) href() string {
	return ui.ToEvents.HrefOf(ui.Steps{string(a.event), string(a.view), a.item})
}

// to returns the link to another screen of the same event.
func (a address) to(v view, item string) string { return address{a.event, v, item}.href() }

// Route returns this package's page at a path, or nil if it has none there.
func Route(library *store.Library, path string) app.UI {
	if _, ok := parseAddress(path); !ok {
		return nil
	}
	return &page{Library: library, Path: path}
}
