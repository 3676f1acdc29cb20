package score

// Ball is one delivery. The zero value is a ball not yet thrown.
// Balls are comparable.
type Ball struct {
	leave  Pins // empty when unknown, or when the count already says which pins stand
	count  int8
	thrown bool // tells a miss from the zero value
	foul   bool
	split  bool // kept apart from leave, because a bowler can mark a split without naming its pins
}

// Count returns a ball that knocked down n pins. A game refuses it if n pins
// cannot fall.
func Count(n int) Ball {
	// Clamped so that an absurd n cannot wrap round to a legal count.
	return Ball{count: int8(max(-1, min(n, 99))), thrown: true}
}

// Foul returns a ball that is worth nothing, whatever it hit.
func Foul() Ball { return Ball{thrown: true, foul: true} }

// WithLeave returns b with the pins it left standing. The leave then decides
// whether the ball is a split.
func (b Ball) WithLeave(standing Pins) Ball {
	b.leave = standing
	return b
}

// WithSplit returns b marked, or no longer marked, as a split.
func (b Ball) WithSplit(split bool) Ball {
	b.split = split
	return b
}

// Thrown reports whether b is a delivery rather than an empty box.
func (b Ball) Thrown() bool { return b.thrown }

// Count returns the pins knocked down. For a no-tap strike it is the real count.
func (b Ball) Count() int { return int(b.count) }

// IsFoul reports whether b was a foul.
func (b Ball) IsFoul() bool { return b.foul }

// IsSplit reports whether b left a split, known from its leave or marked.
func (b Ball) IsSplit() bool { return b.split }

// Leave returns the pins that b left standing. It is empty when they are not
// known, and a game does not record them for a miss at pins it already knows.
func (b Ball) Leave() Pins { return b.leave }

// Mark is what a scoresheet shows for a ball, in ASCII: one of the constants
// below, or a digit from '1' to '9'.
type Mark byte

// The marks that are not digits.
const (
	MarkNone   Mark = 0
	MarkStrike Mark = 'X'
	MarkSpare  Mark = '/'
	MarkMiss   Mark = '-'
	MarkFoul   Mark = 'F'
)

// String returns the mark, or "" for [MarkNone].
func (m Mark) String() string {
	if m == MarkNone {
		return ""
	}
	return string(rune(m))
}
