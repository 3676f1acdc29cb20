package device

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// ScrollToMiddle scrolls each element that matches to the middle of the row that it is in.
func ScrollToMiddle(selector string) {
	found := app.Window().Get("document").Call("querySelectorAll", selector)
	for i := range found.Length() {
		found.Index(i).Call("scrollIntoView", map[string]any{"inline": "center", "block": "nearest"})
	}
}

// overlap is how many pixels of what was in sight stay so after a scroll.
const overlap = 46

// Slide shows the next of a row's items, or after its last the first.
func Slide(rowSelector string) {
	row := first(rowSelector)
	left, width := row.Get("scrollLeft").Int(), row.Get("clientWidth").Int()
	if left+width >= row.Get("scrollWidth").Int()-1 {
		row.Set("scrollLeft", 0)
	} else {
		row.Set("scrollLeft", left+width-overlap/4) // it then snaps to the nearest item
	}
}

// ScrollDown shows more of the list that an event happened in.
func ScrollDown(e app.Event, listSelector string) {
	list := within(e, listSelector)
	list.Call("scrollBy", 0, list.Get("clientHeight").Int()-overlap)
}
