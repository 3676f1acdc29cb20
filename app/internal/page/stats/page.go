// Package stats is the page of a bowler's figures, pictures and leaves.
package stats

import (
	"net/url"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/page/pace"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/stats"
	"example.com/pinfall/score/stats/digest"
)

// Page shows the figures for the view in the address.
type Page struct {
	app.Compo

	Library *store.Library

	ctx     app.Context // the page's own, which outlasts the control that began some work
	history []digest.Series
	loaded  bool
	err     error
	reading *store.Query

	asked      view
	report     *report      // nil until the history is read
	shots      *stats.Shots // nil while the balls are being read
	whole      bool         // the balls have been read, under some filter
	comparison *comparison
	baker      []*stats.BakerTeam
	squad      *stats.Squad // nil while the balls are being read
}

// OnMount implements [app.Mounter].
func (p *Page) OnMount(ctx app.Context) {
	p.ctx, p.asked = ctx, viewOf(app.Window().URL())
	p.reading = ui.Query(ctx, p.Library, p.readHistory)
}

// OnDismount implements [app.Dismounter].
func (p *Page) OnDismount() {
	p.reading.Stop()
	p.report, p.comparison = nil, nil // which stops their work
}

// OnNav implements [app.Navigator].
func (p *Page) OnNav(app.Context) {
	if asked := viewOf(app.Window().URL()); asked != p.asked {
		p.asked = asked
		p.work()
		device.ScrollToTop()
	}
}

func (p *Page) readHistory() (show func()) {
	history, err := p.Library.Digests()
	return func() {
		p.history, p.err, p.loaded = history, err, true
		p.work()
	}
}

// shown is the view on the screen, with its bowler and rules filled in.
func (p *Page) shown() view {
	v := p.asked
	v.Filter, v.hasRules = p.report.filter, true
	return v
}

// remember puts a view in place of the address, so that a reload keeps it and Back leaves the page.
func (p *Page) remember(v view) {
	address, _ := url.Parse(v.href()) // href escapes all that Parse refuses
	p.asked = v
	p.ctx.Page().ReplaceURL(address)
}

func (p *Page) ask(v view) {
	p.remember(v)
	p.work()
}

// Render implements [app.Composer].
func (p *Page) Render() app.UI {
	page, r := ui.Page{Title: words.StatsTitle.String()}, p.report
	if r == nil {
		return page.Body(app.P().Class("empty muted").Text(words.StatsReading.String()))
	}
	switch {
	case len(r.bowlers) == 0 && p.err != nil:
		return page.Body(p.problem())
	case len(r.bowlers) == 0:
		return page.Body(nothingYet())
	}
	body := p.body
	if p.asked.squad != "" {
		body = p.squadBody
	}
	return page.Body(app.Div().Body(app.If(p.err != nil, p.problem)), filters{p}.ui(), body())
}

// problem stands above the figures of any games that could still be read.
func (p *Page) problem() app.UI {
	return app.Div().Class("notice problem").Role("alert").Body(
		app.P().Text(words.StatsIncomplete.With(words.Cause(p.err))),
		ui.Button(words.StatsRetry.String()).OnClick(func(app.Context, app.Event) { p.reading.Again() }),
	)
}

func (p *Page) body() app.UI {
	r := p.report
	switch {
	case r.scores.Games == 0 && len(p.baker) > 0:
		return bakerCard(p.baker, r.filter.Bowler)
	case !r.hasOwn:
		return emptyState(words.StatsNoneMine, words.StatsChooseOther, scoreLink())
	case r.scores.Games == 0:
		return emptyState(words.StatsNoneFits, words.StatsWiden)
	}
	return app.Div().Class("stats stack").Body(
		&figures{Rules: r.filter.Rules, Scores: r.scores, HighSeries: r.highSeries, Form: r.form, Trend: r.trend, Shots: p.shots},
		app.Div().Class("stack").Body(
			app.Div().Body(app.If(p.shots != nil, func() app.UI {
				return &practice{Bowler: r.filter.Bowler, Average: r.scores.Average(), Shots: p.shots}
			})),
			app.If(p.shots != nil && p.shots.Leaves.Games > 0, func() app.UI { return deckCard(&p.shots.Leaves, r.filter.Rules) }),
		),
		app.Div().Class("stack").Body(p.lowerCards()...),
	)
}

// lowerCards wait at first for a long history's balls, so that its leading figures show sooner.
func (p *Page) lowerCards() []app.UI {
	if !p.whole {
		return nil
	}
	return []app.UI{
		p.compareCard(),
		app.Div().Class("stack").Body(p.records()...),
		spreadCard(p.report.spread),
		app.Div().Class("card").Body(pace.Switch(p.Library)),
	}
}

// records returns the cards that only some bowlers have anything for.
func (p *Page) records() []app.UI {
	var cards []app.UI
	r := p.report
	if len(p.baker) > 0 {
		cards = append(cards, bakerCard(p.baker, r.filter.Bowler))
	}
	if r.matchPlay.Games() > 0 {
		cards = append(cards, &rivals{Title: words.MatchPlayTitle.String(), Caption: words.RivalRecord(r.matchPlay), All: r.opponents})
	}
	if len(r.rivals) > 0 {
		cards = append(cards, &rivals{Title: words.RivalsTitle.String(), Caption: words.RivalsCaption.String(), All: r.rivals})
	}
	return cards
}

func emptyState(title, help words.Phrase, actions ...app.UI) app.UI {
	return app.Div().Class("empty").Body(append([]app.UI{app.Elem("h2").Text(title.String()), app.P().Text(help.String())}, actions...)...)
}

func scoreLink() app.UI {
	return app.A().Class("button primary").Href(ui.ToSheet.Href()).Text(words.StatsScoreGame.String())
}

func nothingYet() app.UI {
	return emptyState(words.StatsNone, words.StatsNoneHelp, scoreLink(),
		app.A().Class("button").Href(ui.ToHistory.Href()+"/add").Text(words.StatsAddPast.String()),
		app.A().Class("button").Href(ui.ToData.Href()).Text(words.StatsImport.String()),
	)
}
