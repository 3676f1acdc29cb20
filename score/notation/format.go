// Package notation writes a game as text, and reads what bowlers type.
//
// Frames stand apart, as in "X 7/ 9- (8)1 F/": X is a strike, / a spare, - a
// miss, F a foul, and round brackets mark a split. A known leave follows its
// ball in square brackets, as in "8[7-10]1[10]". An underscore stands for a
// ball that a correction left open before a later frame.
package notation

import (
	"strings"

	"example.com/pinfall/score"
)

// Format writes g in full: [Parse] gives it back unchanged. So leaves are
// included, and a no-tap strike is written as its count.
func Format(g score.Game) string {
	return strings.Join(frames(g, appendExact), " ")
}

// Marks returns the frames begun as a scoresheet draws them: splits in round
// brackets, no leaves, and X for every strike.
func Marks(g score.Game) []string { return frames(g, appendDrawn) }

// ballWriter appends a ball, given the mark that the sheet shows for it.
type ballWriter func(text []byte, b score.Ball, mark score.Mark) []byte

func frames(g score.Game, appendBall ballWriter) []string {
	last, _ := g.Last()
	written := make([]string, last.Frame)
	var text []byte
	for i := range written {
		text = text[:0]
		at := score.Box{Frame: i + 1, Ball: 1}
		for ; g.Ball(at).Thrown(); at.Ball++ {
			text = appendBall(text, g.Ball(at), g.Mark(at))
		}
		if _, open := g.NextIn(at.Frame); open && at.Frame < last.Frame {
			text = append(text, "__"[at.Ball-1:]...)
		}
		written[i] = string(text)
	}
	return written
}

func appendDrawn(text []byte, b score.Ball, mark score.Mark) []byte {
	if b.IsSplit() {
		return append(text, '(', byte(mark), ')')
	}
	return append(text, byte(mark))
}

func appendExact(text []byte, b score.Ball, mark score.Mark) []byte {
	if mark == score.MarkStrike && b.Count() < score.RackSize {
		mark = score.Mark('0' + b.Count())
	}
	if b.Leave() == 0 {
		return appendDrawn(text, b, mark)
	}
	text = append(text, byte(mark), '[')
	text = append(text, b.Leave().String()...)
	return append(text, ']')
}
