package drills

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/drill"
)

// How many of the latest are drawn.
const (
	shownShots = 10
	shownWeeks = 26
)

// drill is today's shots at the leave, its keys, and the weeks before.
func (p *page) drill() app.UI {
	s := p.subject
	d := p.book.shots(s, device.Now().Today)
	undo := ui.Button(words.UndoLabel.String()).Class("quiet").OnClick(func(app.Context, app.Event) {
		p.acted(p.book.undoShot(p.subject, device.Now().Today))
	})
	own := p.book.own(s)
	progress := drill.ProgressOf(own, s.bowler, s.rules)
	return ui.Page{Title: words.DrillTitle.With(words.LeaveName(s.rules, s.leave)), Back: Href(s.bowler, s.rules, 0)}.Body(
		p.heading(),
		todayCard(s, d),
		app.Div().Class("drill-keys").Body(
			p.shotKey(drill.Missed, words.DrillMissed),
			p.shotKey(drill.Made, words.DrillMade).Class("primary"),
			ui.EnabledIf(p.Library.CanUndo(s.topic(device.Now().Today)), undo),
		),
		app.Div().Body(app.If(len(progress) > 0, func() app.UI { return weeksCard(progress[0]) })),
		p.binButtons(len(progress) > 0),
		p.notice.Toast(),
	)
}

func (p *page) shotKey(shot drill.Shot, label words.Phrase) app.HTMLButton {
	return ui.Button(label.String()).OnClick(func(app.Context, app.Event) {
		p.acted(p.book.shoot(p.subject, device.Now().Today, shot))
	}, app.EventScope(shot))
}

func todayCard(s subject, d drill.Drill) app.UI {
	rate := rateOf(d.Tally())
	marks := make([]app.UI, shownShots)
	shots := d.Shots()
	latest := shots[max(0, len(shots)-shownShots):]
	for i := range marks {
		switch mark := app.Span(); {
		case i >= len(latest):
			marks[i] = mark
		case latest[i] == drill.Made:
			marks[i] = mark.Class("made").Body(ui.IconCheck.UI())
		default:
			marks[i] = mark.Class("missed").Body(ui.IconClose.UI())
		}
	}
	return app.Div().Class("card board drill-today").Body(
		app.Div().Role("status").Body(
			app.P().Class("eyebrow").Text(words.DrillToday.String()),
			app.P().Class("leading").Text(words.RatePercent(rate)),
			app.P().Text(words.RateCount(rate)),
		),
		ui.LeavePicture(s.rules, s.leave),
		app.Div().Class("drill-shots").Aria("hidden", true).Body(marks...),
	)
}

func weeksCard(p drill.Progress) app.UI {
	var rows []app.UI
	for _, week := range slices.Backward(p.Weeks[max(0, len(p.Weeks)-shownWeeks):]) {
		rate := rateOf(week.Tally)
		rows = append(rows, app.Elem("li").Class("item").Body(
			app.Span().Class("grow").Body(
				app.Elem("small").Text(words.Dotted(words.DrillWeekOf.With(words.ShortDay(week.Monday)), words.RateCount(rate))),
				app.Progress().Attr("max", week.Shots).Attr("value", words.Digits(week.Made)).Aria("hidden", true),
			),
			app.Span().Class("numerals").Text(words.RatePercent(rate)),
		))
	}
	return ui.Card(words.DrillWeeks.String(),
		app.Elem("ul").Class("list drill-weeks").Body(rows...),
		app.P().Class("muted").Text(words.DrillInAll.With(words.Number(p.Total.Made), words.Number(p.Total.Shots))),
	)
}

// binButtons offers what is in the bin for as long as it is there, so that a deletion can be undone after a restart.
func (p *page) binButtons(anyKept bool) app.UI {
	binned := p.book.inBin(p.subject)
	return app.Div().Class("stack").Body(
		ui.Button(words.DrillDelete.String()).Class("quiet").Hidden(!anyKept).OnClick(p.delete),
		ui.Button(words.DrillBringBack.Count(len(binned))).Class("quiet").Hidden(len(binned) == 0).OnClick(p.bringBack),
	)
}

func (p *page) delete(app.Context, app.Event) {
	done := words.DrillDeleted.Count(len(p.book.own(p.subject)))
	undo, err := p.book.bin(p.subject, done)
	if p.acted(err); undo != "" {
		p.notice = ui.Notice{Text: done, Undo: func(app.Context, app.Event) { p.acted(p.Library.Undo(undo)) }}
	}
}

func (p *page) bringBack(app.Context, app.Event) {
	p.acted(p.book.bringBack(p.subject))
}
