package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/device"
	"example.com/pinfall/app/ui"
	"example.com/pinfall/score/series"
)

// setup is the one optional screen: bowlers, teams, rules, handicap and the
// series' details. Every change applies at once and can be undone.
type setup struct {
	app.Compo

	Desk     *desk
	Revision int

	expanded series.BowlerID // whose options are unfolded
	history  pastNights
}

// pastNights is what History can offer the form.
type pastNights struct {
	event          string // that the averages are from
	averages       map[series.BowlerID]int
	events, places []string
}

func (s *setup) OnMount(ctx app.Context) {
	s.readHistory(ctx)
	ctx.Defer(syncFields)
}

func (s *setup) OnUpdate(ctx app.Context) {
	if s.Desk.session.Series().Event != s.history.event {
		s.readHistory(ctx)
	}
	ctx.Defer(syncFields)
}

func syncFields(app.Context) { device.SyncFields() }

// readHistory only fetches suggestions, so a failure leaves the form without them.
func (s *setup) readHistory(ctx app.Context) {
	library, open := s.Desk.library, s.Desk.session.Series()
	s.history.event, s.history.averages = open.Event, nil
	ctx.Async(func() {
		found := pastNights{event: open.Event}
		if open.Event != "" {
			found.averages, _ = library.Averages(open.Event, open.ID)
		}
		digests, _ := library.Digests()
		for _, past := range digests {
			found.events, found.places = suggest(found.events, past.Event), suggest(found.places, past.Place)
		}
		ctx.Dispatch(func(app.Context) {
			if found.event == s.history.event {
				s.history = found
			}
		})
	})
}

const maxSuggestions = 12

func suggest(list []string, text string) []string {
	if text == "" || len(list) == maxSuggestions || slices.Contains(list, text) {
		return list
	}
	return append(list, text)
}

func (s *setup) Render() app.UI {
	d := s.Desk
	teams := []app.UI{s.team(series.Home)}
	if d.session.Game().TwoTeams {
		teams = append(teams, s.team(series.Away))
	}
	return ui.Page{
		Title: "Set-up",
		Actions: []app.UI{
			ui.EnabledIf(d.session.CanUndo(), ui.IconButton(ui.IconUndo, "Undo").OnClick(d.undo)),
			ui.EnabledIf(d.session.CanRedo(), ui.IconButton(ui.IconRedo, "Redo").OnClick(d.redo)),
			app.A().Class("button primary done").Href(routeSheet.href()).Text("Done"),
		},
	}.Body(
		app.Div().Class("stack").Body(teams...),
		s.format(),
		s.league(),
		s.details(),
		toast(d),
	)
}

// text returns a field that passes what is typed to a session's edit.
func (s *setup) text(id, label, value string, edit func(string) error) ui.Field {
	return ui.Field{ID: id, Label: label, Value: value, OnChange: func(typed string) { s.Desk.changed(edit(typed), "") }}
}

// number is text for a whole number that may be left blank.
func (s *setup) number(id, label string, value series.Optional, edit func(series.Optional) error) ui.Field {
	return s.text(id, label, value.String(), func(typed string) error {
		n, err := series.ParseOptional(typed)
		if err != nil {
			return err
		}
		return edit(n)
	})
}

func (s *setup) toggle(id, label string, on bool, edit func(bool) error) app.UI {
	return s.text(id, label, "", func(value string) error { return edit(value == "true") }).Switch(on)
}
