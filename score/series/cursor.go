package series

import (
	"slices"

	"example.com/pinfall/score"
)

// selectable reports whether the cursor can stand on a box: it holds a ball,
// was left open by a correction, or is the live one.
func selectable(g score.Game, at score.Box) bool {
	if g.Ball(at).Thrown() {
		return true
	}
	next, unfinished := g.NextIn(at.Frame)
	live, hasLive := g.Live()
	return unfinished && next == at && (!hasLive || at.Frame <= live.Frame)
}

// Select moves the cursor to a spot. A box that cannot be selected stands for
// the first ball of its frame, or if that is not reached, for the line's next ball.
func (s *Session) Select(at Spot) {
	l := s.now.sheet(at.Line)
	if l == nil {
		return
	}
	for _, box := range []score.Box{at.Box, {Frame: at.Box.Frame, Ball: 1}} {
		if selectable(l.Balls, box) {
			s.now.Amending = s.now.Amending && s.now.Cursor == Spot{at.Line, box}
			s.now.Cursor = Spot{at.Line, box}
			return
		}
	}
	s.now.open(*l)
}

// Deselect returns the cursor to the bowler who is up.
func (s *Session) Deselect() { s.now.goHome() }

// Away reports whether the cursor is anywhere but where [Session.Deselect] would put it.
func (s *Session) Away() bool {
	home := s.now
	home.goHome()
	return home.Cursor != s.now.Cursor
}

// Correcting reports whether the cursor is on an entered ball.
func (s *Session) Correcting() bool { return s.now.selected() }

// Thrower returns who bowls the frame at the cursor. It is empty if nobody does.
func (s *Session) Thrower() BowlerID {
	if l := s.now.sheet(s.now.Cursor.Line); l != nil {
		return s.Game().Thrower(*l, s.now.Cursor.Box.Frame)
	}
	return ""
}

// StepBall moves the cursor along its line, by -1 or +1. One step past the end
// of a finished line is no box.
func (s *Session) StepBall(by int) {
	l := s.now.sheet(s.now.Cursor.Line)
	if l == nil {
		return
	}
	var boxes []score.Box
	for frame := 1; frame <= score.Frames; frame++ {
		for at := (score.Box{Frame: frame, Ball: 1}); selectable(l.Balls, at); at.Ball++ {
			boxes = append(boxes, at)
		}
	}
	if !l.wantsBall() {
		boxes = append(boxes, score.Box{})
	}
	s.now.Cursor.Box = boxes[clampedStep(slices.Index(boxes, s.now.Cursor.Box), by, len(boxes))]
}

// StepLine opens the line above (-1) or below (+1).
func (s *Session) StepLine(by int) {
	sheets := s.Game().ballSheets()
	if i := slices.IndexFunc(sheets, func(l Line) bool { return l.Key() == s.now.Cursor.Line }); i >= 0 {
		s.now.open(sheets[clampedStep(i, by, len(sheets))])
	}
}

// ShowGame moves to the game with the given index.
func (s *Session) ShowGame(index int) {
	if index != s.now.Game {
		s.now.Position = Position{Game: index}
		s.now.mend()
	}
}

func clampedStep(i, by, length int) int { return max(0, min(i+by, length-1)) }
