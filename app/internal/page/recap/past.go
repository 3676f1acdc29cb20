package recap

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/desk"
	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/page/differences"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

// Past is a series from History, to be read. It leaves the sheet alone until the bowler asks to change it.
type Past struct {
	app.Compo

	Desk *desk.Desk

	series  series.Series // without games until it is read
	table   *league.Table // of a match
	drawn   int           // how many of its games have their sheets on the page
	problem error
	reading *store.Query
}

// OnMount implements [app.Mounter].
func (p *Past) OnMount(ctx app.Context) {
	library := p.Desk.Library()
	p.reading = ui.Query(ctx, library, func() func() {
		id, here := ui.ToPast.SeriesInAddress()
		if !here {
			return func() {}
		}
		s, err := library.Load(series.ID(record.Joined{}.And(library.Roster()).ID(string(id))))
		return func() {
			if s.ID != p.series.ID {
				p.drawn = 0
			}
			p.series, p.problem = s, err
			p.drawNext(ctx)
		}
	})
}

// drawNext adds a game after each paint, as a team's sheets would keep a slow phone's page blank for seconds.
func (p *Past) drawNext(ctx app.Context) {
	if p.drawn < len(p.series.Games) {
		device.AfterPaint(ctx, func(ctx app.Context) {
			p.drawn++
			p.drawNext(ctx)
		})
	}
}

// OnNav implements [app.Navigator].
func (p *Past) OnNav(app.Context) {
	if id, here := ui.ToPast.SeriesInAddress(); here && p.series.ID != "" && id != p.series.ID {
		p.reading.Again()
	}
}

// OnDismount implements [app.Dismounter].
func (p *Past) OnDismount() { p.reading.Stop() }

// Render implements [app.Composer].
func (p *Past) Render() app.UI {
	s, page := p.series, ui.Page{Title: words.RecapTitle.String(), Back: ui.ToHistory.Href()}
	switch {
	case p.problem != nil:
		return page.Body(app.P().Class("empty").Text(words.HistoryNotOpened.With(words.Cause(p.problem))))
	case len(s.Games) == 0:
		return page.Body()
	}
	score := points(p.Desk.Library(), s, true, func(t *league.Table) { p.table = t })
	if p.table != nil {
		s = p.table.Shown(s)
	}
	parts := []app.UI{differences.Of(p.Desk.Library(), s.ID.Key()), summary(s, score)}
	for i, g := range s.Games {
		if i < p.drawn && g.Begun() {
			parts = append(parts, pastGame(s, g, words.GameTitle(g.Rules, i+1, 1)))
		}
	}
	return page.Body(slices.Insert(parts, 2, app.UI(app.Div().Class("row even").Body(
		app.A().Class("button").Href(ui.ToShare.HrefFor(s.ID)).Body(ui.IconShare.UI(), app.Text(words.MenuShare.String())),
		ui.Button(words.PastChange.String()).OnClick(p.change),
	)))...)
}

func (p *Past) change(ctx app.Context, _ app.Event) {
	p.Desk.Change(p.series.ID, func(err error) {
		ctx.Dispatch(func(ctx app.Context) {
			if p.problem = err; err == nil {
				ui.ToSheet.Show(ctx)
			}
		})
	})
}

func pastGame(s series.Series, g series.Game, title string) app.UI {
	parts := []app.UI{app.Elem("h2").Text(title)}
	for _, l := range g.Sheets() {
		switch tally := g.Tally(l); {
		case l.Entry == series.ByBall:
			parts = append(parts, ui.SheetOf(s, g, l))
		case !tally.Missing:
			parts = append(parts, ui.ScoreRowOf(s, g, l).Total(words.Digits(tally.Scratch)))
		}
	}
	return app.Elem("section").Class("stack").Body(parts...)
}
