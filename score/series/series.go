// Package series is the record of one outing at the lanes, and its sums.
//
// A game keeps every figure that applied to it, so nothing done to another
// game, a person or a league can change its result.
//
// It is not for import: its API may change in any release.
package series

import (
	"cmp"
	"crypto/rand"
	"slices"

	"example.com/pinfall/score"
)

// Limits that keep a record small enough to rewrite for every ball.
const (
	MaxBowlers = 16 // in one game
	MaxGames   = 100
	// MaxNote is the characters that can be typed. A longer note from the first release still opens.
	MaxNote = 2000
)

// Ids are random, so that devices never need to agree on them.
type (
	// ID names a series.
	ID string
	// BowlerID names a person across all series, whatever they are called.
	BowlerID string
	// LeagueID names one season of a league.
	LeagueID string
	// TeamID names a team of a league.
	TeamID string
)

// idLength gives 80 random bits.
const idLength = 16

// NewID returns a fresh series id.
func NewID() ID { return ID(rand.Text()[:idLength]) }

// NewBowlerID returns a fresh bowler id.
func NewBowlerID() BowlerID { return BowlerID(NewID()) }

// Series is what was bowled on one outing. It holds no total that can be
// derived. Copies share their slices: [Series.Clone] one before changing it.
type Series struct {
	ID      ID    `json:"id"`
	Created int64 `json:"created,omitempty"` // milliseconds since 1970; orders the series of one day
	// Deleted is when the series went to the bin. The record outlasts its games,
	// so that an older copy cannot bring them back.
	Deleted int64 `json:"deleted,omitempty"`
	Details
	Match   Match         `json:"match,omitzero"`
	Block   Block         `json:"block,omitzero"`
	Teams   [2]TeamInfo   `json:"teams,omitzero"`
	Bowlers []Bowler      `json:"bowlers,omitempty"` // everyone whom a game mentions, and the bench
	Gear    []Gear        `json:"gear,omitempty"`    // every ball that a game mentions
	Games   []Game        `json:"-"`                 // at least one, unless Deleted
	Removed []RemovedGame `json:"-"`
}

// Details says when and where a series was bowled. All of it is optional.
type Details struct {
	Date    Date   `json:"date,omitzero"`
	Week    int    `json:"week,omitempty"` // its number in the spreadsheet that it came from, if that had no date for it
	Kind    Kind   `json:"kind,omitempty"`
	Event   string `json:"event,omitempty"`
	Place   string `json:"place,omitempty"`
	Lanes   string `json:"lanes,omitempty"`
	Pattern string `json:"pattern,omitempty"`
	Note    string `json:"note,omitempty"`
}

// Match is a series' place in a league's season. The zero value is none.
type Match struct {
	League LeagueID `json:"league"`
	Week   int      `json:"week"` // from 1
}

// Bowler is a person as one series knows them.
type Bowler struct {
	ID   BowlerID `json:"id"`
	Name string   `json:"name,omitempty"` // empty for a phone's owner who has given none
	// Side is the team that they return to when a game has teams again.
	Side Team `json:"side,omitempty"`
	// Bench means that they are on Side's bench during any game that they are not in.
	Bench bool `json:"bench,omitempty"`
}

// TeamInfo is what a series knows of a team besides its bowlers.
type TeamInfo struct {
	ID   TeamID `json:"id,omitempty"` // only in a league
	Name string `json:"name,omitempty"`
}

// RemovedGame is a game in the bin.
type RemovedGame struct {
	Game Game
	At   int64 // milliseconds since 1970
}

// Start is what a new series needs from the world outside this package.
type Start struct {
	Today Date
	Now   int64 // milliseconds since 1970
}

// New returns a series of one empty ten-pin game for the given bowlers.
func New(at Start, bowlers ...Bowler) Series {
	first := NewGame(1, score.TenPin)
	for _, b := range bowlers {
		first.Lines = append(first.Lines, Line{Bowler: b.ID})
	}
	return Series{ID: NewID(), Created: at.Now, Details: Details{Date: at.Today}, Bowlers: slices.Clone(bowlers), Games: []Game{first}}
}

// Clone returns a copy that shares nothing with s.
func (s Series) Clone() Series {
	s.Bowlers, s.Gear, s.Games, s.Removed = slices.Clone(s.Bowlers), slices.Clone(s.Gear), slices.Clone(s.Games), slices.Clone(s.Removed)
	for _, g := range s.allGames() {
		*g = g.Clone()
	}
	return s
}

