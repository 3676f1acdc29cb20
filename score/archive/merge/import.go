package merge

import (
	"fmt"
	"slices"

	"example.com/pinfall/score"
	"example.com/pinfall/score/archive/found"
	"example.com/pinfall/score/series"
)

// Import plans the adding of a file's games, less those at hand already. The
// file's "me" is ours. Nothing at hand is changed.
func Import(have, file found.Collection, progress found.Progress) Plan {
	taken := byID(have.Series)
	m := matchByID(have, file)
	m.pair(file.Roster.Me, have.Roster.Me)
	m.byName()
	m.bySharedSeries(taken, file.Series)
	plan := Plan{Roster: m.roster(), Found: file.Games(), FileMe: have.Roster.Me}
	people := indexPeople(plan.Roster.People)

	incoming := make([]series.Series, len(file.Series))
	for i, s := range file.Series {
		incoming[i] = people.rename(s.ReplaceBowlers(m.ids))
		progress.Stage(0, 2).Report(i, len(incoming))
	}
	here := duplicates(have.Series, incoming, progress.Stage(1, 2))
	plan.Here = len(here)
	for i, s := range incoming {
		rest := without(s, func(game, line int) bool { return here[place{i, game, line}] })
		if !rest.Begun() {
			continue
		}
		// Part of a series must not pass for the whole on another device.
		partial := found.GamesIn(rest) < found.GamesIn(s)
		for _, used := taken[rest.ID]; used || partial; _, used = taken[rest.ID] {
			rest.ID, rest.Changes, partial = found.DerivedID(fmt.Append(found.Fingerprint(rest, plan.Roster.Me), rest.ID)), nil, false
		}
		taken[rest.ID] = rest
		plan.add(rest)
	}
	plan.Put = plan.Added
	return plan
}

// without returns s less some lines, and less the games and bowlers that this leaves idle.
func without(s series.Series, drop func(game, line int) bool) series.Series {
	all, inUse := s.Games, map[series.BowlerID]bool{}
	s.Games = nil
	for i, g := range all {
		lines := g.Lines
		g.Lines = nil
		for j, l := range lines {
			if !drop(i, j) {
				g.Lines = append(g.Lines, l)
			}
		}
		if !g.Begun() {
			continue
		}
		if g.Baker { // a crew goes with its team's line
			kept := slices.Clone(g.Lines)
			g.Lines = slices.DeleteFunc(g.Lines, func(l series.Line) bool {
				return !slices.ContainsFunc(kept, func(team series.Line) bool { return team.IsTeam() && team.Team == l.Team })
			})
		}
		for _, l := range g.Lines {
			inUse[l.Bowler] = true
			for _, thrower := range l.Throwers {
				inUse[thrower] = true
			}
		}
		s.Games = append(s.Games, found.WithBothTeams(g))
	}
	s.Bowlers = slices.DeleteFunc(slices.Clone(s.Bowlers), func(b series.Bowler) bool { return !inUse[b.ID] })
	return s
}

// place is a line of a game of one of a list of series.
type place struct{ series, game, line int }

// outcome is what two records of one game agree on, even if only one has the balls.
type outcome struct {
	date     series.Date
	bowler   series.BowlerID // empty for a team, whose name differs from file to file
	total    int
	complete bool
}

// counts are the pins of each ball plus one, or all zero for a game known by its
// total. Leaves, splits and fouls are left out, since not every file keeps them.
type counts [score.Frames][3]int8

type record struct {
	outcome
	counts
}

func eachGame(all []series.Series, progress found.Progress, visit func(place, record)) {
	for i, s := range all {
		for j, g := range s.Games {
			for k, l := range g.Lines {
				if !l.Begun() {
					continue
				}
				r := record{outcome: outcome{date: s.Date, bowler: l.Bowler}}
				r.total, r.complete = l.Bowled()
				for at, ball := range l.Balls.Balls() {
					r.counts[at.Frame-1][at.Ball-1] = int8(ball.Count() + 1)
				}
				visit(place{i, j, k}, r)
			}
		}
		progress.Report(i+1, len(all))
	}
}

// duplicates finds the games of theirs that are among ours. Each of ours
// accounts for one at most, so two equal games stay two. Equal records pair off
// first; then a bare total pairs with balls that make it.
func duplicates(ours, theirs []series.Series, progress found.Progress) map[place]bool {
	exact, withBalls := map[record]int{}, map[outcome]int{}
	eachGame(ours, progress.Stage(0, 3), func(_ place, r record) {
		exact[r]++
		if r.counts != (counts{}) {
			withBalls[r.outcome]++
		}
	})
	here := map[place]bool{}
	eachGame(theirs, progress.Stage(1, 3), func(at place, r record) {
		if exact[r] > 0 {
			here[at] = true
			exact[r]--
			if r.counts != (counts{}) {
				withBalls[r.outcome]--
			}
		}
	})
	eachGame(theirs, progress.Stage(2, 3), func(at place, r record) {
		switch bare := (record{outcome: r.outcome}); {
		case here[at]:
		case r == bare && withBalls[r.outcome] > 0:
			here[at] = true
			withBalls[r.outcome]--
		case r != bare && exact[bare] > 0:
			here[at] = true
			exact[bare]--
		}
	})
	return here
}

// holdsGames reports whether every game of part is in whole.
func holdsGames(whole, part series.Series) bool {
	return len(duplicates([]series.Series{whole}, []series.Series{part}, nil)) == found.GamesIn(part)
}
