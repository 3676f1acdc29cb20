package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
)

// Sheet is one line of a game, scored ball by ball: a name, ten frames and the
// totals. It has no handlers: whoever holds a live sheet listens above it, and
// finds the spot with the data attributes of [SpotOf].
type Sheet struct {
	app.Compo

	Line    series.LineKey
	Name    string
	Note    string // under the name, such as the handicap
	Hue     Hue
	Balls   *score.Game // see [Drawn]
	Tally   series.Tally
	Changes []GearChange
	Labels  map[int]string // by frame: who throws a Baker frame, and any line that was moved to

	Live    bool      // its balls can be selected; otherwise it is only to read
	Folds   bool      // it shares the screen with others, so it is Compact at times
	Compact bool      // one small row on a phone
	Up      bool      // its bowler has the turn
	Cursor  score.Box // zero if the cursor is elsewhere

	views Drawn[frameView]
}

// GearChange is a shot from which another ball was thrown.
type GearChange struct {
	At   score.Box
	Name string
	Hue  Hue
}

// SheetOf returns the sheet of a line that is scored ball by ball, to read.
func SheetOf(s series.Series, g series.Game, l series.Line) *Sheet {
	key := l.Key()
	sheet := &Sheet{
		Line: key, Name: words.Name(s, key), Note: words.SheetNote(g, l), Hue: LineHue(s, key),
		Balls: new(l.Balls), Tally: g.Tally(l), Labels: map[int]string{},
	}
	for at, id := range l.Gear.Changes() {
		if gear := s.GearByID(id); gear.Name != "" {
			sheet.Changes = append(sheet.Changes, GearChange{at, gear.Name, GearHue(gear.Colour)})
		}
	}
	for f, aim := range l.Aims {
		if thrower := g.Thrower(l, f+1); thrower != l.Bowler {
			sheet.Labels[f+1] = words.Name(s, series.LineKey(thrower))
		}
		if aim != (series.Aim{}) {
			sheet.Labels[f+1] = words.Dotted(sheet.Labels[f+1], words.Aim(aim))
		}
	}
	return sheet
}

// Render implements [app.Composer].
func (s *Sheet) Render() app.UI {
	frames := s.frames()
	drawn := make([]app.UI, len(frames))
	for i := range frames {
		drawn[i] = &frame{View: s.views.Same(i, frames[i])}
	}
	columns := When(s.Balls.Rules().BallsPerRack() == len(boxes{}), "threes")
	parts := []app.UI{
		head(s.Name, s.Note, s.Hue,
			Figure(words.SheetMax.String(), words.Digits(s.Tally.Max)).Class("sheet-max").Attr("data-label", words.SheetMaxShort.String()),
			totalFigure(words.Digits(s.Tally.Scratch)),
		),
		app.Div().Class("fold").Body(app.Div().Class("frames", columns).Body(drawn...)),
	}
	if s.Folds { // an open sheet keeps it too, out of sight, so that folding mounts nothing
		parts = append(parts, strip(frames, columns))
	}
	if s.Live && s.Compact {
		label := words.SheetOpen
		if s.Up {
			label = words.SheetOpenUp
		}
		parts = append(parts, app.Button().Type("button").Class("sheet-open").Attr("aria-label", label.With(s.Name)))
	}
	return app.Div().Class("sheet", When(s.Compact, "compact"), When(s.Up, "up"), When(!s.Tally.Unfinished, "complete")).
		Role("group").Attr("aria-label", s.Name).Attr(lineAttribute, string(s.Line)).Body(parts...)
}

func (s *Sheet) frames() []frameView {
	frames, rules := make([]frameView, score.Frames), s.Balls.Rules()
	for i, earned := range s.Balls.Scores() {
		f := frameView{Number: i + 1, Rules: rules, Live: s.Live, Leave: s.Balls.Leave(i + 1), Label: s.Labels[i+1]}
		if earned.Settled {
			f.Total = words.Digits(earned.Total)
		}
		if s.Cursor.Frame == f.Number {
			f.Cursor = s.Cursor.Ball
		}
		for j := range rules.Boxes(f.Number) {
			f.Boxes[j] = boxOf(*s.Balls, score.Box{Frame: f.Number, Ball: j + 1})
		}
		frames[i] = f
	}
	for _, change := range s.Changes {
		frames[change.At.Frame-1].Changes[change.At.Ball-1] = change
	}
	joinStrikes(frames)
	return frames
}

// joinStrikes links each strike to one in the box in use before it.
func joinStrikes(frames []frameView) {
	last := &box{}
	for n := range frames {
		f := &frames[n]
		for i := range f.shown() {
			b := &f.Boxes[i]
			if b.is(closed) {
				continue
			}
			if b.is(strike) && last.is(strike) {
				last.look, b.look = last.look|joinsNext, b.look|joinsLast
			}
			last = b
		}
	}
}

// ScoreRow is a line that has a score but no balls: typed, absent or vacant.
type ScoreRow struct {
	Name, Note string
	Hue        Hue
}

// ScoreRowOf returns the row of a line that is not scored ball by ball.
func ScoreRowOf(s series.Series, g series.Game, l series.Line) ScoreRow {
	return ScoreRow{Name: words.Name(s, l.Key()), Note: words.SheetNote(g, l), Hue: LineHue(s, l.Key())}
}

// Total draws the row with its score.
func (r ScoreRow) Total(digits string) app.UI { return r.With(totalFigure(digits)) }

// With draws the row with something else in the score's place, such as a field.
func (r ScoreRow) With(total app.UI) app.UI {
	return app.Elem("section").Class("sheet flat").Role("group").Attr("aria-label", r.Name).Body(head(r.Name, r.Note, r.Hue, total))
}

func head(name, note string, hue Hue, figures ...app.UI) app.UI {
	who := app.Div().Class("sheet-who").Body(
		app.Span().Class("sheet-name").Attr("dir", "auto").Text(name),
		app.Span().Class("sheet-note").Text(note),
	)
	return app.Div().Class("sheet-head").Body(append([]app.UI{hue.Swatch(), who}, figures...)...)
}

func totalFigure(digits string) app.UI {
	return Figure(words.SheetTotal.String(), digits).Class("sheet-total")
}
