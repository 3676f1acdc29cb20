package series

import (
	"slices"

	"example.com/pinfall/score"
)

// mend makes the position fit the series, changing as little as it can.
func (st *state) mend() {
	st.Game = max(0, min(st.Game, len(st.series.Games)-1))
	st.Side = min(st.Side, Away)
	for _, t := range []Team{Home, Away} {
		if l := st.sheet(st.Up[t]); l == nil || l.Team != t || !l.wantsBall() {
			st.Up[t] = st.game().furthestBehind(t)
		}
	}
	if st.Up[st.Side] == "" && st.Up[st.Side.Other()] != "" {
		st.Side = st.Side.Other()
	}
	if l := st.sheet(st.Last.Line); l == nil || !l.Balls.Ball(st.Last.Box).Thrown() {
		st.Last = st.game().ballBefore(st.Up[st.Side])
	}
	l := st.sheet(st.Cursor.Line)
	if l == nil || !selectable(l.Balls, st.Cursor.Box) && (l.wantsBall() || st.Cursor.Box != score.Box{}) {
		st.goHome()
	}
}

// goHome puts the cursor on the bowler who is up. Once the game is over it is
// on no box, so that a stray key changes nothing.
func (st *state) goHome() {
	for _, key := range []LineKey{st.Up[st.Side], st.Up[st.Side.Other()]} {
		if l := st.sheet(key); l != nil && l.wantsBall() {
			st.open(*l)
			return
		}
	}
	st.Cursor.Box, st.Amending = score.Box{}, false
	if st.sheet(st.Cursor.Line) == nil {
		st.Cursor.Line = ""
		if sheets := st.game().ballSheets(); len(sheets) > 0 {
			st.Cursor.Line = sheets[0].Key()
		}
	}
}

// open puts the cursor on the ball that a line needs next, if it needs any.
func (st *state) open(l Line) {
	next, _ := l.Balls.Next()
	st.Cursor, st.Amending = Spot{l.Key(), next}, false
}

// isUp reports whether the cursor's home is on a line.
func (st *state) isUp(l Line) bool { return st.Up[st.Side] == l.Key() }

// passTurn decides who is up once a bowler has finished a frame. One who is
// behind stays up until level, so that a late arrival can catch up.
func (st *state) passTurn(from Line) {
	mates := st.game().rotation(from)
	if from.wantsBall() && isBehind(from, mates) {
		return
	}
	mates = slices.DeleteFunc(mates, func(mate Line) bool { return !mate.wantsBall() })
	if len(mates) == 0 {
		st.Up[from.Team] = ""
		return
	}
	next := mates[0]
	// Nobody starts a new frame while a teammate still has this one to bowl.
	owed := slices.IndexFunc(mates, func(mate Line) bool { return mate.framesDone() == from.framesDone()-1 })
	if next.framesDone() >= from.framesDone() && owed >= 0 {
		next = mates[owed]
	}
	st.Up[from.Team] = next.Key()
}

func isBehind(l Line, mates []Line) bool {
	return slices.ContainsFunc(mates, func(mate Line) bool { return mate.framesDone() > l.framesDone() })
}

// ballSheets returns the lines that are scored ball by ball.
func (g Game) ballSheets() []Line {
	return slices.DeleteFunc(g.Sheets(), func(l Line) bool { return l.Entry != ByBall })
}

// rotation returns a line's team in bowling order, from the one after it round to itself.
func (g Game) rotation(l Line) []Line {
	mates := g.filter(func(mate Line) bool { return mate.Team == l.Team && mate.Entry == ByBall && g.scores(mate) })
	after := slices.IndexFunc(mates, func(mate Line) bool { return mate.Key() == l.Key() }) + 1
	return slices.Concat(mates[after:], mates[:after])
}

// furthestBehind returns the team's unfinished line with the fewest frames done, if any.
func (g Game) furthestBehind(t Team) LineKey {
	waiting := g.filter(func(l Line) bool { return l.Team == t && g.scores(l) && l.wantsBall() })
	if len(waiting) == 0 {
		return ""
	}
	return slices.MinFunc(waiting, func(a, b Line) int { return a.framesDone() - b.framesDone() }).Key()
}

// ballBefore works out from the order of play which ball came just before a
// line's next one. With no such line it returns the game's last ball.
func (g Game) ballBefore(key LineKey) Spot {
	order := g.ballSheets()
	if l, ok := g.Line(key); ok {
		mates := g.rotation(l)
		order = append(order, mates[:len(mates)-1]...)
		// Mid-frame, or while catching up, the bowler follows their own ball.
		live, _ := l.Balls.Live()
		catchingUp := slices.ContainsFunc(mates, func(mate Line) bool { return mate.framesDone() > l.framesDone()+1 })
		if live.Ball > 1 || catchingUp || len(mates) == 1 {
			order = append(order, l)
		}
	}
	for _, l := range slices.Backward(order) {
		if last, ok := l.Balls.Last(); ok {
			return Spot{l.Key(), last}
		}
	}
	return Spot{}
}
