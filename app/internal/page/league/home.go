package league

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/page/league/weekly"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/series"
)

const (
	listedBowlers = 60 // until all are asked for
	listedHighs   = 3
	mostHighs     = 8 // with those who tie
)

func (p *page) ownTeam() series.TeamID { return p.table.Season.OwnTeam(p.Library.Roster().Me) }

func (p *page) homeScreen() (ui.Page, []app.UI) {
	settings := app.A().Class("button quiet icon-only").Href(p.at.to(settingsView, 0, "")).
		Attr("aria-label", words.LeagueSettings.String()).Body(ui.IconOptions.UI())
	var body []app.UI
	switch p.at.view {
	case bowlersView:
		body = p.bowlers()
	case weeksView:
		body = p.weeks()
	case highsView:
		body = p.highs()
	default:
		body = p.standings()
	}
	return ui.Page{Title: p.table.Season.Name, Back: ui.ToLeagues.Href(), Actions: []app.UI{settings}},
		[]app.UI{p.nextCard(), div("stack", p.warnings()...), p.tabs(), div("stack", body...)}
}

func (p *page) tabs() app.UI {
	labels := sentences(words.LeagueStandings, words.LeagueBowlers, words.LeagueWeeks, words.LeagueHighs)
	var tabs []app.UI
	for i, v := range []view{standingsView, bowlersView, weeksView, highsView} {
		tab := link("chip", p.at.to(v, 0, ""), labels[i])
		if v == p.at.view {
			tab.Aria("current", "page")
		}
		tabs = append(tabs, tab)
	}
	return app.Elem("nav").Class("row league-tabs").Body(tabs...)
}

// nextCard leads to the own team's next match or, for a secretary, to the week whose scores are due.
func (p *page) nextCard() app.UI {
	t, own := p.table, p.ownTeam()
	if m := t.Due(own, device.Now().Today); m != nil {
		side, _ := m.Side(own)
		return p.matchCard(m, side, link("", p.at.toMatch(matchView, m), versus(m, side)))
	}
	week := t.DueWeek(device.Now().Today)
	if weeks := len(t.Season.Weeks); week == 0 && t.MayGoOn(device.Now().Today) {
		add := p.pressable(ui.Button(words.LeagueAddWeek.With(words.Digits(weeks+1))), "week", func() {
			longer := p.table.Replanned(p.table.Season.WithLength(weeks + 1))
			if p.act(longer, p.rescheduled(longer)); !p.notice.Problem {
				p.leave(address{league: longer.ID, view: weekView, week: weeks + 1})
			}
		})
		return div("card board stack", text("eyebrow", words.LeagueNoLaterWeek.With(words.Digits(t.Latest))), add.Class("primary wide"))
	}
	if week == 0 {
		return div("card board stack", text("eyebrow", words.LeagueOver.String()),
			p.button(words.LeagueNextSeason, p.nextSeason).Class("primary wide"))
	}
	return div("card board stack", text("eyebrow", when(t, week)),
		link("button primary wide", p.at.to(weekView, week, ""), words.LeagueEnterWeek.With(words.Digits(week))))
}

func when(t *league.Table, week int) string {
	date := t.Season.Weeks[week-1].Date
	day := words.Day(date)
	if date == device.Now().Today {
		day = words.LeagueTonight.String()
	}
	return words.Dotted(words.LeagueWeekOf.With(words.Digits(week), words.Digits(len(t.Season.Weeks))), day)
}

func (p *page) warnings() []app.UI {
	var notes []app.UI
	if stale := len(p.table.Stale()); stale > 0 && p.Library.Preference(p.declinedKey()) != p.staleMark() {
		notes = append(notes, note(words.LeagueStale.Count(stale), link("button", p.at.to(reworkView, 0, ""), words.LeagueReview.String())))
	}
	if gaps := p.table.Gaps(device.Now().Today); len(gaps) > 0 {
		week := gaps[len(gaps)-1]
		notes = append(notes, note(words.LeagueGap.With(words.Digits(week)), link("button", p.at.to(weekView, week, ""), words.LeagueReview.String())))
	}
	for _, d := range p.table.Extra {
		notes = append(notes, note(words.LeagueExtra.With(words.Team(series.Home, d.Teams[series.Home].Name), words.Digits(d.Match.Week)),
			link("button", ui.ToHistory.Href(), words.LeagueReview.String())).Class("problem"))
	}
	return notes
}

