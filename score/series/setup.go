package series

import (
	"slices"

	"example.com/pinfall/score"
)

// Begin moves on to another series. Undo returns to this one.
func (s *Session) Begin(next Series) error {
	return s.edit(func(st *state) error {
		*st = state{series: next}
		return nil
	})
}

// NextGame moves to the following game, adding one with the same line-up if
// the game on screen is the last.
func (s *Session) NextGame() error {
	if s.now.Game < len(s.now.series.Games)-1 {
		s.ShowGame(s.now.Game + 1)
		return nil
	}
	return s.edit(func(st *state) error {
		st.series.Games = append(st.series.Games, st.game().following())
		st.Position = Position{Game: st.Game + 1}
		return nil
	})
}

// ClearGame empties every line of the game on screen.
func (s *Session) ClearGame() error {
	return s.change(func(st *state) error {
		g := st.game()
		for i, l := range g.Lines {
			g.Lines[i] = l.emptied(g.Rules)
		}
		st.Position = Position{Game: st.Game}
		return nil
	})
}

// RemoveGame drops the game on screen from the series.
func (s *Session) RemoveGame() error {
	return s.edit(func(st *state) error {
		st.series.Games = slices.Delete(st.series.Games, st.Game, st.Game+1)
		st.series.dropUnusedBowlers()
		st.Position = Position{Game: st.Game - 1}
		return nil
	})
}

// SetRules changes the rules of the game on screen, before its first ball.
func (s *Session) SetRules(rules score.Rules) error {
	return s.edit(func(st *state) error {
		g := st.game()
		if g.Rules == rules {
			return nil
		}
		if slices.ContainsFunc(g.ballSheets(), Line.Begun) {
			return errBegun
		}
		g.Rules = rules
		for i := range g.Lines {
			g.Lines[i].Balls = score.NewGame(rules)
		}
		return nil
	})
}

const errBegun = RefusalError("A game's rules can change only before its first ball")

// SetBaker turns Baker play on or off for the game on screen, before anything is entered.
func (s *Session) SetBaker(baker bool) error {
	return s.editLineup(func(st *state) error {
		g := st.game()
		if g.Baker == baker {
			return nil
		}
		if g.Begun() {
			return errBegun
		}
		g.Baker, g.Lines = baker, g.Lineup()
		return nil
	})
}

// SetTwoTeams turns team play on or off for the game on screen. The other team
// starts as a total only.
func (s *Session) SetTwoTeams(on bool) error {
	return s.editLineup(func(st *state) error {
		g := st.game()
		g.TwoTeams = on
		for i, l := range g.Lines {
			if !on && !l.IsTeam() {
				g.Lines[i].Team = Home
			}
		}
		return nil
	})
}

// SetTeamInfo replaces a team's name and handicap.
func (s *Session) SetTeamInfo(t Team, info TeamInfo) error {
	return s.edit(func(st *state) error {
		info.Name = CleanName(info.Name)
		st.series.Teams[t] = info
		return nil
	})
}

// SetDetails replaces the series' date, kind, event, place and notes.
func (s *Session) SetDetails(d Details) error {
	return s.edit(func(st *state) error {
		d.Event, d.Place, d.Lanes, d.Pattern = CleanName(d.Event), CleanName(d.Place), CleanName(d.Lanes), CleanName(d.Pattern)
		st.series.Details = d
		return nil
	})
}

// SetLeague replaces the series' handicap and absence settings.
func (s *Session) SetLeague(l League) error {
	return s.edit(func(st *state) error {
		st.series.League = l
		return nil
	})
}
