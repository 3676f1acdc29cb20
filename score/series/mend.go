package series

import (
	"slices"

	"example.com/pinfall/score"
)

// Mended returns a valid series for one that a merge made of two. It keeps balls before a typed total, and any
// score before a setting. It changes nothing in a series that one phone made, and is the same on every phone.
func (s Series) Mended() Series {
	s = s.Clone()
	s.Games, s.Removed = s.Games[:min(len(s.Games), MaxGames)], s.Removed[max(0, len(s.Removed)-MaxGames):]
	switch last := len(s.Removed) - 1; {
	case len(s.Games) > 0 || s.Deleted != 0:
	case last >= 0: // each phone removed the game that the other kept
		s, _ = s.RestoreGame(s.Removed[last].Game.ID)
	default:
		s.Games = []Game{NewGame(1, score.TenPin)}
	}
	for _, g := range s.allGames() {
		if s.Match.League != "" {
			g.keepOneSubstitute()
		}
		g.mend()
		for i := range g.Lines {
			s.enlist(&g.Lines[i])
		}
	}
	return s
}

// keepOneSubstitute leaves one line for each regular, or a team would win its match with a bowler too many.
func (g *Game) keepOneSubstitute() {
	replaced := map[BowlerID]bool{}
	g.Lines = slices.DeleteFunc(g.Lines, func(l Line) bool {
		twice := l.Replaces != "" && replaced[l.Replaces]
		replaced[l.Replaces] = true
		return twice
	})
}

func (g *Game) mend() {
	bowlers := 0
	g.Lines = slices.DeleteFunc(g.Lines, func(l Line) bool {
		if !l.IsTeam() {
			bowlers++
		}
		return !l.IsTeam() && bowlers > MaxBowlers
	})
	begun := func(team bool) bool {
		return slices.ContainsFunc(g.Lines, func(l Line) bool { return l.IsTeam() == team && l.Begun() })
	}
	g.TwoTeams = g.TwoTeams || slices.ContainsFunc(g.Lines, func(l Line) bool { return l.Team == Away })
	if g.Baker && begun(false) && !begun(true) {
		g.Baker = false
		g.ArrangeTeamLines()
	}
	for _, t := range []Team{Home, Away} {
		g.chooseTeamOrBowlers(t)
	}
	if len(g.Sheets()) == 0 {
		g.ArrangeTeamLines()
	}
	if g.Terms.Validate(g.Rules) != nil {
		g.Terms = TermsFor(g.Rules)
	}
	for i := range g.Lines {
		g.mendLine(&g.Lines[i])
	}
}

// chooseTeamOrBowlers leaves a team with its own total or with its bowlers' lines. They stand, unless only it has a score.
func (g *Game) chooseTeamOrBowlers(t Team) {
	isBowler := func(l Line) bool { return l.Team == t && !l.IsTeam() }
	own := g.Index(t.Key())
	switch bowlers := filter(g.Lines, isBowler); {
	case g.Baker || own < 0 || len(bowlers) == 0:
	case g.Lines[own].Begun() && !slices.ContainsFunc(bowlers, Line.Begun):
		g.Lines = slices.DeleteFunc(g.Lines, isBowler)
	default:
		g.Lines = slices.Delete(g.Lines, own, own+1)
	}
}

func (g *Game) mendLine(l *Line) {
	if _, hasBall := l.Balls.Last(); hasBall {
		l.Entry, l.Total = ByBall, Optional{}
	} else if l.Total.Set {
		l.Entry = ByTotal
	}
	if unscored := l.Emptied(g.Rules); g.validateLine(&unscored) != nil {
		l.Figures = Figures{}
	}
	if g.validateLine(l) != nil {
		*l = l.Emptied(g.Rules)
	}
}

// enlist lists whom and what a line mentions, if the phone that listed them has since taken them out. The roster has their names.
func (s *Series) enlist(l *Line) {
	for _, id := range append([]BowlerID{l.Bowler, l.Replaces}, l.Throwers[:]...) {
		if id != "" && s.BowlerIndex(id) < 0 {
			s.Bowlers = append(s.Bowlers, Bowler{ID: id, Side: l.Team})
		}
	}
	for _, use := range l.GearUses() {
		for _, id := range use.Changes() {
			if id != "" && s.GearByID(id).ID == "" {
				s.Gear = append(s.Gear, Gear{ID: id, Owner: l.Bowler})
			}
		}
	}
}
