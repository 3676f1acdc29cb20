package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/words"
)

// Notice says what an action did, or why it did nothing.
type Notice struct {
	Percent int    // of the work that it tells of, if any
	Text    string // nothing shows while it is empty
	Problem bool
	Undo    app.EventHandler // offered if it is not nil
	Silent  bool             // something else has a screen reader say it
}

// Toast keeps the notice in sight at the foot of a [Page]. Put it last, and
// leave it there while empty, so that a screen reader hears it change.
func (n Notice) Toast() app.UI {
	toast := app.Div().Class("toast")
	if !n.Silent {
		toast.Role("status")
	}
	if n.Text == "" {
		return toast
	}
	parts := []app.UI{app.P().Text(n.Text)}
	if n.Percent > 0 {
		parts = append(parts, app.Progress().Max(100).Value(n.Percent).Aria("label", n.Text))
	}
	if n.Undo != nil {
		parts = append(parts, Button(words.UndoLabel.String()).Class("primary").
			Attr("aria-label", words.UndoThatLabel.String()).OnClick(n.Undo, app.EventScope(n.Text)))
	}
	return toast.Body(app.Div().Class("notice board", When(n.Problem, "problem")).Body(parts...))
}

// Saving is the notice while a large file is made.
func Saving(percent int) Notice {
	return Notice{Text: words.ImportWorking.With(words.ImportSaving.String()), Percent: max(percent, 1)}
}
