package notation

import (
	"cmp"
	"errors"
	"slices"

	"example.com/pinfall/score"
)

var (
	errShortFrame    = errors.New("one ball in a finished frame: write - for a miss")
	errLongFrame     = errors.New("three balls before the tenth frame")
	errShortOfThree  = errors.New("a finished frame is short of a ball: write - for a miss")
	errFourBalls     = errors.New("four balls in a frame")
	errAfterSpare    = errors.New("a third ball after a spare")
	errAfterStrike   = errors.New("a second ball after a strike")
	errMisnamedLeave = errors.New("the leave does not fit the mark")
	errAfterOpen     = errors.New("a ball follows an open one in the same frame")
)

// ErrTenAmongMarks is the cause for a 10 that may be a strike as well as 1 and a miss.
var ErrTenAmongMarks = errors.New("10 may be a strike, or 1 and a miss: write X or 1-")

// Parse reads a game, finished or not, under the given rules. Text that cannot
// be a game gets a [*score.BallError], which names the frame and the cause.
//
// Beyond what [Format] writes, it takes x or * for a strike; 0, G or any dash
// for a miss; S8 or ⑧ for a split; 73 for 7/; and full-width characters.
//
// Spaces, commas and bars part the text into items. If all are numbers from 0
// to 10 they are roll counts. If there is one item, or each is one ball, the
// balls are read in order. Otherwise each item is a frame, items after the
// tenth are its fill balls, and only the last frame may be short. Among
// marks, 10 is 1 and a miss only if the text writes other misses as 0, and none as a dash.
//
// In five-pin a run of digits is always one count, and H, S and C or CO are also
// read. If the text has a bar, only bars part its items.
func Parse(text string, rules score.Rules) (score.Game, error) {
	if text == "" { // as for each line of a league that is kept by totals
		return score.NewGame(rules), nil
	}
	return Continue(score.NewGame(rules), text)
}

// Continue reads text as [Parse] does, and adds its balls after the last one of
// g. If any is refused, it returns g unchanged.
func Continue(g score.Game, text string) (score.Game, error) {
	r := reader{game: g}
	if live, ok := g.Live(); ok {
		r.at = live
	} else {
		r.at, _ = g.Last()
		r.at.Ball++
	}
	items := scan(text, g.Rules())
	if !slices.ContainsFunc(items, func(it item) bool { return !isRoll(it.text) }) {
		readTensAsRolls(items)
	}
	r.missesAreZeros = missesAreZeros(items)
	byFrame := len(items) > 1 && slices.ContainsFunc(items, func(it item) bool { return len(it.balls) > 1 })
	for i, it := range items {
		var err error
		if byFrame {
			err = r.readFrame(it.balls, i == len(items)-1)
		} else {
			err = r.readBalls(it.balls)
		}
		if err != nil {
			return g, err
		}
	}
	return r.game, nil
}

func isRoll(text string) bool {
	return text == "10" || len(text) == 1 && '0' <= text[0] && text[0] <= '9'
}

func readTensAsRolls(items []item) {
	for i, it := range items {
		if it.text == "10" {
			items[i].balls = []token{{mark: markCount, count: 10}}
		}
	}
}

// missesAreZeros reports text that has no dash for a miss, and a 0 that is not part of a 10.
func missesAreZeros(items []item) bool {
	found := false
	for _, it := range items {
		for i, ball := range it.balls {
			if ball.written == '-' {
				return false
			}
			found = found || ball.written == '0' && (i == 0 || it.balls[i-1].written != '1')
		}
	}
	return found
}

// reader enters balls one after another.
type reader struct {
	game score.Game
	at   score.Box // not game.Live, which cannot step over a ball left open

	missesAreZeros bool
}

func (r *reader) readBalls(balls []token) error {
	for _, ball := range balls {
		if err := r.readBall(ball); err != nil {
			return err
		}
	}
	return nil
}

// readFrame reads balls that must all fall in one frame.
func (r *reader) readFrame(balls []token, isLast bool) error {
	first := r.at
	for i, ball := range balls {
		if r.at.Frame != first.Frame {
			return r.tooLong(ball, score.Box{Frame: first.Frame, Ball: first.Ball + i})
		}
		if err := r.readBall(ball); err != nil {
			return err
		}
	}
	if isLast || r.at.Frame != first.Frame {
		return nil
	}
	if r.at.Frame == score.Frames && (r.at.Ball > 2 || r.game.Mark(first) == score.MarkStrike) {
		return nil // the next item holds fill balls
	}
	if r.game.Rules().BallsPerRack() == 3 {
		return r.refuse(errShortOfThree)
	}
	return r.refuse(errShortFrame)
}

func (r *reader) tooLong(extra token, at score.Box) error {
	cause := errFourBalls
	switch {
	case extra.err != nil:
		cause = extra.err
	case at.Ball == 2:
		cause = errAfterStrike
	case r.game.Rules().BallsPerRack() == 2:
		cause = errLongFrame
	case at.Ball == 3:
		cause = errAfterSpare
	}
	return &score.BallError{Box: at, Err: cause}
}

func (r *reader) readBall(t token) error {
	if t.err != nil {
		return r.refuse(t.err)
	}
	if rack, _ := r.game.Rack(r.at); t.beginsTen && rack.Fresh && !r.missesAreZeros {
		return r.refuse(ErrTenAmongMarks)
	}
	if t.mark == markOpen {
		return r.skip()
	}
	next, unfinished := r.game.NextIn(r.at.Frame)
	if unfinished && next != r.at {
		return r.refuse(errAfterOpen)
	}
	ball, err := r.ball(t)
	if err != nil {
		return r.refuse(err)
	}
	game, err := r.game.Set(r.at, ball)
	if err != nil {
		return err
	}
	if ball.IsNamed() && game.Mark(r.at) != t.mark {
		return r.refuse(errMisnamedLeave)
	}
	r.game = game
	_, unfinished = game.NextIn(r.at.Frame)
	r.advance(!unfinished)
	return nil
}

// ball returns what t stands for in the box that is being read.
func (r *reader) ball(t token) (score.Ball, error) {
	ball := score.Count(t.count)
	if rack, takesBall := r.game.Rack(r.at); takesBall && t.mark != markCount { // Set explains a box that takes no ball
		var err error
		if ball, err = rack.Ball(t.mark); err != nil {
			return score.Ball{}, err
		}
	}
	return ball.WithSplit(t.split).WithFoul(t.foul || ball.IsFoul()).WithLeave(cmp.Or(t.leave, ball.Leave())), nil
}

func (r *reader) skip() error {
	if _, unfinished := r.game.NextIn(r.at.Frame); !unfinished || r.at.Ball > 3 {
		return r.refuse(score.ErrGameOver)
	}
	r.advance(r.at.Ball == r.game.Rules().BallsPerRack())
	return nil
}

func (r *reader) advance(frameDone bool) {
	if frameDone && r.at.Frame < score.Frames {
		r.at = score.Box{Frame: r.at.Frame + 1, Ball: 1}
	} else {
		r.at.Ball++
	}
}

func (r *reader) refuse(cause error) error { return &score.BallError{Box: r.at, Err: cause} }
