// Package history is the pages that list a bowler's series, add past ones and restore deleted ones.
package history

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
	"example.com/pinfall/score/stats/digest"
)

const (
	listRoute = "#/history"
	addRoute  = "#/history/add"
	binRoute  = "#/history/bin"

	pageSize = 20
	// screenful is how many rows are drawn before the rest, since go-app takes its time over each.
	screenful = 7
)

// Page lists the stored series, newest first.
type Page struct {
	app.Compo

	Library *store.Library

	actions
	view
	catalog     *catalog // nil until read
	leagues     *leagues
	found       []*digest.Series
	unread      error // why the catalog is not whole
	unbacked    int   // games with no backup
	filtersOpen bool
	rowsDrawn   int // of a page, at most

	deleting bool       // each row has a button for it
	deleted  []deletion // the latest is offered for undo
}

type deletion struct {
	what string
	undo store.Undo
}

// OnInit implements [app.Initializer].
func (p *Page) OnInit() {
	p.view, _ = addressedView()
	p.rowsDrawn = screenful
	p.filtersOpen = p.narrowings() > 0
}

// OnMount implements [app.Mounter].
func (p *Page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.reading = ui.Query(ctx, p.Library, p.read)
}

// OnNav implements [app.Navigator].
func (p *Page) OnNav(ctx app.Context) {
	if v, here := addressedView(); here && v != p.view {
		p.view = v
		p.refilter()
		syncFields(ctx)
	}
}

// OnDismount implements [app.Dismounter].
func (p *Page) OnDismount() { p.reading.Stop() }

func addressedView() (v view, here bool) {
	path, query, _ := strings.Cut(app.Window().URL().EscapedFragment(), "?")
	return parseView(query), "#"+path == listRoute
}

func syncFields(ctx app.Context) { ctx.Defer(func(app.Context) { device.SyncFields() }) }

func (p *Page) read() (show func()) {
	digests, err := p.Library.Digests()
	leagues, me := leaguesOf(p.Library, digests), p.Library.Roster().Me
	return func() {
		p.catalog, p.leagues, p.unread = &catalog{series: digests}, leagues, err
		p.catalog.isOthers = func(d *digest.Series) bool { return leagues.isOthers(d, me) }
		p.refilter()
		syncFields(p.ctx)
		device.AfterPaint(p.ctx, p.finishLoading)
	}
}

// finishLoading does what can wait until the first rows are on screen.
func (p *Page) finishLoading(ctx app.Context) {
	ctx.Async(func() {
		p.Library.NoteSetAsideSeen()
		unbacked, _ := p.Library.GamesSinceBackup() // Digests has reported any failure
		ctx.Dispatch(func(app.Context) {
			p.unbacked, p.rowsDrawn = unbacked, pageSize
		})
	})
}

func (p *Page) refilter() {
	if p.catalog != nil {
		p.found = p.catalog.matching(p.filter)
		p.page = min(p.page, p.lastPage())
	}
}

func (p *Page) lastPage() int { return max(len(p.found)-1, 0) / pageSize }

// narrow changes the filter, and returns to the first page.
func (p *Page) narrow(change func(*filter)) {
	change(&p.filter)
	p.page = 0
	p.refilter()
}

// writeAddress lets Back and reload return to this view, without adding a step to Back.
func (p *Page) writeAddress() {
	if v, here := addressedView(); !here || v == p.view {
		return
	}
	query := p.query()
	device.ReplaceFragment(listRoute + ui.When(query != "", "?") + query)
}

func (p *Page) open(id series.ID) {
	p.writeAddress()
	p.ctx.Navigate(ui.ToPast.HrefFor(id))
}

func (p *Page) remove(id series.ID, what string) {
	var undo store.Undo
	p.attempt(words.HistoryNotDeleted, func() (err error) {
		undo, err = p.Library.Apply(store.Step{Change: record.Delete(id.Key(), device.Now().Now), Label: words.HistoryDeleted.With(what)})
		return err
	}, func(ctx app.Context) {
		p.deleted = append(p.deleted, deletion{what, undo})
		ctx.Defer(func(app.Context) { device.Focus(".toast .primary") }) // the button that had it is gone
	})
}

func (p *Page) undoDelete(app.Context, app.Event) {
	if len(p.deleted) == 0 { // a second tap, before the first was drawn
		return
	}
	last := p.deleted[len(p.deleted)-1]
	p.deleted = p.deleted[:len(p.deleted)-1]
	p.attempt(words.HistoryNotUndone, func() error { return p.Library.Undo(last.undo) }, func(app.Context) {
		if len(p.deleted) == 0 {
			device.Focus("h1")
		}
	})
}

// Render implements [app.Composer].
func (p *Page) Render() app.UI {
	add := app.A().Class("button quiet icon-only").Href(addRoute).Aria("label", words.PastTitle.String()).Title(words.PastTitle.String()).Body(ui.IconPlus.UI())
	var remove app.UI
	if p.catalog != nil && len(p.catalog.series) > 0 {
		remove = ui.IconButton(ui.IconTrash, words.HistoryDeleting.String()).Class("history-deleting").Aria("pressed", strconv.FormatBool(p.deleting)).
			OnClick(func(app.Context, app.Event) { p.deleting, p.deleted = !p.deleting, nil })
	}
	return ui.Page{Title: words.HistoryTitle.String(), Actions: []app.UI{app.Span().Body(remove), add}}.Body(
		app.Div().Class("stack").Body(p.notices()...),
		app.Div().Class("stack history").Body(p.content()...),
		p.toast(p.deletionNotice()),
	)
}

func (p *Page) content() []app.UI {
	switch {
	case p.catalog == nil:
		return []app.UI{app.P().Class("empty muted").Text(words.HistoryOpening.String())}
	case len(p.catalog.series) == 0 && p.unread != nil:
		return []app.UI{emptyHistory(words.HistoryNoneRead)}
	case len(p.catalog.series) == 0:
		return []app.UI{emptyHistory(words.HistoryNoneYet)}
	}
	return []app.UI{
		p.searchBar(),
		app.Div().ID(filtersID).Body(app.If(p.filtersOpen, p.filters)),
		p.tally(),
		app.Div().Class("stack").Body(p.months()...),
		app.Div().Body(app.If(p.lastPage() > 0, p.pager)),
		app.Div().Class("history-actions").Body(
			app.A().Class("button").Href(ui.ToData.Href()).Text(words.HistoryFiles.String()),
			app.A().Class("button").Href(binRoute).Text(words.BinTitle.String()),
		),
	}
}

func emptyHistory(heading words.Phrase) app.UI {
	return app.Div().Class("empty history-empty").Body(
		app.Elem("h2").Text(heading.String()),
		app.P().Text(words.HistoryExplains.String()),
		app.A().Class("button primary").Href(ui.ToSheet.Href()).Text(words.HistoryScore.String()),
		app.A().Class("button").Href(addRoute).Text(words.HistoryAddPast.String()),
		app.A().Class("button").Href(ui.ToData.Href()).Text(words.HistoryImport.String()),
		app.A().Class("button quiet").Href(binRoute).Text(words.BinTitle.String()),
	)
}
