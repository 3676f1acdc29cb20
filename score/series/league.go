package series

// League holds the settings that leagues differ on.
type League struct {
	Handicapped   bool `json:"handicapped"`
	Basis         int  `json:"basis"`
	Percent       int  `json:"percent"`
	AbsentPenalty int  `json:"absentPenalty"`
	VacancyScore  int  `json:"vacancyScore"`
}

// DefaultLeague is scratch play, with the commonest figures ready for when
// handicap is turned on. A record without league settings means these, so they
// never change.
var DefaultLeague = League{Basis: 220, Percent: 90, AbsentPenalty: 10, VacancyScore: 120}

// HandicapFor returns the handicap that an average earns for one game. It uses
// whole numbers only: in floating point, 70% of 90 rounds down to 62.
func (l League) HandicapFor(average int) int { return max(0, (l.Basis-average)*l.Percent/100) }

// Average returns pins a game with the fraction dropped, or 0 for no games.
func Average(pins, games int) int {
	if games == 0 {
		return 0
	}
	return pins / games
}

// Tally is the score of a line, or the sum of several.
type Tally struct {
	Scratch  int // so far
	Max      int // the best scratch score still possible
	Handicap int
	// Unfinished means that balls are still to come.
	Unfinished bool
	// Missing means that a total, or an absent bowler's average, is not entered.
	Missing bool
}

// Total returns the score with handicap.
func (t Tally) Total() int { return t.Scratch + t.Handicap }

// Best returns the best score with handicap still possible.
func (t Tally) Best() int { return t.Max + t.Handicap }

// Final reports whether the score can no longer change.
func (t Tally) Final() bool { return !t.Unfinished && !t.Missing }

func (t Tally) plus(other Tally) Tally {
	return Tally{
		Scratch: t.Scratch + other.Scratch, Max: t.Max + other.Max, Handicap: t.Handicap + other.Handicap,
		Unfinished: t.Unfinished || other.Unfinished, Missing: t.Missing || other.Missing,
	}
}

// Tally scores one line of a game of the series.
func (s Series) Tally(g Game, l Line) Tally {
	t := Tally{Handicap: s.Handicap(g, l)}
	switch l.Entry {
	case ByBall:
		t.Scratch, t.Max, t.Unfinished = l.Balls.Total(), l.Balls.Max(), !l.Balls.Complete()
		return t
	case ByTotal:
		t.Scratch, t.Missing = l.Total.N, !l.Total.Set
	case Absent:
		average := s.Bowler(l.Bowler).Average
		t.Scratch, t.Missing = max(0, average.N-s.League.AbsentPenalty), !average.Set
	case Vacant:
		t.Scratch = s.League.VacancyScore
	}
	t.Max = t.Scratch
	return t
}

// TeamTally adds up a team's lines in a game.
func (s Series) TeamTally(g Game, team Team) Tally {
	var sum Tally
	for _, l := range g.Lines {
		if l.Team == team && g.scores(l) {
			sum = sum.plus(s.Tally(g, l))
		}
	}
	return sum
}

// Handicap returns what a line adds to its scratch score in one game.
func (s Series) Handicap(g Game, l Line) int {
	if !s.League.Handicapped {
		return 0
	}
	b := s.Bowler(l.Bowler)
	switch {
	case l.IsTeam():
		return s.teamHandicap(g, l.Team)
	case b.Handicap.Set:
		return b.Handicap.N
	case l.Entry == Vacant:
		return s.League.HandicapFor(s.League.VacancyScore)
	case b.Average.Set:
		return s.League.HandicapFor(b.Average.N)
	}
	return 0
}

// teamHandicap is the typed figure, or else the mean of the crew's handicaps,
// since a Baker crew bowls one game between them.
func (s Series) teamHandicap(g Game, team Team) int {
	if typed := s.Teams[team].Handicap; typed.Set {
		return typed.N
	}
	crew, sum := g.crew(team), 0
	for _, l := range crew {
		sum += s.Handicap(g, l)
	}
	return Average(sum, len(crew))
}
