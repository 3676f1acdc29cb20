// Package digest is what History, Statistics and a league need to know of a
// series, in a form that is far quicker to decode than the series' record. A
// digest can always be made again from the record, so it is only ever a cache.
//
// It is not for import: its API may change in any release.
package digest

import (
	"cmp"
	"slices"

	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
)

// Series is the digest of a series.
type Series struct {
	ID      series.ID
	Created int64
	Deleted int64   // when it went to the bin, or 0
	Removed []int64 // when each of its removed games did
	series.Details
	Match series.Match
	Block series.Block
	Teams [2]series.TeamInfo
	Gear  []series.Gear // every ball that a line names
	Games []Game
	Lines []Line // the scored lines, game by game, with Home before Away
	// Crew is the bowlers of Baker games, who have no line of their own there.
	Crew []series.Person
}

// Game is a [series.Game] without its lines.
type Game struct {
	ID series.GameID
	series.Format
	Terms series.Terms
	Lane  int // on which Home starts, or 0 if unknown
	Note  string
}

// Line is one bowler's or team's game. Lines are comparable.
type Line struct {
	Game      int             // index into the series' games
	Order     int             // place among its team's lines of that game, from 0
	Bowler    series.BowlerID // empty on a team's line
	Name      string          // the bowler's, or the team's
	Replaces  series.BowlerID // whom a substitute bowls for
	BowledOn  series.Date     // of a game bowled in advance
	Gear      series.GearUse
	SpareGear series.GearUse
	Aims      series.Aims
	Hits      series.Hits
	Opponent  series.Opponent
	Ball      string // the name of the ball that began the game
	Average   series.Optional
	Total     int // scratch, so far
	Handicap  int // as applied
	Lane      int // of its first frame, or 0 if unknown
	Team      series.Team
	Rules     score.Rules
	Entry     series.Entry
	Presence  series.Presence
	Baker     bool
	// HandicapTyped means that Handicap was given, and did not come from Average.
	HandicapTyped bool
	// StandIn means that Total is the stated score of an absence or a vacancy.
	StandIn bool
	// Begun means that a ball or a total is entered.
	Begun bool
	// Complete means that the game was really bowled, to its end. It is false
	// for an absent bowler and a vacancy.
	Complete bool
	// These three are as in [series.Tally].
	Unfinished, Missing, NoHandicap bool

	balls    packedBalls
	throwers [score.Frames]uint16 // of a Baker line: places in the series' Crew, from 1
}

// Of returns the digest of s.
func Of(s series.Series) Series {
	d := Series{ID: s.ID, Created: s.Created, Deleted: s.Deleted, Details: s.Details, Match: s.Match, Block: s.Block, Teams: s.Teams}
	for _, g := range s.Gear {
		d.Gear = append(d.Gear, series.Gear{ID: g.ID, Owner: g.Owner, Name: g.Name, Colour: g.Colour, Spare: g.Spare})
	}
	for _, removed := range s.Removed {
		d.Removed = append(d.Removed, removed.At)
	}
	for i, g := range s.Games {
		d.Games = append(d.Games, Game{ID: g.ID, Format: g.Format, Terms: g.Terms, Lane: g.Lane, Note: g.Note})
		for j := range g.Lines {
			if l := &g.Lines[j]; g.Baker && !l.IsTeam() && l.Entry != series.Vacant {
				d.addCrew(s.Bowler(l.Bowler))
			}
		}
		d.Lines = slices.Grow(d.Lines, len(g.Lines)*(len(s.Games)-i))
		d.addLines(&s, i, series.Home)
		d.addLines(&s, i, series.Away)
	}
	return d
}

// addLines adds those of a team that are scored in one game of a series.
func (s *Series) addLines(from *series.Series, game int, team series.Team) {
	g, order := &from.Games[game], 0
	for i := range g.Lines {
		l := &g.Lines[i]
		if l.Team != team || !g.Scores(*l) {
			continue
		}
		line := lineOf(from, g, l)
		line.Game, line.Order = game, order
		order++
		for f, id := range &l.Throwers {
			if id != "" {
				line.throwers[f] = s.addCrew(from.Bowler(id))
			}
		}
		s.Lines = append(s.Lines, line)
	}
}

