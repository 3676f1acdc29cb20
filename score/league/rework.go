package league

import (
	"slices"

	"example.com/pinfall/score/series"
	"example.com/pinfall/score/stats/digest"
)

// Change is a match, with the result that working it out again would give.
type Change struct {
	Match *Match
	After Result
}

// Stale returns the matches that were bowled with other averages or terms than now apply.
func (t *Table) Stale() []*Match {
	var stale []*Match
	for _, week := range t.calendar {
		for _, m := range t.matches[week] {
			if m.Stale {
				stale = append(stale, m)
			}
		}
	}
	return stale
}

// Dependent returns a later match that was bowled, and the name of a bowler who had no average in it and is also in s.
// Such a line takes the average that is due, so the scores of s change that match at once. It is nil if there is none.
func (t *Table) Dependent(s series.Series) (*Match, string) {
	for _, week := range t.calendar[t.turn[s.Match.Week]+1:] {
		for _, m := range t.matches[week] {
			if !m.Bowled() || !t.Season.ScoringOf(week).Terms.Handicapped {
				continue
			}
			for l := range t.Season.lines(m.Series) {
				if !l.Average.Set && !l.HandicapTyped && l.Entry != series.Vacant && s.BowlerIndex(l.Bowler) >= 0 {
					return m, l.Name
				}
			}
		}
	}
	return nil, ""
}

// Changes returns what [Table.Rework] would make of each stale match. Averages
// come from scratch scores alone, so reworking one match changes no other.
func (t *Table) Changes() []Change {
	var changes []Change
	for _, m := range t.Stale() {
		changes = append(changes, Change{m, t.reworkedResult(m)})
	}
	return changes
}

// Backdated returns the table with the season's present settings applied to every week.
func (t *Table) Backdated() *Table { return Tabulate(t.Season.Backdated(), slices.Concat(t.series...)) }

// BackdatedChanges returns what [Table.Backdated] and its [Table.Rework] would make of each match that was played under other settings.
func (t *Table) BackdatedChanges() []Change {
	var changes []Change
	backdated := t.Backdated()
	for _, week := range t.calendar {
		for _, m := range t.matches[week] {
			after := backdated.Match(week, m.Team())
			if !m.Counts || after == nil || *t.Season.ScoringOf(week) == t.Season.Scoring {
				continue
			}
			change := Change{m, after.Result}
			if after.Stale {
				change.After = backdated.reworkedResult(after)
			}
			changes = append(changes, change)
		}
	}
	return changes
}

func (t *Table) reworkedResult(m *Match) Result {
	return t.result(m, new(digest.Of(t.Rework(seriesOf(m.Series)))))
}

// Rework returns a match with its week's terms, and the averages that the
// earlier weeks now give. A handicap that was typed stays.
func (t *Table) Rework(s series.Series) series.Series {
	s = s.Clone()
	t.rework(s)
	return s
}

// rework changes the games of s in place.
func (t *Table) rework(s series.Series) {
	scoring := t.Season.ScoringOf(s.Match.Week)
	for i := range s.Games[:min(len(s.Games), scoring.Games)] {
		g := &s.Games[i]
		g.Terms = scoring.Terms
		for j := range g.Lines {
			l := &g.Lines[j]
			l.Average = t.reworked(s.Match.Week, l.Bowler, l.Entry, l.BowledOn, l.Average)
		}
	}
}

func (t *Table) reworked(week int, id series.BowlerID, entry series.Entry, inAdvance series.Date, was series.Optional) series.Optional {
	if due := t.due(id, week, inAdvance); due.Set && entry != series.Vacant {
		return due
	}
	return was
}

// Settle returns a match with an average on each line of a bowler who had none:
// the league's, or the one that they set in it. The table does without, but a
// series read by itself needs them to have a winner.
func (t *Table) Settle(s series.Series) series.Series {
	d := digest.Of(s)
	s = s.Clone()
	for _, g := range s.Games {
		for i, l := range g.Lines {
			if !l.Average.Set && !l.IsTeam() {
				g.Lines[i].Average = t.reworked(s.Match.Week, l.Bowler, l.Entry, l.BowledOn, t.Season.pinfallOf(l.Bowler, &d).Average())
			}
		}
	}
	return s
}

// Shown returns a match as the league scores it, for the scoring screen and the recap to draw:
// with its forfeits, and every average that the series lacks. It is not for storing.
func (t *Table) Shown(s series.Series) series.Series {
	if s.Match.League != t.Season.ID {
		return s
	}
	forfeit := t.ResultOf(s).Forfeit
	s = t.Settle(s)
	for game := range s.Games[:min(len(s.Games), t.Season.ScoringOf(s.Match.Week).Games)] {
		g := &s.Games[game]
		g.Forfeits = [2]bool{forfeit[series.Home].Has(game), forfeit[series.Away].Has(game)}
		for i := range g.Lines {
			l := &g.Lines[i]
			if l.IsTeam() || l.Average.Set || l.Entry != series.Absent && !l.Stopped() {
				continue
			}
			if l.Entry == series.Absent && g.Tally(*l).Missing {
				l.StandIn = series.Some(g.Terms.VacancyScore)
			}
			l.Average = series.Some(g.Terms.VacancyScore)
		}
	}
	return s
}