func (p *page) standings() []app.UI {
	t, own := p.table, p.ownTeam()
	part := t.Part()
	if p.screen.part.Set {
		part = p.screen.part.N
	}
	var rows, parts []app.UI
	for _, st := range t.Standings(part) {
		name := heading(p.at.to(teamView, 0, string(st.ID)), st.Name, "")
		if !t.Season.OneTeam {
			name.Attr("data-place", st.Place)
		}
		r := rowUnder(name, words.Points(st.Won), words.Points(st.Lost), words.Number(t.Season.RankingPins(st.Record)))
		rows = append(rows, r.Class(ui.When(st.ID == own, "mine")))
	}
	for n, last := 1, t.Season.Part(len(t.Season.Weeks)); last > 1 && n <= last+1; n++ {
		shown, label := n, words.LeaguePart.With(words.Digits(n))
		if n > last {
			shown, label = league.WholeSeason, words.LeagueWholeSeason.String()
		}
		parts = append(parts, p.chip(label, shown == part, func() { p.screen.part = series.Some(shown) }))
	}
	body := []app.UI{
		div("row", parts...),
		div("league-standings", table(words.LeagueStandings.String(),
			sentences(words.LeagueTeam, words.LeagueWon, words.LeagueLost, words.LeaguePins), rows)),
	}
	if t.Season.OneTeam {
		body = append(body, p.teamWeeks(own), p.bowlerTable(p.members(own), false))
	}
	if me := t.Bowler(p.Library.Roster().Me); me != nil && me.Games > 0 {
		body = append(body, app.A().Class("card stack league-season").Href(p.at.to(bowlerView, 0, string(me.ID))).
			Body(p.season(words.LeagueYourSeason.String(), me)...))
	}
	today := device.Now().Today
	return append(body, div("fields",
		link("button", p.at.to(weekView, cmp.Or(t.Season.WeekOn(today), t.DueWeek(today), t.Latest), ""), words.LeagueAllMatches.String()),
		link("button", p.at.to(sheetView, 0, ""), words.LeagueWeeklySheet.String()),
		link("button", p.at.to(sheetView, 0, string(weekly.Recaps)), words.RecapSheets.String()),
	))
}

// season is a bowler's average, with a line through each night's.
func (p *page) season(title string, b *league.BowlerSeason) []app.UI {
	const width, height = 200, 50
	averages := make([]int, len(b.Nights))
	for i, n := range b.Nights {
		averages[i] = n.Average().N
	}
	var points []byte
	for i, average := range averages {
		low, high := slices.Min(averages), slices.Max(averages)
		points = fmt.Appendf(points, "%d,%d ", i*width/max(1, len(averages)-1), height-(average-low)*height/max(1, high-low))
	}
	about := words.Games.Count(b.Games)
	if handicap := p.table.NextHandicap(b); handicap.Set && p.table.Season.Terms.Handicapped {
		about = words.Dotted(about, words.LeagueNextHandicap.With(figure(handicap)))
	}
	return []app.UI{
		text("eyebrow", title),
		div("row",
			text("leading", figure(b.Average())),
			ui.SVG("svg").Class("grow league-trend").Attr("viewBox", "-4 -4 208 58").Aria("hidden", true).
				Body(ui.SVG("polyline").Attr("points", string(points))),
		),
		text("muted", about),
	}
}

// members returns a team's bowlers, or the substitutes for no team.
func (p *page) members(team series.TeamID) []*league.BowlerSeason {
	return slices.DeleteFunc(slices.Clone(p.table.Bowlers()), func(b *league.BowlerSeason) bool { return b.Team != team })
}

