package device

import (
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Every ball needs these, and each crossing to JavaScript is slow.
var (
	pageDocument = sync.OnceValue(func() app.Value { return app.Window().Get("document") })
	leastScroll  = sync.OnceValue(func() app.Value { return app.ValueOf(map[string]any{"block": "nearest"}) })
)

func first(selector string) app.Value { return pageDocument().Call("querySelector", selector) }

// Listen calls handle for each event of a kind anywhere on the page, until stop
// is called. handle runs inside the browser's event, so it must not block.
func Listen(kind string, handle func(app.Event)) (stop func()) {
	listener := app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(app.Event{Value: args[0]})
		return nil
	})
	pageDocument().Call("addEventListener", kind, listener)
	return func() {
		pageDocument().Call("removeEventListener", kind, listener)
		listener.Release()
	}
}

// EventAttribute returns an attribute of the nearest element that has it, from
// an event's target outwards, or "" if none has.
func EventAttribute(e app.Event, name string) string {
	if holder := within(e, "["+name+"]"); holder.Truthy() {
		return holder.Call("getAttribute", name).String()
	}
	return ""
}

// EventWithin reports whether an event happened in an element that matches a selector.
func EventWithin(e app.Event, selector string) bool { return within(e, selector).Truthy() }

func within(e app.Event, selector string) app.Value {
	target := e.Get("target")
	if !target.Get("closest").Truthy() { // the document itself
		return app.Null()
	}
	return target.Call("closest", selector)
}

// HasFocus reports whether the focused element matches a selector.
func HasFocus(selector string) bool {
	active := pageDocument().Get("activeElement")
	return active.Truthy() && active.Call("matches", selector).Bool()
}

// Focus moves the focus to the first element that matches, without scrolling.
// It reports whether the focus moved.
func Focus(selector string) bool {
	element := first(selector)
	if !element.Truthy() || element.Equal(pageDocument().Get("activeElement")) {
		return false
	}
	element.Call("focus", map[string]any{"preventScroll": true})
	return true
}

// FocusFirstEnabled moves the focus to the first of the controls with these ids that can take it.
func FocusFirstEnabled(ids ...string) {
	for _, id := range ids {
		if control := app.Window().GetElementByID(id); control.Truthy() && !control.Get("disabled").Truthy() {
			control.Call("focus")
			return
		}
	}
}

// Blur takes the focus from the focused element, which makes a field report its change.
func Blur() {
	if active := pageDocument().Get("activeElement"); active.Truthy() {
		active.Call("blur")
	}
}

// Reveal scrolls the first element that matches into view, by as little as it takes.
func Reveal(selector string) {
	if element := first(selector); element.Truthy() {
		element.Call("scrollIntoView", leastScroll())
	}
}

// ShowDialog opens or closes the dialog element that matches a selector.
func ShowDialog(selector string, open bool) {
	dialog := first(selector)
	switch {
	case !dialog.Truthy() || dialog.Get("open").Bool() == open:
	case open:
		dialog.Call("showModal")
	default:
		dialog.Call("close")
	}
}

// ScrollToTop shows the start of the page.
func ScrollToTop() { app.Window().Call("scrollTo", 0, 0) }

// HasMouse reports whether the main pointer is a precise one, which suggests a keyboard too.
func HasMouse() bool {
	return app.Window().Call("matchMedia", "(pointer: fine)").Get("matches").Truthy()
}

// Reload loads the page again, which an installed app has no button for.
func Reload() { app.Window().Get("location").Call("reload") }

// DetachChild takes an element's first child off the page, and returns it. go-app goes on drawing in it.
func DetachChild(parent app.Value) app.Value {
	return parent.Call("removeChild", parent.Get("firstElementChild"))
}

// Click clicks the first element within another that matches a selector.
func Click(within app.Value, selector string) { within.Call("querySelector", selector).Call("click") }

// FlipAtOnce shows the toggle that an event happened in as changed, a frame before go-app would.
// It then follows the given attribute again, which is "on" or "off".
func FlipAtOnce(ctx app.Context, e app.Event, attribute string) {
	toggle := within(e, "["+attribute+"]")
	is := func(name, value string) bool { return toggle.Call("getAttribute", name).String() == value }
	toggle.Call("setAttribute", "aria-pressed", !is("aria-pressed", "true"))
	ctx.Defer(func(app.Context) { toggle.Call("setAttribute", "aria-pressed", is(attribute, "on")) })
}

// KeepEvent stops a click from going further up, where go-app would search each element for a link.
func KeepEvent(e app.Event) { e.Call("stopPropagation") }
