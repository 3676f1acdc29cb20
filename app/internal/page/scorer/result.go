package scorer

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/desk"
	"example.com/pinfall/app/internal/page/event"
	"example.com/pinfall/app/internal/page/pace"
	"example.com/pinfall/app/internal/page/recap"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
	"example.com/pinfall/score/session"
	"example.com/pinfall/score/stats"
)

const resultSelector = ".result"

// showsResult reports whether the keys have nothing to do: the game is over, and no ball is chosen to correct.
func showsResult(d *desk.Desk) bool { return d.ShownGame().Over() && !d.Keys().TakesBall() }

// result takes the keypad's place once a game is over.
type result struct {
	app.Compo

	Desk     *desk.Desk
	Revision desk.Revision

	standings map[series.BowlerID]stats.Standing
	of        series.Game // which standings are about
}

// OnMount implements [app.Mounter].
func (r *result) OnMount(ctx app.Context) { r.OnUpdate(ctx) }

// OnUpdate sets the game against its bowlers' history, once the result is on the screen.
func (r *result) OnUpdate(ctx app.Context) {
	d := r.Desk
	s, game, index := d.Shown(), d.ShownGame(), d.Position().Game
	if game.Equal(r.of) {
		return
	}
	r.of, r.standings = game, nil
	ctx.Defer(func(app.Context) {
		ctx.Async(func() {
			standings := pace.Standings(d.Library(), s, index)
			ctx.Dispatch(func(app.Context) {
				if game.Equal(r.of) {
					r.standings = standings
				}
			})
		})
	})
}

func (r *result) Render() app.UI {
	d := r.Desk
	s, game := d.Shown(), d.ShownGame()
	finishes := r.finishes()
	parts := []app.UI{offerTonight(d), r.hero(finishes)}
	if len(finishes) > 1 {
		parts = append(parts, ranking(finishes))
	}
	if game.TwoTeams && game.Begun() {
		parts = append(parts, app.Div().Class("card").Body(ui.RecapTable(s)))
	}
	if len(s.Games) > 1 {
		parts = append(parts, recap.GameChips(d))
	}
	parts = append(parts, afterGame(d)...)
	nextLeads := d.Day() != desk.Earlier && !awaitsSetUp(game) // otherwise another button does
	next := event.LadderLink(d.Library(), s.ID)
	if next == nil {
		next = ui.Button(words.ScorerNextGame.String()).Class(ui.When(nextLeads, "primary")).OnClick(func(app.Context, app.Event) { d.NextGame() })
	}
	return app.Elem("section").Class("result").TabIndex(-1).Attr("aria-label", words.ResultTitle.String()).Body(
		app.Div().Class("result-body").TabIndex(0).Body(parts...),
		app.Div().Class("result-actions").Body(
			pressing(d, session.KeyUndo, ui.EnabledIf(d.Keys().CanUndo, ui.IconButton(ui.IconUndo, words.UndoLabel.String()))),
			app.A().Class("button").Href(ui.ToShare.Href()).Body(ui.IconShare.UI(), app.Text(words.MenuShare.String())),
			next,
		),
	)
}

// awaitsSetUp reports whether the result is waiting for an average or a handicap.
func awaitsSetUp(g series.Game) bool {
	_, gap := g.Awaited()
	return gap.InSetUp()
}

// hero leads with the score that won, or that of a bowler who is alone.
func (r *result) hero(finishes []finish) app.UI {
	d := r.Desk
	game, st := d.ShownGame(), d.Status()
	var (
		star  finish // unless a team won, or nobody has yet
		total string
	)
	result, title := game.Result(), words.ResultFinal.String()
	sides := result.Sides
	alone := len(sides) == 1 && len(finishes) == 1
	switch winners := result.Winners; {
	case alone:
		star, total = finishes[0], words.Digits(finishes[0].Scratch)
	case len(winners) > 0:
		total = words.Digits(winners[0].Total())
		if len(winners) == 1 && !game.TwoTeams {
			star = finishes[0]
		}
	case game.TwoTeams && sides[0].Final() && !sides[0].NoHandicap:
		title, total = words.Dotted(words.Name(d.Shown(), sides[0].Key), title), words.Digits(sides[0].Total())
	default:
		title = words.ResultTitle.String()
	}
	// At rest the figure says all that the headline would.
	resting := st.Phase == session.GameOver && d.Outcome().Text == ""
	parts := []app.UI{
		app.P().Class("eyebrow").Text(cmp.Or(star.feat.String(), title)),
		app.P().Class("leading").Text(total),
		statusText(d, st).Class(ui.When(resting, "resting"), ui.When(resting && alone && st.Perfect(), "sr-only")),
	}
	parts = append(parts, app.P().Class("night").Attr("dir", "auto").Text(words.NightVerdict(d.Shown(), d.Position().Game)), recap.Points(d, true))
	if awaitsSetUp(game) {
		parts = append(parts, app.P().Class("way-out").Body(app.A().Class("button primary").Href(ui.ToSetup.Href()).Text(words.ScorerSetAverage.String())))
	}
	if alone {
		parts = append(parts, app.P().Class(ui.When(star.over.N > 0, "good")).Text(star.remark()), star.tiles())
	}
	if star.feat != "" && !st.Perfect() && st.HasEnded { // a perfect game has the page's
		parts = append(parts, confetti())
	}
	return app.Div().Class("hero board", ui.When(alone, "alone"), ui.When(star.feat != "", "feat")).Body(parts...)
}

