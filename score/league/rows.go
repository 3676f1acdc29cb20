package league

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/pinfall/score/series"
)

// Row is one bowler's night in a season that was kept as a spreadsheet.
type Row struct {
	Number                 int // by which a [RowError] names it
	Date                   series.Date
	Week                   int // 0 if the file does not number them
	Team, Opponent, Bowler string
	// Namesake tells apart two bowlers of one name, by the team that this one belongs to.
	Namesake string
	Bye      bool
	Entering series.Optional
	Handicap series.Optional // for each game, as the sheet states it
	Games    []Score
}

// RowError is a fault in a [Row], or in the match that it begins.
type RowError struct {
	Row int // its Number
	Err error
}

func (e *RowError) Error() string { return fmt.Sprintf("row %d: %v", e.Row, e.Err) }

func (e *RowError) Unwrap() error { return e.Err }

// Score is one game of a [Row]. The zero value is a blank cell.
type Score struct {
	Total series.Optional
	// Entry is [series.Absent] or [series.Vacant] where the cell says so, and is otherwise ignored.
	// Total is then what the league gave for the game, which nobody bowled.
	Entry    series.Entry
	Handicap series.Optional // if it is not the row's
}

func (r *Row) game(i int) Score {
	if i < len(r.Games) {
		return r.Games[i]
	}
	return Score{}
}

func (s Score) standsIn() bool { return s.Entry == series.Absent || s.Entry == series.Vacant }

func (s Score) fillsPlace() bool { return s.Total.Set || s.standsIn() }

// Vacant reports whether the row is an empty place, and so nobody's.
func (r *Row) Vacant() bool {
	return !slices.ContainsFunc(r.Games, func(s Score) bool { return s.fillsPlace() && s.Entry != series.Vacant }) &&
		slices.ContainsFunc(r.Games, func(s Score) bool { return s.Entry == series.Vacant })
}

// FromRows returns a season with a spreadsheet's rows in it, and their matches with the averages that each week gives.
//
// A start with no weeks is a new season, of which the rows decide Games and Lineup. Any other is extended: its settings
// and names stand, and bowled is its matches so far. Ids are derived, so the same rows always give the same records.
func FromRows(start Season, bowled []series.Series, rows []Row) (Season, []series.Series, error) {
	b := newBuilder(start)
	rounds := b.roundsOf(rows)
	if len(rounds) == 0 {
		return Season{}, nil, series.InRange(FigureWeeks, 0, 1, MaxWeeks)
	}
	b.placeRounds(rounds, bowled)
	if err := series.InRange(FigureWeeks, len(b.season.Weeks), 1, MaxWeeks); err != nil {
		return Season{}, nil, err
	}
	var meetings []meeting
	for _, r := range rounds {
		met, err := b.meet(r.week, r.rows)
		if err != nil {
			return Season{}, nil, err
		}
		meetings = append(meetings, met...)
	}
	if len(start.Weeks) == 0 {
		b.learnFormat(rounds, meetings)
	}
	b.countGames(rounds)
	if err := b.season.Validate(); err != nil {
		return Season{}, nil, err
	}
	matches := make([]series.Series, len(meetings))
	for i, m := range meetings {
		matches[i] = b.series(m)
		if err := matches[i].Validate(); err != nil {
			return Season{}, nil, &RowError{m.rows[series.Home][0].Number, err}
		}
	}
	table := TabulateSeries(b.season, slices.Concat(matches, notReplaced(bowled, meetings)))
	if len(start.Weeks) == 0 {
		b.learnStandIns(rounds, table)
		table.Season = b.season
	}
	for i, m := range matches {
		if table.rework(m); lacksAverage(m) {
			matches[i] = table.Settle(m)
		}
	}
	return b.season, matches, b.season.Validate()
}

func lacksAverage(s series.Series) bool {
	return slices.ContainsFunc(s.Games, func(g series.Game) bool {
		return slices.ContainsFunc(g.Lines, func(l series.Line) bool { return !l.Average.Set })
	})
}

// notReplaced returns the matches that no meeting tells again.
func notReplaced(bowled []series.Series, meetings []meeting) []series.Series {
	type place struct {
		week int
		team series.TeamID
	}
	told := map[place]bool{}
	for _, m := range meetings {
		told[place{m.week, m.Teams[series.Home]}], told[place{m.week, cmp.Or(m.Teams[series.Away], m.Teams[series.Home])}] = true, true
	}
	return slices.DeleteFunc(slices.Clone(bowled), func(s series.Series) bool {
		return told[place{s.Match.Week, s.Teams[series.Home].ID}] || told[place{s.Match.Week, s.Teams[series.Away].ID}]
	})
}

func idOf(kind string, names ...string) series.ID {
	for _, name := range names {
		kind += "\n" + series.NameKey(name)
	}
	return series.DerivedID([]byte(kind))
}

// learnFormat gives a new season its id, and the games and line-up that most of its matches have.
func (b *builder) learnFormat(rounds []*round, meetings []meeting) {
	s, first := &b.season, rounds[0].rows[0]
	s.ID = cmp.Or(s.ID, series.LeagueID(idOf("league", s.Name, first.Date.String(), first.Team, first.Bowler)))
	var games, sides []int
	for _, r := range rounds {
		games = append(games, r.games())
		s.Terms.Negative = s.Terms.Negative || slices.ContainsFunc(r.rows, func(row *Row) bool { return row.Handicap.N < 0 })
	}
	for _, m := range meetings {
		sides = append(sides, m.fullerSide(0))
	}
	s.Games, s.Lineup, s.Legal = commonest(games), min(commonest(sides), MaxLineup), cmp.Or(s.Legal, 1)
}

// commonest returns the count that occurs most, and the higher of two that occur alike. It is at least 1.
func commonest(counts []int) int {
	times, best := map[int]int{}, 1
	for _, n := range counts {
		if times[n]++; n > 0 && cmp.Or(times[n]-times[best], n-best) > 0 {
			best = n
		}
	}
	return best
}

// countGames gives settings of its own to a week of more or fewer games than usual. The last may be short because it is not over.
func (b *builder) countGames(rounds []*round) {
	for i, r := range rounds {
		scoring, games := *b.season.ScoringOf(r.week), r.games()
		if games > scoring.Games || games < scoring.Games && games > 0 && i < len(rounds)-1 {
			scoring.Games = games
			b.season.Weeks[r.week-1].Scoring = scoring
		}
	}
}
