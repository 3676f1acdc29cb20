package series

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"example.com/pinfall/score"
)

// GearID names one bowling ball.
type GearID string

// Colour is one of the few colours that a ball is drawn in. The zero value is the first.
type Colour uint8

// Gear is a bowling ball. A [score.Ball] is a delivery.
type Gear struct {
	ID         GearID   `json:"id"`
	Owner      BowlerID `json:"owner,omitempty"`
	Name       string   `json:"name"`
	Colour     Colour   `json:"colour,omitempty"`
	Spare      bool     `json:"spare,omitempty"`   // its owner shoots spares with it
	Weight     uint8    `json:"weight,omitempty"`  // in pounds
	Surface    string   `json:"surface,omitempty"` // such as "2000 grit"
	Resurfaced Date     `json:"resurfaced,omitzero"`
	// Retired means that it is out of the bag. It stays listed, or the games bowled with it would put it back.
	Retired bool `json:"retired,omitempty"`
}

// GearNamed returns the ball that its owner knows only by name. Every device gives it the same id.
func GearNamed(owner BowlerID, name string) Gear {
	return Gear{ID: GearID(DerivedID([]byte(string(owner) + " " + NameKey(name)))), Owner: owner, Name: name}
}

// GearByID returns the ball with the given id, or the zero Gear.
func (s Series) GearByID(id GearID) Gear {
	if i := slices.IndexFunc(s.Gear, func(g Gear) bool { return g.ID == id }); i >= 0 {
		return s.Gear[i]
	}
	return Gear{}
}

// Carry adds a ball to the series unless it is there, and returns its id. One with no name is no ball.
func (s *Series) Carry(g Gear) GearID {
	if g.Name == "" {
		return ""
	}
	if s.GearByID(g.ID).ID == "" {
		s.Gear = append(slices.Clip(s.Gear), g)
	}
	return g.ID
}

// GearUse says which ball each shot of a line was thrown with, as the shots at
// which it changed: "1.1=A 6.2=B". It is text so that lines stay comparable.
// The zero value names no ball.
type GearUse string

// Throughout returns the use of one ball for a whole game.
func Throughout(id GearID) GearUse { return GearUse("").From(score.Box{Frame: 1, Ball: 1}, id) }

// Changes yields each shot at which the ball changed, in order, with the new ball.
func (u GearUse) Changes() iter.Seq2[score.Box, GearID] {
	return func(yield func(score.Box, GearID) bool) {
		for rest := string(u); rest != ""; {
			var change string
			if change, rest, _ = strings.Cut(rest, " "); change == "" {
				continue
			}
			box, id, _ := strings.Cut(change, "=")
			frame, ball, _ := strings.Cut(box, ".")
			var at score.Box // stays off the sheet if unreadable, which Validate refuses
			at.Frame, _ = strconv.Atoi(frame)
			at.Ball, _ = strconv.Atoi(ball)
			if !yield(at, GearID(id)) {
				return
			}
		}
	}
}

// Unchanged reports a game that names one ball throughout, or none. It is far quicker than [GearUse.Changes].
func (u GearUse) Unchanged() bool {
	return u == "" || strings.HasPrefix(string(u), "1.1=") && !strings.Contains(string(u), " ")
}

// At returns the ball in use at a shot, if one is named.
func (u GearUse) At(shot score.Box) GearID {
	var inUse GearID
	if u == "" {
		return ""
	}
	for at, id := range u.Changes() {
		if compareBoxes(at, shot) <= 0 {
			inUse = id
		}
	}
	return inUse
}

// From returns u with another ball, or none, from a shot on.
func (u GearUse) From(shot score.Box, id GearID) GearUse {
	var earlier GearUse
	for at, was := range u.Changes() {
		if compareBoxes(at, shot) < 0 {
			earlier = earlier.then(at, was)
		}
	}
	if earlier.At(shot) == id {
		return earlier
	}
	return earlier.then(shot, id)
}

// Corrected returns u with another ball from a past shot up to the next change.
func (u GearUse) Corrected(shot score.Box, id GearID) GearUse {
	corrected := u.From(shot, id)
	for at, later := range u.Changes() {
		if compareBoxes(at, shot) > 0 {
			corrected = corrected.From(at, later)
		}
	}
	return corrected
}

func (u GearUse) then(at score.Box, id GearID) GearUse {
	return GearUse(strings.TrimSpace(string(u) + " " + strconv.Itoa(at.Frame) + "." + strconv.Itoa(at.Ball) + "=" + string(id)))
}

func compareBoxes(a, b score.Box) int { return cmp.Or(a.Frame-b.Frame, a.Ball-b.Ball) }
