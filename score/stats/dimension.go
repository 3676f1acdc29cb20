package stats

import (
	"cmp"
	"strings"

	"example.com/pinfall/score/series"
)

// Dimension is what a [Comparison] sets side by side.
type Dimension string

// The dimensions, named as addresses and the command line name them.
const (
	ByBall    Dimension = "ball"
	ByLane    Dimension = "lane"
	ByPattern Dimension = "pattern"
	ByPlace   Dimension = "place"
	ByEvent   Dimension = "event"
	ByGame    Dimension = "game" // of the series
	ByBowler  Dimension = "bowler"
)

// Dimensions returns every dimension.
func Dimensions() []Dimension {
	return []Dimension{ByBall, ByLane, ByPattern, ByPlace, ByEvent, ByGame, ByBowler}
}

// Label says which group a shot is in. The zero value is none.
type Label struct {
	Name   string // of a ball, pattern, place, event or bowler
	Number int    // of a lane, or of a game in its series
	Bowler series.BowlerID
}

// key is the same for the labels of one group.
func (l Label) key() Label {
	if l.Bowler != "" {
		return Label{Bowler: l.Bowler}
	}
	return Label{Name: strings.ToLower(l.Name), Number: l.Number}
}

// label returns the group of a whole game. One that crosses a pair of lanes has no lane.
func (g game) label(by Dimension) Label {
	switch by {
	case ByBall:
		return Label{Name: g.Ball}
	case ByLane:
		return Label{Number: series.SingleLane(g.in.Lanes)}
	case ByPattern:
		return Label{Name: g.in.Pattern}
	case ByPlace:
		return Label{Name: g.in.Place}
	case ByEvent:
		return Label{Name: g.in.Event}
	case ByGame:
		return Label{Number: g.Game + 1}
	case ByBowler:
		return Label{Name: g.Name, Bowler: g.Bowler}
	}
	return Label{}
}

// WorthComparing returns the first dimension that parts the games into two groups of a
// series' worth or, failing that, into any two. It reads no ball.
func (games Games) WorthComparing() Dimension {
	var parted Dimension
	for _, by := range []Dimension{ByBall, ByPattern, ByPlace, ByLane, ByEvent, ByGame} {
		switch groups, large := games.groupsBy(by); {
		case large > 1:
			return by
		case groups > 1:
			parted = cmp.Or(parted, by)
		}
	}
	return cmp.Or(parted, ByGame)
}

// groupsBy counts the groups, and those with a series' worth of games. It stops at two such.
func (games Games) groupsBy(by Dimension) (groups, large int) {
	sizes, lastLarge := map[Label]int{}, Label{}
	add := func(label Label) {
		if label == (Label{}) || label == lastLarge {
			return
		}
		key := label.key()
		if sizes[key]++; sizes[key] == SeriesLength {
			large, lastLarge = large+1, label
		}
	}
	for _, g := range games {
		switch {
		case large > 1:
			return len(sizes), large
		case by == ByBall && !g.Gear.Unchanged():
			for at, id := range g.Gear.Changes() {
				if at.Ball == 1 { // a ball that only shot spares has nothing to set against the others
					add(Label{Name: g.in.GearByID(id).Name})
				}
			}
		case by == ByLane && g.Lane != 0 && g.Entry == series.ByBall:
			add(Label{Number: g.Lane})
			add(Label{Number: series.OtherLane(g.Lane)})
		default:
			add(g.label(by))
		}
	}
	return len(sizes), large
}
