package series

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/pinfall/score"
)

// Validate reports the first thing that makes s unfit to store or score.
func (s Series) Validate() error {
	switch {
	case s.ID == "":
		return errors.New("the series has no id")
	case len(s.Games) == 0:
		return errors.New("the series has no game")
	case len(s.Games) > MaxGames:
		return fmt.Errorf("a series holds at most %d games", MaxGames)
	}
	if err := s.validateFigures(); err != nil {
		return err
	}
	for i, g := range s.Games {
		if err := s.validateGame(g); err != nil {
			return fmt.Errorf("game %d: %w", i+1, err)
		}
	}
	return nil
}

// maxTeamScore is a perfect game by everyone.
const maxTeamScore = MaxBowlers * score.Perfect

func (s Series) validateFigures() error {
	err := cmp.Or(
		inRange("the handicap basis", s.League.Basis, score.Perfect),
		inRange("the handicap percent", s.League.Percent, 200),
		inRange("the absence penalty", s.League.AbsentPenalty, score.Perfect),
		inRange("the vacancy score", s.League.VacancyScore, score.Perfect),
		inRange("a team's handicap", s.Teams[Home].Handicap.N, maxTeamScore),
		inRange("a team's handicap", s.Teams[Away].Handicap.N, maxTeamScore),
	)
	seen := make(map[BowlerID]bool, len(s.Bowlers))
	for _, b := range s.Bowlers {
		if b.ID == "" || strings.HasPrefix(string(b.ID), ":") || seen[b.ID] {
			return fmt.Errorf("bowler %q has no id of their own", b.Name)
		}
		seen[b.ID] = true
		err = cmp.Or(err, inRange("an average", b.Average.N, score.Perfect), inRange("a handicap", b.Handicap.N, score.Perfect))
	}
	return err
}

func inRange(what string, n, most int) error {
	if n < 0 || n > most {
		return fmt.Errorf("%s must be from 0 to %d, not %d", what, most, n)
	}
	return nil
}

func (s Series) validateGame(g Game) error {
	bowlers, sheets := 0, 0
	for i, l := range g.Lines {
		if !l.IsTeam() {
			bowlers++
		}
		if g.scores(l) {
			sheets++
		}
		switch {
		case bowlers > MaxBowlers:
			return errFull
		case g.index(l.Key()) != i:
			return fmt.Errorf("%s has two lines", s.Name(l))
		}
		if err := s.validateLine(g, l); err != nil {
			return err
		}
	}
	if sheets == 0 {
		return errors.New("nobody is bowling")
	}
	return nil
}

var errFull = fmt.Errorf("a game holds at most %d bowlers", MaxBowlers)

func (s Series) validateLine(g Game, l Line) error {
	unknown := !l.IsTeam() && s.bowlerIndex(l.Bowler) < 0
	for _, thrower := range l.Throwers {
		unknown = unknown || thrower != "" && s.bowlerIndex(thrower) < 0
	}
	_, hasBall := l.Balls.Last()
	switch {
	case unknown:
		return errors.New("a line names a bowler who is not in the series")
	case l.Team == Away && !g.TwoTeams:
		return errors.New("a line is on the other team, but the game has no teams")
	case l.Balls.Rules() != g.Rules:
		return errors.New("a line's rules differ from its game's")
	case hasBall && l.Entry != ByBall, l.Total.Set && l.Entry != ByTotal, l.Begun() && !g.scores(l):
		return fmt.Errorf("%s has a score that the line cannot hold", s.Name(l))
	}
	return inRange("a total", l.Total.N, g.highestTotal(l))
}

func (g Game) highestTotal(l Line) int {
	if l.IsTeam() && !g.Baker {
		return maxTeamScore
	}
	return score.Perfect
}
