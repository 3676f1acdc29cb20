package digest

import (
	"errors"

	"example.com/pinfall/score"
	"example.com/pinfall/score/compact"
	"example.com/pinfall/score/series"
)

// format begins every encoded digest. Change it with the encoding or with what
// [Of] works out, and stored digests are made again.
const format = 4

// ErrUnreadable means that the text is damaged, or in another release's format.
var ErrUnreadable = errors.New("not a readable digest")

// A game's flags.
const (
	bakerFlag = 1 << iota
	twoTeamsFlag
	twoFramesFlag
	handicappedFlag
	negativeFlag
	capFlag
)

// A line's flags, with the commonest first.
const (
	begunFlag = 1 << iota
	completeFlag
	awayFlag
	averageFlag
	gearFlag
	substituteFlag
	advanceFlag
	typedFlag
	unfinishedFlag
	missingFlag
	noHandicapFlag
	shotsFlag
	throwersFlag
	standInFlag
)

type (
	writer struct{ compact.Writer }
	reader struct{ compact.Reader }
)

// maxSheets is the most lines that a game scores: each bowler's, and each team's own.
const maxSheets = series.MaxBowlers + 2

// Encode returns the digest as text that [Decode] reads.
func (s Series) Encode() string {
	var w writer
	w.Numbers(format, int(s.Kind), s.Match.Week)
	w.Date(s.Date)
	w.Numbers(s.Block.Games)
	w.Optional(s.Block.Cut)
	w.Number(s.Created)
	w.Number(s.Deleted)
	w.Texts(string(s.ID), s.Event, s.Place, s.Lanes, s.Pattern, s.Note, string(s.Match.League))
	for _, t := range s.Teams {
		w.Texts(string(t.ID), t.Name)
	}
	w.Numbers(len(s.Removed))
	for _, at := range s.Removed {
		w.Number(at)
	}
	w.Numbers(len(s.Gear))
	for _, g := range s.Gear {
		w.Texts(string(g.ID), string(g.Owner), g.Name)
		w.Numbers(int(g.Colour), compact.Flag(g.Spare, 1))
	}
	w.Numbers(len(s.Crew))
	for _, p := range s.Crew {
		w.Texts(string(p.ID), p.Name)
	}
	w.Numbers(len(s.Games), len(s.Lines))
	for _, g := range s.Games {
		w.game(g)
	}
	for i := range s.Lines {
		w.line(&s.Lines[i])
	}
	return string(w.Bytes())
}

// Decode reads the digest that text begins with, and returns the text after it.
// The digest's strings share text's memory.
func Decode(text string) (s Series, rest string, err error) {
	r := reader{compact.Read(text)}
	if r.Number() != format {
		return Series{}, "", ErrUnreadable
	}
	s.Kind, s.Match.Week, s.Date = series.Kind(r.Enum(byte(series.Tournament))), r.Int(), r.Date()
	s.Block = series.Block{Games: r.UpTo(series.MaxGames), Cut: r.Optional()}
	s.Created, s.Deleted, s.ID = r.Number(), r.Number(), series.ID(r.Text())
	s.Event, s.Place, s.Lanes, s.Pattern, s.Note = r.Text(), r.Text(), r.Text(), r.Text(), r.Text()
	s.Match.League = series.LeagueID(r.Text())
	for i := range s.Teams {
		s.Teams[i] = series.TeamInfo{ID: series.TeamID(r.Text()), Name: r.Text()}
	}
	for range r.UpTo(series.MaxGames) {
		s.Removed = append(s.Removed, r.Number())
	}
	for n := r.Count(); n > 0 && !r.Failed; n-- {
		s.Gear = append(s.Gear, series.Gear{
			ID: series.GearID(r.Text()), Owner: series.BowlerID(r.Text()), Name: r.Text(),
			Colour: series.Colour(r.Enum(0xff)), Spare: r.UpTo(1) == 1,
		})
	}
	for n := r.Count(); n > 0 && !r.Failed; n-- {
		s.Crew = append(s.Crew, series.Person{ID: series.BowlerID(r.Text()), Name: r.Text()})
	}
	r.gamesAndLines(&s)
	if r.Failed {
		return Series{}, "", ErrUnreadable
	}
	return s, r.Rest(), nil
}

func (r *reader) gamesAndLines(s *Series) {
	games := r.UpTo(series.MaxGames)
	lines := r.UpTo(games * maxSheets)
	if games == 0 {
		return
	}
	s.Games, s.Lines = make([]Game, games), make([]Line, lines)
	for i := range s.Games {
		r.game(&s.Games[i])
	}
	for i := range s.Lines {
		r.line(&s.Lines[i], s)
	}
}

