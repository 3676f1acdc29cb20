package scorer

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/desk"
	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
)

// sheets draws a row for each line of the game on screen.
func sheets(d *desk.Desk, drawn *ui.Drawn[score.Game]) []app.UI {
	s, game, at := d.Shown(), d.ShownGame(), d.Position()
	lines := game.Sheets()
	rows := make([]app.UI, 0, len(lines)+3)
	for i, l := range lines {
		if game.TwoTeams && !l.IsTeam() && (i == 0 || lines[i-1].Team != l.Team) {
			rows = append(rows, app.Elem("h2").Class("team-name").Attr("dir", "auto").Text(words.Name(s, l.Team.Key())))
		}
		if i > 0 && i == len(lines)-1 {
			rows = append(rows, moreBelow("p"))
		}
		if l.Entry != series.ByBall {
			rows = append(rows, flatLine(d, l))
			continue
		}
		sheet := ui.SheetOf(s, game, l)
		sheet.Balls, sheet.Live, sheet.Compact = drawn.Same(i, l.Balls), true, true
		sheet.Folds, sheet.Up = len(lines) > 1, len(lines) > 1 && at.Up[l.Team] == l.Key()
		if at.Cursor.Line == l.Key() {
			sheet.Compact, sheet.Cursor = false, at.Cursor.Box
		} else if sheet.Folds {
			sheet.Note = words.LineNote(game, l) // the open sheet names the rules
		}
		rows = append(rows, sheet)
	}
	return rows
}

// moreBelow goes before a list's last row. The style sheet shows it while that row is out of sight.
func moreBelow(tag string) app.UI {
	return app.Elem(tag).Class("more-below").Aria("hidden", true).Text(words.ScorerMoreBelow.String()).
		OnClick(func(ctx app.Context, e app.Event) {
			ctx.PreventUpdate()
			device.KeepEvent(e)
			device.ScrollDown(e, ".lines, .result-body")
		})
}

// flatLine draws a line that has a score but no balls.
func flatLine(d *desk.Desk, l series.Line) app.UI {
	row, tally := ui.ScoreRowOf(d.Shown(), d.ShownGame(), l), d.ShownGame().Tally(l)
	switch {
	case l.Entry == series.ByTotal:
		return row.With(totalField(d, l))
	case tally.Missing:
		return row.With(app.A().Class("button quiet").Href(ui.ToSetup.Href()).Text(words.ScorerSetAverage.String()))
	}
	return row.Total(words.Digits(tally.Scratch))
}

// totalField keeps each digit as it is typed, so that Back or a reload loses none.
func totalField(d *desk.Desk, l series.Line) app.UI {
	key := l.Key()
	typed := func(ctx app.Context, _ app.Event) { d.SetTotal(key, device.TypedValue(ctx.JSSrc())) }
	entered := func(ctx app.Context, _ app.Event) {
		d.SetTotal(key, device.TakeValue(ctx.JSSrc()))
		device.Blur() // shuts the phone's keyboard
	}
	return app.Input().Attr("aria-label", words.SheetTotal.String()).Placeholder(words.ScorerScratch.String()).MaxLength(4).
		Attr("inputmode", "numeric").Attr("enterkeyhint", "done").Attr("autocomplete", "off").
		Attr(device.ModelAttribute, device.Model(l.Total.String())).
		OnInput(typed, app.EventScope(key)).OnChange(entered, app.EventScope(key))
}
