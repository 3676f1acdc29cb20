package series

import (
	"slices"

	"example.com/pinfall/score"
)

// GameID names a game within its series, wherever it stands in the order. The first is 1.
type GameID int

// Game is one game of a series. Each has its own format and line-up, since
// substitutes come and formats change between games.
type Game struct {
	ID GameID `json:"id"`
	Format
	Terms Terms  `json:"-"`
	Lane  int    `json:"lane,omitempty"` // on which Home starts, or 0 if unknown
	Note  string `json:"note,omitempty"`
	Lines []Line `json:"-"` // in bowling order
	// Forfeits is never stored. A league sets it, for the teams that lose the game unbowled, in the copy of a match that is drawn.
	Forfeits [2]bool `json:"-"`
}

// Format is how a game is played.
type Format struct {
	Rules score.Rules `json:"rules,omitempty"`
	// Baker means each team bowls one line, taking frames in turn. The bowlers'
	// own lines then hold no balls, and only give the order.
	Baker bool `json:"baker,omitempty"`
	// TwoTeams means Home plays Away. Otherwise every line is on Home.
	TwoTeams bool `json:"twoTeams,omitempty"`
	// TwoFrames means a turn lasts two frames, as is usual in candlepin.
	TwoFrames bool `json:"twoFrames,omitempty"`
}

// NewGame returns a scratch game with no lines.
func NewGame(id GameID, rules score.Rules) Game {
	return Game{ID: id, Format: Format{Rules: rules}, Terms: TermsFor(rules)}
}

// Clone returns a copy that shares nothing with g.
func (g Game) Clone() Game {
	g.Lines = slices.Clone(g.Lines)
	return g
}

// Equal reports whether two games are the same in every way.
func (g Game) Equal(other Game) bool {
	return g.ID == other.ID && g.Format == other.Format && g.Terms == other.Terms && g.Lane == other.Lane && g.Note == other.Note &&
		g.Forfeits == other.Forfeits && slices.Equal(g.Lines, other.Lines)
}

// Begun reports whether any ball or total is entered.
func (g Game) Begun() bool { return slices.ContainsFunc(g.Lines, Line.Begun) }

// Over reports whether no ball is left to enter. A total may still be missing.
func (g Game) Over() bool {
	return !slices.ContainsFunc(g.Lines, func(l Line) bool { return g.Scores(l) && l.WantsBall() })
}

// Finished reports whether everyone listed has bowled. The total of a team
// whose bowlers are not listed may still be missing.
func (g Game) Finished() bool {
	return g.Begun() && g.Over() && !slices.ContainsFunc(g.Lines, func(l Line) bool {
		return g.Scores(l) && !l.IsTeam() && l.Entry == ByTotal && !l.Total.Set
	})
}

// Scores reports whether a line has a score, as those of a Baker crew do not.
func (g Game) Scores(l Line) bool { return l.IsTeam() || !g.Baker }

// Sheets returns the lines that are scored, in order, with Home before Away.
func (g Game) Sheets() []Line { return append(g.TeamSheets(Home), g.TeamSheets(Away)...) }

// TeamSheets returns one team's lines that are scored.
func (g Game) TeamSheets(t Team) []Line {
	return filter(g.Lines, func(l Line) bool { return l.Team == t && g.Scores(l) })
}

// BallSheets returns the lines that are scored ball by ball.
func (g Game) BallSheets() []Line {
	return filter(g.Sheets(), func(l Line) bool { return l.Entry == ByBall })
}

// Lineup returns the bowlers' lines, in order.
func (g Game) Lineup() []Line { return filter(g.Lines, func(l Line) bool { return !l.IsTeam() }) }

// Crew returns a team's bowlers who are there to bowl.
func (g Game) Crew(t Team) []Line {
	return filter(g.Lineup(), func(l Line) bool { return l.Team == t && l.Entry != Absent && l.Entry != Vacant })
}

// Index returns the place in g.Lines of the line with the given key, or -1.
func (g Game) Index(key LineKey) int {
	for i := range g.Lines {
		if l := &g.Lines[i]; keyOf(l.Bowler, l.Team) == key { // Key would copy the line
			return i
		}
	}
	return -1
}

// Line returns the line with the given key.
func (g Game) Line(key LineKey) (Line, bool) {
	if i := g.Index(key); i >= 0 {
		return g.Lines[i], true
	}
	return Line{}, false
}

// Thrower returns who bowls a frame of a line. On a Baker line the crew takes
// frames in turn; it is empty if the team had no crew.
func (g Game) Thrower(l Line, frame int) BowlerID {
	if !l.IsTeam() || frame < 1 {
		return l.Bowler
	}
	last, begun := l.Balls.Last()
	if frame <= last.Frame {
		return l.Throwers[frame-1]
	}
	crew := g.Crew(l.Team)
	if len(crew) == 0 {
		return ""
	}
	turn := frame - 1
	if begun { // carry on from whoever threw last, as the crew may have changed since
		if i := slices.IndexFunc(crew, func(mate Line) bool { return mate.Bowler == l.Throwers[last.Frame-1] }); i >= 0 {
			turn = i + frame - last.Frame
		}
	}
	return crew[turn%len(crew)].Bowler
}

// Following returns an empty game with the same format and those who stay, which starts on the other lane.
func (g Game) Following(id GameID) Game {
	staying := filter(g.Lines, func(l Line) bool { return !l.Leaving })
	if !slices.ContainsFunc(staying, func(l Line) bool { return !l.IsTeam() }) {
		staying = slices.Clone(g.Lines)
	}
	for i, l := range staying {
		staying[i] = l.Emptied(g.Rules)
		staying[i].Leaving, staying[i].BowledOn = false, Date{}
	}
	g.ID, g.Lines, g.Lane, g.Note = id, staying, OtherLane(g.Lane), ""
	g.ArrangeTeamLines()
	return g
}

// ArrangeTeamLines gives a team a line of its own just when it needs one: in a
// Baker game, or to hold its total when none of its bowlers is listed.
func (g *Game) ArrangeTeamLines() {
	for _, t := range []Team{Home, Away} {
		hasBowlers := slices.ContainsFunc(g.Lines, func(l Line) bool { return l.Team == t && !l.IsTeam() })
		needed := (t == Home || g.TwoTeams) && (g.Baker || !hasBowlers)
		own := Line{Team: t, Balls: score.NewGame(g.Rules)}
		if !hasBowlers {
			own.Entry = ByTotal
		}
		switch i := g.Index(own.Key()); {
		case needed && i < 0:
			g.Lines = append(g.Lines, own)
		case !needed && i >= 0:
			g.Lines = slices.Delete(g.Lines, i, i+1)
		}
	}
}

// WithBothTeams gives a team that has no line in a match a blank total, as a
// game scored in the app would have.
func WithBothTeams(g Game) Game {
	for _, t := range []Team{Home, Away} {
		if g.TwoTeams && !slices.ContainsFunc(g.Lines, func(l Line) bool { return l.Team == t }) {
			g.Lines = append(g.Lines, Line{Team: t, Entry: ByTotal, Balls: score.NewGame(g.Rules)})
		}
	}
	return g
}
