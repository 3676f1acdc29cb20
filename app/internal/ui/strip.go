package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// strip draws a sheet in miniature, for a bowler who is waiting. It stands in
// for the frames on the screen only; screen readers still read those. Shrinking
// the frames themselves would restyle 42 inputs whenever the turn passes.
// A frame holds only marks and numbers, so each is mounted in one call.
func strip(frames []frameView, class string) app.UI {
	cells := make([]app.UI, len(frames))
	for i, f := range frames {
		var marks strings.Builder
		for _, b := range f.Boxes {
			if b.text != "" {
				marks.WriteString(`<span class="` + b.classes() + `">` + b.text + `</span>`)
			}
		}
		cells[i] = app.Raw(`<div data-total="` + f.Total + `">` + marks.String() + `</div>`)
	}
	return app.Div().Class("strip", class).Aria("hidden", true).Body(cells...)
}
