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
		k.enter(),
		k.missKey(),
	)
}

// enter is the large key. With no pin chosen it takes them all,
// and answers to two names: its mark is Enter, and its caption Strike or Spare.
func (k *keypad) enter() app.UI {
	enter := app.Button().Type("button").Class("enter").Attr("aria-label", words.KeypadEnter.String()).OnClick(k.onEnter).Body(ui.IconCheck.UI())
	name, mark := k.all()
	// The style sheet draws the count, as text that is not in a key's name misleads voice control.
	if k.Standing != 0 {
		enter.Attr("data-count", k.Keys.Rack.Leaving(k.Standing).Count())
	} else {
		ui.EnabledIf(k.Keys.TakesBall(), enter.Class(k.markClass()).Attr("data-count", mark))
	}
	if k.Standing == 0 && k.Keys.Rack.Fresh && !k.Correcting {
		enter.Attr(repeatsAttribute, "all")
	}
	return app.Div().Class("large", ui.When(k.Standing != 0, "counting")).Body(enter, k.allKey().Class("caption").Text(name))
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
