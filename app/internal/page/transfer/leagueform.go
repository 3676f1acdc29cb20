package transfer

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/files/season"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
)

// newLeague is the value of the option for no league here, since go-app drops an empty one.
const newLeague = ":"

// leagueField is a control that changes the league's form, and so makes the plan again.
func (p *Page) leagueField(id string, label words.Phrase, value string, change func(f *leagueForm, text string)) ui.Field {
	return ui.Field{ID: id, Label: label.String(), Value: value, OnChange: func(text string) {
		p.decide(func(in *incoming) {
			in.league.chosen = true
			change(&in.league, text)
		})
	}}
}

// leagueFields offers standings for a sheet that names teams and their opponents.
func (p *Page) leagueFields() app.UI {
	f := &p.incoming.league
	if len(p.incoming.file.Nights) == 0 {
		return app.Div()
	}
	on := p.leagueField("as-league", words.ImportAsLeague, "", func(f *leagueForm, text string) { f.on = text == "true" }).Switch(f.on)
	if !f.on {
		return app.Div().Class("stack").Body(on)
	}
	var notes []app.UI
	for _, note := range f.result.Notes {
		notes = append(notes, app.P().Class("muted").Attr("dir", "auto").Text(words.Capital(note)))
	}
	return app.Div().Class("stack").Body(on,
		app.Div().Class("fields").Body(p.targetField(), p.seasonField()),
		p.leagueQuestion(),
		app.Div().Class("stack").Body(notes...),
		p.newLeagueFields(),
	)
}

func (p *Page) targetField() app.UI {
	f := &p.incoming.league
	if len(f.known) == 0 {
		return app.Div()
	}
	options := []ui.Option{{Value: newLeague, Label: words.SeasonNewLeague.String()}}
	for _, s := range f.known {
		options = append(options, ui.Option{Value: string(s.ID), Label: s.Name})
	}
	return p.leagueField("league-target", words.SeasonAddTo, cmp.Or(string(f.target), newLeague), func(f *leagueForm, id string) {
		f.target = series.LeagueID(ui.When(id != newLeague, id))
	}).Select(options...)
}

func (p *Page) seasonField() app.UI {
	names := season.Seasons(p.incoming.file.Nights)
	if len(names) == 0 {
		return app.Div()
	}
	options := []ui.Option{{Value: season.AllSeasons, Label: words.SeasonAll.String()}}
	for _, name := range names {
		options = append(options, ui.Option{Value: name, Label: name})
	}
	value := cmp.Or(p.incoming.league.season, names[len(names)-1])
	return p.leagueField("league-season", words.FilesColumnSeason, value, func(f *leagueForm, name string) { f.season = name }).Select(options...)
}

// leagueQuestion asks the first open question, or says why there can be no league.
func (p *Page) leagueQuestion() app.UI {
	f := &p.incoming.league
	doubts := f.result.Doubts
	if len(doubts) == 0 {
		return app.Div().Body(problem(f.err))
	}
	answer := func(label words.Phrase, same bool) app.UI {
		return p.button(label.String(), func() { p.decide(func(in *incoming) { in.league.settle(same) }) })
	}
	all := ui.Field{ID: "league-all", Label: words.SeasonAnswerAll.With(words.Digits(len(doubts))), OnChange: func(text string) {
		p.incoming.league.allAlike = text == "true"
	}}
	return app.Div().Class("stack").Body(
		app.Div().Class("fields").Body(
			app.P().Class("notice").Role("alert").Attr("dir", "auto").Text(words.Capital(doubts[0].Text)),
			answer(words.SeasonSame, true), answer(words.SeasonDifferent, false),
		),
		app.If(len(doubts) > 1, func() app.UI { return all.Switch(f.allAlike) }),
	)
}

// newLeagueFields are the name and rules. A league that is extended keeps its own.
func (p *Page) newLeagueFields() app.UI {
	const usualRules = 6
	f := &p.incoming.league
	if f.target != "" {
		return app.Div()
	}
	var fields []app.UI
	for i, rule := range season.Rules(&f.settings) {
		field := p.leagueField("rule-"+rule.Name, rule.Label, rule.String(), func(f *leagueForm, text string) {
			_ = season.Rules(&f.settings)[i].Set(text) // anything else leaves the figure as it was
		})
		switch {
		case rule.Switch != nil:
			fields = append(fields, field.Switch(*rule.Switch))
		case rule.Absence != nil:
			fields = append(fields, field.Select(ui.AbsenceOptions()...))
		case rule.Points != nil || rule.Percent != nil:
			fields = append(fields, field.Decimal())
		default:
			fields = append(fields, field.Number())
		}
	}
	return app.Div().Class("stack").Body(
		p.leagueField("league-name", words.ImportLeagueName, f.name, func(f *leagueForm, text string) { f.name = series.CleanName(text) }).Text(),
		app.Div().Class("fields").Body(fields[:usualRules]...),
		app.Elem("details").Body(app.Elem("summary").Text(words.LeagueMoreRules.String()), app.Div().Class("stack").Body(fields[usualRules:]...)),
	)
}
