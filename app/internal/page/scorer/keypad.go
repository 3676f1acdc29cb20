package scorer

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/desk"
	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/session"
)

const (
	keyAttribute     = "data-key"     // names a button's key; the start-up script reads it too
	repeatsAttribute = "data-repeats" // has the start-up script let a quick second tap through
)

// keypad is the tool row with the digits or the pin deck below it.
type keypad struct {
	app.Compo

	Page       *Page
	Rules      score.Rules
	Keys       desk.Keys
	CanSwitch  bool // there is a bowler at the cursor
	Prefers    bool // the pin deck is wanted
	Standing   score.Pins
	Correcting bool // so the same key would next go to another frame
}

func (s *Page) keypad() app.UI {
	d := s.Desk
	return &keypad{
		Page: s, Rules: d.Game().Rules, Keys: d.Keys(), CanSwitch: d.Thrower().ID != "", Prefers: d.WantsDeck(),
		Standing: d.Standing(), Correcting: d.Status().InCorrection,
	}
}

func (k *keypad) Render() app.UI {
	keys := k.digits
	if k.Prefers && k.Keys.OnDeck() {
		keys = k.deck
	}
	return app.Elem("section").Class("keypad", ui.When(k.Correcting, "correcting")).Attr("aria-label", words.KeypadToDigits.String()).
		OnClick(k.onTap).OnMouseDown(keepFocus).Body(k.tools(), keys(), k.scoresKey())
}

// scoresKey is for a screen reader. A keyboard has a key of its own for it.
func (k *keypad) scoresKey() app.UI {
	return app.Button().Type("button").Class("sr-only").TabIndex(-1).Text(words.SayScores.String()).
		OnClick(func(app.Context, app.Event) { k.Page.Desk.SayScores() })
}

func (k *keypad) tools() app.UI {
	tool := func(button app.HTMLButton, icon ui.Icon, label words.Phrase) app.HTMLButton {
		return button.Body(icon.UI(), app.Text(label.String()))
	}
	foul := k.ballKey(session.KeyFoul, k.Keys.CanFoul)
	if k.Rules.FoulPenalty() > 0 {
		foul = key(session.KeyFoul, k.Keys.CanFoul).Aria("pressed", k.Keys.IsFoul)
	}
	tools := []app.UI{
		tool(repeating(session.KeyUndo, k.Keys.CanUndo), ui.IconUndo, words.UndoLabel),
		tool(repeating(session.KeyRedo, k.Keys.CanRedo), ui.IconRedo, words.KeypadRedo),
		tool(foul, ui.IconFoul, words.KeypadFoul),
	}
	if k.Rules.HasSplits() {
		tools = append(tools, tool(key(session.KeySplit, k.Keys.CanSplit).Aria("pressed", k.Keys.IsSplit), ui.IconSplit, words.KeypadSplit))
	}
	if !k.Rules.ByPin() {
		icon, label := ui.IconPins, words.KeypadToPins
		if k.Prefers {
			icon, label = ui.IconKeypad, words.KeypadToDigits
		}
		tools = append(tools, tool(ui.EnabledIf(k.CanSwitch, app.Button().Type("button").Class("switch-keys").OnClick(k.onSwitch)), icon, label))
	}
	return app.Div().Class("tools").Body(tools...)
}

func (k *keypad) digits() app.UI {
	buttons := make([]app.UI, 0, 11)
	for _, n := range [...]int{7, 8, 9, 4, 5, 6, 1, 2, 3} {
		digit := words.Digits(n)
		buttons = append(buttons, k.ballKey(session.Key(digit), k.Keys.TakesBall() && k.Keys.Rack.Allows(n)).Text(digit))
	}
	name, mark := k.all()
	return app.Div().Class("keys").Body(append(buttons,
		labelled(k.allKey().Class("large", k.markClass()), mark, name),
		k.missKey(),
	)...)
}

// allKey takes all that stand. It sends one key for every mark, so that the
// session decides which applies when the tap is handled. A spare turns it into
// Strike, so only a strike repeats.
func (k *keypad) allKey() app.HTMLButton {
	if k.Keys.Rack.Fresh {
		return k.ballKey(session.KeyAll, true)
	}
	return key(session.KeyAll, k.Keys.TakesBall())
}

func (k *keypad) thirdBall() bool { return k.Keys.TakesBall() && k.Keys.Rack.Nth() == 3 }

// all returns the name of the key that takes all that stand, and what the sheet would show.
func (k *keypad) all() (name, mark string) {
	switch {
	case k.thirdBall() && k.Rules == score.Candlepin:
		return words.KeypadRest.String(), score.MarkTen.String()
	case k.thirdBall():
		return words.KeypadRest.String(), words.Digits(k.Keys.Rack.Standing)
	case k.Keys.TakesBall() && !k.Keys.Rack.Fresh:
		return words.KeypadSpare.String(), score.MarkSpare.String()
	}
	return words.KeypadStrike.String(), score.MarkStrike.String()
}

// markClass has a strike or spare drawn as on the sheet.
func (k *keypad) markClass() string { return ui.When(!k.thirdBall(), "drawn") }

func (k *keypad) missKey() app.UI {
	return labelled(k.ballKey(session.KeyMiss, k.Keys.TakesBall()).Class("miss"), "–", words.KeypadMiss.String())
}

// labelled writes a key's name under its mark. The style sheet draws the mark, which is no part of the name.
func labelled(key app.HTMLButton, mark, name string) app.UI {
	return key.Attr("data-mark", mark).Attr("aria-label", name).Text(name)
}

// ballKey enters a ball. Two quick taps are two balls, unless the first is a correction.
func (k *keypad) ballKey(name session.Key, enabled bool) app.HTMLButton {
	if k.Correcting {
		return key(name, enabled)
	}
	return repeating(name, enabled)
}

func repeating(name session.Key, enabled bool) app.HTMLButton {
	return key(name, enabled).Attr(repeatsAttribute, string(name))
}

func key(name session.Key, enabled bool) app.HTMLButton {
	return ui.EnabledIf(enabled, app.Button().Type("button").Attr(keyAttribute, string(name)))
}

func (k *keypad) onTap(_ app.Context, e app.Event) {
	if key, ok := session.ParseKey(device.EventAttribute(e, keyAttribute)); ok {
		device.KeepEvent(e)
		k.Page.tapped(k.Page.Desk.Press(key))
	}
}

func (k *keypad) onSwitch(app.Context, app.Event) {
	person := k.Page.Desk.Thrower()
	k.Page.Desk.SetDeck(person.ID, !person.Deck)
}

// keepFocus stops a key from taking the focus, which it would lose on being
// disabled. A total that is being typed is ended instead.
func keepFocus(ctx app.Context, e app.Event) {
	e.PreventDefault()
	ctx.PreventUpdate()
	if device.HasFocus(typingSelector) {
		device.Blur()
	}
}
