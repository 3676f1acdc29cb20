// Package season makes a league of a season that was kept in a spreadsheet. What
// the sheet states stands, and what it leaves in doubt is asked.
package season

import (
	"cmp"
	"errors"
	"slices"
	"sort"

	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/series"
)

// AllSeasons is the [Options.Season] that reads a sheet's seasons as one.
const AllSeasons = "all"

// Options are what a sheet does not say for itself.
type Options struct {
	// Start is the league that the sheet extends, which has Bowled so far. One with no weeks is a new league's name and settings.
	Start  league.Season
	Bowled []series.Series
	// Season is which of [Seasons] to read. Empty means the latest.
	Season string
	// Answer says whether a doubt's two things are one, if that has been answered. It may be nil.
	Answer func(Doubt) (same, answered bool)
}

// Result is a sheet as a league. While there are Doubts, it has nothing else.
type Result struct {
	Doubts  []Doubt
	Season  league.Season
	Matches []series.Series
	Notes   []string // on what was assumed
}

// Defaults returns the settings for a spreadsheet that nothing else is known of.
func Defaults(nights []reading.Night) league.Settings {
	var first reading.Night
	if len(nights) > 0 {
		first = nights[0]
	}
	settings := league.Defaults(first.Rules)
	settings.Legal = 1
	return settings
}

// Seasons returns the names of a sheet's seasons, the latest last, or none if it has only one.
func Seasons(nights []reading.Night) []string {
	var names []string
	ends := map[string]series.Date{}
	for _, n := range nights {
		end, seen := ends[n.Season]
		if !seen && n.Season != "" {
			names = append(names, n.Season)
		}
		if n.Date.Compare(end) >= 0 {
			ends[n.Season] = n.Date
		}
	}
	if len(names) < 2 {
		return nil
	}
	sort.Slice(names, func(i, j int) bool {
		a, b := names[i], names[j]
		first, second := series.NameKey(a), series.NameKey(b)
		return cmp.Or(ends[a].Compare(ends[b]), len(first)-len(second), cmp.Compare(first, second)) < 0
	})
	return names
}

// sheet is a season's rows on their way to a league.
type sheet struct {
	Options
	Result
	nights []reading.Night // a row's Number is its place here, from 1
	rows   []league.Row
	keys   series.NameKeys
}

func newSheet(nights []reading.Night, o Options) *sheet {
	s := &sheet{Options: o, nights: nights, keys: series.NameKeys{}, rows: make([]league.Row, 0, len(nights))}
	seasons, chosen := Seasons(nights), AllSeasons
	if len(seasons) > 0 {
		chosen = cmp.Or(o.Season, seasons[len(seasons)-1])
	}
	if chosen != AllSeasons {
		s.Notes = append(s.Notes, words.SeasonOneOf.With(words.Digits(len(seasons)), chosen))
	}
	for i, n := range nights {
		if chosen == AllSeasons || n.Season == chosen {
			s.rows = append(s.rows, s.rowOf(n, i+1))
		}
	}
	return s
}

func (s *sheet) key(name string) string { return s.keys.Of(name) }

func (s *sheet) where(r *league.Row) string { return s.nights[r.Number-1].Where.String() }

// byeWords stand for no opponent.
var byeWords = []string{"bye", "bye week", "bye team", "exempt", "spielfrei", "freilos", "descanso", "descansa", "不戦", "부전승"}

func (s *sheet) rowOf(n reading.Night, number int) league.Row {
	r := league.Row{
		Number: number, Date: n.Date, Week: n.Week, Team: n.Team, Opponent: n.Opponent, Bowler: n.Bowler, Entering: n.Average, Handicap: n.Handicap,
	}
	if slices.Contains(byeWords, s.key(r.Opponent)) {
		r.Opponent, r.Bye = "", true
	}
	for _, g := range n.Games {
		for len(r.Games) < min(g.Number, series.MaxGames) { // which is more than a match may have
			r.Games = append(r.Games, league.Score{})
		}
		r.Games[min(g.Number, len(r.Games))-1] = league.Score{Total: g.Total, Entry: g.Entry, Handicap: g.Handicap}
	}
	return r
}

