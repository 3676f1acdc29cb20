package league

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/series"
)

func (p *page) weekScreen(week int) (ui.Page, []app.UI) {
	t := p.table
	var matches []app.UI
	for _, m := range t.Matches(week) {
		href := p.at.toMatch(matchView, m)
		about := words.Dotted(lanes(m.Fixture), state(m))
		if !m.Final && t.Season.Weeks[week-1].Date.Compare(device.Now().Today) < 0 { // a night that is over is entered from totals
			href, about = p.at.toMatch(gridView, m), words.Dotted(about, words.LeagueEnterScores.String())
		}
		matches = append(matches, item(href, versus(m, series.Home), about, matchScore(m, series.Home)))
	}
	frame := p.frame(weekName(week), weeksView)
	frame.Actions = []app.UI{p.weekLink(week-1, ui.IconUp), p.weekLink(week+1, ui.IconDown)}
	return frame, []app.UI{
		div("card stack", text("eyebrow", words.Dotted(when(t, week), ui.When(t.Season.Weeks[week-1].Position, words.LeaguePosition.String()))),
			list(matches)),
		link("button", p.at.to(sheetView, week, ""), words.LeagueWeeklySheet.String()),
		ui.Card(words.LeagueChangeWeek.String(), p.weekFields(week)...),
	}
}

func (p *page) weekLink(week int, icon ui.Icon) app.UI {
	if week < 1 || week > len(p.table.Season.Weeks) {
		return app.Span().Class("button quiet icon-only")
	}
	return app.A().Class("button quiet icon-only").Href(p.at.to(weekView, week, "")).Attr("aria-label", weekName(week)).
		Attr("data-repeats", "week").Body(icon.UI())
}

func (p *page) weekFields(week int) []app.UI {
	s := &p.table.Season
	fields := []app.UI{
		div("fields",
			p.field("date", words.LeagueDate, s.Weeks[week-1].Date.String(),
				dated(func(s *league.Season, day series.Date) { s.Weeks[week-1].Date = day })).Date(),
			p.button(words.LeaguePostpone, func() {
				if bowled := p.table.BowledFrom(week); bowled > 0 {
					p.fail(words.LeagueCannotPostpone.Err(words.Digits(bowled)))
					return
				}
				p.act(p.table.Season.Postponed(week), words.LeaguePostponed.With(words.Digits(week)))
			}),
		),
		p.toggle("part", words.LeagueNewPart, func(s *league.Season) *bool { return &s.Weeks[week-1].NewPart }),
	}
	if s.OneTeam {
		return fields
	}
	position := p.field("position", words.LeaguePosition, "", func(s *league.Season, on string) error {
		*s, p.screen.week = p.table.WithPosition(week, on == "true"), nil
		return nil
	})
	return append(fields, position.Switch(s.Weeks[week-1].Position), p.fixtureEditor(week))
}

// editedWeek returns a week with the matches on screen as its fixtures.
func (p *page) editedWeek(week int) league.Week {
	w := p.table.Season.Weeks[week-1]
	if p.screen.week != nil {
		w.Fixtures = slices.Clone(p.screen.week.Fixtures)
		return w
	}
	w.Fixtures = nil
	for _, m := range p.table.Matches(week) {
		f := m.Fixture
		f.Teams = [2]series.TeamID{p.table.Season.Team(f.Teams[series.Home]).ID, p.table.Season.Team(f.Teams[series.Away]).ID}
		if f.Teams[series.Home] != "" {
			w.Fixtures = append(w.Fixtures, f)
		}
	}
	return w
}

// editWeek keeps a change to a week's fixtures. Exchanging two teams passes
// through a week that is impossible, which stays on screen until it is mended.
func (p *page) editWeek(week int, change func(*league.Week)) {
	w := p.editedWeek(week)
	change(&w)
	p.screen.week = &w
	p.fail(p.edit(p.table.Season.WithWeek(week, w)))
}