func (p *page) bowlers() []app.UI {
	all := slices.Clone(p.table.Bowlers())
	sort.SliceStable(all, func(i, j int) bool { return all[i].Average().N > all[j].Average().N })
	var rest []app.UI
	if len(all) > listedBowlers && !p.screen.showAll {
		all, rest = all[:listedBowlers], []app.UI{p.button(words.LeagueShowAll, func() { p.screen.showAll = true })}
	}
	return []app.UI{p.bowlerTable(all, true), div("stack", rest...), p.addBowlers("", words.LeagueAddSubstitutes)}
}

func (p *page) bowlerTable(bowlers []*league.BowlerSeason, withTeams bool) app.UI {
	t, me := p.table, p.Library.Roster().Me
	headings := sentences(words.LeagueBowler, words.LeagueGames, words.LeagueAverage, words.LeagueHandicap)
	if !t.Season.Terms.Handicapped {
		headings = headings[:3]
	}
	var rows []app.UI
	for _, b := range bowlers {
		average, remark := b.Average(), ui.When(withTeams, p.teamOf(b))
		if !average.Set && b.Entering.Set {
			average, remark = b.Entering, words.Dotted(remark, words.LeagueEntering.String())
		}
		figures := []string{words.Digits(b.Games), figure(average), figure(t.NextHandicap(b))}
		rows = append(rows, row(p.at.to(bowlerView, 0, string(b.ID)), words.Person(b.Name), remark, figures[:len(headings)-1]...).
			Class(ui.When(b.ID == me, "mine")))
	}
	return table(words.LeagueBowlers.String(), headings, rows)
}

func (p *page) teamOf(b *league.BowlerSeason) string {
	if b.Team == "" {
		return words.LeagueSubstitute.String()
	}
	return teamLabel(p.table.Season.Team(b.Team))
}

func teamLabel(team league.Team) string {
	return words.Dotted(team.Name, ui.When(team.Left, words.EventWithdrawn.String()))
}

func (p *page) addBowlers(team series.TeamID, title words.Phrase) app.UI {
	return more(title, p.bowlersField(team, words.LeagueNamesList), p.adding(words.LeagueAdd, func() {
		typed := p.unsent("bowlers" + string(team))
		s, err := withBowlers(p.table.Season, team, typed.text(), p.known())
		p.add(s, err, typed)
	}))
}

func (p *page) weeks() []app.UI {
	t, own := p.table, p.ownTeam()
	var items []app.UI
	for _, week := range t.Calendar() {
		w := t.Season.Weeks[week-1]
		about := words.Dotted(words.Day(w.Date), ui.When(w.Position, words.LeaguePosition.String()),
			ui.When(w.NewPart, words.LeaguePart.With(words.Digits(t.Season.Part(week)))))
		result := ""
		if m := t.Match(week, own); m != nil {
			side, _ := m.Side(own)
			about, result = words.Dotted(about, opponent(m, side)), matchScore(m, side)
		}
		items = append(items, item(p.at.to(weekView, week, ""), weekName(week), about, result))
	}
	return []app.UI{div("card", list(items))}
}

// opponent names whom a side meets, if that is known.
func opponent(m *league.Match, side series.Team) string {
	if m.Bye {
		return words.LeagueBye.String()
	}
	return m.Names[side.Other()]
}

func (p *page) highs() []app.UI {
	var cards []app.UI
	awards := p.at.to(sheetView, 0, string(weekly.Awards))
	for _, a := range p.table.Awards(listedHighs) {
		var items []app.UI
		for _, h := range a.Places[:min(len(a.Places), mostHighs)] {
			href, when := p.at.to(bowlerView, 0, string(h.Bowler)), ""
			if h.Match != nil {
				href, when = p.at.toMatch(matchView, h.Match), weekName(h.Match.Week)
			}
			items = append(items, item(href, words.Person(h.Name), when, words.AwardFigure(a, h)))
		}
		if more := len(a.Places) - mostHighs; more > 0 {
			items = append(items, item(awards, words.HistoryAndMore.Count(more, "…"), "", ""))
		}
		cards = append(cards, ui.Card(words.Award(a), list(items)))
	}
	if len(cards) == 0 {
		return []app.UI{empty(words.LeagueNothingBowled.String())}
	}
	return append(cards, text("muted", words.AwardsNeed.Count(p.table.GamesForAward(""))),
		link("button", awards, words.AwardsAndHonours.String()))
}
