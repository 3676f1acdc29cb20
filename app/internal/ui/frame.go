package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
	"example.com/pinfall/score/session"
)

// frame is one frame of a [Sheet]. It is a component, so that a ball redraws only the frames that it changes.
type frame struct {
	app.Compo

	View *frameView

	drawn boxes
}

// frameView is all that a frame shows.
type frameView struct {
	Number  int
	Rules   score.Rules
	Boxes   boxes
	Leave   score.Pins
	Total   string
	Label   string
	Changes [len(boxes{})]GearChange // by ball; zero where there is none
	Cursor  int                      // the ball that the cursor is on, or 0
	Live    bool
}

type boxes [3]box

// box has few fields, since go-app compares them by reflection.
type box struct {
	text string
	look look
}

// look is a set of the ways in which a box is drawn.
type look uint8

const (
	strike look = 1 << iota
	spare
	foul
	split
	long
	joinsLast // in a run of strikes
	joinsNext
	closed
)

// lookClasses are in the order of the looks.
var lookClasses = [...]string{"strike", "spare", "foul", "split", "long", "joins-last", "joins-next"}

func (l look) when(condition bool) look {
	if condition {
		return l
	}
	return 0
}

func boxOf(g score.Game, at score.Box) box {
	ball, mark, text := g.Ball(at), g.Mark(at), g.Text(at)
	return box{text, strike.when(mark == score.MarkStrike) | spare.when(mark == score.MarkSpare) |
		foul.when(ball.IsFoul()) | split.when(ball.IsSplit()) | long.when(len(text) > 1) | closed.when(g.Closed(at))}
}

func (b box) is(l look) bool { return b.look&l != 0 }

func (b box) classes() (classes string) {
	for i, class := range lookClasses {
		if b.is(1 << i) {
			classes += " " + class
		}
	}
	return classes
}

// OnUpdate empties the boxes whose ball is gone, which Value("") does not do.
func (f *frame) OnUpdate(app.Context) {
	for i, b := range f.View.shown() {
		if b.text == "" && f.drawn[i].text != "" {
			device.ClearChild(f.JSValue(), i)
		}
	}
}

func (f *frameView) shown() []box { return f.Boxes[:f.Rules.Boxes(f.Number)] }

// Render implements [app.Composer].
func (f *frame) Render() app.UI {
	f.drawn = f.View.Boxes
	return f.View.ui()
}

func (f *frameView) ui() app.UI {
	number := words.Digits(f.Number)
	parts := make([]app.UI, 0, len(f.Boxes)+2)
	for i, b := range f.shown() {
		parts = append(parts, f.input(number, i+1, b))
	}
	parts = append(parts, Figure(words.SheetFrameTotal.With(number), f.Total))
	if f.Label != "" {
		parts = append(parts, app.Span().Class("frame-label").Attr("dir", "auto").Text(f.Label))
	}
	if f.Leave != 0 {
		parts = append(parts, LeavePicture(f.Rules, f.Leave))
	}
	for _, change := range f.Changes[:len(f.shown())] {
		if change != (GearChange{}) {
			parts = append(parts, change.Hue.Swatch().Class("before-"+strconv.Itoa(change.At.Ball)).
				Role("img").Attr("aria-label", words.SheetGear.With(change.Name)))
		}
	}
	return app.Div().Class("frame", When(f.Cursor > 0, "current"), When(f.Leave != 0, "with-leave")).
		Role("group").Attr("aria-label", words.FrameNumber.With(number)).Attr(frameAttribute, number).Body(parts...)
}

func (f *frameView) input(frameNumber string, ball int, b box) app.UI {
	number := words.Digits(ball)
	input := app.Input().Class("ball"+b.classes()).
		Attr("aria-label", words.SheetBall.With(frameNumber, number)).Attr(ballAttribute, number).Value(b.text).
		Attr("inputmode", "none"). // keeps the phone's keyboard shut
		Attr("autocomplete", "off")
	if b.is(split) {
		input.Title(words.SheetSplit.String())
	}
	if b.is(closed) {
		input.Disabled(true)
	}
	if !f.Live {
		input.ReadOnly(true)
	}
	if f.Cursor == ball {
		input.Aria("current", "step")
	} else {
		input.TabIndex(-1) // Tab passes over the past
	}
	return input
}

const (
	lineAttribute  = "data-line"
	frameAttribute = "data-frame"
	ballAttribute  = "data-ball"
)

// CursorSelector finds the box that the cursor is on, and BallSelector any box.
const (
	CursorSelector = ".ball[aria-current]"
	BallSelector   = ".ball"
)

// SpotOf returns the spot on a sheet that an event happened at. Parts of it are
// zero if the event was outside any box, frame or sheet.
func SpotOf(e app.Event) session.Spot {
	number := func(attribute string) int {
		n, _ := strconv.Atoi(device.EventAttribute(e, attribute)) // 0 if there is none
		return n
	}
	return session.Spot{
		Line: series.LineKey(device.EventAttribute(e, lineAttribute)),
		Box:  score.Box{Frame: number(frameAttribute), Ball: number(ballAttribute)},
	}
}
