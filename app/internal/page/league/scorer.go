package league

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/page/league/stored"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/series"
)

// Tonight offers the matches that the phone's teams have today, each in one
// tap, and for a few days a night that lacks scores. Otherwise it draws nothing. It reads the leagues only once it is drawn.
type Tonight struct {
	app.Compo

	Library *store.Library
	Open    series.ID // the series on screen, which it does not offer

	stop    func()
	matches []tonightsMatch
	missed  []missedNight
	problem string
	busy    bool
}

type tonightsMatch struct {
	*league.Match
	league series.LeagueID
	name   string
	own    series.TeamID
}

// missedDays is for how long the scoring screen mentions a night that lacks scores. The league's own page always does.
const missedDays = 3

type missedNight struct {
	week       int
	name, href string
}

// OnMount implements [app.Mounter].
func (c *Tonight) OnMount(ctx app.Context) {
	// A phone may wake on league night with last week's page still open.
	c.stop = device.Listen("visibilitychange", func(app.Event) { ctx.Dispatch(c.OnUpdate) })
	c.OnUpdate(ctx)
}

// OnDismount implements [app.Dismounter].
func (c *Tonight) OnDismount() {
	if c.stop != nil {
		c.stop()
	}
}

// OnUpdate implements [app.Updater].
func (c *Tonight) OnUpdate(ctx app.Context) {
	ctx.Defer(func(ctx app.Context) {
		ctx.Async(func() {
			matches, missed := dueNow(c.Library, device.Now().Today)
			ctx.Dispatch(func(app.Context) { c.matches, c.missed = matches, missed })
		})
	})
}

// dueNow reads the history only on and just after a league night. Storage that fails is reported by its banner.
func dueNow(library *store.Library, day series.Date) (matches []tonightsMatch, missed []missedNight) {
	seasons, _ := stored.Seasons(library)
	since := series.DateOf(day.Time().AddDate(0, 0, -missedDays))
	recent := func(w league.Week) bool { return w.Date.Compare(since) >= 0 && w.Date.Compare(day) <= 0 }
	for _, s := range seasons {
		if !slices.ContainsFunc(s.Weeks, recent) {
			continue
		}
		history, _ := stored.History(library)
		t, own, at := league.Tabulate(s, history), s.OwnTeam(library.Roster().Me), address{league: s.ID}
		if m := t.Due(own, day); m != nil && s.Weeks[m.Week-1].Date == day && !m.Final {
			matches = append(matches, tonightsMatch{m, s.ID, s.Name, own})
		}
		for _, week := range t.Gaps(day) {
			switch m := t.Match(week, own); {
			case !recent(s.Weeks[week-1]):
			case m == nil:
				missed = append(missed, missedNight{week, s.Name, at.to(weekView, week, "")})
			case !m.Final:
				missed = append(missed, missedNight{week, s.Name, at.toMatch(gridView, m)})
			}
		}
	}
	return matches, missed
}

// Render implements [app.Composer].
func (c *Tonight) Render() app.UI {
	var buttons []app.UI
	for _, m := range c.matches {
		if m.Series != nil && m.Series.ID == c.Open {
			continue
		}
		side, _ := m.Side(m.own)
		buttons = append(buttons, app.Button().Type("button").Class("button primary wide").Body(
			app.Span().Text(words.LeagueBowlTonight.With(versus(m.Match, side))),
			app.Elem("small").Text(words.Dotted(m.name, weekName(m.Week), lanes(m.Fixture))),
		).OnClick(func(ctx app.Context, _ app.Event) { c.bowl(ctx, m) }, app.EventScope(m.league, m.Week)))
	}
	for _, night := range c.missed {
		buttons = append(buttons, app.A().Class("button wide").Href(night.href).Body(
			app.Span().Text(words.LeagueGap.With(words.Digits(night.week))),
			app.Elem("small").Text(words.Dotted(night.name, words.LeagueEnterScores.String()))))
	}
	if c.problem != "" {
		buttons = append(buttons, note(c.problem).Class("problem").Role("alert"))
	}
	return div("tonight", buttons...)
}

func (c *Tonight) bowl(ctx app.Context, m tonightsMatch) {
	if c.busy {
		return
	}
	c.busy = true
	ctx.Async(func() {
		t, err := stored.Table(c.Library, m.league) // again, as the match may have been opened since
		if err == nil {
			if now := t.Match(m.Week, m.own); now != nil {
				err = stored.Bowl(c.Library, t, now)
			}
		}
		ctx.Dispatch(func(ctx app.Context) {
			if c.busy, c.matches = false, nil; err != nil {
				c.problem = problem(err)
				return
			}
			ui.ToSheet.Show(ctx)
		})
	})
}

// Points is a line with the points of a league match as they stand: "Pin Pals 4–3 Gutter Kings".
// For any other series it draws nothing, and reads nothing.
type Points struct {
	app.Compo

	Library *store.Library
	Series  *series.Series
	Link    bool // to the match's page
	// Read is given the league, so that the rest of the screen can draw the match as that scores it.
	Read func(*league.Table)

	asked series.Match
	table *league.Table
}

// OnMount implements [app.Mounter].
func (c *Points) OnMount(ctx app.Context) { c.OnUpdate(ctx) }

// OnDismount implements [app.Dismounter].
func (c *Points) OnDismount() { c.asked = series.Match{} }

// OnUpdate implements [app.Updater].
func (c *Points) OnUpdate(ctx app.Context) {
	match := c.Series.Match
	if match == c.asked {
		return
	}
	c.asked, c.table = match, nil
	if match.League == "" {
		return
	}
	ctx.Defer(func(ctx app.Context) {
		ctx.Async(func() {
			t, err := stored.Table(c.Library, match.League)
			if err != nil {
				return // without its league, a match is an ordinary series
			}
			stored.Follow(c.Library, t)
			ctx.Dispatch(func(app.Context) {
				if c.asked == match {
					c.table = t
					c.Read(t)
				}
			})
		})
	})
}

// Render implements [app.Composer].
func (c *Points) Render() app.UI {
	line, s := app.Span().Class("league-points"), c.Series
	if c.table == nil || s.Match != c.asked {
		return line
	}
	if err := c.table.Check(*s); err != nil {
		return line.Text(problem(err))
	}
	points := words.LeagueScoreLine.With(
		words.Name(*s, series.Home.Key()), words.MatchScore(c.table.ResultOf(*s), series.Home), words.Name(*s, series.Away.Key()))
	if c.Link {
		return line.Body(link("", address{league: s.Match.League}.to(matchView, s.Match.Week, string(s.Teams[series.Home].ID)), points))
	}
	return line.Text(points)
}
