package score

import "fmt"

// Rack is what a ball is thrown at.
type Rack struct {
	// Fresh is true for a rack's first ball. Ten pins also stand after a miss,
	// but taking them is then a spare.
	Fresh bool
	// Standing is the number of pins up.
	Standing int
	// Pins says which are up. It is empty when only their number is known.
	Pins Pins
}

var freshRack = Rack{Fresh: true, Standing: RackSize, Pins: AllPins}

// Ball returns the ball that mark m stands for at this rack.
func (r Rack) Ball(m Mark) (Ball, error) {
	switch {
	case m == MarkStrike && !r.Fresh:
		return Ball{}, ErrStrikeOnSecondBall
	case m == MarkSpare && r.Fresh:
		return Ball{}, ErrSpareOnFirstBall
	case m == MarkStrike, m == MarkSpare:
		return Count(r.Standing), nil
	case m == MarkMiss:
		return Count(0), nil
	case m == MarkFoul:
		return Foul(), nil
	case '1' <= m && m <= '9':
		return Count(int(m - '0')), nil
	}
	return Ball{}, fmt.Errorf("%q is %w", m.String(), ErrNotAMark)
}

// Leaving returns the ball that leaves just these pins of the rack standing.
func (r Rack) Leaving(standing Pins) Ball {
	return Count(r.Standing - standing.Count()).WithLeave(standing)
}

// mark returns what the sheet shows for b.
func (r Rack) mark(b Ball, rules Rules) Mark {
	switch {
	case !b.thrown:
		return MarkNone
	case b.foul:
		return MarkFoul
	case b.count == 0:
		return MarkMiss
	case r.Fresh && b.Count() >= rules.strikeAt():
		return MarkStrike
	case !r.Fresh && b.Count() == r.Standing:
		return MarkSpare
	}
	return Mark('0' + b.count)
}

// after returns the rack for a second ball, once b has failed to strike.
func (r Rack) after(b Ball) Rack {
	if b.count == 0 {
		return Rack{Standing: r.Standing, Pins: r.Pins}
	}
	return Rack{Standing: r.Standing - b.Count(), Pins: b.leave}
}

// accept checks that b can be thrown at the rack, and returns it in the one
// form that a game stores, so that equal games compare equal.
func (r Rack) accept(b Ball, rules Rules) (Ball, error) {
	switch {
	case !b.thrown, b.count < 0:
		return Ball{}, ErrNotAMark
	case b.Count() > r.Standing:
		return Ball{}, tooManyPinsError{standing: r.Standing, count: b.Count()}
	}
	canSplit := r.Fresh && 1 <= b.count && b.Count() <= min(8, rules.strikeAt()-1)
	if b.leave == 0 {
		if b.split && !canSplit {
			return Ball{}, ErrNotASplit
		}
		return b, nil
	}
	if err := r.checkLeave(b); err != nil {
		return Ball{}, err
	}
	b.split = canSplit && b.leave.IsSplit()
	if b.leave == r.Pins {
		b.leave = 0
	}
	return b, nil
}

func (r Rack) checkLeave(b Ball) error {
	switch {
	case b.leave&^AllPins != 0, b.leave.Count() != r.Standing-b.Count():
		return ErrLeaveMisfit
	case r.Pins != 0 && b.leave&^r.Pins != 0:
		return ErrPinDown
	}
	return nil
}
