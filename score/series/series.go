// Package series is one outing at the lanes: its bowlers, games, teams and
// handicaps ([Series]), and the scoring of it, with turns, cursor and undo
// ([Session]).
//
// It is not for import: its API may change in any release.
package series

import (
	"crypto/rand"
	"slices"
)

// Limits that keep a record small enough to rewrite for every ball.
const (
	MaxBowlers = 12 // in one game
	MaxGames   = 100
)

// ID names a series. IDs are random, so that devices never need to agree on them.
type ID string

// BowlerID names a bowler across all series, whatever they are called.
type BowlerID string

// idLength gives 80 random bits.
const idLength = 16

// NewID returns a fresh series id.
func NewID() ID { return ID(rand.Text()[:idLength]) }

// NewBowlerID returns a fresh bowler id.
func NewBowlerID() BowlerID { return BowlerID(rand.Text()[:idLength]) }

// Series is what was bowled on one outing. It holds no total that can be
// derived. Copies share their slices: [Series.Clone] one before changing it.
type Series struct {
	ID      ID
	Changes Changes // kept by whoever stores the series; a Session leaves it alone
	Created int64   // milliseconds since 1970; orders the series of one day
	Details
	League  League
	Teams   [2]TeamInfo
	Bowlers []Bowler // everyone whom a game mentions
	Games   []Game   // at least one
}

// Details says when and where a series was bowled. All of it is optional.
type Details struct {
	Date    Date   `json:"date,omitzero"`
	Kind    Kind   `json:"kind,omitempty"`
	Event   string `json:"event,omitempty"`
	Place   string `json:"place,omitempty"`
	Lanes   string `json:"lanes,omitempty"`
	Pattern string `json:"pattern,omitempty"`
	Note    string `json:"note,omitempty"`
}

// Bowler is a bowler as one series knows them. The figures are stored here so
// that a later average never changes a past night.
type Bowler struct {
	ID       BowlerID `json:"id"`
	Name     string   `json:"name"`
	Average  Optional `json:"average,omitzero"`
	Handicap Optional `json:"handicap,omitzero"` // typed directly, in place of one from Average
}

// TeamInfo is what a series knows of a team besides its bowlers.
type TeamInfo struct {
	Name string `json:"name,omitempty"`
	// Handicap is for a game that the team scores as one line: Baker, or a total only.
	Handicap Optional `json:"handicap,omitzero"`
}

// Start is what a new series needs from the world outside this package.
type Start struct {
	Today Date
	Now   int64 // milliseconds since 1970
}

// New returns a series of one empty ten-pin game for the given bowlers.
func New(at Start, bowlers ...Bowler) Series {
	var first Game
	for _, b := range bowlers {
		first.Lines = append(first.Lines, Line{Bowler: b.ID})
	}
	return Series{
		ID:      NewID(),
		Created: at.Now,
		Details: Details{Date: at.Today},
		League:  DefaultLeague,
		Bowlers: slices.Clone(bowlers),
		Games:   []Game{first},
	}
}

// Again returns next week's series: the same event, place, teams, figures and
// line-up, with nothing bowled and nobody absent.
func (s Series) Again(at Start) Series {
	next := s.Clone()
	next.ID, next.Changes, next.Created = NewID(), nil, at.Now
	next.Details = Details{Date: at.Today, Kind: s.Kind, Event: s.Event, Place: s.Place, Pattern: s.Pattern}
	first := next.Games[0]
	onlyTotals := len(first.ballSheets()) == 0 // a night typed in afterwards; the next is to be bowled
	for i, l := range first.Lines {
		first.Lines[i].Leaving = false
		if l.Entry == Absent || l.Entry == ByTotal && onlyTotals && l.Team == Home && !l.IsTeam() {
			first.Lines[i].Entry = ByBall
		}
	}
	next.Games = []Game{first.following()}
	next.dropUnusedBowlers()
	return next
}

// Clone returns a copy that shares nothing with s.
func (s Series) Clone() Series {
	s.Changes = s.Changes.Clone()
	s.Bowlers = slices.Clone(s.Bowlers)
	s.Games = slices.Clone(s.Games)
	for i := range s.Games {
		s.Games[i] = s.Games[i].clone()
	}
	return s
}

// SameContent reports whether two copies of a series differ in nothing but their change counters.
func (s Series) SameContent(other Series) bool {
	return s.ID == other.ID && s.Details == other.Details && s.League == other.League && s.Teams == other.Teams &&
		slices.Equal(s.Bowlers, other.Bowlers) && slices.EqualFunc(s.Games, other.Games, Game.Equal)
}

// Begun reports whether any ball or total is entered.
func (s Series) Begun() bool { return slices.ContainsFunc(s.Games, Game.Begun) }

// Bowler returns the bowler with the given id, or the zero Bowler.
func (s Series) Bowler(id BowlerID) Bowler {
	if i := s.bowlerIndex(id); i >= 0 {
		return s.Bowlers[i]
	}
	return Bowler{}
}

func (s Series) bowlerIndex(id BowlerID) int {
	return slices.IndexFunc(s.Bowlers, func(b Bowler) bool { return b.ID == id })
}

// TeamName returns what a team is called: "Us" or "Them" until it is named.
func (s Series) TeamName(t Team) string {
	if name := s.Teams[t].Name; name != "" {
		return name
	}
	return [...]string{Home: "Us", Away: "Them"}[t]
}

// Name returns the name of the bowler or team whose line it is.
func (s Series) Name(l Line) string {
	if l.IsTeam() {
		return s.TeamName(l.Team)
	}
	return s.Bowler(l.Bowler).Name
}

// ReplaceBowlers returns s with bowlers' ids exchanged as the map says, wherever
// they appear. The caller must not map two of its bowlers to one id.
func (s Series) ReplaceBowlers(ids map[BowlerID]BowlerID) Series {
	s = s.Clone()
	replace := func(id *BowlerID) {
		if other, ok := ids[*id]; ok {
			*id = other
		}
	}
	for i := range s.Bowlers {
		replace(&s.Bowlers[i].ID)
	}
	for _, g := range s.Games {
		for i := range g.Lines {
			replace(&g.Lines[i].Bowler)
			for f := range g.Lines[i].Throwers {
				replace(&g.Lines[i].Throwers[f])
			}
		}
	}
	return s
}

func (s *Series) dropUnusedBowlers() {
	s.Bowlers = slices.DeleteFunc(s.Bowlers, func(b Bowler) bool {
		return !slices.ContainsFunc(s.Games, func(g Game) bool { return g.mentions(b.ID) })
	})
}
