package score

import (
	"strconv"
	"strings"
)

// Perfect is the highest score, under every rule set.
const Perfect = 300

// FrameScore is what one frame adds to a game. Balls not yet entered count as misses.
type FrameScore struct {
	// Pins is the frame's own count: 10 for any strike or spare.
	Pins int
	// Bonus is what a strike or spare earned beyond that, fill balls included.
	Bonus int
	// Total is the running total.
	Total int
	// Settled is true once no ball still to be entered can change Total.
	// A scoresheet shows only settled totals.
	Settled bool
}

// Scores returns the score of each frame; index 0 is the first.
func (g Game) Scores() [Frames]FrameScore {
	var (
		scores  [Frames]FrameScore
		total   int
		settled = true
	)
	t := g.tally(false)
	for f := range scores {
		sum := t.sum(f)
		total += sum.pins + sum.bonus
		settled = settled && sum.known()
		scores[f] = FrameScore{Pins: sum.pins, Bonus: sum.bonus, Total: total, Settled: settled}
	}
	return scores
}

// Total returns the score if every ball not yet entered were a miss.
func (g Game) Total() int {
	t := g.tally(false)
	return t.total()
}

// Max returns the score if every ball not yet entered took all the pins standing.
func (g Game) Max() int {
	t := g.tally(true)
	return t.total()
}

// Explain returns the sum behind a frame's score, such as "10 + 7 + 3", with a
// "?" for each ball still to come. It is empty for a frame not begun.
func (g Game) Explain(frame int) string {
	if !g.Ball(Box{frame, 1}).thrown {
		return ""
	}
	t := g.tally(false)
	sum := t.sum(frame - 1)
	parts := make([]string, sum.length)
	for i, term := range sum.terms[:sum.length] {
		parts[i] = "?"
		if term.entered {
			parts[i] = strconv.Itoa(int(term.worth))
		}
	}
	return strings.Join(parts, " + ")
}

// term is a number in a frame's sum.
type term struct {
	worth   int8
	entered bool
}

// tally is a game played to its end, as a flat list of what each ball is worth.
type tally struct {
	balls [2*Frames + 1]term
	first [Frames]int8 // where each frame starts in balls
	rules Rules
}

// tally fills the empty boxes with the best ball or with a miss.
func (g *Game) tally(best bool) tally {
	t := tally{rules: g.rules}
	n := 0
	for f := range g.frames {
		t.first[f] = int8(n)
		standing, fresh, cleared := int8(RackSize), true, false
		for i := range maxBalls {
			hasFill := cleared && f == Frames-1 && g.rules.looksAhead()
			if (cleared || i == 2) && !hasFill {
				break
			}
			b := g.frames[f][i]
			worth := b.count
			if (best && !b.thrown) || (fresh && b.Count() >= g.rules.strikeAt()) {
				worth = standing
			}
			t.balls[n] = term{worth, b.thrown}
			n++
			standing, fresh = standing-worth, false
			if standing == 0 {
				standing, fresh, cleared = RackSize, true, true
			}
		}
	}
	return t
}

func (t *tally) total() int {
	total := 0
	for f := range Frames {
		sum := t.sum(f)
		total += sum.pins + sum.bonus
	}
	return total
}

// frameSum is a frame's score and the terms that make it.
type frameSum struct {
	terms       [3]term
	length      int
	pins, bonus int
}

func (s *frameSum) known() bool {
	for _, term := range s.terms[:s.length] {
		if !term.entered {
			return false
		}
	}
	return true
}

// sum scores the frame with index f.
func (t *tally) sum(f int) frameSum {
	balls := t.balls[t.first[f]:]
	strike := balls[0].worth == RackSize
	if !strike && balls[0].worth+balls[1].worth < RackSize {
		return frameSum{terms: [3]term{balls[0], balls[1]}, length: 2, pins: int(balls[0].worth + balls[1].worth)}
	}
	s := frameSum{terms: [3]term{{RackSize, true}}, length: 2, pins: RackSize}
	switch {
	case strike && t.rules.looksAhead():
		s.terms[1], s.terms[2], s.length = balls[1], balls[2], 3
	case strike:
		s.terms[1] = term{2 * RackSize, true}
	case t.rules.looksAhead():
		s.terms[1] = balls[2]
	default:
		s.terms[1] = balls[0]
	}
	s.bonus = int(s.terms[1].worth + s.terms[2].worth)
	return s
}
