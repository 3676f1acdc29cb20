package reading

import (
	"encoding/json"
	"math"
	"slices"

	"example.com/pinfall/score"
	"example.com/pinfall/score/compact"
	"example.com/pinfall/score/series"
)

// Nights sends some of the file's ahead.
func (e *Encoder) Nights(nights []Night) {
	w := &e.part
	for i := range nights {
		n := &nights[i]
		e.begin(nightItem)
		w.Texts(n.Where.Sheet, n.Season, n.Team, n.Opponent, n.Bowler)
		w.Numbers(n.Where.Row, n.Where.Line, n.Where.Game, n.Week, int(n.Rules))
		w.Date(n.Where.Day)
		w.Date(n.Date)
		w.Optional(n.Average)
		w.Optional(n.Handicap)
		w.Numbers(len(n.Games))
		for _, g := range n.Games {
			w.Numbers(g.Number, int(g.Entry))
			w.Optional(g.Total)
			w.Optional(g.Handicap)
		}
		if n.Unread == nil {
			w.Texts("")
		} else {
			e.json(json.Marshal(n.Unread))
		}
	}
}

func (f *File) addNight(r *compact.Reader) (err error) {
	var n Night
	n.Where.Sheet, n.Season, n.Team, n.Opponent, n.Bowler = r.Text(), r.Text(), r.Text(), r.Text(), r.Text()
	n.Where.Row, n.Where.Line, n.Where.Game, n.Week, n.Rules = r.Int(), r.Int(), r.Int(), r.Int(), score.Rules(r.Enum(math.MaxUint8))
	n.Where.Day, n.Date, n.Average, n.Handicap = r.Date(), r.Date(), r.Optional(), r.Optional()
	games := r.Count()
	n.Games = slices.Grow(n.Games, games)
	for range games {
		n.Games = append(n.Games, NightGame{r.Int(), series.Entry(r.Enum(math.MaxUint8)), r.Optional(), r.Optional()})
	}
	if unread := r.Text(); unread != "" {
		n.Unread = new(Remark)
		err = json.Unmarshal([]byte(unread), n.Unread)
	}
	f.Nights = append(f.Nights, n)
	return err
}

// Series sends one of the file's ahead: its record, less its bowlers and the lines of each game that has only totals, and then those.
func (e *Encoder) Series(s series.Series) {
	games, bowlers, w := s.Games, s.Bowlers, &e.part
	s.Games, s.Bowlers = slices.Clone(games), nil
	for i := range games {
		if games[i].OnlyTotals() {
			s.Games[i].Lines = nil
		}
	}
	e.begin(seriesItem)
	e.json(s.MarshalJSON())
	w.Numbers(len(bowlers))
	for _, b := range bowlers {
		w.Texts(string(b.ID), b.Name)
		w.Numbers(int(b.Side), compact.Flag(b.Bench, 1))
	}
	for i := range games {
		apart := games[i].Lines[len(s.Games[i].Lines):]
		w.Numbers(len(apart))
		for j := range apart {
			l := &apart[j]
			w.Texts(string(l.Bowler))
			w.Numbers(int(l.Team), int(l.Entry))
			w.Optional(l.Total)
			w.Optional(l.Average)
			w.Optional(l.Handicap)
		}
	}
}

func (f *File) addSeries(r *compact.Reader) error {
	s, err := series.Decode([]byte(r.Text())) // the reader has validated it
	bowlers := r.Count()
	s.Bowlers = slices.Grow(s.Bowlers, bowlers)
	for range bowlers {
		s.Bowlers = append(s.Bowlers, series.Bowler{ID: series.BowlerID(r.Text()), Name: r.Text(), Side: readTeam(r), Bench: r.UpTo(1) == 1})
	}
	for i := range s.Games {
		g := &s.Games[i]
		l, apart := series.Line{Balls: score.NewGame(g.Rules)}, r.Count()
		g.Lines = slices.Grow(g.Lines, apart)
		for range apart {
			l.Bowler, l.Team, l.Entry = series.BowlerID(r.Text()), readTeam(r), series.Entry(r.Enum(math.MaxUint8))
			l.Total, l.Average, l.Handicap = r.Optional(), r.Optional(), r.Optional()
			g.Lines = append(g.Lines, l)
		}
	}
	f.Series = append(f.Series, s)
	return err
}

func readTeam(r *compact.Reader) series.Team { return series.Team(r.Enum(byte(series.Away))) }