func (p *page) fixtureEditor(week int) app.UI {
	s := &p.table.Season
	var content []app.UI
	for i, f := range p.editedWeek(week).Fixtures {
		m := league.Match{Fixture: f, Names: [2]string{s.Team(f.Teams[series.Home]).Name, s.Team(f.Teams[series.Away]).Name}}
		open, fields := p.screen.fixture == series.Some(i), []app.UI(nil)
		if open {
			fields = p.fixtureFields(week, i, f)
		}
		show := ui.Button(versus(&m, series.Home)).Aria("expanded", open)
		content = append(content, div("stack", append([]app.UI{p.pressable(show, strconv.Itoa(i), func() {
			p.screen.fixture = series.Optional{N: i, Set: p.screen.fixture != series.Some(i)}
		})}, fields...)...))
	}
	return app.Elem("details").Body(app.Elem("summary").Text(words.LeagueChangeMatches.String()), div("stack",
		div("stack", content...),
		ui.EnabledIf(len(s.Teams) > 0, p.button(words.LeagueAddMatch, func() { p.editWeek(week, p.addFixture) }).Class("quiet")),
		p.button(words.LeagueReschedule, func() {
			p.screen = screen{}
			p.act(p.table.Season.Scheduled(week), words.LeagueRescheduled.With(words.Digits(week)))
		}).Class("quiet"),
	))
}

// addFixture gives a bye to the first team with no match, to be changed from there.
func (p *page) addFixture(w *league.Week) {
	teams := p.table.Season.Playing()
	free := slices.IndexFunc(teams, func(t league.Team) bool {
		return !slices.ContainsFunc(w.Fixtures, func(f league.Fixture) bool { return slices.Contains(f.Teams[:], t.ID) })
	})
	p.screen.fixture = series.Some(len(w.Fixtures))
	w.Fixtures = append(w.Fixtures, league.Fixture{Teams: [2]series.TeamID{teams[max(0, free)].ID}, Bye: true})
}

func (p *page) fixtureFields(week, i int, f league.Fixture) []app.UI {
	if m := p.table.Match(week, f.Teams[series.Home]); m != nil && m.Teams == f.Teams && m.Bowled() {
		return []app.UI{text("muted", words.LeagueMatchBegun.String())}
	}
	field := func(id string, label words.Phrase, value string, set func(*league.Fixture, string)) ui.Field {
		return ui.Field{ID: "fixture-" + strconv.Itoa(week) + "-" + strconv.Itoa(i) + id, Label: label.String(), Value: value, OnChange: func(text string) {
			p.editWeek(week, func(w *league.Week) { set(&w.Fixtures[i], text) })
		}}
	}
	lane := field("lane", words.LeagueLane, ui.When(f.Lane > 0, strconv.Itoa(f.Lane)), nil)
	lane.OnChange = func(text string) {
		n, err := series.ParseOptional(text)
		if p.fail(err); err == nil {
			p.editWeek(week, func(w *league.Week) { w.Fixtures[i].Lane = n.N })
		}
	}
	teams := teamOptions(&p.table.Season, words.LeagueBye)
	return []app.UI{div("fields",
		field("home", words.LeagueTeam, teamValue(f.Teams[series.Home]), func(f *league.Fixture, value string) {
			f.Teams[series.Home] = chosenTeam(value)
		}).Select(teams[1:]...),
		field("away", words.LeagueOpponent, teamValue(f.Teams[series.Away]), func(f *league.Fixture, value string) {
			f.Teams[series.Away], f.Bye = chosenTeam(value), value == noTeam
		}).Select(teams...),
		lane.Number(),
		p.button(words.LeagueRemoveMatch, func() {
			p.screen.fixture = series.Optional{}
			p.editWeek(week, func(w *league.Week) { w.Fixtures = slices.Delete(w.Fixtures, i, i+1) })
		}),
	)}
}