// finish is how one line's game went.
type finish struct {
	series.Place

	name   string
	note   string // why their score is not a whole one, if it is not
	hue    ui.Hue
	marks  series.Marks
	over   series.Optional // pins over their average
	feat   words.Phrase    // if it is one to remember
	series series.Optional // their sum, from a second game on
}

func (r *result) finishes() []finish {
	s, game := r.Desk.Shown(), r.Desk.ShownGame()
	var finishes []finish
	for _, place := range game.Ranking() {
		l := place.Line
		f := finish{Place: place, name: words.Name(s, l.Key()), hue: ui.LineHue(s, l.Key()), marks: series.MarksOf(l.Balls)}
		if l.Stopped() || place.NoHandicap {
			f.note = words.LineNote(game, l)
		}
		total, complete := l.Bowled()
		standing := r.standings[l.Bowler]
		if average := cmp.Or(l.Average, standing.Average); average.Set && complete {
			f.over = series.Some(total - average.N)
		}
		switch {
		case total == game.Rules.Perfect():
			f.feat = words.ResultPerfect
		case standing.HighGame:
			f.feat = words.ResultHighGame
		case standing.HighSeries:
			f.feat = words.ResultHighSeries
		}
		if scores, sum := s.SoFar(l.Key(), r.Desk.Position().Game); len(scores) > 1 && complete {
			f.series = series.Some(sum)
		}
		finishes = append(finishes, f)
	}
	return finishes
}

func (f finish) remark() string {
	return words.Dotted(ui.When(f.over.Set, words.AgainstAverage(f.over.N)), ui.When(f.marks.Clean && f.feat != words.ResultPerfect, words.ResultClean.String()))
}

func (f finish) tiles() app.UI {
	tiles := markTiles(f.marks, f.Line.Entry == series.ByBall)
	if f.series.Set {
		tiles = append(tiles, ui.Tile(words.RecapSeries.String(), words.Digits(f.series.N), ""))
	}
	return app.Div().Class("figures").Body(tiles...)
}

func ranking(finishes []finish) app.UI {
	rows := make([]app.UI, len(finishes))
	for i, f := range finishes {
		byBall := f.Line.Entry == series.ByBall
		rows[i] = app.Elem("li").Class("item").Body(
			app.Span().Class("rank").Text(words.Digits(f.Rank)),
			f.hue.Swatch(),
			app.Div().Class("grow").Body(
				app.Elem("b").Attr("dir", "auto").Text(f.name),
				app.If(f.feat != "", func() app.UI { return app.Span().Class("badge feat").Text(f.feat.String()) }),
				smallPrint(
					f.note,
					ui.When(f.Handicap != 0, words.ResultScratch.With(words.Digits(f.Scratch))),
					ui.When(f.over.Set, words.PaceOnAverage.With(words.PinChange(f.over.N))),
					ui.When(byBall, words.ResultStrikeCount.Count(f.marks.Strikes)),
					ui.When(byBall, words.ResultSpareCount.Count(f.marks.Spares)),
					ui.When(f.series.Set, words.ResultSeries.With(words.Digits(f.series.N))),
				),
			),
			app.Span().Class("numerals", ui.When(f.Rank == 1, "accent")).Text(words.Digits(f.Total())),
		)
	}
	if last := len(rows) - 1; last > 1 {
		rows = slices.Insert(rows, last, moreBelow("li"))
	}
	return app.Elem("ol").Class("card list ranking").Attr("aria-label", words.ResultRanking.String()).Body(rows...)
}

// smallPrint lists the facts that are not empty, so that a line breaks between them.
func smallPrint(facts ...string) app.UI {
	facts = slices.DeleteFunc(facts, func(fact string) bool { return fact == "" })
	spans := make([]app.UI, len(facts))
	for i, fact := range facts {
		spans[i] = app.Span().Text(fact + ui.When(i < len(facts)-1, " · "))
	}
	return app.Elem("small").Body(spans...)
}
