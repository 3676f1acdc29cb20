package stats

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/score/stats"
)

// sliceSize is the games whose balls are read between two chances to take a tap.
const sliceSize = 400

// work shows the figures that need no balls at once, and the rest as soon as it can.
func (p *Page) work() {
	if !p.loaded {
		return
	}
	r := newReport(p.history, p.asked, p.Library.Roster().Me)
	p.report, p.shots, p.baker, p.squad = r, nil, nil, nil
	p.ctx.Defer(func(app.Context) {
		device.SyncFields()
		device.Mark("pinfall-stats-first")
	})
	wanted, baker := func() bool { return p.report == r }, new(stats.Baker)
	p.read(r.bakerGames, wanted, func() { p.baker = p.teamsShown(baker.Teams()) }, baker)
	if p.asked.squad != "" {
		squad := &stats.Squad{Only: r.team(p.asked.team).Bowlers}
		p.read(slices.Concat(r.games, r.bakerGames), wanted, func() { p.squad = squad }, squad)
		return
	}
	shots, c := new(stats.Shots), p.newComparison()
	counters := []stats.Counter{shots, c}
	if c.By == stats.ByBowler { // which needs other games
		counters = counters[:1]
		p.compare()
	}
	p.read(r.games, wanted, func() {
		p.shots, p.whole = shots, true
		c.finish()
		p.ctx.Defer(func(app.Context) { device.Mark("pinfall-stats-all") })
	}, counters...)
}

// teamsShown leaves out those that the bowler or squad on the screen has no part in. Someone who does not bowl sees them all.
func (p *Page) teamsShown(teams []*stats.BakerTeam) []*stats.BakerTeam {
	r := p.report
	return slices.DeleteFunc(teams, func(t *stats.BakerTeam) bool {
		if p.asked.squad == "" {
			return r.hasOwn && t.Member(r.filter.Bowler) == nil
		}
		only := r.team(p.asked.team).Bowlers
		return only != nil && !slices.ContainsFunc(t.Members, func(m *stats.Member) bool { return only[m.ID] })
	})
}

func (p *Page) newComparison() *comparison {
	p.comparison = &comparison{Comparison: stats.Comparison{By: p.asked.by}}
	if p.asked.by == "" {
		p.comparison.By = p.report.games.WorthComparing()
	}
	return p.comparison
}

// compare works out only the table, for the dimension asked for.
func (p *Page) compare() {
	c, games := p.newComparison(), p.report.games
	if c.By == stats.ByBowler {
		games = stats.SelectEveryone(p.history, p.report.filter)
	}
	p.read(games, func() bool { return p.comparison == c }, c.finish, c)
}

// read counts games and then calls done. It does a few at once, and
// many after drawing, for as long as they are wanted.
func (p *Page) read(games stats.Games, wanted func() bool, done func(), counters ...stats.Counter) {
	if len(games) <= sliceSize {
		games.Count(counters...)
		done()
		return
	}
	p.ctx.Defer(func(ctx app.Context) {
		ctx.Async(func() {
			for slice := range slices.Chunk(games, sliceSize) {
				device.Yield()
				if !wanted() {
					return
				}
				slice.Count(counters...)
			}
			ctx.Dispatch(func(app.Context) {
				if wanted() {
					done()
				}
			})
		})
	})
}
