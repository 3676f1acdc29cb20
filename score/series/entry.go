package series

import (
	"errors"
	"fmt"

	"example.com/pinfall/score"
	"example.com/pinfall/score/notation"
)

// Leave enters the ball that leaves just these pins standing, as the pin deck does.
func (s *Session) Leave(standing score.Pins) error {
	return s.bowl(func(rack score.Rack) (score.Ball, error) {
		if rack.Pins == 0 {
			return score.Ball{}, RefusalError("This rack was begun on the keypad, so finish it there")
		}
		return rack.Leaving(standing), nil
	})
}

// bowl enters or corrects the ball at the cursor.
func (s *Session) bowl(choose func(score.Rack) (score.Ball, error)) error {
	return s.change(func(st *state) error {
		l, at := st.sheet(st.Cursor.Line), st.Cursor.Box
		if l == nil {
			return errNoSheet
		}
		rack, ok := l.Balls.Rack(at)
		if !ok {
			return RefusalError("This game is over. Tap a ball to correct it")
		}
		ball, err := choose(rack)
		if err != nil {
			return explain(err, rack)
		}
		// Entering the same count again is no reason to forget its leave or split.
		if old := l.Balls.Ball(at); ball == score.Count(old.Count()) && old.Thrown() && !old.IsFoul() {
			ball = old
		}
		balls, err := l.Balls.Set(at, ball)
		if err != nil {
			return explain(err, rack)
		}
		st.enter(l, balls)
		return nil
	})
}

const errNoSheet = RefusalError("Nobody in this game is scored ball by ball")

// enter gives a line its balls after one was entered at the cursor, and moves on.
func (st *state) enter(l *Line, balls score.Game) {
	at, doneBefore := st.Cursor.Box, l.framesDone()
	live, _ := l.Balls.Live()
	amending := st.Amending || st.selected()
	st.setBalls(l, balls)
	st.Last = st.Cursor
	// Starting a frame takes the turn. Finishing one out of turn does not.
	if !amending && at == live && (at.Ball == 1 || st.Up[l.Team] == l.Key()) {
		st.Up[l.Team], st.Side = l.Key(), l.Team
	}
	if st.Up[l.Team] == l.Key() && l.framesDone() > doneBefore {
		st.passTurn(*l)
	}
	st.mend()
	open, unfinished := balls.Next()
	if live, _ = balls.Live(); unfinished && (open != live || open.Frame == at.Frame) {
		st.open(*l)
		st.Amending = amending && !st.isUp(*l)
	} else {
		st.goHome()
	}
}

// setBalls also keeps a Baker line's record of who threw each frame.
func (st *state) setBalls(l *Line, balls score.Game) {
	before := *l
	l.Balls = balls
	if !l.IsTeam() {
		return
	}
	last, _ := balls.Last()
	for frame := 1; frame <= score.Frames; frame++ {
		thrower := st.game().Thrower(before, frame)
		if frame > last.Frame {
			thrower = ""
		}
		l.Throwers[frame-1] = thrower
	}
}

// explain turns the scorer's error into what a bowler needs to hear at this rack.
func explain(err error, rack score.Rack) error {
	switch {
	case errors.Is(err, score.ErrSpareOnFirstBall):
		return RefusalError("A first ball cannot be a spare")
	case errors.Is(err, score.ErrStrikeOnSecondBall) && rack.Standing == score.RackSize:
		return RefusalError("Ten on a second ball is a spare: enter /")
	case errors.Is(err, score.ErrStrikeOnSecondBall), errors.Is(err, score.ErrTooManyPins):
		if rack.Standing == 1 {
			return RefusalError("Only 1 pin is standing")
		}
		return RefusalError(fmt.Sprintf("Only %d pins are standing", rack.Standing))
	}
	return err
}

// backspace removes the selected ball, or else the one entered last.
func (st *state) backspace() error {
	target, selected := st.Last, st.selected()
	if selected {
		target = st.Cursor
	}
	l := st.sheet(target.Line)
	if l == nil {
		return RefusalError("No ball to remove")
	}
	st.setBalls(l, l.Balls.Clear(target.Box))
	if live, _ := l.Balls.Live(); live == target.Box && !selected && !st.Amending {
		st.Up[l.Team], st.Side = l.Key(), l.Team
	}
	st.Cursor = target
	if !selectable(l.Balls, target.Box) {
		st.open(*l)
	}
	st.Amending = !st.isUp(*l)
	st.Last = Spot{target.Line, score.Box{Frame: target.Box.Frame, Ball: target.Box.Ball - 1}}
	return nil
}

// splitTarget returns the first ball of the rack at the cursor or, if that is
// not begun, of the rack bowled last.
func (st *state) splitTarget() (*Line, score.Box) {
	for _, spot := range []Spot{st.Cursor, st.Last} {
		l, at := st.sheet(spot.Line), spot.Box
		if l == nil {
			continue
		}
		if rack, ok := l.Balls.Rack(at); ok && !rack.Fresh {
			at.Ball--
		}
		if l.Balls.Ball(at).Thrown() {
			return l, at
		}
	}
	return nil, score.Box{}
}

const errNoSplit = RefusalError("Split marks a first ball of 1 to 8")

func (st *state) toggleSplit() error {
	l, at := st.splitTarget()
	if l == nil {
		return errNoSplit
	}
	balls, err := withSplitToggled(l.Balls, at)
	if err != nil {
		return err
	}
	if st.selected() {
		st.Last = st.Cursor
		st.goHome()
	}
	l.Balls = balls
	return nil
}

func withSplitToggled(g score.Game, at score.Box) (score.Game, error) {
	ball := g.Ball(at)
	if ball.Leave() != 0 {
		return g, RefusalError("The pins left standing already say whether that is a split")
	}
	toggled, err := g.Set(at, ball.WithSplit(!ball.IsSplit()))
	if err != nil {
		return g, errNoSplit
	}
	return toggled, nil
}

// Paste replaces the open line's balls with a game in notation.
func (s *Session) Paste(text string) error {
	return s.change(func(st *state) error {
		l := st.sheet(st.Cursor.Line)
		if l == nil {
			return errNoSheet
		}
		balls, err := notation.Parse(text, st.game().Rules)
		if err != nil {
			return fmt.Errorf("not pasted: %w", err)
		}
		last, ok := balls.Last()
		if !ok {
			return RefusalError("Not pasted: the text holds no ball")
		}
		st.setBalls(l, balls)
		st.Last = Spot{l.Key(), last}
		st.mend()
		st.goHome()
		return nil
	})
}
