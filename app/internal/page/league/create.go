package league

import (
	"cmp"
	"sort"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/page/differences"
	"example.com/pinfall/app/internal/page/handout"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

const usualWeeks = 30

// mostTyped bounds a list of teams or bowlers. It holds 48 teams of 8.
const mostTyped = 20_000

func (p *page) listScreen() (ui.Page, []app.UI) {
	seasons := p.shelf.seasons
	sort.SliceStable(seasons, func(i, j int) bool { return seasons[i].Weeks[0].Date.Compare(seasons[j].Weeks[0].Date) > 0 })
	create := link("button wide", address{league: newLeague}.href(), words.LeagueNew.String())
	content := []app.UI{div("card board stack", app.Elem("h2").Text(words.LeagueInvitation.String()), text("", words.LeagueIntro.String()),
		create.Class(ui.When(len(seasons) == 0, "primary")))}
	if len(seasons) > 0 {
		var items []app.UI
		for _, s := range seasons {
			about := words.Dotted(s.Team(s.OwnTeam(p.Library.Roster().Me)).Name, words.LeagueSince.With(words.Day(s.Weeks[0].Date)))
			items = append(items, item(address{league: s.ID}.href(), s.Name, about, ""))
		}
		content = []app.UI{&Tonight{Library: p.Library}, div("card", list(items)), create}
	}
	var kept []app.UI
	for _, k := range handout.AllKept(p.Library) {
		kept = append(kept, item(k.Href(), k.Title, k.Subtitle, ""))
	}
	if len(kept) > 0 {
		content = append([]app.UI{ui.Card(words.HandoutReceived.String(), list(kept))}, content...)
	}
	content = append(content, differences.Forks(p.Library, series.SeasonDocument))
	for _, r := range p.shelf.binned {
		s := r.Body.(league.Season)
		restore := p.pressable(ui.Button(words.LeagueRestore.String()), r.ID, func() {
			_, err := p.Library.Apply(store.Step{Change: record.Revive(r.Key, r.Deleted)})
			p.fail(err)
		})
		content = append(content, div("row", text("muted grow", words.LeagueInBin.With(s.Name)), restore))
	}
	return ui.Page{Title: words.Leagues.String()}, append(content, link("button quiet", ui.ToData.Href(), words.LeagueImport.String()))
}

// draft returns the league that is being made, as far as it has been filled in.
func (p *page) draft() league.Season {
	var s league.Season
	if s.UnmarshalJSON([]byte(p.unsent("draft").text())) != nil {
		s = league.New("", league.Defaults(score.TenPin), device.Now().Today, usualWeeks, 0)
		s.OneTeam = true
	}
	return s
}

func (p *page) keepDraft(s league.Season) error {
	if err := s.Validate(); err != nil {
		return err
	}
	record, err := s.MarshalJSON()
	p.unsent("draft").keep(string(record))
	p.table = league.Tabulate(s, nil)
	return err
}

func (p *page) newLeagueScreen() (ui.Page, []app.UI) {
	s := &p.table.Season
	kind := func(label words.Phrase, oneTeam bool) app.UI {
		return p.chip(label.String(), s.OneTeam == oneTeam, func() {
			changed := p.table.Season
			changed.OneTeam = oneTeam
			p.fail(p.edit(changed))
		})
	}
	teams := p.teamsField()
	if s.OneTeam {
		teams = div("stack", p.unsent("team").field(words.LeagueYourTeam.String(), "").Text(), p.bowlersField("", words.LeagueMates))
	}
	return ui.Page{Title: words.LeagueNew.String(), Back: ui.ToLeagues.Href()}, []app.UI{
		div("card stack", p.nameField(), div("row", kind(words.LeagueOneTeam, true), kind(words.LeagueAllTeams, false)), teams),
		div("card stack",
			div("fields", p.firstNightField(), p.lengthField()),
			p.basicRules(),
		),
		more(words.LeagueMoreRules, p.otherRules()...),
		p.button(words.LeagueCreate, p.create).Class("primary wide"),
	}
}

func (p *page) chip(label string, pressed bool, do func()) app.UI {
	return p.pressable(app.Button().Type("button").Class("chip").Aria("pressed", pressed).Text(label), label, do)
}

func (p *page) teamsField() app.UI {
	f := p.unsent("teams").field(words.LeagueTeamsList.String(), words.LeagueTeamsHint.With(words.Person(p.Library.Roster().Owner().Name)))
	f.MaxLength = mostTyped
	return div("league-teams", f.Lines())
}

func (p *page) bowlersField(team series.TeamID, label words.Phrase) app.UI {
	hint := words.LeagueBowlersHint.String()
	if p.at.league == newLeague {
		hint = words.LeagueMatesHint.With(words.Person(p.Library.Roster().Owner().Name))
	}
	f := p.unsent("bowlers"+string(team)).field(label.String(), hint)
	f.MaxLength = mostTyped
	return f.Lines()
}

func (p *page) create() {
	if len(p.screen.refused) > 0 {
		p.fail(words.LeagueMendFields.Err())
		return
	}
	s, err := created(p.table.Season, p.unsent("team").text(), p.unsent("bowlers").text(), p.unsent("teams").text(), p.Library.Roster())
	if err == nil {
		_, err = p.keep(s, "")
	}
	if p.fail(err); err != nil {
		return
	}
	for _, id := range []string{"draft", "team", "bowlers", "teams"} {
		p.unsent(id).keep("")
	}
	p.leave(address{league: s.ID})
}

// created returns the season that the form describes. Its largest roster gives the bowlers a side.
func created(s league.Season, ownTeam, mates, teams string, people series.Roster) (league.Season, error) {
	s.ID, s.Created = series.LeagueID(series.NewID()), device.Now().Now
	s.Name = cmp.Or(s.Name, words.LeagueOfWeekday.With(words.Weekday(s.Weeks[0].Date)))
	var err error
	k := known{people: people, table: league.Tabulate(s, nil)}
	if s.OneTeam {
		own := league.NewTeam(cmp.Or(series.CleanName(ownTeam), words.HomeTeam.String()))
		s.Own = own.ID
		s, err = withBowlers(s.WithTeam(own), own.ID, cmp.Or(strings.TrimSpace(mates), words.You.String()), k)
	} else {
		s, err = withTeams(s, teams, k)
		s.Own = s.Bowler(people.Me).Team
	}
	if err == nil && !s.OneTeam && len(s.Teams) < 2 {
		err = words.LeagueNeedsTeams.Err()
	}
	largest := 0
	for _, team := range s.Teams {
		largest = max(largest, len(s.Roster(team.ID)))
	}
	s.Lineup = min(cmp.Or(largest, s.Lineup), league.MaxLineup)
	return s.Scheduled(1), err
}
