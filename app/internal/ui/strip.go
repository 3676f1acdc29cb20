package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// strip draws a sheet in miniature, for a bowler who is waiting. It stands in
// for the frames on the screen only; screen readers still read those. Shrinking
// the frames themselves would restyle 42 inputs whenever the turn passes.
// It holds only marks and numbers, so it is mounted in one call.
func strip(frames []*frame, class string) app.UI {
	var html strings.Builder
	html.WriteString(`<div class="strip ` + class + `" aria-hidden="true">`)
	for _, f := range frames {
		html.WriteString(`<div data-total="` + f.Total + `">`)
		for _, b := range f.Boxes {
			if b.text != "" {
				html.WriteString(`<span class="` + b.classes() + `">` + b.text + `</span>`)
			}
		}
		html.WriteString(`</div>`)
	}
	return app.Raw(html.String() + `</div>`)
}