func (w *writer) game(g Game) {
	t := g.Terms
	flags := compact.Flag(g.Baker, bakerFlag) | compact.Flag(g.TwoTeams, twoTeamsFlag) | compact.Flag(g.TwoFrames, twoFramesFlag) |
		compact.Flag(t.Handicapped, handicappedFlag) | compact.Flag(t.Negative, negativeFlag) | compact.Flag(t.Cap.Set, capFlag)
	w.Numbers(flags, int(g.ID), int(g.Rules), g.Lane, t.Basis, t.Percent.Hundredths(), t.Cap.N, int(t.Absence), t.AbsentPenalty, t.VacancyScore)
	w.Texts(g.Note)
}

func (r *reader) game(g *Game) {
	flags := r.Number()
	g.Baker, g.TwoTeams, g.TwoFrames = flags&bakerFlag != 0, flags&twoTeamsFlag != 0, flags&twoFramesFlag != 0
	g.ID, g.Rules, g.Lane = series.GameID(r.Int()), score.Rules(r.Enum(byte(len(score.AllRules())-1))), r.Int()
	g.Terms = series.Terms{
		Handicapped: flags&handicappedFlag != 0, Negative: flags&negativeFlag != 0,
		Basis: r.Int(), Percent: series.Percent(r.Int()) / 100, Cap: series.Optional{N: r.Int(), Set: flags&capFlag != 0},
		Absence: series.Absence(r.Enum(byte(series.FixedScore))), AbsentPenalty: r.Int(), VacancyScore: r.Int(),
	}
	g.Note = r.Text()
}

func (w *writer) line(l *Line) {
	flags := compact.Flag(l.Begun, begunFlag) | compact.Flag(l.Complete, completeFlag) | compact.Flag(l.Team == series.Away, awayFlag) |
		compact.Flag(l.Average.Set, averageFlag) | compact.Flag(l.Gear != "" || l.Ball != "", gearFlag) | compact.Flag(l.Replaces != "", substituteFlag) |
		compact.Flag(!l.BowledOn.IsZero(), advanceFlag) | compact.Flag(l.HandicapTyped, typedFlag) |
		compact.Flag(l.Unfinished, unfinishedFlag) | compact.Flag(l.Missing, missingFlag) | compact.Flag(l.NoHandicap, noHandicapFlag) |
		compact.Flag(l.StandIn, standInFlag) | compact.Flag(l.hasShots(), shotsFlag) | compact.Flag(l.throwers != [score.Frames]uint16{}, throwersFlag)
	w.Numbers(flags, l.Game, l.Order, int(l.Entry), int(l.Presence), l.Total, l.Handicap, l.Lane, l.Average.N)
	w.Texts(string(l.Bowler), l.Name, string(l.balls))
	if flags&gearFlag != 0 {
		w.Texts(string(l.Gear), l.Ball)
	}
	if flags&substituteFlag != 0 {
		w.Texts(string(l.Replaces))
	}
	if flags&advanceFlag != 0 {
		w.Date(l.BowledOn)
	}
	if flags&shotsFlag != 0 {
		w.shots(l)
	}
	if flags&throwersFlag != 0 {
		for _, place := range l.throwers {
			w.Numbers(int(place))
		}
	}
}

func (r *reader) line(l *Line, s *Series) {
	flags, games := r.Number(), s.Games
	l.Begun, l.Complete, l.HandicapTyped = flags&begunFlag != 0, flags&completeFlag != 0, flags&typedFlag != 0
	l.Unfinished, l.Missing, l.NoHandicap = flags&unfinishedFlag != 0, flags&missingFlag != 0, flags&noHandicapFlag != 0
	l.StandIn = flags&standInFlag != 0
	if flags&awayFlag != 0 {
		l.Team = series.Away
	}
	l.Game, l.Order = r.UpTo(len(games)-1), r.UpTo(maxSheets)
	l.Rules, l.Baker = games[l.Game].Rules, games[l.Game].Baker
	l.Entry, l.Presence = series.Entry(r.Enum(byte(series.Vacant))), series.Presence(r.Enum(byte(series.StoppedInLeague)))
	l.Total, l.Handicap, l.Lane = r.UpTo(series.MaxBowlers*l.Rules.Perfect()), r.Int(), r.Int()
	l.Average = series.Optional{N: r.Int(), Set: flags&averageFlag != 0}
	l.Bowler, l.Name, l.balls = series.BowlerID(r.Text()), r.Text(), packedBalls(r.Text())
	if flags&gearFlag != 0 {
		l.Gear, l.Ball = series.GearUse(r.Text()), r.Text()
	}
	if flags&substituteFlag != 0 {
		l.Replaces = series.BowlerID(r.Text())
	}
	if flags&advanceFlag != 0 {
		l.BowledOn = r.Date()
	}
	if flags&shotsFlag != 0 {
		r.shots(l)
	}
	if flags&throwersFlag != 0 {
		for f := range l.throwers {
			l.throwers[f] = uint16(r.UpTo(len(s.Crew)) & 0xffff)
		}
	}
	// Statistics index tables by a bowler's score.
	r.Failed = r.Failed || l.Complete && l.Bowler != "" && l.Total > l.Rules.Perfect()
}
