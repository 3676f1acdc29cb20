// Package league is the pages of a league's season, and what the scoring screen shows of one.
package league

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/page/league/grid"
	"example.com/pinfall/app/internal/page/league/weekly"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/series"
)

// view is one of a league's screens, as its address names it.
type view string

const (
	standingsView view = ""
	bowlersView   view = "bowlers"
	weeksView     view = "weeks"
	highsView     view = "highs"
	teamView      view = "team"
	bowlerView    view = "bowler"
	weekView      view = "week"
	matchView     view = "match"
	gridView      view = "grid"
	sheetView     view = "sheet"
	settingsView  view = "settings"
	reworkView    view = "rework"
	backdateView  view = "backdate"
	joinView      view = "join"
)

// newLeague stands for the league that is being made.
const newLeague series.LeagueID = "new"

// address is a path of the form /league/LEAGUE/VIEW/WEEK/ID, of which any end may be left off.
type address struct {
	league series.LeagueID // none for the list of leagues
	view   view
	week   int
	id     string // of a team or a bowler
}

func parseAddress(path string) (address, bool) {
	parts, ok := ui.ToLeagues.StepsOf(path)
	week, _ := strconv.Atoi(parts[2]) // no week is 0
	return address{series.LeagueID(parts[0]), view(parts[1]), week, parts[3]}, ok
}

func (a address) href() string {
	week := ""
	if a.week != 0 || a.id != "" {
		week = strconv.Itoa(a.week)
	}
	return ui.ToLeagues.HrefOf(ui.Steps{string(a.league), string(a.view), week, a.id})
}

// to returns the link to another screen of the same league.
func (a address) to(v view, week int, id string) string { return address{a.league, v, week, id}.href() }

// toMatch returns the link to a screen about one match.
func (a address) toMatch(v view, m *league.Match) string {
	return a.to(v, m.Week, string(m.Team()))
}

// Route returns this package's page at a path, or nil if it has none there.
func Route(library *store.Library, path string) app.UI {
	switch at, ok := parseAddress(path); {
	case !ok:
		return nil
	case at.view == gridView:
		return &grid.Page{
			Library: library, League: at.league, Week: at.week, Home: series.TeamID(at.id),
			Back: at.to(weekView, at.week, ""), Match: at.to(matchView, at.week, at.id),
		}
	case at.view == sheetView:
		return &weekly.Page{
			Library: library, League: at.league, Week: at.week, Kind: weekly.Kind(at.id), Here: at.to(sheetView, 0, ""),
			Back: at.to(standingsView, 0, ""), Owner: at.to(bowlerView, 0, string(library.Roster().Me)),
		}
	}
	return &page{Library: library, Path: path}
}
