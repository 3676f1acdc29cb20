package league

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/page/differences"
	"example.com/pinfall/app/internal/page/league/stored"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
	"example.com/pinfall/score/stats/digest"
)

// page shows every screen of the leagues, so that going between them reads nothing again.
type page struct {
	app.Compo

	Library *store.Library
	Path    string

	ctx     app.Context
	reading *store.Query
	at      address

	tables int // counts those made, so that a button can tell go-app when its handler is new

	shelf  *shelf        // nil until read
	table  *league.Table // of the league at the address, or nil
	notice ui.Notice
	busy   bool
	screen screen
}

// shelf is what the library holds.
type shelf struct {
	seasons []league.Season
	binned  []*record.Record
	history []*digest.Series
	err     error
}

// screen is the state that lasts only as long as the address.
type screen struct {
	refused    map[string]refusal // by field id
	part       series.Optional    // of the season, whose standings are shown
	showAll    bool
	askName    bool            // of the phone's owner
	unsentFile []byte          // the league as a file, which the share sheet would not take
	fixture    series.Optional // the index of the one being changed
	week       *league.Week    // as edited, while that is impossible
	asking     *namesakeError
	meant      map[string]series.BowlerID // the answers so far
}

// OnMount implements [app.Mounter].
func (p *page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.at, _ = parseAddress(p.Path)
	p.reading = ui.Query(ctx, p.Library, p.read)
}

// OnUpdate implements [app.Updater].
func (p *page) OnUpdate(app.Context) {
	at, _ := parseAddress(p.Path)
	if at != p.at {
		p.arrive(at, ui.Notice{})
	}
}

// OnDismount implements [app.Dismounter].
func (p *page) OnDismount() { p.reading.Stop() }

func (p *page) arrive(at address, notice ui.Notice) {
	other := at.league != p.at.league
	if p.at, p.screen, p.notice = at, (screen{}), notice; other {
		p.tabulate()
	}
}

// leave goes to another screen, which says what was done.
func (p *page) leave(to address) {
	p.arrive(to, p.notice)
	p.ctx.Navigate(to.href())
}

// later runs f on the page's goroutine, and then redraws.
func (p *page) later(f func()) { p.ctx.Dispatch(func(app.Context) { f() }) }

func (p *page) read() (show func()) {
	seasons, err := stored.Seasons(p.Library)
	all, _ := p.Library.Documents(series.SeasonDocument) // it fails only as the line above does
	binned := slices.DeleteFunc(all, func(r *record.Record) bool { return r.Live() || r.Emptied() })
	history, historyErr := stored.History(p.Library)
	return func() {
		was := p.shelf
		p.shelf = &shelf{seasons, binned, history, cmp.Or(err, historyErr)}
		// What this page has just stored comes back as it is.
		if was == nil || p.table == nil || !slices.Equal(was.history, history) || !slices.ContainsFunc(seasons, p.table.Season.SameContent) {
			p.tabulate()
		}
	}
}

func (p *page) tabulate() {
	p.table, p.tables = nil, p.tables+1
	if p.shelf == nil {
		return
	}
	if p.at.league == newLeague {
		p.table = league.Tabulate(p.draft(), nil)
	}
	for _, s := range p.shelf.seasons {
		if s.ID == p.at.league {
			p.table = league.Tabulate(s, p.shelf.history)
		}
	}
}

// keep stores a season, unless it is refused. If done says what that did, it can be undone.
func (p *page) keep(s league.Season, done string) (store.Undo, error) {
	change := record.Create(s)
	if i := slices.IndexFunc(p.shelf.seasons, func(known league.Season) bool { return known.ID == s.ID }); i >= 0 {
		change = record.Update(p.shelf.seasons[i], s)
	}
	roster := p.Library.Roster()
	undo, err := p.Library.Apply(store.Step{Change: change.And(record.UpdateRoster(roster, s.Introduced(roster))), Label: done})
	if err != nil {
		return "", err
	}
	p.shelf.seasons, p.screen.unsentFile = append(without(p.shelf.seasons, s.ID), s), nil
	p.tabulate()
	p.ctx.Async(func() { stored.CatchUp(p.Library, s.ID) })
	return undo, nil
}

func without(seasons []league.Season, id series.LeagueID) (others []league.Season) {
	for _, s := range seasons {
		if s.ID != id {
			others = append(others, s)
		}
	}
	return others
}

