package stats

import (
	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
)

// Shots is the figures that need every ball, so games known only by their total are left out.
type Shots struct {
	Strikes       Rate // of racks, fill racks included
	FirstBallPins int  // over Strikes.Chances racks
	Spares        Rate // of racks that got a second ball
	SinglePins    Rate
	Splits        Rate
	OpenFrames    Rate
	CleanGames    Rate
	LongestRun    int // of strikes, within one game
	Leaves        Leaves
}

// Games returns the number of games that were scored ball by ball.
func (s *Shots) Games() int { return s.CleanGames.Chances }

// Shots reads every ball of the games.
func (games Games) Shots() *Shots {
	var s Shots
	s.Add(games)
	return &s
}

// Add counts more games, so that long work can be done a slice at a time.
func (s *Shots) Add(games Games) {
	for _, g := range games {
		if g.Entry == series.ByBall {
			s.addGame(g.Balls(), g.Total)
		}
	}
}

func (s *Shots) addGame(g score.Game, total int) {
	var buffer [maxRacks]rack
	racks := appendRacks(buffer[:0], &g)
	run, clean := 0, true
	for i := range racks {
		r := &racks[i]
		s.addRack(r)
		if run++; !r.strike {
			run = 0
		}
		s.LongestRun = max(s.LongestRun, run)
		if r.at.Ball == 1 {
			open := !r.strike && !r.spare
			s.OpenFrames.add(open)
			clean = clean && !open
		}
	}
	s.CleanGames.add(clean)
	s.Leaves.addGame(&g, total, racks)
}

func (s *Shots) addRack(r *rack) {
	s.Strikes.add(r.strike)
	s.FirstBallPins += r.first.Count()
	if !r.shotAt {
		return
	}
	s.Spares.add(r.spare)
	if r.standing() == 1 {
		s.SinglePins.add(r.spare)
	}
	if r.first.IsSplit() {
		s.Splits.add(r.spare)
	}
}

// maxRacks is the racks of a perfect game.
const maxRacks = score.Frames + 2

// rack is ten pins and what became of them.
type rack struct {
	at            score.Box // of the first ball
	first         score.Ball
	strike, spare bool
	shotAt        bool // a second ball was thrown, which a game's last ball may not allow
}

func (r *rack) standing() int { return score.RackSize - r.first.Count() }

func (r *rack) secondBox() score.Box { return score.Box{Frame: r.at.Frame, Ball: r.at.Ball + 1} }

func appendRacks(racks []rack, g *score.Game) []rack {
	fresh := true
	for at, b := range g.Balls() {
		if fresh {
			strike := g.Mark(at) == score.MarkStrike
			racks = append(racks, rack{at: at, first: b, strike: strike})
			fresh = strike
			continue
		}
		r := &racks[len(racks)-1]
		r.shotAt, r.spare, fresh = true, b.Count() == r.standing(), true
	}
	return racks
}
