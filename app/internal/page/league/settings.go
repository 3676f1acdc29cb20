package league

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/page/league/stored"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

func (p *page) settingsScreen() (ui.Page, []app.UI) {
	s := &p.table.Season
	return p.frame(words.LeagueSettings.String(), standingsView), []app.UI{
		div("card stack", p.nameField(),
			div("fields", p.firstNightField(), p.lengthField(), p.number("lineup", words.LeagueLineup, func(s *league.Season) *int { return &s.Lineup })),
			p.basicRules(),
		),
		more(words.LeagueMoreRules, p.otherRules()...),
		p.earlierRules(),
		p.teamsCard(),
		ui.Card(words.LeagueSeason.String(),
			link("button", p.at.to(joinView, 0, ""), words.LeagueJoin.String()),
			link("button", p.at.to(reworkView, 0, ""), words.LeagueCheckHandicaps.String()),
			p.sender(),
			p.button(words.LeagueSend, p.send),
			text("muted", words.LeagueFileHolds.String()),
			p.button(words.LeagueNextSeason, p.nextSeason),
			p.button(words.LeagueDelete, func() { p.delete(*s) }).Class("quiet"),
		),
	}
}

// earlierRules says that a change has left the played weeks alone.
func (p *page) earlierRules() app.UI {
	weeks := p.table.Season.WeeksUnderOtherRules()
	if weeks == 0 {
		return div("")
	}
	return note(words.EarlierRules.Count(weeks), link("button", p.at.to(backdateView, 0, ""), words.Backdate.String())).Role("status")
}

func (p *page) teamsCard() app.UI {
	s := &p.table.Season
	var teams []app.UI
	for _, team := range s.Playing() {
		if !s.OneTeam || team.ID == s.Own {
			teams = append(teams, item(p.at.to(teamView, 0, string(team.ID)), team.Name, words.LeagueBowlerCount.Count(len(s.Roster(team.ID))), ""))
		}
	}
	content := []app.UI{list(teams)}
	if !s.OneTeam {
		content = append(content, p.teamsField(), p.adding(words.LeagueAddTeams, p.addTeams))
	}
	if !s.OneTeam && s.Bowler(p.Library.Roster().Me).Team == "" {
		own := p.field("own", words.LeagueYourTeam, teamValue(s.Own), func(s *league.Season, value string) error {
			s.Own = chosenTeam(value)
			return nil
		})
		content = append(content, own.Select(teamOptions(s, words.LeagueNoTeam)...))
	}
	return ui.Card(words.LeagueTeams.String(), content...)
}

func (p *page) addTeams() {
	typed := p.unsent("teams")
	s, err := withTeams(p.table.Season, typed.text(), p.known())
	p.add(p.table.Replanned(s), err, typed)
}

func (p *page) known() known { return known{p.Library.Roster(), p.table, p.screen.meant} }

// adding is the button that adds typed names, and under it any question on who one of them is.
func (p *page) adding(label words.Phrase, add func()) app.UI {
	content := []app.UI{p.button(label, add)}
	if asked := p.screen.asking; asked != nil {
		choice := func(who string, id series.BowlerID) app.UI {
			return p.pressable(ui.Button(who), asked.key+string(id), func() {
				if p.screen.meant == nil {
					p.screen.meant = map[string]series.BowlerID{}
				}
				p.screen.meant[asked.key] = id
				add()
			})
		}
		content = append(content, app.P().Role("alert").Text(asked.Error()))
		for _, namesake := range asked.namesakes {
			b := p.table.Bowler(namesake.ID)
			if b != nil {
				content = append(content, choice(words.Dotted(b.Name, p.teamOf(b), p.table.NextAverage(b).String()), b.ID))
			}
		}
		content = append(content, choice(words.SomebodyNew.With(asked.name), ""))
	}
	return div("stack adding", content...)
}

// rescheduled says from which week a change to the season has other matches, if it has.
func (p *page) rescheduled(changed league.Season) string {
	week := p.table.FirstRescheduled(changed)
	return ui.When(week > 0, words.LeagueRescheduled.With(words.Digits(week)))
}

// add keeps the season that a form's text made, and then empties the form.
func (p *page) add(s league.Season, err error, typed unsent) {
	p.screen.asking, _ = errors.AsType[*namesakeError](err)
	switch done := p.rescheduled(s); {
	case p.screen.asking != nil:
		p.fail(nil)
		p.ctx.Defer(func(app.Context) { device.Reveal(".adding:has([role=alert])") })
		return
	case err != nil:
		p.fail(err)
	case done != "":
		p.act(s, done)
	default:
		p.fail(p.edit(s))
	}
	if p.screen.meant = nil; !p.notice.Problem {
		typed.keep("")
	}
}

// sender asks an owner who bowls as "You" for a name, once sending has needed it.
func (p *page) sender() app.UI {
	if !p.screen.askName {
		return nil
	}
	return p.name("owner", words.YourName, p.Library.Roster().Owner().Name, func(s *league.Season, name string) {
		owner := p.Library.Roster().Owner()
		owner.Name = name
		p.rename(owner)
		*s = s.Renamed(p.Library.Roster())
	})
}

func (p *page) send() {
	if stored.Nameless(p.Library, p.table) {
		p.screen.askName, p.notice = true, ui.Notice{Text: words.LeagueNameless.With(words.Person("")), Problem: true}
		return
	}
	s, file := p.table.Season, p.screen.unsentFile
	if file != nil {
		p.offerFile(file)
		return
	}
	p.notice = ui.Saving(0)
	p.work(func() (err error) {
		file, err = stored.File(p.Library, record.KeyOf(s), device.InTurns(func(percent int) {
			p.later(func() { p.notice = ui.Saving(percent) })
		}))
		return err
	}, func() { p.offerFile(file) })
}

// offerFile leaves the page usable, as a share sheet may never say how it ended.
// One that would not open needs a fresh tap, with no work before it.
func (p *page) offerFile(file []byte) {
	p.notice = ui.Notice{}
	p.ctx.Async(func() {
		how := device.SaveFile("pinfall-league-"+device.Now().Today.String()+".json", "application/json", file)
		p.later(func() {
			p.notice, p.screen.unsentFile = ui.Notice{Text: ui.When(how.Done(), words.LeagueSent.String())}, nil
			if how == device.SaveRefused || how == device.SaveBusy {
				p.notice, p.screen.unsentFile = ui.Notice{Text: words.LeagueNotSent.String(), Problem: true}, file
			}
		})
	})
}

// nextSeason starts on the league's own night, after this season and not before today.
func (p *page) nextSeason() {
	t := p.table
	next := t.NextSeason(t.Season.Name, t.FirstNightAfter(device.Now().Today), device.Now().Now)
	if p.act(next, words.LeagueStarted.With(words.Day(next.Weeks[0].Date))); !p.notice.Problem {
		p.leave(address{league: next.ID, view: settingsView})
	}
}

func (p *page) delete(s league.Season) {
	done := words.LeagueDeleted.With(s.Name)
	undo, err := p.Library.Apply(store.Step{Change: record.Delete(record.KeyOf(s), device.Now().Now), Label: done})
	p.shelf.seasons = without(p.shelf.seasons, s.ID)
	p.offerUndo(done, undo, err)
	p.leave(address{})
}

// rename stores a person's name on the roster, which has the last word on it.
func (p *page) rename(person series.Person) {
	roster := p.Library.Roster()
	_, _ = p.Library.Apply(store.Step{Change: record.UpdateRoster(roster, roster.With(person))}) // no roster is refused
}
