// Package gather puts the loose games that the readers of every format return
// into series.
package gather

import (
	"strings"

	"example.com/pinfall/app/internal/files/export"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
)

// Game is one bowler's or team's game as a file gave it, before it has a series.
type Game struct {
	Where reading.Place
	// Games are in one series when they agree on ID, Outing, Week, date, kind,
	// event and place, and on the two teams if they name both.
	ID     series.ID // stated only by Pinfall's own CSV
	Outing string
	Week   int
	series.Details
	Number int // within its series, or 0 if the file does not say
	// Placed means that Number is its place in a row of games, so any before it that are blank were not bowled.
	Placed bool

	Name  string // the bowler's, or empty for the file's owner; the team's if Whole
	Entry series.Entry
	Balls score.Game      // carries the rules even when empty
	Total series.Optional // the score of a game without balls
	Ball  string
	// FrameBalls, unless it is nil, names the ball of each frame that has one of its own.
	FrameBalls *[score.Frames]string
	Aims       series.Aims

	// Blank marks no game, but a team's bowler whose row has none. Only [Nights] has a use for it.
	Blank bool

	Whole    bool // the game is a whole team's
	Baker    bool
	Throwers []string // of a Baker game, frame by frame
	TwoTeams bool
	Team     series.Team
	TeamName string
	Opponent string // the other team's name
	League   LeagueCells

	Average, Handicap series.Optional
	HandicapUnstated  bool            // Pinfall's own CSV has lost that column
	Record            *export.Details // the rest, from Pinfall's own CSV since its version 2
	// BowledOn gives the day of a game bowled in advance, once the order of day and month is known.
	BowledOn func(reading.Order) series.Date
}

// Settle gives g its balls and sets them against the total that the file
// states. It warns if the game is not plainly what the file says.
func (g *Game) Settle(balls score.Game, stated series.Optional, remarks *reading.Remarks) {
	last, begun := balls.Last()
	if g.Balls = balls; !begun {
		g.Entry, g.Total = series.ByTotal, stated
		return
	}
	switch total := balls.Total(); {
	case balls.Complete() && stated.Set && stated.N != total:
		remarks.Warn(g.Where, reading.Say(words.FilesTotalDiffers, reading.Digits(total), reading.Digits(stated.N)))
	case !balls.Complete() && stated.N > total:
		g.Entry, g.Balls, g.Total = series.ByTotal, score.NewGame(balls.Rules()), stated
		remarks.Warn(g.Where, reading.Say(words.FilesOnlyTotalKept, reading.Digits(last.Frame), reading.Digits(stated.N)))
	case !balls.Complete():
		remarks.Warn(g.Where, reading.Say(words.FilesUnfinished, reading.Digits(last.Frame)))
	}
}

// Score returns the total of a finished game, or the one stated for an absence or a vacancy.
func (g *Game) Score() series.Optional {
	if g.Entry != series.ByTotal && g.Balls.Complete() {
		return series.Some(g.Balls.Total())
	}
	return g.Total
}

func (g *Game) standsIn() bool { return g.Entry == series.Absent || g.Entry == series.Vacant }

// Name returns text as a name: on one line, and cut short if it is far too long for one.
func Name(text string) string {
	const longest = 400
	if text == "" {
		return ""
	}
	return series.CleanName(strings.ToValidUTF8(reading.Clip(text, longest), "\uFFFD"))
}