// Read returns the season that nights hold, and its matches. Its errors are in words.
func Read(nights []reading.Night, o Options) (Result, error) {
	s, rules := newSheet(nights, o), o.Start.Rules
	for i := range s.rows {
		switch n := nights[s.rows[i].Number-1]; {
		case n.Rules != rules:
			return Result{}, words.LeagueMixedRules.Err(n.Where.String(), words.Rules(n.Rules), words.Rules(rules))
		case n.Unread != nil: // it would count as an absence
			return Result{}, words.SeasonUnread.Err(n.Unread.String())
		}
	}
	if s.joinTeams(); len(s.Doubts) == 0 { // all else depends on who the teams are
		s.moveRows()
		s.joinSpellings()
		s.partNamesakes()
	}
	if len(s.Doubts) > 0 {
		return Result{Doubts: s.Doubts}, nil
	}
	s.readHandicaps()
	o.Start.Name = cmp.Or(series.CleanName(o.Start.Name), words.Kind(series.LeagueNight))
	season, matches, err := league.FromRows(o.Start, o.Bowled, s.rows)
	if e, ok := errors.AsType[*league.RowError](err); ok {
		return Result{}, words.LeagueAbout.Err(nights[e.Row-1].Where.String(), words.LeagueCause(err))
	} else if err != nil {
		return Result{}, errors.New(words.LeagueCause(err))
	}
	s.Result.Season, s.Matches = season, matches
	s.noteGaps()
	return s.Result, nil
}

// noteGaps names the vacancies that have no row, and says what the matches lack.
func (s *sheet) noteGaps() {
	var short, unopposed []string
	for _, m := range s.Matches {
		place := func(side series.Team) string {
			return words.SeasonTeamInWeek.With(m.Teams[side].Name, words.Digits(m.Match.Week))
		}
		sides, lacks := [2]int{}, [2]bool{}
		for i, b := range m.Bowlers {
			sides[b.Side]++
			if b.Name == "" && s.Result.Season.Bowler(b.ID).ID == "" {
				m.Bowlers[i].Name, lacks[b.Side] = words.Vacancy(m), true
			}
		}
		if side := slices.Index(lacks[:], true); side >= 0 {
			short = append(short, place(series.Team(side)))
		}
		if m.Games[0].TwoTeams && sides[series.Away] == 0 && m.Begun() {
			unopposed = append(unopposed, place(series.Home))
		}
	}
	s.noteAll(words.SeasonShortSide, short)
	s.noteAll(words.SeasonUnopposed, unopposed)
}

// noteAll notes how many cases there are, and names the first.
func (s *sheet) noteAll(note words.Phrase, cases []string) {
	if len(cases) > 0 {
		s.Notes = append(s.Notes, note.With(cases[0], words.Digits(len(cases))))
	}
}

// IsEdition reports whether nights are an edition of the league that the options start from.
func IsEdition(nights []reading.Night, o Options) bool {
	rows := newSheet(nights, o).rows
	return len(rows) > 0 && nights[0].Rules == o.Start.Rules && league.IsEdition(o.Start, o.Bowled, rows)
}

// Collection returns the season with its matches and people, for an import.
func (r Result) Collection() (series.Collection, error) {
	s := r.Season
	body, err := s.MarshalJSON()
	c := series.Collection{Series: r.Matches, Documents: []series.Document{{Kind: series.SeasonDocument, ID: string(s.ID), Body: body}}}
	for _, b := range s.Bowlers {
		if c.Roster.People = append(c.Roster.People, series.Person{ID: b.ID, Name: b.Name}); b.Name == "" {
			c.Roster.Me = b.ID // a file that names nobody is its reader's
		}
	}
	return c, err
}
