package stats

import (
	"cmp"
	"slices"

	"example.com/pinfall/score"
)

// Leaves is which pins first balls left standing. It rests on the games entered
// pin by pin, those with a leave recorded, so that games from the keypad do not
// water it down.
type Leaves struct {
	Games int
	racks int // whose standing pins are known, strikes included
	// Indexed by the leave, which is quicker than a map and only 32 kB.
	tallies [score.AllPins + 1]leaveTally
}

type leaveTally struct {
	left   int // shot at or not
	spares Rate
	cost   int
}

// Leave is one set of standing pins, and how the bowler fared against it.
type Leave struct {
	Pins   score.Pins
	Spares Rate // times made, of times left with a ball to throw at it
	// Cost is how many more pins the games would have scored with every miss made.
	Cost int
}

func (l *Leaves) addGame(g *score.Game, total int, racks []rack) {
	if !slices.ContainsFunc(racks, func(r rack) bool { return r.first.Leave() != 0 }) {
		return
	}
	l.Games++
	for i := range racks {
		r := &racks[i]
		pins, known := r.leave()
		if !known {
			continue
		}
		l.racks++
		tally := &l.tallies[pins]
		tally.left++
		if r.shotAt {
			tally.spares.add(r.spare)
			tally.cost += r.cost(g, total)
		}
	}
}

// leave returns the pins that the first ball left, if they are known. After a
// foul all ten are set again, whatever it left.
func (r *rack) leave() (score.Pins, bool) {
	switch {
	case r.first.IsFoul():
		return 0, false
	case r.first.Count() == 0:
		return score.AllPins, true
	default:
		return r.first.Leave(), r.first.Leave() != 0 || r.standing() == 0
	}
}

// cost scores the game again with the rack's spare made. A fill ball that this
// would earn was never thrown, and counts as 0. A spare changes no first ball,
// so the costs of a game's misses simply add up.
func (r *rack) cost(g *score.Game, total int) int {
	if r.spare {
		return 0
	}
	made, _ := g.Set(r.secondBox(), score.Count(r.standing())) // taking what stands is always legal
	return made.Total() - total
}

// Left returns how often a pin stood after a first ball.
func (l *Leaves) Left(pin int) Rate {
	rate, bit := Rate{Chances: l.racks}, score.PinsOf(pin)
	for pins := range score.AllPins + 1 {
		if pins&bit != 0 {
			rate.Made += l.tallies[pins].left
		}
	}
	return rate
}

// ByCost returns every leave that was shot at, the costliest first, and then the commonest.
func (l *Leaves) ByCost() []Leave {
	var leaves []Leave
	for pins := range score.AllPins + 1 {
		if tally := &l.tallies[pins]; tally.spares.Chances > 0 {
			leaves = append(leaves, Leave{pins, tally.spares, tally.cost})
		}
	}
	sortFunc(leaves, func(a, b Leave) int {
		return cmp.Or(b.Cost-a.Cost, b.Spares.Chances-a.Spares.Chances, cmp.Compare(a.Pins, b.Pins))
	})
	return leaves
}
