package sheet

import (
	"slices"

	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/files/table"
	"example.com/pinfall/app/internal/files/written"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/notation"
)

// checkFrames tries the columns of frames and balls on the sample. The same
// headings hold marks in one sheet, and running totals, pinfall or leaves in another.
func (l *layout) checkFrames(sample []table.Row) {
	changed, pinfall := false, false
	relabel := func(cs []*column, meaning reading.Meaning) {
		for _, c := range cs {
			if c != nil {
				c.infer(meaning)
				changed = true
			}
		}
	}
	for _, p := range l.plays {
		if !p.hasFrames() {
			continue
		}
		switch t := l.try(p, sample); {
		case 2*t.played > t.rows && p.hasBalls() && t.sameByBall == 0:
			for _, frame := range p.balls {
				relabel(frame[:], reading.Leave)
			}
		case 2*t.played > t.rows, 2*t.numbers <= t.rows:
		case 2*t.rising > t.rows:
			relabel(p.frames[:], reading.Running)
		case p.total != nil && !p.hasBalls():
			relabel(p.frames[:], reading.Ignored)
			pinfall = true
		}
	}
	if changed {
		l.arrange()
	}
	if pinfall {
		l.warn(words.FilesFramesArePinfall)
	}
}

// trial counts the rows of a sample that have all ten frames.
type trial struct {
	rows       int
	played     int // whose frames are a game
	sameByBall int // whose columns of balls are that game too
	numbers    int // whose frames are all numbers
	rising     int // and never fall
}

func (l *layout) try(p *play, sample []table.Row) trial {
	var t trial
	for _, cells := range sample {
		r := row{layout: l, Row: cells}
		if slices.ContainsFunc(p.frames[:score.Frames], func(c *column) bool { return r.cell(c) == "" }) {
			continue
		}
		t.rows++
		rules, _ := r.rules()
		if byFrame, err := r.frameThrows(p).play(rules); err == nil {
			t.played++
			byBall, err := r.ballThrows(p).play(rules)
			if err == nil && slices.Equal(notation.Marks(byBall.game), notation.Marks(byFrame.game)) {
				t.sameByBall++
			}
		}
		if numbers := r.numbers(p.frames[:score.Frames]); len(numbers) == score.Frames {
			t.numbers++
			if slices.IsSorted(numbers) && numbers[score.Frames-1] >= written.LowestScore {
				t.rising++
			}
		}
	}
	return t
}

// numbers returns the cells of some columns, as far as the first that is no number.
func (r *row) numbers(cs []*column) []int {
	var numbers []int
	for _, c := range cs {
		n, ok := written.Whole(r.cell(c))
		if !ok {
			break
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// frameTotals are what a sheet says that each frame came to: so far, or alone.
type frameTotals []int

// final returns the score of the game, if all ten are there.
func (totals frameTotals) final() (int, bool) {
	if len(totals) < score.Frames {
		return 0, false
	}
	const mostInFrame = 45
	if last := totals[score.Frames-1]; last > mostInFrame || slices.IsSorted(totals) && totals[0] < last {
		return last, true
	}
	sum := 0
	for _, n := range totals[:score.Frames] {
		sum += n
	}
	return sum, true
}

// check returns a warning, and true, for the first frame that the balls do not bear out.
func (totals frameTotals) check(g score.Game) (reading.Text, bool) {
	if len(totals) == 0 {
		return reading.Text{}, false
	}
	scores := g.Scores()
	totals = totals[:min(len(totals), score.Frames)]
	for i, stated := range totals {
		if s := scores[i]; s.Settled && stated != s.Total && stated != s.Pins+s.Bonus && stated != s.Pins {
			return reading.Say(words.FilesRunningDiffers, reading.Digits(s.Total), reading.Digits(i+1), reading.Digits(stated)), true
		}
	}
	return reading.Text{}, false
}
