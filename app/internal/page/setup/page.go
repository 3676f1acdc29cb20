// Package setup is the one optional screen: bowlers, teams, rules, handicap and
// the series' details. Every change applies at once and can be undone, but for
// one to a finished game, which waits to be confirmed.
package setup

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/desk"
	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/page/league/stored"
	"example.com/pinfall/app/internal/page/recap"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/recall"
	"example.com/pinfall/score/series"
	"example.com/pinfall/score/session"
	"example.com/pinfall/score/stats"
	"example.com/pinfall/score/stats/digest"
)

// Page is the set-up of the open series.
type Page struct {
	app.Compo

	Desk     *desk.Desk
	Revision desk.Revision

	// What the form shows, as of the last drawing.
	series series.Series
	game   series.Game
	index  int

	expanded series.BowlerID // whose options are unfolded
	unnamed  series.BowlerID // "me", if they had no name when the page opened
	fills    bool            // the game on screen was then waiting for an average
	history  []digest.Series
	names    recall.Names
	figures  *stats.Squad    // nil until a row wants them
	calledID series.BowlerID // who was tapped on a bench
	// Undo here stops at the steps made on the sheet, which cannot be seen.
	stepsBefore int
	undid       bool
	// mounted runs work that must outlast the button that asked for it.
	mounted app.Context
}

// OnInit implements [app.Initializer].
func (p *Page) OnInit() {
	_, gap := p.Desk.Game().Awaited()
	p.stepsBefore, p.fills = p.Desk.Steps(), gap.InSetUp()
	if me := p.Desk.Library().Roster().Owner(); me.Name == "" {
		p.unnamed = me.ID
	}
}

// OnMount reads History for suggestions only, so a failure leaves the form without them.
func (p *Page) OnMount(ctx app.Context) {
	p.mounted = ctx
	ctx.Defer(syncFields)
	ctx.Async(func() {
		history, _ := p.Desk.Library().Digests()
		ctx.Dispatch(func(app.Context) { p.history, p.names = history, recall.NamesIn(history) })
	})
	if id := p.Desk.Series().Match.League; id != "" {
		ctx.Async(func() {
			table, _ := stored.Table(p.Desk.Library(), id)
			ctx.Dispatch(func(app.Context) { p.Desk.UseLeague(table) })
		})
	}
}

// OnUpdate implements [app.Updater].
func (p *Page) OnUpdate(ctx app.Context) {
	ctx.Defer(syncFields)
	if p.Desk.Amending() { // the list of changes grows over the page
		ctx.Defer(func(app.Context) { device.Reveal(".field :focus") })
	}
}

func syncFields(app.Context) { device.SyncFields() }

// Render implements [app.Composer].
func (p *Page) Render() app.UI {
	d := p.Desk
	p.series, p.game, p.index = d.Form()
	teams := []app.UI{p.team(series.Home)}
	if p.game.TwoTeams {
		teams = append(teams, p.team(series.Away))
	}
	return ui.Page{Title: words.SetUpTitle.String(), Actions: p.actions()}.Body(
		p.scope(),
		app.Div().Class("stack").Body(teams...),
		p.format(),
		app.If(!d.Amending(), p.details).Else(blank),
		app.If(!d.Amending(), func() app.UI { return recap.GameNotes(d) }).Else(blank),
		p.foot(),
	)
}

// blank holds a place, so that what follows keeps its element and its focus.
func blank() app.UI { return app.Div() }

func (p *Page) actions() []app.UI {
	d := p.Desk
	if d.Amending() {
		return nil
	}
	return []app.UI{
		ui.EnabledIf(d.Steps() > p.stepsBefore, ui.IconButton(ui.IconUndo, words.SetUpUndo.String()).OnClick(p.undo)),
		ui.EnabledIf(p.undid && d.CanRedo(), ui.IconButton(ui.IconRedo, words.SetUpRedo.String()).OnClick(p.redo)),
		ui.Button(words.SetUpDone.String()).Class("primary done").OnClick(p.done),
	}
}

func (p *Page) undo(app.Context, app.Event) {
	p.undid = true
	p.Desk.Press(session.KeyUndo)
}

func (p *Page) redo(app.Context, app.Event) { p.Desk.Press(session.KeyRedo) }

// done first adds anyone whose name is typed but not yet added, and stays if that raises a question.
func (p *Page) done(ctx app.Context, _ app.Event) {
	asked := p.Desk.Question()
	forms := []ui.NameForm{p.addForm(series.Home)}
	if p.game.TwoTeams {
		forms = append(forms, p.addForm(series.Away))
	}
	if p.game.Index(series.LineKey(p.expanded)) >= 0 {
		forms = append(forms, p.substituteForm(p.expanded))
	}
	for _, form := range forms {
		if series.CleanName(form.Typed()) == "" {
			continue
		}
		if taken := form.Submit(); !taken {
			return
		}
	}
	if question := p.Desk.Question(); question == "" || question == asked {
		ui.ToSheet.Show(ctx)
	}
}

// scope says which game the form is for, once that is not simply the one on screen.
func (p *Page) scope() app.UI {
	d := p.Desk
	onScreen := words.Digits(d.Position().Game + 1)
	switch {
	case d.Amending():
		return app.Div().Class("notice problem").Body(app.P().Text(words.AmendNotice.With(onScreen)))
	case p.index == d.Position().Game:
		return blank()
	}
	text := words.GameIsOver.With(onScreen, words.Digits(p.index+1))
	if key, gap := d.Game().Awaited(); gap.InSetUp() && p.game.Index(key) < 0 {
		text += " " + words.Awaited(p.series, d.Game()) // they have left, so only the button leads to their row
	} else if p.fills {
		text += " " + words.FillsGame.With(onScreen)
	}
	return app.Div().Class("notice").Body(
		app.P().Text(text),
		p.button(words.AmendInstead.With(onScreen), d.BeginAmending),
	)
}

// foot answers the last action, asks which game it is for or, while amending, says what would change.
func (p *Page) foot() app.UI {
	d := p.Desk
	o := d.Outcome()
	if question := d.Question(); question != "" {
		return app.Elem("section").Class("toast").Body(app.Div().Class("notice board question").Body(
			app.P().Text(question),
			p.button(words.AnswerThisGame.String(), func() { d.Answer(desk.ThisGame) }),
			p.button(words.ScorerNextGame.String(), func() { d.Answer(desk.NextGame) }).Class("primary"),
		))
	}
	if !d.Amending() {
		notice := ui.Notice{Text: o.Text, Problem: o.Refused, Silent: true}
		if o.Undoable {
			notice.Undo = p.undo
		}
		return notice.Toast()
	}
	changes := d.Amendments()
	var items []app.UI
	for _, change := range changes {
		items = append(items, app.Elem("li").Text(change))
	}
	return app.Elem("section").Class("toast").Body(app.Div().Class("notice board amendments").Body(
		app.Div().Role("status").Body(app.P().Text(o.Text), app.Elem("ul").Body(items...)),
		p.button(words.AmendCancel.String(), d.CancelAmending),
		ui.EnabledIf(len(changes) > 0, p.button(words.AmendConfirm.With(words.Digits(p.index+1)), func() { d.Amend() }).Class("primary")),
	))
}
