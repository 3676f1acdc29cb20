package series

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/pinfall/score"
)

// highestCut is past any block's pins, with any handicap.
const highestCut = 99_999

// The limits that an edit can run into.
var (
	ErrNoGame         = errors.New("the series has no game")
	ErrTooManyGames   = fmt.Errorf("a series holds at most %d games", MaxGames)
	ErrTooManyBowlers = fmt.Errorf("a game holds at most %d bowlers", MaxBowlers)
	ErrNoTeams        = errors.New("a line is on the other team, but the game has no teams")
)

// Figure names a number that has a range.
type Figure string

// The figures, by their names in the record.
const (
	FigureBasis    Figure = "basis"
	FigurePercent  Figure = "percent"
	FigureCap      Figure = "cap"
	FigurePenalty  Figure = "absentPenalty"
	FigureVacancy  Figure = "vacancyScore"
	FigureAverage  Figure = "average"
	FigureHandicap Figure = "handicap"
	FigureTotal    Figure = "total"
	FigureNote     Figure = "note" // its length
	FigureLane     Figure = "lane"
	FigureGames    Figure = "games" // of a block
	FigureCut      Figure = "cut"
)

// RangeError is a figure outside its range.
type RangeError struct {
	Figure         Figure
	N, Least, Most int
}

func (e *RangeError) Error() string {
	return fmt.Sprintf("%s must be from %d to %d, not %d", e.Figure, e.Least, e.Most, e.N)
}

// InRange returns a [*RangeError] for a number that is out of range.
func InRange(f Figure, n, least, most int) error {
	if n < least || n > most {
		return &RangeError{f, n, least, most}
	}
	return nil
}

// Validate reports the first thing that makes s unfit to store or score.
func (s Series) Validate() error {
	switch {
	case s.ID == "":
		return errors.New("the series has no id")
	case len(s.Games) == 0 && s.Deleted == 0:
		return ErrNoGame
	case len(s.Games) > MaxGames || len(s.Removed) > MaxGames:
		return ErrTooManyGames
	}
	known, err := s.index()
	if err != nil {
		return err
	}
	ids := map[GameID]bool{0: true}
	for i, g := range s.allGames() {
		if ids[g.ID] {
			return fmt.Errorf("game %d has no id of its own", i+1)
		}
		ids[g.ID] = true
		if err := g.validate(known); err != nil {
			return fmt.Errorf("game %d: %w", i+1, err)
		}
	}
	return cmp.Or(InRange(FigureGames, s.Block.Games, 0, MaxGames), InRange(FigureCut, s.Block.Cut.N, 0, highestCut))
}

// mentionable is the bowlers and balls that a series' games may name. Both have the empty id.
type mentionable struct {
	bowlers map[BowlerID]bool
	gear    map[GearID]bool
}

func (s Series) index() (mentionable, error) {
	known := mentionable{map[BowlerID]bool{"": true}, map[GearID]bool{"": true}}
	for _, b := range s.Bowlers {
		if known.bowlers[b.ID] || strings.HasPrefix(string(b.ID), teamMark) {
			return known, fmt.Errorf("bowler %q has no id of their own", b.Name)
		}
		known.bowlers[b.ID] = true
	}
	for _, g := range s.Gear {
		if known.gear[g.ID] {
			return known, fmt.Errorf("ball %q has no id of its own", g.Name)
		}
		known.gear[g.ID] = true
	}
	return known, nil
}

// Validate reports the first setting that is out of range for a rule set.
func (t Terms) Validate(rules score.Rules) error {
	best := rules.Perfect()
	return cmp.Or(
		InRange(FigureBasis, t.Basis, 0, best), t.Percent.validate(), InRange(FigureCap, t.Cap.N, 0, best),
		InRange(FigurePenalty, t.AbsentPenalty, 0, best), InRange(FigureVacancy, t.VacancyScore, 0, best),
	)
}

func (g Game) validate(known mentionable) error {
	const highestLane = 998 // an even one, so that its pair is whole
	bowlers, sheets := 0, 0
	for i := range g.Lines {
		l := &g.Lines[i]
		if !l.IsTeam() {
			bowlers++
		}
		if g.Scores(*l) {
			sheets++
		}
		switch {
		case bowlers > MaxBowlers:
			return ErrTooManyBowlers
		case g.Index(l.Key()) != i:
			return errors.New("a bowler or team has two lines")
		}
		if err := cmp.Or(known.check(l), g.validateLine(l)); err != nil {
			return err
		}
	}
	if sheets == 0 {
		return errors.New("nobody is bowling")
	}
	return cmp.Or(g.Terms.Validate(g.Rules), InRange(FigureLane, g.Lane, 0, highestLane))
}

func (known mentionable) check(l *Line) error {
	ok := known.bowlers[l.Bowler] && known.bowlers[l.Replaces]
	for _, thrower := range &l.Throwers {
		ok = ok && (thrower == "" || known.bowlers[thrower])
	}
	if !ok {
		return errors.New("a line names a bowler who is not in the series")
	}
	return cmp.Or(known.checkGear(l.Gear), known.checkGear(l.SpareGear))
}

func (known mentionable) checkGear(use GearUse) error {
	if use == "" {
		return nil
	}
	var last score.Box
	for at, id := range use.Changes() {
		if !known.gear[id] || compareBoxes(last, at) >= 0 || at.Frame < 1 || at.Frame > score.Frames || at.Ball < 1 || at.Ball > 3 {
			return errors.New("a line names a ball that is not in the series, or a shot that is not on the sheet")
		}
		last = at
	}
	return nil
}

func (g Game) validateLine(l *Line) error {
	_, hasBall := l.Balls.Last()
	switch {
	case l.Team == Away && !g.TwoTeams:
		return ErrNoTeams
	case l.Balls.Rules() != g.Rules:
		return errors.New("a line's rules differ from its game's")
	case hasBall && l.Entry != ByBall, l.Total.Set && l.Entry != ByTotal, !g.Scores(*l) && l.Begun():
		return errors.New("a line has a score that it cannot hold")
	}
	best := g.Rules.Perfect()
	highestTotal, highestHandicap, lowestHandicap := best, best, 0
	if l.IsTeam() {
		highestHandicap = MaxBowlers * best
		if !g.Baker {
			highestTotal = MaxBowlers * best
		}
	}
	if g.Terms.Negative {
		lowestHandicap = -highestHandicap
	}
	return cmp.Or(
		InRange(FigureTotal, l.Total.N, 0, highestTotal), InRange(FigureAverage, l.Average.N, 0, best),
		InRange(FigureTotal, l.StandIn.N, 0, highestTotal),
		InRange(FigureHandicap, l.Handicap.N, lowestHandicap, highestHandicap), InRange(FigureTotal, l.Opponent.Score.N, 0, highestTotal+highestHandicap),
	)
}
