package ui

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
)

const pinAttribute, standingAttribute = "data-pin", "data-standing"

// Deck is the end of a lane, on which a bowler chooses the pins left standing.
type Deck struct {
	Rules    score.Rules
	Rack     score.Pins // those that can be chosen
	Standing score.Pins
	// OnToggle gets the pin that was tapped. It is kept from the first drawing, so it must not close over what changes.
	OnToggle func(score.Pins)
}

// UI draws the deck.
func (d Deck) UI() app.UI {
	pins := make([]app.UI, 0, score.RackSize)
	for n := range d.Rules.Pins().Numbers() {
		label := n
		if d.Rules.ByPin() {
			label = d.Rules.Worth(score.PinsOf(n))
		}
		// The style sheet draws the label, as text that is not in a key's name misleads voice control.
		pin := app.Button().Type("button").Class("pin").Attr(pinAttribute, n).Attr("data-label", label).
			Attr("aria-label", words.DeckPin.With(words.Digits(n))).Aria("pressed", d.Standing.Has(n)).
			Attr(standingAttribute, cmp.Or(When(d.Standing.Has(n), "on"), "off"))
		pins = append(pins, EnabledIf(d.Rack.Has(n), pin))
	}
	return app.Div().Class("pins", When(d.Rules.ByPin(), "five")).OnClick(d.tapped).Body(pins...)
}

func (d Deck) tapped(ctx app.Context, e app.Event) {
	if n, err := strconv.Atoi(device.EventAttribute(e, pinAttribute)); err == nil {
		device.KeepEvent(e)
		d.OnToggle(score.PinsOf(n))
		device.FlipAtOnce(ctx, e, standingAttribute)
	}
}
