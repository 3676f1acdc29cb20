package series

import (
	"fmt"

	"example.com/pinfall/score"
)

// endgameFrame is the first frame in which a bowler is told what is needed.
const endgameFrame = 9

// Outlook is what a side can still make of a game.
type Outlook uint8

// The outlooks.
const (
	// NoOutlook means that there is no rival, or that a score is not entered.
	NoOutlook Outlook = iota
	// Alive means that the side's best beats every other side's total.
	Alive
	// Clinched means that its total beats every other side's best.
	Clinched
	// TieAtBest means that its best only equals another side's total.
	TieAtBest
	// Beaten means that its best falls short of another side's total.
	Beaten
)

// Need is what a side needs from a line's next ball. Handicap is included.
type Need struct {
	Outlook Outlook

	// The rest is set only for a side that is Alive.

	// ToStay is the fewest pins on the next ball that keep it alive.
	ToStay int
	// ToClinch is the fewest pins on the next ball that clinch, if any do.
	ToClinch Optional
	// ToWin is the score still needed to be sure of winning, if the side can reach that.
	ToWin Optional
	// Lead is its total less the best total of the others.
	Lead int

	balls score.Game // to name a count as a strike or spare
}

// Need works out what the side of a line needs. The line must want a ball.
func (s Series) Need(g Game, l Line) Need {
	var (
		own                   Tally
		rivalTotal, rivalBest int
	)
	sides := s.Sides(g)
	for _, side := range sides {
		switch {
		case side.Missing:
			return Need{}
		case side.Key == g.sideOf(l):
			own = side.Tally
		default:
			rivalTotal, rivalBest = max(rivalTotal, side.Total()), max(rivalBest, side.Best())
		}
	}
	switch {
	case len(sides) < 2:
		return Need{}
	case own.Total() > rivalBest:
		return Need{Outlook: Clinched}
	case own.Best() == rivalTotal:
		return Need{Outlook: TieAtBest}
	case own.Best() < rivalTotal:
		return Need{Outlook: Beaten}
	}
	need := Need{Outlook: Alive, Lead: own.Total() - rivalTotal, balls: l.Balls}
	if own.Best() > rivalBest {
		need.ToWin = Some(rivalBest + 1 - own.Total())
	}
	restTotal, restBest := own.Total()-l.Balls.Total(), own.Best()-l.Balls.Max()
	for pins := score.RackSize; pins >= 0; pins-- {
		after, err := l.Balls.Roll(score.Count(pins))
		if err != nil {
			continue // more than stand
		}
		if restBest+after.Max() > rivalTotal {
			need.ToStay = pins
		}
		if restTotal+after.Total() > rivalBest {
			need.ToClinch = Some(pins)
		}
	}
	return need
}

// String says it as a teammate would, or is empty if there is nothing to say.
func (n Need) String() string {
	switch {
	case n.Outlook != Alive:
		return [...]string{Clinched: "Clinched", TieAtBest: "Can only tie", Beaten: "Out of reach"}[n.Outlook]
	case n.ToClinch.Set && (n.ToStay == 0 || n.ToStay == n.ToClinch.N):
		return Sentence(n.ball(n.ToClinch.N)) + " wins it"
	case n.ToClinch.Set:
		return fmt.Sprintf("Needs %s to stay alive; %s wins it", n.ball(n.ToStay), n.ball(n.ToClinch.N))
	case n.ToStay > 0:
		return fmt.Sprintf("Needs %s to stay alive", n.ball(n.ToStay))
	case n.ToWin.Set:
		return fmt.Sprintf("Needs %d to win", n.ToWin.N)
	case n.Lead > 0:
		return fmt.Sprintf("Leads by %d", n.Lead)
	}
	return fmt.Sprintf("Needs %d to take the lead", 1-n.Lead)
}

// ball names the balls that take at least so many pins.
func (n Need) ball(pins int) string {
	at, _ := n.balls.Next()
	after, _ := n.balls.Roll(score.Count(pins))
	if mark := after.Mark(at); mark == score.MarkStrike || mark == score.MarkSpare {
		return "a " + spoken(mark)
	}
	return fmt.Sprintf("%d or more", pins)
}
