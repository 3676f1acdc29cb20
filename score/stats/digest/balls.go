package digest

import (
	"example.com/pinfall/score"
	"example.com/pinfall/score/compact"
)

// packedBalls is a game as numbers: one for each ball, and nextFrame between
// frames. The commonest balls have the lowest numbers, and take one byte.
type packedBalls string

const nextFrame = 0

const (
	thrownBit  = 1 // tells a miss from nextFrame
	countShift = 1
	countMask  = 1<<5 - 1
	foulBit    = 1 << 6
	splitBit   = 1 << 7
	namedBit   = 1 << 8
	leaveShift = 9
)

func pack(g score.Game) packedBalls {
	if _, begun := g.Last(); !begun {
		return ""
	}
	var w writer
	frame := 1
	for at, b := range g.Balls() {
		for ; frame < at.Frame; frame++ {
			w.Numbers(nextFrame)
		}
		marks := compact.Flag(b.IsFoul(), foulBit) | compact.Flag(b.IsSplit(), splitBit) | compact.Flag(b.IsNamed(), namedBit)
		w.Numbers(thrownBit | b.Count()<<countShift | marks | int(b.Leave())<<leaveShift)
	}
	return packedBalls(w.Bytes())
}

// unpack stops at the first ball that the rules refuse, which only damage can cause.
func (p packedBalls) unpack(rules score.Rules) score.Game {
	var (
		frames      [score.Frames][3]score.Ball
		frame, ball int
	)
	for r := compact.Read(string(p)); r.Rest() != ""; {
		code := r.Number()
		if code == nextFrame {
			frame, ball = frame+1, 0
			continue
		}
		if frame >= len(frames) || ball >= len(frames[0]) {
			break
		}
		b := score.Count(int(code >> countShift & countMask)).WithLeave(score.Pins(code >> leaveShift & int64(score.AllPins)))
		frames[frame][ball] = b.WithFoul(code&foulBit != 0).WithSplit(code&splitBit != 0).WithNamed(code&namedBit != 0)
		ball++
	}
	g, _ := score.GameOf(rules, frames)
	return g
}