// edit keeps a change to the season on screen.
func (p *page) edit(changed league.Season) error {
	if p.at.league == newLeague {
		return p.keepDraft(changed)
	}
	p.notice = ui.Notice{} // its Undo would take this back too
	_, err := p.keep(p.table.FromNowOn(changed), "")
	return err
}

// act keeps a change to the season, says what it did, and offers Undo.
func (p *page) act(changed league.Season, done string) {
	undo, err := p.keep(changed, done)
	p.offerUndo(done, undo, err)
}

// offerUndo says what a step did, or else why it did nothing.
func (p *page) offerUndo(done string, undo store.Undo, err error) {
	if p.fail(err); err != nil {
		return
	}
	id := p.at.league
	p.notice = ui.Notice{Text: done, Undo: func(app.Context, app.Event) {
		p.screen = screen{}
		p.work(func() error {
			defer stored.CatchUp(p.Library, id)
			return p.Library.Undo(undo)
		}, nil)
	}}
}

// fail shows why an action changed nothing, or clears the notice for no error.
func (p *page) fail(err error) {
	if p.notice = (ui.Notice{}); err != nil {
		p.notice = ui.Notice{Text: problem(err), Problem: true}
	}
}

func problem(err error) string { return words.Capital(words.LeagueCause(err)) }

// work runs something that blocks, one at a time.
func (p *page) work(do func() error, then func()) {
	if p.busy {
		return
	}
	p.busy = true
	p.ctx.Async(func() {
		err := do()
		p.later(func() {
			p.busy = false
			if p.fail(err); err == nil && then != nil {
				then()
			}
		})
	})
}

// put stores the change to matches that a function works out, empties the
// fields that it came from, says what it did, and offers Undo.
func (p *page) put(matches func() (record.Change, error), done string, sent ...unsent) {
	var undo store.Undo
	p.work(func() error {
		change, err := matches()
		if err == nil {
			undo, err = p.Library.Commit(store.Step{Change: change, Label: done})
		}
		return err
	}, func() {
		for _, field := range sent {
			field.keep("")
		}
		p.offerUndo(done, undo, nil)
	})
}

// Render implements [app.Composer].
func (p *page) Render() app.UI {
	frame, content := ui.Page{Title: words.Leagues.String()}, []app.UI(nil)
	if p.shelf != nil {
		frame, content = p.content()
		p.ctx.Defer(func(app.Context) { device.SyncFields() })
		if p.table != nil && p.at.league != newLeague {
			content = append([]app.UI{differences.Of(p.Library, record.KeyOf(p.table.Season))}, content...)
		}
		if p.shelf.err != nil {
			content = append([]app.UI{note(words.LeagueUnread.String()).Class("problem")}, content...)
		}
	}
	return frame.Body(app.Div().Class("league stack").Body(content...), p.notice.Toast())
}

func (p *page) content() (ui.Page, []app.UI) {
	t, at := p.table, p.at
	switch {
	case at.league == newLeague:
		return p.newLeagueScreen()
	case at.league == "":
		return p.listScreen()
	case t == nil:
	case at.view == standingsView, at.view == bowlersView, at.view == weeksView, at.view == highsView:
		return p.homeScreen()
	case at.view == teamView && t.Season.Team(series.TeamID(at.id)).ID != "":
		return p.teamScreen(t.Season.Team(series.TeamID(at.id)))
	case at.view == bowlerView && t.Bowler(series.BowlerID(at.id)) != nil:
		return p.bowlerScreen(t.Bowler(series.BowlerID(at.id)))
	case at.view == weekView && at.week >= 1 && at.week <= len(t.Season.Weeks):
		return p.weekScreen(at.week)
	case at.view == matchView && t.Match(at.week, series.TeamID(at.id)) != nil:
		return p.matchScreen(t.Match(at.week, series.TeamID(at.id)))
	case at.view == settingsView:
		return p.settingsScreen()
	case at.view == reworkView:
		return p.reworkScreen()
	case at.view == backdateView:
		return p.backdateScreen()
	case at.view == joinView:
		return p.joinScreen()
	}
	return ui.Page{Title: words.Leagues.String(), Back: ui.ToLeagues.Href()}, []app.UI{empty(words.Capital(words.LeagueMissing.String()))}
}

// frame returns the frame of a screen that leads back to one of the league's tabs.
func (p *page) frame(title string, back view) ui.Page {
	return ui.Page{Title: title, Back: p.at.to(back, 0, "")}
}