// addCrew lists a bowler once, and returns their place from 1.
func (s *Series) addCrew(b series.Bowler) uint16 {
	p := series.Person{ID: b.ID, Name: b.Name}
	if !slices.Contains(s.Crew, p) {
		s.Crew = append(s.Crew, p)
	}
	return uint16(slices.Index(s.Crew, p) + 1) //nolint:gosec // a series has far fewer frames
}

// Thrower returns who bowled a frame of one of the series' lines, if that is known.
func (s *Series) Thrower(l *Line, frame int) series.Bowler {
	if place := l.throwers[frame-1]; place > 0 {
		return s.Crew[place-1].Bowler()
	}
	if l.Bowler == "" {
		return series.Bowler{}
	}
	return series.Bowler{ID: l.Bowler, Name: l.Name}
}

// Throwers returns each bowler who is known to have bowled on one of the series' lines.
func (s *Series) Throwers(l *Line) []series.Bowler {
	var throwers []series.Bowler
	for f := range score.Frames {
		if b := s.Thrower(l, f+1); b.ID != "" && !slices.Contains(throwers, b) {
			throwers = append(throwers, b)
		}
	}
	return throwers
}

func lineOf(s *series.Series, g *series.Game, l *series.Line) Line {
	_, complete := l.Bowled()
	t := g.Tally(*l)
	return Line{
		Bowler: l.Bowler, Name: s.Name(l.Key()), Replaces: l.Replaces, BowledOn: l.BowledOn,
		SpareGear: l.SpareGear, Aims: l.Aims, Hits: l.Hits, Opponent: l.Opponent,
		Gear: l.Gear, Ball: s.GearByID(l.Gear.At(score.Box{Frame: 1, Ball: 1})).Name,
		Average: l.Average, Total: t.Scratch, Handicap: t.Handicap, HandicapTyped: l.Handicap.Set, Lane: g.LaneOf(l.Team, 1),
		Team: l.Team, Rules: g.Rules, Entry: l.Entry, Presence: l.Presence, Baker: g.Baker,
		Begun: l.Begun(), Complete: complete, Unfinished: t.Unfinished, Missing: t.Missing, NoHandicap: t.NoHandicap,
		StandIn: l.StandIn.Set && (l.Entry == series.Absent || l.Entry == series.Vacant),
		balls:   pack(l.Balls),
	}
}

// Balls returns the line's game, which is empty unless it was scored ball by
// ball. It is decoded on each call.
func (l Line) Balls() score.Game { return l.balls.unpack(l.Rules) }

// GearByID returns the ball with the given id, or the zero Gear.
func (s *Series) GearByID(id series.GearID) series.Gear {
	return series.Series{Gear: s.Gear}.GearByID(id)
}

// Begun reports whether any ball or total is entered.
func (s Series) Begun() bool { return anyBegun(s.Lines) }

func anyBegun(lines []Line) bool {
	for i := range lines {
		if lines[i].Begun {
			return true
		}
	}
	return false
}

// NewestFirst orders series by date and then by when they were made. Undated
// series come last.
func NewestFirst(a, b *Series) int {
	if a.Date != b.Date {
		return b.Date.Compare(a.Date)
	}
	return cmp.Or(cmp.Compare(b.Created, a.Created), cmp.Compare(a.ID, b.ID))
}

// Blank reports whether the series is an untouched sheet: nothing is bowled,
// and nothing is set up or in the bin that a bowler would miss.
func (s Series) Blank() bool {
	return len(s.Lines) <= 1 && s.Event == "" && s.Place == "" && s.Note == "" && s.Match.League == "" && len(s.Removed) == 0 && !s.Begun()
}
