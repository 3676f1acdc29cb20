package stats

import "example.com/pinfall/score/series"

// seriesLength is the games in a league series.
const seriesLength = 3

// Scores is the figures that need no balls, so games known only by their total count too.
type Scores struct {
	Games, Pins int
	High        Best
	// HighSeries is the best three games in a row within one series.
	HighSeries Best
}

// Best is a record, with the day it was first set.
type Best struct {
	series.Optional
	Date series.Date
}

func (b *Best) consider(pins int, on series.Date) {
	if !b.Set || pins > b.N {
		*b = Best{series.Some(pins), on}
	}
}

// Average returns pins a game with the fraction dropped, as leagues do.
func (s Scores) Average() int { return series.Average(s.Pins, s.Games) }

// Scores sums up the games' totals.
func (games Games) Scores() Scores {
	s := Scores{Games: len(games)}
	for i, g := range games {
		s.Pins += g.Total
		s.High.consider(g.Total, g.in.Date)
		if last := games[max(0, i+1-seriesLength) : i+1]; last.isSeries() {
			s.HighSeries.consider(last.pins(), g.in.Date)
		}
	}
	return s
}

func (games Games) isSeries() bool {
	first, last := games[0], games[len(games)-1]
	return len(games) == seriesLength && first.in == last.in && last.Game-first.Game == seriesLength-1
}

func (games Games) pins() int {
	pins := 0
	for _, g := range games {
		pins += g.Total
	}
	return pins
}
