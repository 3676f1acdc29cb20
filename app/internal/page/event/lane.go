package event

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/event"
	"example.com/pinfall/score/series"
)

// handedInKey holds the series of a link on its way to a tournament.
const handedInKey store.Key = "event-handed-in"

// The items of a lane's address, which say where its games come from.
const (
	fromLink  = "link"
	fromSheet = "sheet"
)

// Offer leads from a link's games to the tournaments that could take them. It is empty on a phone that runs none.
type Offer struct {
	app.Compo

	Library *store.Library
	Series  *series.Series

	events []event.Event
}

// OnMount implements [app.Mounter].
func (o *Offer) OnMount(ctx app.Context) {
	ctx.Async(func() {
		events, _ := store.Live[event.Event](o.Library) // what cannot be read is not offered
		ctx.Dispatch(func(app.Context) { o.events = events })
	})
}

// Render implements [app.Composer].
func (o *Offer) Render() app.UI {
	const daysOpen = 7 // after its date; a finished tournament is no longer offered
	var buttons []app.UI
	for _, e := range o.events {
		if e.OnLeague() || len(e.Entrants) == 0 || !e.Date.IsZero() && e.Date.Time().AddDate(0, 0, daysOpen).Before(device.Now().Today.Time()) {
			continue
		}
		buttons = append(buttons, ui.Button(words.EventHandIn.With(title(e))).Class("primary").OnClick(func(ctx app.Context, _ app.Event) {
			record, _ := o.Series.MarshalJSON() // it was read from one
			o.Library.KeepUnsent(handedInKey, string(record))
			ctx.Navigate(address{e.ID, laneView, fromLink}.href())
		}, app.EventScope(e.ID)))
	}
	return ui.Div("stack", buttons...)
}

// nobody is the value of the option for no entrant, since go-app drops an empty one.
const nobody = "-"

// laneScreen asks who a lane's bowlers are and which games it bowled, and says what taking them would change.
func (p *page) laneScreen() (ui.Page, []app.UI) {
	frame, e := ui.Page{Title: words.EventLaneTitle.String(), Back: p.at.to(leadersView, "")}, p.event()
	if p.screen.handIn == nil {
		open, _ := p.Library.Opened()
		if p.at.item == fromLink {
			open.Series = series.Series{}
			_ = open.Series.UnmarshalJSON([]byte(p.Library.Unsent(handedInKey))) // with none, the screen says how to get one
		}
		p.screen.handIn = new(e.HandIn(open.Series))
	}
	h := p.screen.handIn
	if !h.Series.Begun() {
		return frame, []app.UI{ui.Empty(words.EventLaneHelp.String())}
	}
	options := []ui.Option{{Value: nobody, Label: words.EventLeaveOut.String()}}
	for i := range e.Entrants {
		options = append(options, ui.Option{Value: string(e.Entrants[i].ID), Label: words.Person(e.Entrants[i].Name)})
	}
	first := ui.Field{ID: "first-game", Label: words.EventFirstGame.String(), Value: strconv.Itoa(h.First)}
	first.OnChange = func(text string) { _ = setWhole(&p.screen.handIn.First, text) } // it is one of the options
	fields := []app.UI{first.Select(numbered(words.EventGame, 1, e.Games)...)}
	for _, b := range h.Series.Bowlers {
		who := ui.Field{ID: "who-" + string(b.ID), Label: words.Person(b.Name), Value: cmp.Or(string(h.Entrants[b.ID]), nobody)}
		who.OnChange = func(id string) { p.screen.handIn.Entrants[b.ID] = series.BowlerID(id) }
		fields = append(fields, who.Select(options...))
	}
	_, replaced, err := e.Take(*h)
	var remarks []app.UI
	if err != nil {
		remarks = append(remarks, ui.Div("notice problem", ui.Text("", words.Capital(words.EventCause(err)))))
	}
	for _, r := range replaced {
		game := words.EventGame.With(words.Digits(r.Game))
		change := words.EventChange.With(game, words.Person(r.Name), words.Digits(r.Was), words.Digits(r.Now))
		remarks = append(remarks, ui.Div("notice", ui.Text("", change)))
	}
	return frame, []app.UI{
		ui.Div("card", ui.RecapTable(h.Series)), ui.Div("card fields", fields...), ui.Div("stack", remarks...),
		ui.EnabledIf(err == nil, p.button(words.EventTakeGames.String(), p.takeGames).Class("primary wide")),
	}
}

func (p *page) takeGames() {
	e, _, _ := p.event().Take(*p.screen.handIn) // the button is off while it is refused
	if taken := p.act(e, words.EventGamesTaken.String()); taken {
		p.leave(address{event: e.ID})
	}
}
