package scorer

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/desk"
	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
)

// deck is the keypad's other face: tap the pins left standing, then the large key.
func (k *keypad) deck() app.UI {
	// A section, so that go-app builds it afresh rather than turn digits into pins.
	return app.Elem("section").Class("keys deck").Body(
		ui.Deck{Rules: k.Rules, Rack: k.Keys.Rack.Pins, Standing: k.Standing, OnToggle: k.Page.Desk.TogglePins}.UI(),
		app.Div().Class("large").Body(k.enter()...),
		k.missKey(),
	)
}

// enter is the inside of the large key. With no pin chosen it takes them all,
// and answers to two names: its mark is Enter, and its caption Strike or Spare.
func (k *keypad) enter() []app.UI {
	enter := app.Button().Type("button").Class("enter").Attr("aria-label", words.KeypadEnter.String()).OnClick(k.onEnter)
	if k.Standing != 0 {
		// The style sheet draws the count, as text that is not in a key's name misleads voice control.
		return []app.UI{enter.Attr("data-count", k.Keys.Rack.Leaving(k.Standing).Count()).Body(ui.IconCheck.UI())}
	}
	name, mark := k.all()
	if k.Keys.Rack.Fresh && !k.Correcting {
		enter.Attr(repeatsAttribute, "all")
	}
	return []app.UI{
		ui.EnabledIf(k.Keys.TakesBall(), enter.Class(k.markClass()).Attr("data-count", mark)),
		k.allKey().Class("caption").Text(name),
	}
}

func (k *keypad) onEnter(_ app.Context, e app.Event) {
	device.KeepEvent(e)
	k.Page.tapped(k.Page.Desk.EnterLeave())
}

// deckHint says what to do on the pin deck, or names the leave so far.
func deckHint(d *desk.Desk) string {
	keys, rules, standing := d.Keys(), d.Game().Rules, d.Standing()
	switch {
	case !d.OnDeck() || !keys.TakesBall():
		return ""
	case standing == 0:
		return words.DeckHint.String()
	case rules.ByPin():
		return words.DeckLeavesWorth.With(words.Digits(rules.Worth(standing)))
	case rules.HasSplits() && keys.Rack.Fresh && standing.IsSplit():
		return words.DeckLeavesSplit.With(standing.String())
	}
	return words.DeckLeaves.With(standing.String())
}
