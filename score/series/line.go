package series

import (
	"strings"

	"example.com/pinfall/score"
)

// Line is a row of a game's scoresheet: a bowler's, or a whole team's when the
// game is Baker or the team's bowlers are not listed. Lines are comparable.
type Line struct {
	Bowler BowlerID   `json:"bowler,omitempty"` // empty on a team's line
	Team   Team       `json:"team,omitempty"`
	Entry  Entry      `json:"entry,omitempty"`
	Balls  score.Game `json:"-"`              // under the game's rules; empty unless Entry is ByBall
	Total  Optional   `json:"total,omitzero"` // only when Entry is ByTotal
	// StandIn is the score that a league stated for an absence or a vacancy, in place of one from the game's terms.
	StandIn Optional `json:"standIn,omitzero"`
	Figures
	Gear GearUse `json:"gear,omitempty"`
	// SpareGear takes the place of Gear for all but a rack's first ball, where it names a ball.
	SpareGear GearUse  `json:"spareGear,omitempty"`
	Aims      Aims     `json:"aims,omitzero"`
	Hits      Hits     `json:"hits,omitzero"`
	Opponent  Opponent `json:"opponent,omitzero"`
	// Throwers says who bowled each begun frame of a Baker line. It is recorded
	// rather than derived, so that a change of order moves no ball.
	Throwers [score.Frames]BowlerID `json:"throwers,omitzero"`
	Presence Presence               `json:"presence,omitempty"`
	// Leaving means the bowler stays in this game but not in the next.
	Leaving  bool     `json:"leaving,omitempty"`
	Replaces BowlerID `json:"replaces,omitempty"` // whom a substitute bowls for
	// Regular is the figures of whom Replaces names, for when they return.
	Regular  Figures `json:"regular,omitzero"`
	BowledOn Date    `json:"bowledOn,omitzero"` // of a game bowled in advance
}

// Figures are what a line's handicap and absent score come from.
type Figures struct {
	Average  Optional `json:"average,omitzero"`
	Handicap Optional `json:"handicap,omitzero"` // typed directly, in place of one from Average
}

// LineKey names a line within its game, wherever it stands in the order.
type LineKey string

// teamMark begins a team's key, and no bowler's id.
const teamMark = ":"

var teamKeys = [...]LineKey{Home: teamMark + "home", Away: teamMark + "away"}

// Key returns the key of the team's own line.
func (t Team) Key() LineKey { return teamKeys[t] }

// Team returns the team whose own line k names, or false for a bowler's.
func (k LineKey) Team() (Team, bool) {
	if k == Away.Key() {
		return Away, true
	}
	return Home, strings.HasPrefix(string(k), teamMark)
}

// Key returns the line's name within its game.
func (l Line) Key() LineKey { return keyOf(l.Bowler, l.Team) }

func keyOf(bowler BowlerID, team Team) LineKey {
	if bowler == "" {
		return team.Key()
	}
	return LineKey(bowler)
}

// IsTeam reports whether the line is a whole team's.
func (l Line) IsTeam() bool { return l.Bowler == "" }

// Begun reports whether a ball or a total is entered on the line.
func (l Line) Begun() bool {
	if l.Total.Set {
		return true
	}
	_, hasBall := l.Balls.Last()
	return hasBall
}

// Bowled returns the score of a complete game that was really bowled, whether
// ball by ball or entered as a total. Only such games count in averages.
func (l Line) Bowled() (total int, ok bool) {
	if l.Entry == ByTotal {
		return l.Total.N, l.Total.Set
	}
	if l.Entry == ByBall && l.Balls.Complete() {
		return l.Balls.Total(), true
	}
	return 0, false
}

// Stopped reports whether the bowler gave up the game before its end.
func (l Line) Stopped() bool { return l.Presence.Stopped() }

// WantsBall reports whether the line still has a ball to be entered.
func (l Line) WantsBall() bool { return l.Entry == ByBall && !l.Stopped() && !l.Balls.Complete() }

// FramesDone counts the frames before the live one.
func (l Line) FramesDone() int {
	if live, ok := l.Balls.Live(); ok {
		return live.Frame - 1
	}
	return score.Frames
}

// Emptied returns the line with nothing bowled on it, and the ball that it ended with in hand.
func (l Line) Emptied(rules score.Rules) Line {
	l.Balls, l.Total, l.Throwers = score.NewGame(rules), Optional{}, [score.Frames]BowlerID{}
	l.StandIn = Optional{}
	l.Gear = Throughout(l.Gear.At(score.Box{Frame: score.Frames, Ball: 1}))
	l.SpareGear = Throughout(l.SpareGear.At(score.Box{Frame: score.Frames + 1}))
	l.Aims, l.Hits, l.Opponent = Aims{}, Hits{}, Opponent{}
	if l.Stopped() {
		l.Presence = Present
	}
	return l
}

// GearUses returns each part of the line that names balls.
func (l *Line) GearUses() [2]*GearUse { return [...]*GearUse{&l.Gear, &l.SpareGear} }

// ReplaceGear exchanges the id of each ball that the line names.
func (l *Line) ReplaceGear(replace func(GearID) GearID) {
	for _, use := range l.GearUses() {
		var replaced GearUse
		for at, id := range use.Changes() {
			replaced = replaced.From(at, replace(id))
		}
		*use = replaced
	}
}
