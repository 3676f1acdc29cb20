package stats

import (
	"cmp"
	"slices"
	"strings"

	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
)

// Comparison sorts shots into groups. A frame's score goes to the group of its
// first ball, and a strike or spare to that of the ball that tried for it.
// Only By needs setting.
type Comparison struct {
	By Dimension
	// Unlabelled counts the games with no shot in any group.
	Unlabelled int
	// UnlabelledShots counts the first and second balls of the other games that are in none.
	UnlabelledShots int

	groups map[Label]*group // by their labels' keys
	last   *group           // which the next game is likely in too
}

type group struct {
	Label
	games  int
	sample sample
}

func (c *Comparison) count(g *reading) {
	switch groups := c.groupsOf(g); {
	case groups == (shotGroups{}):
		c.Unlabelled++
	case g.Entry == series.ByBall:
		c.addShots(&groups, g)
	default:
		groups[0][0].addGame(score.Frames, g.Total)
	}
}

// shotGroups has the group of each box of a sheet, or nil.
type shotGroups [score.Frames][3]*group

func (s *shotGroups) at(box score.Box) *group { return s[box.Frame-1][box.Ball-1] }

func (s *shotGroups) from(box score.Box, g *group) {
	for f := box.Frame - 1; f < len(s); f, box.Ball = f+1, 1 {
		for b := box.Ball - 1; b < len(s[f]); b++ {
			s[f][b] = g
		}
	}
}

func (c *Comparison) groupsOf(g *reading) shotGroups {
	var groups shotGroups
	start, byBall := score.Box{Frame: 1, Ball: 1}, g.Entry == series.ByBall
	switch {
	case c.By == ByBall && byBall && (!g.Gear.Unchanged() || g.SpareGear != ""):
		groups = c.groupsOfGear(g, g.Gear)
		spares := c.groupsOfGear(g, g.SpareGear)
		for i := range g.racks {
			if r := &g.racks[i]; r.shotAt() {
				at := r.secondBox()
				groups[at.Frame-1][at.Ball-1] = cmp.Or(spares.at(at), groups.at(at))
			}
		}
	case c.By == ByLane && byBall && g.Lane != 0:
		played := series.Game{Format: g.in.Games[g.Game].Format, Lane: g.in.Games[g.Game].Lane}
		for f := range groups {
			lane := c.group(Label{Number: played.LaneOf(g.Team, f+1)})
			groups[f] = [...]*group{lane, lane, lane}
		}
	default:
		groups.from(start, c.group(g.label(c.By)))
	}
	return groups
}

func (c *Comparison) groupsOfGear(g *reading, use series.GearUse) shotGroups {
	var groups shotGroups
	for at, id := range use.Changes() {
		groups.from(at, c.group(Label{Name: g.in.GearByID(id).Name}))
	}
	return groups
}

func (c *Comparison) group(label Label) *group {
	if label == (Label{}) {
		return nil
	}
	if c.last != nil && c.last.Label == label {
		return c.last
	}
	key := label.key()
	if c.groups == nil {
		c.groups = map[Label]*group{}
	}
	g := c.groups[key]
	if g == nil {
		g = new(group)
		c.groups[key] = g
	}
	g.Label, c.last = label, g // the latest spelling
	return g
}

// part is one group's share of a game.
type part struct {
	group        *group
	frames, pins int
}

func (c *Comparison) addShots(groups *shotGroups, g *reading) {
	parts := make([]part, 0, 4)
	partOf := func(of *group) *part {
		i := slices.IndexFunc(parts, func(p part) bool { return p.group == of })
		if i < 0 {
			i, parts = len(parts), append(parts, part{group: of})
		}
		return &parts[i]
	}
	sampleAt := func(box score.Box) *sample {
		if in := partOf(groups.at(box)).group; in != nil {
			return &in.sample
		}
		c.UnlabelledShots++
		return new(sample)
	}
	for i := range g.racks {
		r := &g.racks[i]
		first := sampleAt(r.at)
		first.strikes.add(r.strike)
		first.hits.addHit(g.Hits.At(r.at), r.strike)
		if r.shotAt() {
			sampleAt(r.secondBox()).spares.add(r.spare)
		}
	}
	if len(parts) == 1 { // which spares scoring each frame
		parts[0].frames, parts[0].pins = score.Frames, g.Total
	} else {
		before := 0
		for f, frame := range g.balls.Scores() {
			p := partOf(groups[f][0])
			p.frames, p.pins, before = p.frames+1, p.pins+frame.Total-before, frame.Total
		}
	}
	for _, p := range parts {
		if p.group != nil {
			p.group.addGame(p.frames, p.pins)
		}
	}
}

func (g *group) addGame(frames, pins int) {
	g.games++
	g.sample.addScore(frames, pins)
}

// Row is one group's figures, and how each stands against all the other groups together.
type Row struct {
	Label
	Games   int // with a shot in the group
	Frames  int
	Pins    int // of those frames
	Strikes Rate
	Spares  Rate
	Hits

	AverageVerdict, StrikeVerdict, SpareVerdict, PocketVerdict, CarryVerdict Verdict
}

// Average returns the pins of ten frames, with the fraction dropped. A spare ball has none.
func (r Row) Average() series.Optional {
	return series.Optional{N: series.Average(score.Frames*r.Pins, r.Frames), Set: r.Frames > 0}
}

// Rows returns lanes and games in their order, and any other groups with the most used first.
func (c *Comparison) Rows() []Row {
	var all sample
	groups := make([]*group, 0, len(c.groups))
	for _, g := range c.groups {
		if g.games > 0 {
			groups, all = append(groups, g), all.plus(1, g.sample)
		}
	}
	sortFunc(groups, func(a, b *group) int {
		return cmp.Or(a.Number-b.Number, b.games-a.games, strings.Compare(a.Name, b.Name), cmp.Compare(a.Bowler, b.Bowler))
	})
	rows := make([]Row, len(groups))
	for i, g := range groups {
		s, rest := g.sample, all.plus(-1, g.sample)
		rows[i] = Row{
			Label: g.Label, Games: g.games, Frames: s.frames, Pins: s.pins, Strikes: s.strikes, Spares: s.spares, Hits: s.hits,
			AverageVerdict: compareScores(s, rest), StrikeVerdict: compareRates(s.strikes, rest.strikes),
			SpareVerdict:  compareRates(s.spares, rest.spares),
			PocketVerdict: compareRates(s.hits.Pocket, rest.hits.Pocket), CarryVerdict: compareRates(s.hits.Carry, rest.hits.Carry),
		}
	}
	return rows
}