// allGames includes those in the bin.
func (s Series) allGames() []*Game {
	games := make([]*Game, 0, len(s.Games)+len(s.Removed))
	for i := range s.Games {
		games = append(games, &s.Games[i])
	}
	for i := range s.Removed {
		games = append(games, &s.Removed[i].Game)
	}
	return games
}

// SameContent reports whether two copies of a series differ in nothing but when they were made.
func (s Series) SameContent(other Series) bool {
	return s.ID == other.ID && s.Deleted == other.Deleted && s.Details == other.Details && s.Match == other.Match && s.Teams == other.Teams &&
		s.Block == other.Block &&
		slices.Equal(s.Bowlers, other.Bowlers) && slices.Equal(s.Gear, other.Gear) && slices.EqualFunc(s.Games, other.Games, Game.Equal) &&
		slices.EqualFunc(s.Removed, other.Removed, func(a, b RemovedGame) bool { return a.At == b.At && a.Game.Equal(b.Game) })
}

// Begun reports whether any ball or total is entered.
func (s Series) Begun() bool { return slices.ContainsFunc(s.Games, Game.Begun) }

// NextGameID returns an id that no game of s has. Two tabs that each add the
// next game agree on it, and so add one game.
func (s Series) NextGameID() GameID {
	var last GameID
	for _, g := range s.allGames() {
		last = max(last, g.ID)
	}
	return last + 1
}

// Bowler returns the bowler with the given id, or the zero Bowler.
func (s Series) Bowler(id BowlerID) Bowler {
	if i := s.BowlerIndex(id); i >= 0 {
		return s.Bowlers[i]
	}
	return Bowler{}
}

// BowlerIndex returns a bowler's place in s.Bowlers, or -1.
func (s Series) BowlerIndex(id BowlerID) int {
	return slices.IndexFunc(s.Bowlers, func(b Bowler) bool { return b.ID == id })
}

// Name returns the name given to the bowler or team of a line, which may be none.
func (s Series) Name(key LineKey) string {
	if t, isTeam := key.Team(); isTeam {
		return s.Teams[t].Name
	}
	return s.Bowler(BowlerID(key)).Name
}

// ReplaceBowlers returns s with bowlers' ids exchanged as the map says, wherever
// they appear. The caller must not map two of its bowlers to one id.
func (s Series) ReplaceBowlers(ids map[BowlerID]BowlerID) Series {
	s = s.Clone()
	replace := func(id *BowlerID) {
		if *id != "" { // most places for one are empty
			*id = cmp.Or(ids[*id], *id)
		}
	}
	for i := range s.Bowlers {
		replace(&s.Bowlers[i].ID)
	}
	for i := range s.Gear {
		replace(&s.Gear[i].Owner)
	}
	for _, g := range s.allGames() {
		for i := range g.Lines {
			l := &g.Lines[i]
			replace(&l.Bowler)
			replace(&l.Replaces)
			for f := range l.Throwers {
				replace(&l.Throwers[f])
			}
		}
	}
	return s
}

// Tidy returns s without the bowlers and balls that no game mentions, but for the bench.
func (s Series) Tidy() Series {
	bowlers, gear := map[BowlerID]bool{}, map[GearID]bool{}
	for _, g := range s.allGames() {
		for i := range g.Lines {
			l := &g.Lines[i]
			bowlers[l.Bowler], bowlers[l.Replaces] = true, true
			for _, id := range l.Throwers {
				bowlers[id] = true
			}
			for _, use := range l.GearUses() {
				for _, id := range use.Changes() {
					gear[id] = true
				}
			}
		}
	}
	s.Bowlers = filter(s.Bowlers, func(b Bowler) bool { return bowlers[b.ID] || b.Bench })
	s.Gear = filter(s.Gear, func(g Gear) bool { return gear[g.ID] })
	return s
}

func filter[T any](all []T, keep func(T) bool) []T {
	var kept []T
	for i, item := range all {
		if !keep(item) {
			continue
		}
		if kept == nil { // lines are large, so growing step by step is dear
			kept = make([]T, 0, len(all)-i)
		}
		kept = append(kept, item)
	}
	return kept
}
