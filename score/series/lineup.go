package series

import (
	"fmt"
	"slices"
	"strings"
)

// edit is change for set-up, where what is typed must be checked.
func (s *Session) edit(apply func(*state) error) error {
	return s.change(func(st *state) error {
		if err := apply(st); err != nil {
			return err
		}
		return st.series.Validate()
	})
}

// editLineup is edit for changes to who bowls, in what order and on which team.
func (s *Session) editLineup(apply func(*state) error) error {
	return s.edit(func(st *state) error {
		if err := apply(st); err != nil {
			return err
		}
		g := st.game()
		scored := g.filter(func(l Line) bool { return l.IsTeam() && l.Begun() })
		g.arrangeTeamLines()
		for _, l := range scored {
			if g.index(l.Key()) < 0 {
				return RefusalError(fmt.Sprintf("That would drop the score entered for %s. Clear it first", st.series.Name(l)))
			}
		}
		st.series.dropUnusedBowlers()
		for _, t := range []Team{Home, Away} {
			if !slices.ContainsFunc(g.teamSheets(t), Line.Begun) {
				st.Up[t] = "" // nobody has bowled, so the first in the new order is up
			}
		}
		st.mend()
		st.goHome()
		return nil
	})
}

// editLine is editLineup for a change to one line.
func (s *Session) editLine(key LineKey, apply func(*state, *Line) error) error {
	return s.editLineup(func(st *state) error {
		l := st.line(key)
		if l == nil {
			return errGone
		}
		return apply(st, l)
	})
}

const errGone = RefusalError("That bowler is not in this game")

// AddBowler adds a bowler to the end of a team's order in the game on screen.
// One who bowled an earlier game of the series keeps their figures.
func (s *Session) AddBowler(b Bowler, t Team) error {
	return s.editLineup(func(st *state) error { return st.add(b, t, ByBall) })
}

// AddVacancy adds a place that nobody fills.
func (s *Session) AddVacancy(t Team) error {
	return s.editLineup(func(st *state) error {
		name := "Vacancy"
		for n := 2; st.named(name) != ""; n++ {
			name = fmt.Sprintf("Vacancy %d", n)
		}
		return st.add(Bowler{ID: NewBowlerID(), Name: name}, t, Vacant)
	})
}

func (st *state) add(b Bowler, t Team, entry Entry) error {
	g := st.game()
	if len(g.Lineup()) >= MaxBowlers {
		return errFull
	}
	b.Name = CleanName(b.Name)
	if err := st.checkName(b.Name, ""); err != nil {
		return err
	}
	if st.series.bowlerIndex(b.ID) < 0 {
		st.series.Bowlers = append(st.series.Bowlers, b)
	}
	st.welcome(t)
	g.Lines = append(g.Lines, Line{Bowler: b.ID, Team: t, Entry: entry}.emptied(g.Rules))
	return nil
}

// welcome readies a team for a bowler: a Baker team's first turns its blank total into a sheet.
func (st *state) welcome(t Team) {
	if own := st.line(Line{Team: t}.Key()); own != nil && !own.Begun() && len(st.game().crew(t)) == 0 {
		own.Entry = ByBall
	}
}

// named returns the bowler of that name in the game on screen, if any.
func (st *state) named(name string) BowlerID {
	for _, l := range st.game().Lineup() {
		if strings.EqualFold(st.series.Name(l), name) {
			return l.Bowler
		}
	}
	return ""
}

func (st *state) checkName(name string, owner BowlerID) error {
	if name == "" {
		return RefusalError("A bowler needs a name")
	}
	if id := st.named(name); id != "" && id != owner {
		return RefusalError(name + " is already in this game")
	}
	return nil
}

// UpdateBowler replaces the name and figures of the bowler with b's id.
func (s *Session) UpdateBowler(b Bowler) error {
	return s.edit(func(st *state) error {
		i := st.series.bowlerIndex(b.ID)
		if i < 0 {
			return errGone
		}
		if b.Name = CleanName(b.Name); b.Name != st.series.Bowlers[i].Name {
			if err := st.checkName(b.Name, b.ID); err != nil {
				return err
			}
		}
		st.series.Bowlers[i] = b
		return nil
	})
}

// Identify makes a bowler out to be someone already known, throughout the series.
func (s *Session) Identify(id BowlerID, known Person) error {
	return s.edit(func(st *state) error {
		i := st.series.bowlerIndex(id)
		if i < 0 {
			return errGone
		}
		if st.series.bowlerIndex(known.ID) >= 0 {
			return RefusalError(known.Name + " is already in this series")
		}
		st.series.Bowlers[i].Name = known.Name
		st.series = st.series.ReplaceBowlers(map[BowlerID]BowlerID{id: known.ID})
		for _, key := range []*LineKey{&st.Cursor.Line, &st.Last.Line, &st.Up[Home], &st.Up[Away]} {
			if *key == LineKey(id) {
				*key = LineKey(known.ID)
			}
		}
		return nil
	})
}

// MoveBowler moves a bowler one place earlier (-1) or later (+1) in their team's order.
func (s *Session) MoveBowler(id BowlerID, by int) error {
	return s.editLine(LineKey(id), func(st *state, l *Line) error {
		g := st.game()
		mates := g.filter(func(mate Line) bool { return mate.Team == l.Team && !mate.IsTeam() })
		place := slices.IndexFunc(mates, func(mate Line) bool { return mate.Bowler == id })
		other := st.line(mates[clampedStep(place, by, len(mates))].Key())
		*l, *other = *other, *l
		return nil
	})
}

// RemoveBowler takes a bowler out of the game on screen; other games keep them.
// One who has finished this game keeps it too, and only leaves before the next.
// Removing them a second time drops it.
func (s *Session) RemoveBowler(id BowlerID) error {
	return s.editLine(LineKey(id), func(st *state, l *Line) error {
		g := st.game()
		if len(g.filter(func(other Line) bool { return !other.IsTeam() && !other.Leaving && other.Bowler != id })) == 0 {
			return RefusalError("A game needs at least one bowler")
		}
		if g.Counted(*l) && !l.Leaving {
			l.Leaving = true
			return nil
		}
		i := g.index(l.Key())
		g.Lines = slices.Delete(g.Lines, i, i+1)
		return nil
	})
}

// KeepBowler lets a bowler who was leaving stay for the next game after all.
func (s *Session) KeepBowler(id BowlerID) error {
	return s.editLine(LineKey(id), func(_ *state, l *Line) error {
		l.Leaving = false
		return nil
	})
}

// SetTeam puts a bowler on a team.
func (s *Session) SetTeam(id BowlerID, t Team) error {
	return s.editLine(LineKey(id), func(st *state, l *Line) error {
		st.welcome(t)
		l.Team = t
		return nil
	})
}

// SetEntry changes how a line gets its score, and clears what it had.
func (s *Session) SetEntry(key LineKey, entry Entry) error {
	return s.editLine(key, func(st *state, l *Line) error {
		if l.Entry != entry {
			*l = l.emptied(st.game().Rules)
			l.Entry = entry
		}
		return nil
	})
}

// SetTotal enters, or clears, the score of a line that is known only by its total.
func (s *Session) SetTotal(key LineKey, total Optional) error {
	return s.editLine(key, func(_ *state, l *Line) error {
		l.Total = total
		return nil
	})
}

// SetBall names the ball that a line is bowled with.
func (s *Session) SetBall(key LineKey, name string) error {
	return s.editLine(key, func(_ *state, l *Line) error {
		l.Ball = CleanName(name)
		return nil
	})
}
