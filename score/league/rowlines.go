package league

import (
	"cmp"
	"slices"

	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
)

// series returns a meeting's scores, as yet with no averages.
func (b *builder) series(m meeting) series.Series {
	season, scoring, first := &b.season, b.season.ScoringOf(m.week), m.rows[series.Home][0]
	s := series.Series{
		ID:      season.MatchID(m.week, m.Teams),
		Details: series.Details{Date: season.Weeks[m.week-1].Date, Kind: series.LeagueNight, Event: season.Name},
		Match:   series.Match{League: season.ID, Week: m.week},
	}
	if m.Teams[series.Home] == "" { // a bowler alone
		s.ID, s.Date = idOf("night", string(s.ID), string(b.ids[first])), first.Date
	}
	for side, id := range m.Teams {
		s.Teams[side] = series.TeamInfo{ID: id, Name: season.Team(id).Name}
		for _, r := range m.rows[side] {
			s.Bowlers = append(s.Bowlers, series.Bowler{ID: b.ids[r], Name: series.CleanName(r.Bowler), Side: series.Team(side)})
		}
	}
	for i := range scoring.Games {
		g := series.NewGame(series.GameID(i+1), season.Rules)
		g.Terms, g.TwoTeams = scoring.Terms, m.Teams[series.Home] != "" && !m.Bye
		sides := [2][]series.Line{b.appendLines(b.spare[0][:0], m, series.Home, i), b.appendLines(b.spare[1][:0], m, series.Away, i)}
		for side := series.Home; side <= series.Away; side++ {
			for len(m.rows[side]) > 0 && len(sides[side]) < len(sides[side.Other()]) && m.fullerSide(i) > 0 {
				sides[side] = append(sides[side], b.vacancy(&s, side, len(sides[side])))
			}
		}
		g.Lines, b.spare = slices.Concat(sides[:]...), sides
		s.Games = append(s.Games, series.WithBothTeams(g))
	}
	return s
}

// vacancy returns a line for a place that the other side fills, and this one has no row for.
func (b *builder) vacancy(s *series.Series, side series.Team, place int) series.Line {
	id := vacancyID(s.Teams[side].ID, place)
	if s.BowlerIndex(id) < 0 {
		s.Bowlers = append(s.Bowlers, series.Bowler{ID: id, Side: side})
	}
	return series.Line{Bowler: id, Team: side, Entry: series.Vacant, Balls: score.NewGame(b.season.Rules)}
}

// appendLines adds a side's lines of one game. A blank cell is an absence, unless
// another bowler took the place or nobody has bowled the game.
func (b *builder) appendLines(lines []series.Line, m meeting, side series.Team, game int) []series.Line {
	scoring := b.season.ScoringOf(m.week)
	open := max(scoring.Lineup, m.fullerSide(game)) - placesFilled(m.rows[side], game)
	for _, r := range m.rows[side] {
		s, l := r.game(game), series.Line{Bowler: b.ids[r], Team: side, Entry: series.ByTotal, Balls: score.NewGame(b.season.Rules)}
		l.Handicap = cmp.Or(s.Handicap, r.Handicap)
		switch {
		case s.standsIn():
			l.Entry, l.StandIn = s.Entry, s.Total
		case s.Total.Set:
			l.Total = s.Total
		case open <= 0:
			continue
		default:
			if open--; m.fullerSide(game) > 0 {
				l.Entry = series.Absent
			}
		}
		lines = append(lines, l)
	}
	return lines
}

// fullerSide returns the most places that either side fills in a game.
func (m meeting) fullerSide(game int) int {
	return max(placesFilled(m.rows[series.Home], game), placesFilled(m.rows[series.Away], game))
}

func placesFilled(rows []*Row, game int) int {
	filled := 0
	for _, r := range rows {
		if r.game(game).fillsPlace() {
			filled++
		}
	}
	return filled
}
