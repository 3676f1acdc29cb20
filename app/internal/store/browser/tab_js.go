package browser

import (
	"strings"
	"sync"
	"syscall/js"
	"time"

	"example.com/pinfall/app/internal/store/database"
)

const noteKey = "pinfall.position"

// Tab ignores the failures of everything but SetLocal: each of its
// APIs is missing or forbidden somewhere, and the library works without them.
type Tab struct{ channel js.Value }

// Listen implements [database.Tab].
func (p *Tab) Listen(changed func(), leaving func(unloading bool)) {
	window, document := js.Global(), js.Global().Get("document")
	_ = attempt(func() {
		p.channel = window.Get("BroadcastChannel").New(databaseName)
		on(p.channel, "message", func(js.Value) { changed() })
	})
	on(document, "visibilitychange", func(js.Value) {
		if document.Get("hidden").Bool() {
			leaving(false)
			return
		}
		p.TakeNote() // the page was kept for Back, so its note would go stale
		changed()
	})
	on(window, "focus", func(js.Value) { changed() })
	on(window, "pagehide", func(js.Value) { leaving(true) })
}

func on(target js.Value, name string, handle func(event js.Value)) {
	target.Call("addEventListener", name, js.FuncOf(func(_ js.Value, event []js.Value) any {
		handle(event[0])
		return nil
	}))
}

// Announce implements [database.Tab].
func (p *Tab) Announce() { _ = attempt(func() { p.channel.Call("postMessage", nil) }) }

// paintPatience ends the wait in a hidden page, which paints nothing.
const paintPatience = 80 * time.Millisecond

// AwaitPaint implements [database.Tab].
func (*Tab) AwaitPaint() {
	window, painted := js.Global(), make(chan struct{})
	var handler js.Func
	handler = js.FuncOf(func(js.Value, []js.Value) any {
		handler.Release()
		close(painted)
		return nil
	})
	// The frame only sets a timer, so that Go does not run until it has been drawn.
	window.Call("requestAnimationFrame", window.Get("setTimeout").Call("bind", window, handler, 0))
	select {
	case <-painted:
	case <-time.After(paintPatience):
	}
}

// storage goes through Reflect because the getter throws where site data is
// blocked, and syscall/js catches only what a call throws.
func storage(name string) js.Value { return js.Global().Get("Reflect").Call("get", js.Global(), name) }

// Each ball reads preferences, and each crossing to JavaScript is slow.
var localStorage = sync.OnceValue(func() js.Value { return storage("localStorage") })

// Local implements [database.Tab].
func (*Tab) Local(key string) (value string) {
	_ = attempt(func() {
		if item := localStorage().Call("getItem", key); item.Type() == js.TypeString {
			value = item.String()
		}
	})
	return value
}

// Locals implements [database.Tab].
func (*Tab) Locals(prefix string) (rows []database.Row) {
	_ = attempt(func() {
		local := localStorage()
		for i := range local.Get("length").Int() {
			if key := local.Call("key", i).String(); strings.HasPrefix(key, prefix) {
				rows = append(rows, database.Row{Key: key, Value: local.Call("getItem", key).String()})
			}
		}
	})
	return rows
}

// SetLocal implements [database.Tab].
func (*Tab) SetLocal(key, value string) (ok bool) {
	_ = attempt(func() {
		local := localStorage()
		if value == "" {
			local.Call("removeItem", key)
		} else {
			local.Call("setItem", key, value)
		}
		ok = hasLocalStorage()
	})
	return ok
}

// hasLocalStorage is false for the start-up script's stand-in for a blocked one, which keeps nothing over a reload.
func hasLocalStorage() (has bool) {
	_ = attempt(func() { has = localStorage().InstanceOf(js.Global().Get("Storage")) })
	return has
}

// LeaveNote implements [database.Tab].
func (*Tab) LeaveNote(text string) {
	_ = attempt(func() { storage("sessionStorage").Call("setItem", noteKey, text) })
}

// TakeNote implements [database.Tab].
func (*Tab) TakeNote() (text string) {
	_ = attempt(func() {
		session := storage("sessionStorage")
		if note := session.Call("getItem", noteKey); note.Type() == js.TypeString {
			text = note.String()
			session.Call("removeItem", noteKey)
		}
	})
	return text
}
