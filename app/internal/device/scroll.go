package device

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// ScrollToMiddle scrolls each element that matches to the middle of the row that it is in.
func ScrollToMiddle(selector string) {
	found := app.Window().Get("document").Call("querySelectorAll", selector)
	for i := range found.Length() {
		found.Index(i).Call("scrollIntoView", map[string]any{"inline": "center", "block": "nearest"})
	}
}

// SlideIfTapped shows the next of a row's items, if an event is on the row itself.
func SlideIfTapped(e app.Event, rowSelector string) {
	if row := e.Get("target"); row.Call("matches", rowSelector).Bool() {
		row.Call("scrollBy", row.Get("clientWidth"), 0)
	}
}
