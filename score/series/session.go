package series

import "slices"

// undoDepth bounds a session's memory. It covers two games of twelve bowlers.
const undoDepth = 500

// Session is a series being scored: it takes keys and edits, moves the cursor,
// passes the turn, and can undo all of it.
type Session struct {
	now     state
	history []step
	done    int // history[:done] can be undone, and the rest redone
	dropped int // steps that were too old to keep
}

// state is never changed once it is in a step, so steps share all that an edit left alone.
type state struct {
	series Series
	Position
}

type step struct{ before, after state }

// RefusalError is why a key or an edit changed nothing, in words for the bowler.
type RefusalError string

func (r RefusalError) Error() string { return string(r) }

// Open starts a session on a valid series, as near to the given position as fits.
func Open(s Series, at Position) *Session {
	now := state{s, at}
	now.mend()
	return &Session{now: now}
}

// Series returns the series as it stands. Clone it before changing it.
func (s *Session) Series() Series { return s.now.series }

// Position returns where the scoring stands.
func (s *Session) Position() Position { return s.now.Position }

// Game returns the game on screen.
func (s *Session) Game() Game { return *s.now.game() }

// CanUndo reports whether there is a step to take back.
func (s *Session) CanUndo() bool { return s.done > 0 }

// CanRedo reports whether there is an undone step to make again.
func (s *Session) CanRedo() bool { return s.done < len(s.history) }

// Steps counts the changes made and not undone.
func (s *Session) Steps() int { return s.dropped + s.done }

// Undo takes back the last change.
func (s *Session) Undo() error {
	if !s.CanUndo() {
		return RefusalError("Nothing to undo")
	}
	s.done--
	s.now = s.history[s.done].before
	return nil
}

// Redo makes the last undone change again.
func (s *Session) Redo() error {
	if !s.CanRedo() {
		return RefusalError("Nothing to redo")
	}
	s.now = s.history[s.done].after
	s.done++
	return nil
}

// change applies an edit as one undoable step, or not at all. The edit may
// write to the series' own fields, its bowlers, and the game on screen.
func (s *Session) change(edit func(*state) error) error {
	next := s.now
	next.series.Bowlers = slices.Clone(next.series.Bowlers)
	next.series.Games = slices.Clone(next.series.Games)
	*next.game() = next.game().clone()
	if err := edit(&next); err != nil {
		return err
	}
	next.mend()
	if !s.now.series.SameContent(next.series) {
		s.remember(step{s.now, next})
	}
	s.now = next
	return nil
}

func (s *Session) remember(st step) {
	// Undoing a correction must not leave the next key aimed at the old ball.
	if st.before.selected() {
		st.before.goHome()
	}
	s.history = append(s.history[:s.done], st)
	if len(s.history) > undoDepth {
		s.history = slices.Delete(s.history, 0, 1)
		s.dropped++
	}
	s.done = len(s.history)
}

func (st *state) game() *Game { return &st.series.Games[st.Game] }

// line returns a line of the game on screen, or nil.
func (st *state) line(key LineKey) *Line {
	g := st.game()
	if i := g.index(key); i >= 0 {
		return &g.Lines[i]
	}
	return nil
}

// sheet returns a line of the game on screen that is scored ball by ball, or nil.
func (st *state) sheet(key LineKey) *Line {
	if l := st.line(key); l != nil && l.Entry == ByBall && st.game().scores(*l) {
		return l
	}
	return nil
}

// selected reports whether the cursor is on an entered ball, ready to correct it.
func (st *state) selected() bool {
	l := st.sheet(st.Cursor.Line)
	return l != nil && l.Balls.Ball(st.Cursor.Box).Thrown()
}
